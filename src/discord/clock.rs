//! How old an event is, by Discord's clock. The host's own may be out by any amount, and may jump.
//!
//! Every ID holds the time at which it was made, so each event shows that Discord's clock has reached that
//! time. The quickest of them sets this clock, and a monotonic one carries it on.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use crate::game::Timestamp;

const DISCORD_EPOCH_MILLIS: u64 = 1_420_070_400_000;
/// A cheap crystal gains less than this, so the estimate never creeps ahead of Discord.
const RATE: f64 = 0.9999;

#[derive(Default)]
pub struct Clock(Mutex<Option<Reading>>);

/// Discord's clock was at least at `discord` when this host's were at the other two.
#[derive(Clone, Copy)]
struct Reading {
    discord: Timestamp,
    monotonic: Instant,
    wall: SystemTime,
}

pub fn time_of(id: u64) -> Timestamp {
    Timestamp((id >> 22) + DISCORD_EPOCH_MILLIS)
}

impl Clock {
    /// Learns from the ID of an event that has just come.
    pub fn observe(&self, id: u64) {
        let mut reading = self.reading();
        if reading.is_none_or(|reading| reading.now() <= time_of(id)) {
            *reading = Some(Reading::of(id));
        }
    }

    /// Starts again from an event that Discord still took an answer to.
    pub fn correct(&self, id: u64) {
        *self.reading() = Some(Reading::of(id));
    }

    /// By the host's clock until the first event.
    pub fn now(&self) -> Timestamp {
        self.reading().map_or(SystemTime::now().into(), Reading::now)
    }

    /// If anything, too little.
    pub fn age_of(&self, id: u64) -> Duration {
        self.reading().map_or(Duration::ZERO, |reading| reading.now().since(time_of(id)))
    }

    /// For an event from an outage. The host may have slept through that, which a monotonic clock does not
    /// count, and there may have been no event before it. So the host's own clock has a say.
    pub fn age_of_replayed(&self, id: u64) -> Duration {
        let reading = *self.reading();
        let by_wall = reading.map_or(SystemTime::now().into(), |reading| {
            reading.discord.after(reading.wall.elapsed().unwrap_or_default())
        });
        by_wall.since(time_of(id)).max(self.age_of(id))
    }

    fn reading(&self) -> MutexGuard<'_, Option<Reading>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Reading {
    fn of(id: u64) -> Self {
        Self { discord: time_of(id), monotonic: Instant::now(), wall: SystemTime::now() }
    }

    fn now(self) -> Timestamp {
        self.discord.after(self.monotonic.elapsed().mul_f64(RATE))
    }
}
