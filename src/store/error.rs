//! Why the store did not do as it was asked.

use std::sync::Arc;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Failed(Arc<sqlx::Error>),
    #[error("it did not answer in time")]
    TimedOut,
    /// The only error after which a write may have happened.
    #[error("it went away during a commit")]
    InDoubt,
    #[error("the request began before its sender was forgotten")]
    Fenced,
}

impl StoreError {
    /// Whether it may be gone a moment later, as a lock or a lost connection may.
    pub(super) fn is_transient(&self) -> bool {
        match self {
            Self::Failed(error) => {
                is_busy(error) || is_read_only(error) || matches!(**error, sqlx::Error::Io(_))
            }
            Self::TimedOut | Self::InDoubt => true,
            Self::Fenced => false,
        }
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Failed(Arc::new(error))
    }
}

/// Whether the database said that it is locked, crowded or restarting.
pub fn is_busy(error: &sqlx::Error) -> bool {
    const SQLITE: [&str; 4] = ["5", "6", "261", "517"];
    const POSTGRES: [&str; 6] = ["40P01", "53300", "55P03", "57P01", "57P02", "57P03"];
    let code = error.as_database_error().and_then(|refusal| refusal.code());
    code.is_some_and(|code| SQLITE.contains(&&*code) || POSTGRES.contains(&&*code))
}

/// Whether PostgreSQL takes no writes on this connection. After a failover, a new one may do better.
pub fn is_read_only(error: &sqlx::Error) -> bool {
    error.as_database_error().and_then(|refusal| refusal.code()).is_some_and(|code| code == "25006")
}
