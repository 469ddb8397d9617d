//! One write on its way to the disk, and the wait for it.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::{Instant, timeout, timeout_at};

use super::{Fence, StoreError, Write, Written};

const MAX_IN_COMMIT: usize = 128;
/// A commit that has begun cannot be called off, so it is given this much longer.
const COMMIT_GRACE: Duration = Duration::from_millis(600);

/// Dropping it tells the caller of its latest failure.
pub struct Job {
    pub write: Write,
    pub fence: Option<Fence>,
    /// No commit of it begins after this, so that "not saved" stays true.
    pub deadline: Instant,
    /// The most writes in a commit that it joins. Failures lower it, until the one at fault is alone.
    pub max_in_commit: usize,
    was_in_doubt: bool,
    status: Status,
    done: oneshot::Sender<Written>,
}

/// The caller's end of a job.
pub struct Receipt {
    deadline: Instant,
    status: Status,
    done: oneshot::Receiver<Written>,
}

/// What the caller is told if the job gets no further.
#[derive(Clone)]
struct Status(Arc<Mutex<StoreError>>);

impl Job {
    pub fn new(write: Write, fence: Option<Fence>, deadline: Instant) -> (Self, Receipt) {
        let status = Status(Arc::new(Mutex::new(StoreError::TimedOut)));
        let (sender, receiver) = oneshot::channel();
        let receipt = Receipt { deadline, status: status.clone(), done: receiver };
        // Forgetting moves a fence, so it neither stands behind one nor shares its commit.
        let (fence, max_in_commit) = if write.forgets() { (None, 1) } else { (fence, MAX_IN_COMMIT) };
        (Self { write, fence, deadline, max_in_commit, was_in_doubt: false, status, done: sender }, receipt)
    }

    /// False if it is too late. The status is set first, so no caller is told "not saved" of what then lands.
    pub fn begin_commit(&self) -> bool {
        self.status.set(StoreError::InDoubt);
        Instant::now() < self.deadline
    }

    pub fn record_failure(&mut self, error: StoreError) {
        self.was_in_doubt |= matches!(error, StoreError::InDoubt);
        self.status.set(if self.was_in_doubt { StoreError::InDoubt } else { error });
    }

    pub fn finish(self, written: Written) {
        // The caller may have stopped waiting.
        let _ = self.done.send(written);
    }
}

impl Receipt {
    pub async fn outcome(mut self) -> Result<Written, StoreError> {
        let answer = match timeout_at(self.deadline, &mut self.done).await {
            Err(_) => match self.status.get() {
                StoreError::InDoubt => timeout(COMMIT_GRACE, self.done).await,
                error => return Err(error),
            },
            answer => answer,
        };
        answer.ok().and_then(Result::ok).ok_or_else(|| self.status.get())
    }
}

impl Status {
    fn set(&self, error: StoreError) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = error;
    }

    fn get(&self) -> StoreError {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
