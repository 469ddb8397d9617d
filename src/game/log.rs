//! The record of a game: how it was set up, and who did what and when.

use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use super::{Action, Day};
use crate::sudoku::{CellMap, Digits, Grid, Level, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct UserId(pub u64);

impl UserId {
    /// Stands in a shared game's log for someone who has asked to be forgotten. No Discord ID is so low.
    pub const FORGOTTEN: Self = Self(1);
}

/// Tells a request that is delivered twice from a second request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RequestId(pub u64);

/// Milliseconds since 1970, UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub u64);

impl Timestamp {
    pub fn after(self, time: Duration) -> Self {
        Self(self.0 + time.as_millis() as u64)
    }

    /// Zero if the clock has gone backwards.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }
}

impl From<SystemTime> for Timestamp {
    fn from(time: SystemTime) -> Self {
        Self(time.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    pub by: UserId,
    pub at: Timestamp,
    pub request: RequestId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub stamp: Stamp,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub stamp: Stamp,
    pub rules: Arc<Rules>,
    pub givens: Grid,
    pub notes: CellMap<Digits>,
    /// None on a guest grid, which may have no solution or many.
    pub answer: Option<Answer>,
}

/// What is known of a puzzle with exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub solution: Grid,
    pub level: Level,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Generated,
    /// With its rating, in tenths.
    Pasted(u8),
    Daily(Day),
    Race(RaceId),
    Coop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RaceId(pub u64);

impl Setup {
    /// None on a guest grid.
    pub fn source(&self) -> Option<Source> {
        self.answer.map(|answer| answer.source)
    }
}

/// Only ever appended to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log {
    pub setup: Setup,
    pub entries: Vec<Entry>,
}

impl Log {
    pub fn new(setup: Setup) -> Self {
        Self { setup, entries: Vec::new() }
    }

    /// Grows with every entry, so a write can name the state that it builds on.
    pub fn revision(&self) -> usize {
        self.entries.len()
    }

    pub fn stamps(&self) -> impl Iterator<Item = Stamp> {
        std::iter::once(self.setup.stamp).chain(self.entries.iter().map(|entry| entry.stamp))
    }

    pub fn last_active(&self) -> Timestamp {
        self.entries.last().map_or(self.setup.stamp.at, |entry| entry.stamp.at)
    }
}
