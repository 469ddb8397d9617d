//! Days in UTC, by which daily puzzles and streaks go.

use std::collections::BTreeSet;
use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Timestamp;

const HOUR_MILLIS: u64 = 60 * 60 * 1000;
const MILLIS: u64 = 24 * HOUR_MILLIS;

/// Counted from 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub u32);

/// One of a day's 24, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hour(u8);

impl Hour {
    pub fn new(number: i64) -> Option<Self> {
        (0..24).contains(&number).then_some(Self(number as u8))
    }

    pub fn of(time: Timestamp) -> Self {
        Self((time.0 % MILLIS / HOUR_MILLIS) as u8)
    }

    pub fn number(self) -> i64 {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streaks {
    pub current: usize,
    pub longest: usize,
}

impl Day {
    pub fn of(time: Timestamp) -> Self {
        Self((time.0 / MILLIS) as u32)
    }

    pub fn end(self) -> Timestamp {
        Timestamp((u64::from(self.0) + 1) * MILLIS)
    }

    pub fn at(self, hour: Hour) -> Timestamp {
        Timestamp(u64::from(self.0) * MILLIS + u64::from(hour.0) * HOUR_MILLIS)
    }

    pub fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// The first day of its week.
    pub fn monday(self) -> Self {
        Self(self.0.saturating_sub((self.0 % 7 + 3) % 7))
    }

    pub fn date(self) -> time::Date {
        (time::OffsetDateTime::UNIX_EPOCH.date()).saturating_add(time::Duration::days(self.0.into()))
    }

    /// Of these days, as of this one. A streak that reaches yesterday can still be kept up, so it counts.
    pub fn streaks(self, days: &BTreeSet<Self>) -> Streaks {
        let days = days.range(..=self).collect_vec();
        let runs = || days.chunk_by(|one, next| one.0 + 1 == next.0);
        let current = runs().next_back().filter(|run| run[run.len() - 1].0 + 1 >= self.0);
        Streaks { current: current.map_or(0, <[_]>::len), longest: runs().map(<[_]>::len).max().unwrap_or(0) }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.date().fmt(f)
    }
}
