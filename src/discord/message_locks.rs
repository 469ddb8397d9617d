//! One change to a message at a time.
//!
//! Discord applies requests in the order in which they finish uploading. So an edit that shows someone
//! else's move could land after the reply to a tap, and put the pad's old keys back under the player's finger.

use std::num::NonZero;
use std::sync::{Arc, PoisonError};
use std::time::Instant;

use lru::LruCache;
use tokio::sync::{Mutex, OwnedMutexGuard};

const MAX_MESSAGES: NonZero<usize> = NonZero::new(10_000).unwrap();

/// When the reply to a press last changed the message.
type RepliedAt = Option<Instant>;

pub struct MessageLocks(std::sync::Mutex<LruCache<u64, Arc<Mutex<RepliedAt>>>>);

impl MessageLocks {
    pub fn new() -> Self {
        Self(LruCache::new(MAX_MESSAGES).into())
    }

    /// Those who wait for a message get it in the order in which they asked.
    pub async fn lock(&self, message: u64) -> OwnedMutexGuard<RepliedAt> {
        let lock = self
            .0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .get_or_insert(message, Arc::default)
            .clone();
        lock.lock_owned().await
    }
}
