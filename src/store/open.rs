//! Opening a store: creating it if need be, and migrating it.

use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::Migrator;
use sqlx::{AnyConnection, Connection, Executor};

use super::location::Access;
use super::{Engine, Location, PATIENCE, Store, Writer, upgrade};

pub static MIGRATIONS: Migrator = sqlx::migrate!();
pub const MIGRATIONS_TABLE: &str = "_sqlx_migrations";

const READERS: u32 = 4;
const CONNECTING: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(
        "was written by a newer release, so this one leaves it untouched. Upgrade sudoku-bot, or restore a backup"
    )]
    Newer,
    #[error("cannot be opened ({0}). Check its address, and that it can be reached and written")]
    Unusable(#[from] sqlx::Error),
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Age {
    New,
    Existing,
}

impl Store {
    pub async fn open(location: &Location) -> Result<(Self, Age), OpenError> {
        let engine = location.engine();
        let age = match location {
            Location::File(path) if !path.exists() => Age::New,
            _ if inspect(location).await?.1 == 0 => Age::New,
            _ => Age::Existing,
        };
        let mut db = connect_to_migrate(location).await?;
        if engine == Engine::Sqlite {
            db.execute("PRAGMA journal_mode = WAL").await?;
        }
        MIGRATIONS.run_direct(None, &mut db, false).await.map_err(sqlx::Error::from)?;
        upgrade::date_old_games(&mut db, engine).await?;
        engine.prepare(&mut db).await?;

        let readers = AnyPoolOptions::new()
            .max_connections(READERS)
            .acquire_timeout(PATIENCE)
            .test_before_acquire(engine == Engine::Postgres)
            .after_connect(move |db, _| Box::pin(engine.prepare(db)))
            .connect_lazy_with(location.options(Access::Full)?);
        Ok((Self { engine, readers, writer: Writer::start(location.clone(), db), deadline: None }, age))
    }
}

/// Connects without changing a byte, and gives the store's version: 0 if it has none yet.
pub async fn inspect(location: &Location) -> Result<(AnyConnection, i64), OpenError> {
    let connecting = tokio::time::timeout(CONNECTING, location.connect(Access::ReadOnly));
    let mut db = connecting.await.map_err(|late| sqlx::Error::Io(late.into()))??;
    let columns: Vec<(String, String, String)> =
        sqlx::query_as(location.engine().catalogue()).fetch_all(&mut db).await?;
    if !columns.iter().any(|(table, ..)| table == MIGRATIONS_TABLE) {
        return Ok((db, 0));
    }
    let query = sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations");
    match query.fetch_one(&mut db).await? {
        version if version == 0 || MIGRATIONS.version_exists(version) => Ok((db, version)),
        _ => {
            db.close().await?;
            Err(OpenError::Newer)
        }
    }
}

/// With the engine's own long waits, since another process may be migrating at the same time.
pub async fn connect_to_migrate(location: &Location) -> sqlx::Result<AnyConnection> {
    AnyConnection::connect_with(&location.options(Access::Full)?).await
}
