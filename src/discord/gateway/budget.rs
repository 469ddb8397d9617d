//! When a new session may be started. Discord resets a token that starts too many in a day.
//!
//! Discord is asked each time, so that restarts and other processes are counted too.

use std::time::Duration;

use serde::Deserialize;
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep_until};

use super::loss::Loss;
use crate::discord::backoff::Speedup;
use crate::discord::rest::Rest;
use crate::discord::rest::fault::Fault;

/// Discord takes `max_concurrency` new sessions in 5 s. The rest is a margin.
const CONCURRENCY_WINDOW: Duration = Duration::from_millis(5100);

#[derive(Deserialize)]
pub struct Advice {
    pub url: String,
    pub shards: u32,
    session_start_limit: SessionStartLimit,
}

#[derive(Deserialize)]
struct SessionStartLimit {
    total: i64,
    remaining: i64,
    /// In milliseconds.
    reset_after: u32,
    max_concurrency: u32,
}

impl Advice {
    pub async fn fetch(rest: &Rest) -> Result<Self, Fault> {
        rest.get("gateway/bot").await
    }

    /// Whether half of the day's sessions are gone.
    pub fn is_running_low(&self) -> bool {
        self.session_start_limit.remaining < self.session_start_limit.total / 2
    }
}

/// Shared by the process's shards.
pub struct Budget {
    next_start: Mutex<Instant>,
    speedup: Speedup,
}

/// The right to start one session. Other shards wait while it lives.
pub struct Turn<'a> {
    pub advice: Advice,
    next_start: MutexGuard<'a, Instant>,
    speedup: Speedup,
}

impl Budget {
    pub fn new(speedup: Speedup) -> Self {
        Self { next_start: Mutex::new(Instant::now()), speedup }
    }

    pub async fn turn(&self, rest: &Rest) -> Result<Turn<'_>, Loss> {
        let next_start = self.next_start.lock().await;
        sleep_until(*next_start).await;
        let advice = Advice::fetch(rest).await?;
        let SessionStartLimit { remaining, reset_after, .. } = advice.session_start_limit;
        // Reaching the limit is what resets the token, so the last one is never used.
        if remaining <= 1 {
            return Err(Loss::NoSessionsLeft(Duration::from_millis(reset_after.into())));
        }
        Ok(Turn { advice, next_start, speedup: self.speedup })
    }
}

impl Turn<'_> {
    pub fn spend(mut self) {
        let gap = CONCURRENCY_WINDOW / self.advice.session_start_limit.max_concurrency.max(1);
        *self.next_start = Instant::now() + self.speedup.apply(gap);
    }
}
