//! How much one person may ask for: a bucket of tokens, refilled at a steady rate.

use std::num::NonZero;
use std::sync::{Mutex, PoisonError};

use lru::LruCache;

use super::{Actor, Refusal, Venue};
use crate::game::UserId;

const MAX_TOKENS: u64 = 200;
const MILLIS_PER_TOKEN: u64 = 100;
/// A bucket is full again within 20 s, so only the latest people need remembering.
const MAX_PEOPLE: NonZero<usize> = NonZero::new(20_000).unwrap();

/// In tokens.
#[derive(Clone, Copy)]
pub enum Cost {
    Request = 1,
    /// Heavy work costs ten tokens: these nine, and the request's own.
    HeavyWork = 9,
}

pub struct RateLimiter(Mutex<LruCache<UserId, Bucket>>);

/// Its times are in milliseconds.
#[derive(Default)]
struct Bucket {
    full_at: u64,
    last_request: u64,
}

impl RateLimiter {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(MAX_PEOPLE)))
    }

    /// The terminal has no limit, since a script may be feeding it.
    pub fn charge(&self, actor: &Actor, cost: Cost) -> Result<(), Refusal> {
        let mut people = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let Bucket { full_at, last_request } = people.get_or_insert_mut(actor.stamp.by, Bucket::default);
        // Requests can come out of order, as when a DM and a command take different shards.
        *last_request = actor.stamp.at.0.max(*last_request);
        let after = (*full_at).max(*last_request) + cost as u64 * MILLIS_PER_TOKEN;
        if after > *last_request + MAX_TOKENS * MILLIS_PER_TOKEN && actor.venue != Venue::Terminal {
            return Err(Refusal::TooFast);
        }
        *full_at = after;
        Ok(())
    }
}
