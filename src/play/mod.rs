//! A request in, a reply out: whose game it is, what happens, what is said, and which buttons follow.
//!
//! Slash commands, buttons, DMs and the terminal all come through [`Play::handle`], so each rule
//! and each sentence exists once. Knows nothing of serenity or SQL.

mod advice;
mod allowance;
mod blank;
mod button;
mod controls;
mod flaw;
mod games;
mod guests;
mod guide;
mod intake;
mod narrate;
mod packing;
mod pad;
mod paste;
mod press;
mod problem;
mod profile;
mod reply;
mod request;
mod route;
mod start;
mod table;
mod teach;
#[cfg(test)]
mod tests;
mod turn;
mod typed;
mod view;
mod why;
mod words;
mod workers;

use std::panic::AssertUnwindSafe;
use std::sync::{Mutex, MutexGuard, PoisonError};

use futures_util::FutureExt;
use rand::SeedableRng;
use rand::rngs::StdRng;

pub use button::Press;
pub use flaw::{Flaw, judge};
pub use guide::{POSTED_FOR_ALL, TYPING_MOVES};
pub use intake::{ACCEPTED_FORM, File, Paste};
pub use problem::{FAULT, UNKNOWN_COMMAND};
pub use reply::{Button, Choice, Figure, Form, Live, Menu, Message, Reply, Row, Style};
pub use request::{ChannelId, Command, HintKind, Input, Op, Request, TypedMove, Venue};
pub use start::check_offered;
pub use table::BoardId;
pub use teach::sentence;
pub use typed::{is_part_of_grid, read as read_typed};

use crate::game::Stamp;
use crate::store::{Player, Store};
use allowance::{Allowances, Cost};
use guests::Guests;
use problem::{Outcome, refuse};
use workers::Workers;

pub struct Play {
    store: Store,
    guests: Mutex<Guests>,
    workers: Workers,
    allowances: Allowances,
    rng: Mutex<StdRng>,
}

/// One request while it is being served.
struct Call<'a> {
    play: &'a Play,
    stamp: Stamp,
    channel: ChannelId,
    venue: Venue,
    player: Player,
}

impl Play {
    pub fn new(store: Store, rng: StdRng) -> Self {
        Self {
            store,
            guests: Mutex::new(Guests::new()),
            workers: Workers::new(),
            allowances: Allowances::new(),
            rng: Mutex::new(rng),
        }
    }

    /// Whatever the reply reports as done has been saved.
    pub async fn handle(&self, request: Request) -> Reply {
        let served = AssertUnwindSafe(self.serve(request)).catch_unwind().await;
        served.unwrap_or_else(|_| refuse(FAULT)).unwrap_or_else(|problem| Reply::Post(problem.into()))
    }

    async fn serve(&self, Request { stamp, channel, venue, input }: Request) -> Outcome {
        self.charge(stamp, venue, Cost::Action)?;
        let player = self.store.player(stamp.by).await?;
        Call { play: self, stamp, channel, venue, player }.route(input).await
    }
}

impl Call<'_> {
    fn store(&self) -> &Store {
        &self.play.store
    }

    fn guests(&self) -> MutexGuard<'_, Guests> {
        self.play.guests.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn rng(&self) -> StdRng {
        StdRng::from_rng(&mut *self.play.rng.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
