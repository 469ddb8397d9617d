//! The one connection that writes. Writes that arrive together share a commit, and so a sync.
//!
//! A write that fails goes to the back of the queue, and one that can no longer finish in time is dropped
//! unstarted, so a backlog is gone as soon as its cause is. Repeating a write that was in doubt is safe,
//! since each either names the state that it builds on or sets a value outright.

use std::collections::VecDeque;
use std::time::Duration;

use futures_util::future::OptionFuture;
use itertools::Itertools;
use sqlx::{AnyConnection, Executor, FromRow};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until};

use super::connection::{Connection, unless_dead};
use super::error::is_busy;
use super::fence::Fences;
use super::job::Job;
use super::{EMPTY_WAL, Engine, Fence, Location, RETRY_PAUSE, StoreError, Write, Written, appends};

const MAX_WAITING: usize = 4096;
/// A transaction takes on no further write after this, so that slow ones do not hold up the first.
const MAX_GATHERING: Duration = Duration::from_millis(50);
/// A transaction that took longer met a stall, which says little about the next.
const MAX_LEAD_TIME: Duration = Duration::from_millis(200);
const BETWEEN_SCRUBS: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Writer(mpsc::Sender<Job>);

struct Task {
    engine: Engine,
    connection: Connection,
    queue: VecDeque<Job>,
    /// How long the latest transaction took to reach its commit, and so what the next may need.
    lead_time: Duration,
    /// When to try again to empty SQLite's write-ahead log, while it may hold what was forgotten.
    next_scrub: Option<Instant>,
}

/// How a transaction ended, if nothing failed.
enum Ending {
    Committed(Vec<Progress>),
    /// It was rolled back, because one of its jobs had run out of time.
    TooLate,
}

/// What a transaction made of one job.
enum Progress {
    Applied(Written),
    Fenced,
    /// It is left for the next transaction.
    Postponed,
}

impl Writer {
    pub async fn start(location: &Location) -> Self {
        let mut task = Task {
            engine: location.engine(),
            connection: Connection::new(location.clone()),
            queue: VecDeque::new(),
            lead_time: Duration::ZERO,
            next_scrub: None,
        };
        // The last run may have ended before it could do this.
        task.scrub().await;
        let (sender, inbox) = mpsc::channel(MAX_WAITING);
        tokio::spawn(task.run(inbox));
        Self(sender)
    }

    pub async fn write(
        &self,
        write: Write,
        fence: Option<Fence>,
        deadline: Instant,
    ) -> Result<Written, StoreError> {
        let (job, receipt) = Job::new(write, fence, deadline);
        self.0.try_send(job).map_err(|_| StoreError::TimedOut)?;
        receipt.outcome().await
    }
}

impl Task {
    async fn run(mut self, mut inbox: mpsc::Receiver<Job>) {
        loop {
            if self.next_scrub.is_some_and(|time| time <= Instant::now()) {
                self.scrub().await;
            }
            if self.queue.is_empty() {
                tokio::select! {
                    job = inbox.recv() => match job {
                        Some(job) => self.queue.push_back(job),
                        None => return,
                    },
                    Some(()) = OptionFuture::from(self.next_scrub.map(sleep_until)) => continue,
                }
            }
            self.queue.extend(std::iter::from_fn(|| inbox.try_recv().ok()));
            let batch = self.next_batch();
            if !batch.is_empty() {
                self.write(batch).await;
            }
        }
    }

    fn next_batch(&mut self) -> Vec<Job> {
        let earliest_commit = Instant::now() + MAX_GATHERING + self.lead_time;
        self.queue.retain(|job| job.deadline > earliest_commit);
        let mut batch = Vec::new();
        let mut room = usize::MAX;
        while let Some(job) = self.queue.pop_front_if(|job| batch.len() < room.min(job.max_in_commit)) {
            room = room.min(job.max_in_commit);
            batch.push(job);
        }
        batch
    }

    async fn write(&mut self, mut batch: Vec<Job>) {
        let progress = match self.transact(&batch).await {
            Ok(Ending::Committed(progress)) => progress,
            Ok(Ending::TooLate) => {
                batch.iter_mut().for_each(|job| job.record_failure(StoreError::TimedOut));
                return self.put_first(batch);
            }
            Err(error) => return self.retry(batch, error).await,
        };
        if batch.iter().any(|job| job.write.forgets()) {
            self.scrub().await;
        }
        let mut postponed = Vec::new();
        for (mut job, progress) in batch.into_iter().zip(progress) {
            match progress {
                Progress::Applied(written) => job.finish(written),
                Progress::Fenced => job.record_failure(StoreError::Fenced),
                Progress::Postponed => postponed.push(job),
            }
        }
        self.put_first(postponed);
    }

    fn put_first(&mut self, jobs: Vec<Job>) {
        jobs.into_iter().rev().for_each(|job| self.queue.push_front(job));
    }

    /// In smaller groups, so that a write that cannot succeed spoils no other.
    async fn retry(&mut self, batch: Vec<Job>, error: StoreError) {
        let size = batch.len();
        for mut job in batch {
            job.record_failure(error.clone());
            job.max_in_commit = size.div_ceil(2);
            if size > 1 || error.is_transient() {
                self.queue.push_back(job);
            }
        }
        if error.is_transient() {
            sleep(RETRY_PAUSE).await;
        }
    }

    async fn transact(&mut self, batch: &[Job]) -> Result<Ending, StoreError> {
        let mut lease = self.connection.lease().await?;
        let began = Instant::now();
        let outcome = match unless_dead(apply(&mut lease.db, self.engine, batch)).await {
            Ok(progress) => {
                self.lead_time = began.elapsed().min(MAX_LEAD_TIME);
                commit(&mut lease.db, batch, progress).await
            }
            Err(error) => Err(error),
        };
        if let Ok(Ending::TooLate) | Err(StoreError::Failed(_)) = outcome {
            // SQLite has rolled back already after some failures, and then refuses this.
            let _ = unless_dead(lease.db.execute("ROLLBACK")).await;
        }
        lease.end(&outcome);
        outcome
    }

    /// A long reader, such as a backup, keeps the write-ahead log from being emptied until it ends.
    async fn scrub(&mut self) {
        if self.engine == Engine::Sqlite {
            let is_emptied = self.empty_wal().await.unwrap_or(false);
            self.next_scrub = (!is_emptied).then(|| Instant::now() + BETWEEN_SCRUBS);
        }
    }

    async fn empty_wal(&mut self) -> Result<bool, StoreError> {
        let mut lease = self.connection.lease().await?;
        let row = unless_dead(lease.db.fetch_one(EMPTY_WAL)).await;
        lease.end(&row);
        let (blocked,): (i64,) = FromRow::from_row(&row?)?;
        Ok(blocked == 0)
    }
}

/// Begins a transaction, and applies as much of the batch as there is time for.
async fn apply(db: &mut AnyConnection, engine: Engine, batch: &[Job]) -> sqlx::Result<Vec<Progress>> {
    let fences = batch.iter().filter_map(|job| job.fence).collect_vec();
    let fences = Fences::begin(db, engine, &fences, batch.iter().any(|job| job.write.forgets())).await?;
    let is_fenced = |job: &Job| job.fence.is_some_and(|fence| fences.has_moved(fence));
    let full_at = Instant::now() + MAX_GATHERING;

    let moves =
        batch.iter().filter(|job| !is_fenced(job)).filter_map(|job| job.write.as_append()).collect_vec();
    let mut appended = appends::apply_all(db, &moves).await?.into_iter();
    let mut progress = Vec::new();
    for job in batch {
        progress.push(match &job.write {
            _ if is_fenced(job) => Progress::Fenced,
            Write::Append(_) => appended.next().map_or(Progress::Postponed, Progress::Applied),
            _ if Instant::now() > full_at && !progress.is_empty() => Progress::Postponed,
            write => Progress::Applied(write.apply(db).await?),
        });
    }
    Ok(progress)
}

async fn commit(
    db: &mut AnyConnection,
    batch: &[Job],
    progress: Vec<Progress>,
) -> Result<Ending, StoreError> {
    let mut applied =
        batch.iter().zip(&progress).filter(|(_, progress)| matches!(progress, Progress::Applied(_)));
    if !applied.all(|(job, _)| job.begin_commit()) {
        return Ok(Ending::TooLate);
    }
    match unless_dead(db.execute("COMMIT")).await {
        Ok(_) => Ok(Ending::Committed(progress)),
        Err(StoreError::Failed(error)) if error.as_database_error().is_some() && !is_busy(&error) => {
            Err(StoreError::Failed(error))
        }
        Err(_) => Err(StoreError::InDoubt),
    }
}
