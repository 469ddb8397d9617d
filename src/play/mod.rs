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
mod scan;
mod start;
mod table;
mod teach;
#[cfg(test)]
mod tests;
mod together;
mod turn;
mod typed;
mod view;
mod why;
mod without_picture;
mod words;
mod workers;

use std::panic::AssertUnwindSafe;
use std::sync::atomic::AtomicUsize;
use std::sync::{Mutex, MutexGuard, PoisonError};

use futures_util::FutureExt;
use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::time::Instant;

pub use button::Press;
pub use flaw::{Flaw, judge};
pub use guide::{POSTED_FOR_ALL, TYPING_MOVES};
pub use intake::{File, Paste, Purpose, remedy};
pub use problem::{FAULT, FORCED_PRIVATE, TOO_LATE, UNKNOWN_COMMAND, UNREADABLE_REQUEST};
pub use reply::{Button, Choice, Figure, Form, Live, Menu, Message, Reply, Row, Style, Topic};
pub use request::{ChannelId, Command, HintKind, Input, Op, Request, TypedMove, Venue};
pub use scan::doubts;
pub use start::check_offered;
pub use table::BoardId;
pub use teach::sentence;
pub use typed::{is_part_of_grid, read as read_typed};

use crate::game::Stamp;
use crate::store::{Player, ServerId, Store};
use allowance::{Allowances, Cost};
use guests::Guests;
use problem::{Outcome, Problem, refuse};
use workers::{DEFAULT_PICTURE_MIB, Workers};

pub struct Play {
    store: Store,
    guests: Mutex<Guests>,
    workers: Workers,
    allowances: Allowances,
    rng: Mutex<StdRng>,
    /// Counts up, to tell the later of two views of a race.
    race_readings: AtomicUsize,
}

/// One request while it is being served.
struct Call<'a> {
    play: &'a Play,
    store: &'a Store,
    deadline: Instant,
    stamp: Stamp,
    channel: ChannelId,
    venue: Venue,
    server: Option<ServerId>,
    pressed: Option<u64>,
    is_forced_private: bool,
    player: Player,
}

impl Play {
    pub fn new(store: Store, rng: StdRng) -> Self {
        Self {
            store,
            guests: Mutex::new(Guests::new()),
            workers: Workers::new(DEFAULT_PICTURE_MIB),
            allowances: Allowances::new(),
            rng: Mutex::new(rng),
            race_readings: AtomicUsize::new(1),
        }
    }

    /// Sets how much memory all the pictures that are being read may take together.
    pub fn with_picture_memory(self, mib: u32) -> Self {
        Self { workers: Workers::new(mib), ..self }
    }

    /// Whatever the reply reports as done has been saved.
    pub async fn handle(&self, request: Request) -> Reply {
        let served = AssertUnwindSafe(self.serve(request)).catch_unwind().await;
        served
            .unwrap_or_else(|_| refuse(FAULT))
            .unwrap_or_else(|problem| Reply::Post(Message { is_refusal: true, ..problem.into() }))
    }

    async fn serve(&self, request: Request) -> Outcome {
        let Request { stamp, deadline, channel, venue, server, pressed, is_forced_private, input } = request;
        if Instant::now() >= deadline {
            return refuse(TOO_LATE);
        }
        self.charge(stamp, venue, Cost::Action)?;
        let store = self.store.until(deadline);
        let (store, player) = match store.player(stamp.by, server).await {
            Ok(player) => (store.behind(player.fence), player),
            // Help, pastes and guest grids do without. Whatever does need the store is refused at once.
            Err(error) => {
                tracing::error!("A player could not be looked up: {error}");
                (store.until(Instant::now()), Player::default())
            }
        };
        let call = Call {
            play: self,
            store: &store,
            deadline,
            stamp,
            channel,
            venue,
            server,
            pressed,
            is_forced_private,
            player,
        };
        call.route(input).await.map_err(|problem| match problem {
            Problem::Store(error) if store.has_changed() => Problem::Interrupted(error),
            problem => problem,
        })
    }
}

impl Call<'_> {
    fn is_moderator(&self) -> bool {
        self.venue == Venue::Channel { moderator: true }
    }

    /// For opening something that is of no use unless others see it.
    fn check_seen_by_others(&self) -> Outcome<()> {
        if self.is_forced_private { refuse(FORCED_PRIVATE) } else { Ok(()) }
    }

    fn guests(&self) -> MutexGuard<'_, Guests> {
        self.play.guests.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn rng(&self) -> StdRng {
        StdRng::from_rng(&mut *self.play.rng.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
