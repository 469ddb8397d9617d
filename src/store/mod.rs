//! All SQL, for SQLite and PostgreSQL alike. Knows nothing of Discord or of wording.

mod appends;
mod backup;
mod connection;
mod contests;
mod error;
mod fence;
mod job;
mod location;
mod open;
mod read;
mod readers;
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
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use itertools::Itertools;
use sqlx::FromRow;
use sqlx::any::AnyRow;
use tokio::time::Instant;

pub use appends::Append;
pub use backup::back_up;
pub use contests::{Attempt, Contest, ContestId, Post, Race};
pub use error::StoreError;
pub use fence::Fence;
pub use location::Location;
pub use records::{GameId, Player, SavedGame, ServerId, Setting, Settings};
pub use wins::{Period, Standing, Tally};
pub use write::{Write, Written};

use location::Engine;
use readers::Readers;
use writer::Writer;

/// The longest that any one query or write waits for the database.
const MAX_WAIT: Duration = Duration::from_millis(1500);
const RETRY_PAUSE: Duration = Duration::from_millis(25);

/// Moves SQLite's write-ahead log into the main file. Its first column is 1 if a reader was in the way.
const EMPTY_WAL: &str = "PRAGMA wal_checkpoint(TRUNCATE)";

#[derive(Clone)]
pub struct Store {
    engine: Engine,
    readers: Readers,
    writer: Writer,
    deadline: Option<Instant>,
    fence: Option<Fence>,
    has_changed: Arc<AtomicBool>,
}

impl Store {
    /// The same store, for one request, to which nothing is of use after this.
    pub fn until(&self, deadline: Instant) -> Self {
        Self { deadline: Some(deadline), has_changed: Arc::default(), ..self.clone() }
    }

    /// The same store, whose writes are refused once this fence has moved.
    pub fn behind(self, fence: Fence) -> Self {
        Self { fence: Some(fence), ..self }
    }

    /// Whether this request has changed anything that its sender would notice.
    pub fn has_changed(&self) -> bool {
        self.has_changed.load(Ordering::Relaxed)
    }

    /// Returns once the change is on disk.
    pub async fn write(&self, write: Write) -> Result<Written, StoreError> {
        let is_noticed = !matches!(write, Write::Enrol { .. });
        let written = self.writer.write(write, self.fence, self.end_of_wait()).await?;
        self.has_changed.fetch_or(is_noticed && written == Written::Done, Ordering::Relaxed);
        Ok(written)
    }

    /// `values` are the query's `$1`, `$2` and so on.
    async fn rows<T: for<'r> FromRow<'r, AnyRow>>(
        &self,
        sql: &str,
        values: &[i64],
    ) -> Result<Vec<T>, StoreError> {
        let rows = self.readers.fetch(sql, values, self.end_of_wait()).await?;
        Ok(rows.iter().map(T::from_row).try_collect()?)
    }

    /// When a wait that begins now must end.
    fn end_of_wait(&self) -> Instant {
        let latest = Instant::now() + MAX_WAIT;
        self.deadline.map_or(latest, |deadline| deadline.min(latest))
    }
}

/// Such as `($1, $2), ($3, $4)`.
fn placeholders(rows: usize, columns: usize) -> String {
    let row =
        |row| format!("({})", (1..=columns).map(|column| format!("${}", row * columns + column)).join(", "));
    (0..rows).map(row).join(", ")
}
