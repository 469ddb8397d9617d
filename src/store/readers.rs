//! The connections that read.
//!
//! sqlx's own pool pings before and after every query, and closes a connection whose caller gives up.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, SqlSafeStr, SqlStr};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, sleep, timeout_at};

use super::connection::{Connection, unless_dead};
use super::{Engine, Location, RETRY_PAUSE, StoreError};

const SQLITE_READERS: usize = 4;
/// More, since each spends most of its time waiting for the network.
const POSTGRES_READERS: usize = 8;

#[derive(Clone)]
pub struct Readers {
    /// The last used is on top, so a quiet bot keeps to one connection.
    idle: Arc<Mutex<Vec<Connection>>>,
    /// One for each idle connection, handed out in order of arrival.
    turns: Arc<Semaphore>,
}

impl Readers {
    pub fn new(location: &Location) -> Self {
        let count = if location.engine() == Engine::Sqlite { SQLITE_READERS } else { POSTGRES_READERS };
        let idle = (0..count).map(|_| Connection::new(location.clone())).collect();
        Self { idle: Arc::new(Mutex::new(idle)), turns: Arc::new(Semaphore::new(count)) }
    }

    /// Tries again after a fault that may pass, until the deadline.
    pub async fn fetch(
        &self,
        sql: &str,
        values: &[i64],
        deadline: Instant,
    ) -> Result<Vec<AnyRow>, StoreError> {
        let sql = AssertSqlSafe(Arc::<str>::from(sql)).into_sql_str();
        let mut error = StoreError::TimedOut;
        while Instant::now() < deadline
            && let Ok(Ok(turn)) = timeout_at(deadline, self.turns.clone().acquire_owned()).await
        {
            // As a task, the query runs to its end and frees its connection, whether or not anyone waits.
            let query = tokio::spawn(self.clone().run(sql.clone(), values.to_vec(), turn));
            match timeout_at(deadline, query).await {
                Ok(Ok(Err(latest))) if latest.is_transient() => error = latest,
                Ok(Ok(outcome)) => return outcome,
                _ => break,
            }
            sleep(RETRY_PAUSE).await;
        }
        Err(error)
    }

    async fn run(
        self,
        sql: SqlStr,
        values: Vec<i64>,
        _turn: OwnedSemaphorePermit,
    ) -> Result<Vec<AnyRow>, StoreError> {
        let mut connection = self.idle().pop().ok_or(StoreError::TimedOut)?;
        let query = values.into_iter().fold(sqlx::query(sql), |query, value| query.bind(value));
        let outcome = async {
            let mut lease = connection.lease().await?;
            let rows = unless_dead(query.fetch_all(&mut lease.db)).await;
            lease.end(&rows);
            rows
        };
        let rows = outcome.await;
        let mut idle = self.idle();
        // If the server has no room for another connection, the open ones must be tried first.
        let place = if connection.is_open() { idle.len() } else { 0 };
        idle.insert(place, connection);
        rows
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Connection>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
