//! All SQL, for SQLite and PostgreSQL alike. Knows nothing of Discord or of wording.

mod backup;
mod contests;
mod location;
mod open;
mod read;
mod records;
#[cfg(test)]
pub mod scratch;
#[cfg(test)]
mod tests;
mod upgrade;
mod wins;
mod write;
mod writer;

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, timeout_at};

pub use backup::back_up;
pub use contests::{Attempt, Contest, ContestId, Post, Race};
pub use location::Location;
pub use records::{GameId, Player, SavedGame, ServerId, Setting, Settings};
pub use wins::{Period, Standing, Tally};
pub use write::{Write, Written};

use location::Engine;
use writer::Writer;

/// The longest that any one query or write waits for the database.
const PATIENCE: Duration = Duration::from_millis(1500);

#[derive(Clone)]
pub struct Store {
    engine: Engine,
    readers: sqlx::AnyPool,
    writer: Writer,
    deadline: Option<Instant>,
}

impl Store {
    /// The same store, for a caller to whom nothing is of use after this.
    pub fn until(&self, deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..self.clone() }
    }

    /// When a wait that begins now must end.
    fn end_of_wait(&self) -> Result<Instant, StoreError> {
        let now = Instant::now();
        let end = self.deadline.map_or(now + PATIENCE, |deadline| deadline.min(now + PATIENCE));
        if end > now { Ok(end) } else { Err(StoreError::TimedOut) }
    }

    async fn patiently<T>(&self, query: impl Future<Output = sqlx::Result<T>>) -> Result<T, StoreError> {
        within(self.end_of_wait()?, query).await
    }
}

async fn within<T>(deadline: Instant, query: impl Future<Output = sqlx::Result<T>>) -> Result<T, StoreError> {
    Ok(timeout_at(deadline, query).await.map_err(|_| StoreError::TimedOut)??)
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Failed(Arc<sqlx::Error>),
    #[error("it did not answer in time")]
    TimedOut,
    /// The only error after which a write may have happened.
    #[error("it went away during a commit")]
    InDoubt,
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Failed(Arc::new(error))
    }
}
