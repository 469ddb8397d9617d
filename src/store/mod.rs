//! All SQL. Knows nothing of Discord or of wording.

mod open;
mod read;
mod records;
mod write;

pub use open::Opened;
pub use records::{GameId, Player, SavedGame, Setting, Settings};
pub use write::{Write, Written};

use sqlx::SqlitePool;

#[derive(Clone)]
pub struct Store {
    readers: SqlitePool,
    /// A single connection: SQLite has one writer at a time, and a queue beats its busy-waiting.
    writer: SqlitePool,
}

#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct StoreError(#[from] sqlx::Error);
