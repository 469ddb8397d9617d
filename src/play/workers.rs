//! Generating, searching and reading, kept off the async threads and shared fairly.
//!
//! Most jobs take milliseconds, but a picture can take seconds and hundreds of megabytes. So pictures have
//! their own file slots and a budget of memory, and they never take the last worker. A person waits for
//! their own turn before taking anything that is shared, so their backlog is never in another's way.

use std::num::NonZero;
use std::panic::resume_unwind;
use std::sync::{Arc, PoisonError};

use lru::LruCache;
use tokio::sync::{Mutex, OwnedMutexGuard, Semaphore, SemaphorePermit};

use super::Call;
use super::problem::{Outcome, Problem, refuse};
use crate::game::UserId;

/// Enough for the largest PNG or ordinary JPEG, and with all else the process stays under 512 MiB.
pub const DEFAULT_PICTURE_MIB: u32 = 320;

/// In memory at once.
const MAX_PICTURE_FILES: usize = 4;
const MAX_TEXT_FILES: usize = 16;
/// Far more than can have work waiting.
const MAX_PEOPLE: NonZero<usize> = NonZero::new(4096).unwrap();

pub struct Workers {
    cores: Semaphore,
    picture_cores: Semaphore,
    /// One permit is one MiB.
    picture_memory: Semaphore,
    max_picture_mib: u32,
    picture_files: Semaphore,
    text_files: Semaphore,
    people: std::sync::Mutex<LruCache<UserId, Turns>>,
}

/// One person has one job and one file going at a time.
#[derive(Clone, Default)]
struct Turns {
    job: Arc<Mutex<()>>,
    file: Arc<Mutex<()>>,
}

/// The right to hold one file in memory.
pub struct FileSlot<'a> {
    _turn: OwnedMutexGuard<()>,
    shared: Option<SemaphorePermit<'a>>,
    is_for_picture: bool,
}

impl Workers {
    pub fn new(max_picture_mib: u32) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get).max(2);
        Self {
            cores: Semaphore::new(cores),
            picture_cores: Semaphore::new(cores - 1),
            picture_memory: Semaphore::new(max_picture_mib as usize),
            max_picture_mib,
            picture_files: Semaphore::new(MAX_PICTURE_FILES),
            text_files: Semaphore::new(MAX_TEXT_FILES),
            people: std::sync::Mutex::new(LruCache::new(MAX_PEOPLE)),
        }
    }

    fn turns(&self, user: UserId) -> Turns {
        self.people.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(user, Turns::default).clone()
    }
}

impl Call<'_> {
    pub(super) async fn work<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Outcome<T> {
        let workers = &self.play.workers;
        let _turn = self.unless_busy(workers.turns(self.stamp.by).job.lock_owned()).await?;
        let _core = self.unless_busy(workers.cores.acquire()).await?;
        Ok(run(job).await)
    }

    pub(super) async fn file_slot(&self, is_for_picture: bool) -> Outcome<FileSlot<'_>> {
        let workers = &self.play.workers;
        let turn = self.unless_busy(workers.turns(self.stamp.by).file.lock_owned()).await?;
        let slots = if is_for_picture { &workers.picture_files } else { &workers.text_files };
        Ok(FileSlot { _turn: turn, shared: self.unless_busy(slots.acquire()).await?.ok(), is_for_picture })
    }

    /// Runs a job that holds up to `memory` bytes, for the picture in this slot.
    pub(super) async fn work_on_picture<T: Send + 'static>(
        &self,
        mut slot: FileSlot<'_>,
        memory: usize,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Outcome<T> {
        let workers = &self.play.workers;
        let mib = u32::try_from(memory.div_ceil(1 << 20)).ok().filter(|&mib| mib <= workers.max_picture_mib);
        let Some(mib) = mib else {
            return refuse(
                "That picture is too large for the memory that I have. Crop it to the grid, or send a screenshot of it.",
            );
        };
        if !slot.is_for_picture {
            // It came as a text file, so it is small, and must not keep real ones waiting.
            drop(slot.shared.take());
        }
        let _picture_core = self.unless_busy(workers.picture_cores.acquire()).await?;
        let _memory = self.unless_busy(workers.picture_memory.acquire_many(mib)).await?;
        let _core = self.unless_busy(workers.cores.acquire()).await?;
        Ok(run(job).await)
    }

    async fn unless_busy<T>(&self, wait: impl Future<Output = T>) -> Outcome<T> {
        tokio::time::timeout_at(self.deadline, wait).await.map_err(|_| Problem::Busy)
    }
}

async fn run<T: Send + 'static>(job: impl FnOnce() -> T + Send + 'static) -> T {
    tokio::task::spawn_blocking(job).await.unwrap_or_else(|failure| resume_unwind(Box::new(failure)))
}
