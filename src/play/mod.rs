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
mod words;
mod workers;

use std::panic::AssertUnwindSafe;
use std::sync::atomic::AtomicUsize;
use std::sync::{Mutex, MutexGuard, PoisonError};

use std::time::Duration;

use futures_util::FutureExt;
use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::time::Instant;

pub use button::Press;
pub use flaw::{Flaw, judge};
pub use guide::{POSTED_FOR_ALL, TYPING_MOVES};
pub use intake::{File, Paste, Purpose, remedy};
pub use problem::{FAULT, UNKNOWN_COMMAND};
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
use problem::{Outcome, refuse};
use workers::Workers;

/// No work and no commit begins later than this. Discord would no longer take the answer, and a move
/// that is made but shown as failed gets made again.
const IN_TIME: Duration = Duration::from_millis(2200);
/// For a request that has been acknowledged, or that nobody is timing.
const AT_LEISURE: Duration = Duration::from_secs(60);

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
            race_readings: AtomicUsize::new(1),
        }
    }

    /// Whatever the reply reports as done has been saved.
    pub async fn handle(&self, request: Request) -> Reply {
        let served = AssertUnwindSafe(self.serve(request)).catch_unwind().await;
        served.unwrap_or_else(|_| refuse(FAULT)).unwrap_or_else(|problem| Reply::Post(problem.into()))
    }

    async fn serve(&self, Request { stamp, channel, venue, server, pressed, input }: Request) -> Outcome {
        self.charge(stamp, venue, Cost::Action)?;
        let deadline =
            Instant::now() + if input.has_files() || venue == Venue::Terminal { AT_LEISURE } else { IN_TIME };
        let store = self.store.until(deadline);
        let (store, player) = match store.player(stamp.by, server).await {
            Ok(player) => (store, player),
            // Help, pastes and guest grids do without. Whatever does need the store is refused at once.
            Err(error) => {
                tracing::error!("A player could not be looked up: {error}");
                (store.until(Instant::now()), Player::default())
            }
        };
        Call { play: self, store: &store, deadline, stamp, channel, venue, server, pressed, player }
            .route(input)
            .await
    }
}

impl Call<'_> {
    fn guests(&self) -> MutexGuard<'_, Guests> {
        self.play.guests.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn rng(&self) -> StdRng {
        StdRng::from_rng(&mut *self.play.rng.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
