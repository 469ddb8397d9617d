//! Generating and searching, kept off the async threads.

use std::num::NonZero;
use std::panic::resume_unwind;

use tokio::sync::Semaphore;

/// Runs one job per core at a time, first come first served.
pub struct Workers(Semaphore);

impl Workers {
    pub fn new() -> Self {
        Self(Semaphore::new(std::thread::available_parallelism().map_or(1, NonZero::get)))
    }

    pub async fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> T {
        let _turn = self.0.acquire().await;
        tokio::task::spawn_blocking(job).await.unwrap_or_else(|failure| resume_unwind(Box::new(failure)))
    }
}
