//! All SQL, for SQLite and PostgreSQL alike. Knows nothing of Discord or of wording.

mod backup;
mod location;
mod open;
mod read;
mod records;
#[cfg(test)]
pub mod scratch;
#[cfg(test)]
mod tests;
mod write;
mod writer;

use std::sync::Arc;
use std::time::Duration;

pub use backup::back_up;
pub use location::Location;
pub use records::{GameId, Player, SavedGame, Setting, Settings};
pub use write::{Write, Written};

use location::Engine;
use writer::Writer;

/// How long anyone waits for the database. Discord allows 3 s for the whole answer.
const PATIENCE: Duration = Duration::from_millis(1500);

#[derive(Clone)]
pub struct Store {
    engine: Engine,
    readers: sqlx::AnyPool,
    writer: Writer,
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
