//! One lasting connection, which is opened again when it has died.
//!
//! It is never dropped to cancel a query: logging in again costs more than most queries, so under load
//! that would feed the backlog. The server ends slow queries, and callers that run out of time walk away.

use std::time::Duration;

use sqlx::{AnyConnection, AssertSqlSafe, Connection as _, Executor};
use tokio::time::{Instant, sleep_until, timeout};

use super::error::is_read_only;
use super::location::Access;
use super::{Engine, Location, MAX_WAIT, StoreError};

/// A server that is silent for this long is gone, since it would have ended the query by now.
const DEAD_AFTER: Duration = Duration::from_secs(4);
/// A router may drop an idle connection without a word. Only a busy one cannot spare a ping to find out.
const PING_AFTER_IDLE: Duration = Duration::from_millis(100);
/// No lock can hold up a ping, so this is only the way there and back.
const PING_TIMEOUT: Duration = Duration::from_millis(400);
const BETWEEN_LOGINS: Duration = Duration::from_millis(100);

pub struct Connection {
    location: Location,
    db: Option<AnyConnection>,
    trusted_until: Instant,
    next_login: Instant,
}

/// The connection, out for one piece of work.
pub struct Lease<'a> {
    pub db: AnyConnection,
    owner: &'a mut Connection,
}

impl Connection {
    /// Connects when it is first used.
    pub fn new(location: Location) -> Self {
        Self { location, db: None, trusted_until: Instant::now(), next_login: Instant::now() }
    }

    pub fn is_open(&self) -> bool {
        self.db.is_some()
    }

    pub async fn lease(&mut self) -> Result<Lease<'_>, StoreError> {
        let is_trusted = self.location.engine() == Engine::Sqlite || Instant::now() < self.trusted_until;
        if let Some(mut db) = self.db.take()
            && (is_trusted || matches!(timeout(PING_TIMEOUT, db.ping()).await, Ok(Ok(()))))
        {
            return Ok(Lease { db, owner: self });
        }
        sleep_until(self.next_login).await;
        self.next_login = Instant::now() + BETWEEN_LOGINS;
        Ok(Lease { db: unless_dead(log_in(&self.location)).await?, owner: self })
    }
}

impl Lease<'_> {
    /// Keeps the connection if the database had the last word, even if that was a refusal.
    pub fn end<T>(self, outcome: &Result<T, StoreError>) {
        self.owner.trusted_until = match outcome {
            Ok(_) => Instant::now() + PING_AFTER_IDLE,
            // A server that is shutting down refuses first, and then hangs up.
            Err(StoreError::Failed(error)) if error.as_database_error().is_some() && !is_read_only(error) => {
                Instant::now()
            }
            Err(_) => return,
        };
        self.owner.db = Some(self.db);
    }
}

pub async fn unless_dead<T>(work: impl Future<Output = sqlx::Result<T>>) -> Result<T, StoreError> {
    Ok(timeout(DEAD_AFTER, work).await.map_err(|_| StoreError::TimedOut)??)
}

async fn log_in(location: &Location) -> sqlx::Result<AnyConnection> {
    let mut db = location.connect(Access::Full).await?;
    if location.engine() == Engine::Postgres {
        db.execute(AssertSqlSafe(format!("SET statement_timeout = {}", MAX_WAIT.as_millis()))).await?;
    }
    Ok(db)
}
