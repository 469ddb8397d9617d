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

pub struct Allowances(Mutex<LruCache<UserId, Allowance>>);

/// Its times are in milliseconds.
#[derive(Default)]
struct Allowance {
    full_at: u64,
    last_request: u64,
}

impl Allowances {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(MOST_PEOPLE)))
    }
}

impl Play {
    pub(super) fn charge(&self, Stamp { by, at, .. }: Stamp, venue: Venue, cost: Cost) -> Outcome<()> {
        let mut people = self.allowances.0.lock().unwrap_or_else(PoisonError::into_inner);
        let Allowance { full_at, last_request } = people.get_or_insert_mut(by, Allowance::default);
        // Requests can come out of order, as when a DM and a command take different shards.
        *last_request = at.0.max(*last_request);
        let after = (*full_at).max(*last_request) + cost as u64 * MILLIS_PER_ACTION;
        if after > *last_request + BURST * MILLIS_PER_ACTION && venue != Venue::Terminal {
            return refuse("That is too fast for me, so nothing changed. Wait a few seconds, then go on.");
        }
        *full_at = after;
        Ok(())
    }
}
