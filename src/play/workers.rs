//! Generating, searching and reading, kept off the async threads and shared fairly.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZero;
use std::panic::resume_unwind;

use tokio::sync::{Mutex, Semaphore, SemaphorePermit};

use super::Call;
use super::problem::{Outcome, refuse};

const LANES: usize = 1024;
/// In memory at once.
const MOST_FILES: usize = 8;

const BUSY: &str = "I have too much to work out right now, so nothing changed. Try again in a moment.";

/// Runs one job per core at a time.
pub struct Workers {
    cores: Semaphore,
    /// A person's jobs go through one lane in single file, so their backlog is never in another's way.
    lanes: Vec<Mutex<()>>,
    lane_of: RandomState,
    files: Semaphore,
}

impl Workers {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get).max(2);
        Self {
            cores: Semaphore::new(cores),
            lanes: (0..LANES).map(|_| Mutex::default()).collect(),
            lane_of: RandomState::new(),
            files: Semaphore::new(MOST_FILES),
        }
    }
}

impl Call<'_> {
    pub(super) async fn room_for_a_file(&self) -> Outcome<SemaphorePermit<'_>> {
        let room = tokio::time::timeout_at(self.deadline, self.play.workers.files.acquire()).await;
        room.ok().and_then(Result::ok).map_or_else(|| refuse(BUSY), Ok)
    }

    pub(super) async fn work<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Outcome<T> {
        let Workers { cores, lanes, lane_of, .. } = &self.play.workers;
        let lane = &lanes[lane_of.hash_one(self.stamp.by) as usize % LANES];
        let turn = async { (lane.lock().await, cores.acquire().await) };
        let Ok(_turn) = tokio::time::timeout_at(self.deadline, turn).await else {
            return refuse(BUSY);
        };
        Ok(tokio::task::spawn_blocking(job).await.unwrap_or_else(|failure| resume_unwind(Box::new(failure))))
    }
}
