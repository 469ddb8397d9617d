//! How a game's time runs on from its last action.

use std::time::Duration;

use super::Timestamp;

/// A longer gap between two actions is a break, and counts only this much.
const MAX_THINKING_TIME: Duration = Duration::from_secs(5 * 60);

#[derive(Clone, Copy, Debug)]
pub enum Clock {
    Stopped(Duration),
    /// It runs from the last action until the player seems to have taken a break.
    Thinking {
        played: Duration,
        since: Timestamp,
    },
    /// Against others a break counts, since it may be spent thinking.
    Racing {
        played: Duration,
        begun: Timestamp,
    },
}

impl Clock {
    /// The time that an action now would find.
    pub fn at(self, now: Timestamp) -> Duration {
        match self {
            Self::Stopped(played) => played,
            Self::Thinking { played, since } => played + now.since(since).min(MAX_THINKING_TIME),
            // Stamps tell when requests were sent, so they can reach the log out of order.
            Self::Racing { played, begun } => played.max(now.since(begun)),
        }
    }

    /// How much longer it runs if nobody acts. None if it never stops.
    pub fn runs_for(self, now: Timestamp) -> Option<Duration> {
        match self {
            Self::Stopped(_) => Some(Duration::ZERO),
            Self::Thinking { since, .. } => Some(MAX_THINKING_TIME.saturating_sub(now.since(since))),
            Self::Racing { .. } => None,
        }
    }
}
