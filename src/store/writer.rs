//! The one connection that writes. Writes that arrive together share a commit, and so a sync.

use std::time::Duration;

use sqlx::{AnyConnection, Connection};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep, timeout_at};

use super::location::Access;
use super::{Location, StoreError, Write, Written, within};

const MOST_WAITING: usize = 4096;
const MOST_IN_COMMIT: usize = 128;
const PAUSE: Duration = Duration::from_millis(25);
/// A commit that has begun cannot be called off, so it is given this much longer.
const GRACE: Duration = Duration::from_millis(600);

#[derive(Clone)]
pub struct Writer(mpsc::Sender<Job>);

struct Job {
    write: Write,
    /// No commit of it begins after this, so that "not saved" stays true.
    deadline: Instant,
    done: oneshot::Sender<Result<Written, StoreError>>,
}

struct Task {
    location: Location,
    /// Dropped after any failure, which rolls back whatever it had begun.
    db: Option<AnyConnection>,
}

impl Writer {
    pub fn start(location: Location, db: AnyConnection) -> Self {
        let (sender, inbox) = mpsc::channel(MOST_WAITING);
        tokio::spawn(Task { location, db: Some(db) }.run(inbox));
        Self(sender)
    }

    pub async fn write(&self, write: Write, deadline: Instant) -> Result<Written, StoreError> {
        let (done, outcome) = oneshot::channel();
        self.0.try_send(Job { write, deadline, done }).map_err(|_| StoreError::TimedOut)?;
        outcome.await.unwrap_or(Err(StoreError::InDoubt))
    }
}

impl Task {
    async fn run(mut self, mut inbox: mpsc::Receiver<Job>) {
        let mut jobs = Vec::new();
        while inbox.recv_many(&mut jobs, MOST_IN_COMMIT).await > 0 {
            // Whoever asked may have stopped listening, here and below.
            for late in jobs.extract_if(.., |job| job.deadline <= Instant::now()) {
                let _ = late.done.send(Err(StoreError::TimedOut));
            }
            let together = self.commit(&jobs).await;
            for (index, job) in jobs.drain(..).enumerate() {
                let outcome = match &together {
                    Ok(outcomes) => Ok(outcomes[index]),
                    Err(error) => self.retry_alone(&job, error.clone()).await,
                };
                let _ = job.done.send(outcome);
            }
        }
    }

    /// Alone, a write that cannot succeed spoils no other. Repeating one that was in doubt is safe,
    /// since each either names the state that it builds on or sets a value outright.
    async fn retry_alone(&mut self, job: &Job, mut error: StoreError) -> Result<Written, StoreError> {
        while Instant::now() < job.deadline {
            let latest = match self.commit(std::slice::from_ref(job)).await {
                Ok(outcomes) => return Ok(outcomes[0]),
                Err(latest) => latest,
            };
            let may_pass = latest.may_pass();
            if !matches!(error, StoreError::InDoubt) {
                error = latest;
            }
            if !may_pass {
                break;
            }
            sleep(PAUSE).await;
        }
        Err(error)
    }

    async fn commit(&mut self, jobs: &[Job]) -> Result<Vec<Written>, StoreError> {
        let Some(deadline) = jobs.iter().map(|job| job.deadline).min() else { return Ok(Vec::new()) };
        let mut db = match self.db.take() {
            Some(db) => db,
            None => within(deadline, self.location.connect(Access::Full)).await?,
        };
        let mut transaction = within(deadline, db.begin_with(self.location.engine().begin_writing())).await?;
        let mut outcomes = Vec::new();
        for job in jobs {
            outcomes.push(within(deadline, job.write.apply(&mut transaction)).await?);
        }
        match timeout_at(deadline + GRACE, transaction.commit()).await {
            Ok(Ok(())) => self.db = Some(db),
            Ok(Err(refusal @ sqlx::Error::Database(_))) => return Err(refusal.into()),
            _ => return Err(StoreError::InDoubt),
        }
        Ok(outcomes)
    }
}

impl StoreError {
    /// Whether it may be gone a moment later, as a lock or a lost connection may.
    pub(super) fn may_pass(&self) -> bool {
        const SQLITE_BUSY: [&str; 4] = ["5", "6", "261", "517"];
        const POSTGRES_BUSY: [&str; 5] = ["40P01", "55P03", "57P01", "57P02", "57P03"];
        let Self::Failed(error) = self else { return true };
        match &**error {
            sqlx::Error::Database(refusal) => refusal
                .code()
                .is_some_and(|code| SQLITE_BUSY.contains(&&*code) || POSTGRES_BUSY.contains(&&*code)),
            other => matches!(other, sqlx::Error::Io(_)),
        }
    }
}
