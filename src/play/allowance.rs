//! How much one person may ask for: a burst of actions, refilled at a steady rate.

use std::num::NonZero;
use std::sync::{Mutex, PoisonError};

use lru::LruCache;

use super::problem::{Outcome, refuse};
use super::{Play, Venue};
use crate::game::{Stamp, UserId};

const BURST: u64 = 200;
const MILLIS_PER_ACTION: u64 = 100;
/// An allowance is full again within 20 s, so only the latest people need remembering.
const MOST_PEOPLE: NonZero<usize> = NonZero::new(20_000).unwrap();

#[derive(Clone, Copy)]
pub enum Cost {
    Action = 1,
    /// On top of the action, which makes ten.
    Heavy = 9,
}

/// For each person, the time at which their allowance will be full again.
pub struct Allowances(Mutex<LruCache<UserId, u64>>);

impl Allowances {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(MOST_PEOPLE)))
    }
}

impl Play {
    pub(super) fn charge(&self, Stamp { by, at, .. }: Stamp, venue: Venue, cost: Cost) -> Outcome<()> {
        let mut people = self.allowances.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (full_at, latest) = (people.get_or_insert_mut(by, || at.0), at.0 + BURST * MILLIS_PER_ACTION);
        // The upper bound matters when the clock has been set back.
        *full_at = (*full_at).clamp(at.0, latest);
        let after = *full_at + cost as u64 * MILLIS_PER_ACTION;
        if after > latest && venue != Venue::Terminal {
            return refuse("That is too fast for me, so nothing changed. Wait a few seconds, then go on.");
        }
        *full_at = after;
        Ok(())
    }
}
