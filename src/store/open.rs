//! Opening a store: creating it if need be, and migrating it.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};

use super::Store;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("DATABASE_URL must look like sqlite://sudoku.db.")]
    Url,
    #[error(
        "The database at {path} cannot be opened ({cause}). Check DATABASE_URL, and that its folder exists and can be written."
    )]
    Unusable { path: PathBuf, cause: sqlx::Error },
}

/// Which database was opened, for the host to read.
pub struct Opened {
    path: PathBuf,
    is_new: bool,
}

impl fmt::Display for Opened {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({})", self.path.display(), if self.is_new { "new" } else { "existing" })
    }
}

impl Store {
    pub async fn open(url: &str) -> Result<(Self, Opened), OpenError> {
        let options = SqliteConnectOptions::from_str(url).ok().filter(|_| url.starts_with("sqlite:"));
        let options = options.ok_or(OpenError::Url)?;
        let path = std::path::absolute(options.get_filename()).map_err(|_| OpenError::Url)?;
        let is_new = !path.exists();
        match Self::connect(options).await {
            Ok(store) => Ok((store, Opened { path, is_new })),
            Err(cause) => Err(OpenError::Unusable { path, cause }),
        }
    }

    async fn connect(options: SqliteConnectOptions) -> sqlx::Result<Self> {
        let options = options
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full);
        // What a player deletes is overwritten, not just unlinked.
        let options = options.pragma("secure_delete", "ON");
        let writer = SqlitePoolOptions::new().max_connections(1).connect_with(options.clone()).await?;
        sqlx::migrate!().run(&writer).await?;
        Ok(Self { readers: SqlitePoolOptions::new().max_connections(4).connect_with(options).await?, writer })
    }
}
