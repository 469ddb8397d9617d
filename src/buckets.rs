//! A bucket of tokens for each of many senders, refilled at a steady rate.

use std::hash::Hash;
use std::num::NonZero;
use std::sync::{Mutex, PoisonError};

use lru::LruCache;

/// A bucket is soon full again, so only the latest senders need remembering.
const MAX_SENDERS: NonZero<usize> = NonZero::new(20_000).unwrap();

#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: u64,
    pub millis_per_token: u64,
}

/// Its times are in milliseconds.
#[derive(Default)]
pub struct Bucket {
    full_at: u64,
    last_request: u64,
}

impl Bucket {
    /// False, and none is taken, if there are too few.
    pub fn take(&mut self, rate: Rate, tokens: u64, now: u64) -> bool {
        // Requests can come out of order, as when a DM and a command take different shards.
        self.last_request = now.max(self.last_request);
        let after = self.full_at.max(self.last_request) + tokens * rate.millis_per_token;
        let has_enough = after <= self.last_request + rate.burst * rate.millis_per_token;
        if has_enough {
            self.full_at = after;
        }
        has_enough
    }
}

pub struct Buckets<K> {
    rate: Rate,
    senders: Mutex<LruCache<K, Bucket>>,
}

impl<K: Hash + Eq> Buckets<K> {
    pub fn new(rate: Rate) -> Self {
        Self { rate, senders: Mutex::new(LruCache::new(MAX_SENDERS)) }
    }

    pub fn take(&self, sender: K, tokens: u64, now: u64) -> bool {
        let mut senders = self.senders.lock().unwrap_or_else(PoisonError::into_inner);
        senders.get_or_insert_mut(sender, Bucket::default).take(self.rate, tokens, now)
    }
}
