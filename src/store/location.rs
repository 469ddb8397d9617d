//! Where a store is, and the few things in which its two engines differ.

use std::fmt;
use std::path::{Path, PathBuf};

use sqlx::any::AnyConnectOptions;
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyConnection, ConnectOptions};

/// Shown without its password.
#[derive(Clone)]
pub enum Location {
    /// An absolute path.
    File(PathBuf),
    /// A PostgreSQL URL.
    Server(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Engine {
    Sqlite,
    Postgres,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    ReadOnly,
    /// Creates a file that is not there.
    Full,
}

impl Location {
    pub fn from_url(url: &str) -> Option<Self> {
        match url.split_once(':')? {
            ("postgres" | "postgresql", _) => {
                url.parse::<PgConnectOptions>().ok().map(|_| Self::Server(url.into()))
            }
            ("sqlite", rest) if !rest.contains(":memory:") && !rest.contains("mode=memory") => {
                Self::from_path(url.parse::<SqliteConnectOptions>().ok()?.get_filename())
            }
            _ => None,
        }
    }

    /// `~` is the home folder, as in a shell, unless a folder here really has that name.
    pub fn from_path(path: &Path) -> Option<Self> {
        let path = match path.strip_prefix("~") {
            Ok(rest) if !Path::new("~").is_dir() => &std::env::home_dir()?.join(rest),
            _ => path,
        };
        std::path::absolute(path).ok().map(Self::File)
    }

    pub(super) fn engine(&self) -> Engine {
        match self {
            Self::File(_) => Engine::Sqlite,
            Self::Server(_) => Engine::Postgres,
        }
    }

    pub(super) fn options(&self, access: Access) -> sqlx::Result<AnyConnectOptions> {
        sqlx::any::install_default_drivers();
        let url = match self {
            Self::Server(url) => url.clone(),
            Self::File(path) => {
                let path = path.as_os_str().as_encoded_bytes();
                let path = percent_encoding::percent_encode(path, percent_encoding::NON_ALPHANUMERIC);
                format!("sqlite:{path}?mode={}", if access == Access::Full { "rwc" } else { "ro" })
            }
        };
        url.parse().map(AnyConnectOptions::disable_statement_logging)
    }

    pub(super) async fn connect(&self, access: Access) -> sqlx::Result<AnyConnection> {
        let mut db = self.options(access)?.connect().await?;
        self.engine().prepare(&mut db).await?;
        Ok(db)
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Server(url) => {
                let options = url.parse::<PgConnectOptions>().map_err(|_| fmt::Error)?;
                let name = options.get_database().unwrap_or_default();
                write!(f, "postgres://{}:{}/{name}", options.get_host(), options.get_port())
            }
        }
    }
}

impl Engine {
    /// A commit is synced to disk, and a wait for a lock is short, since it is tried again.
    /// In SQLite, what a player deletes is overwritten, not just unlinked.
    async fn prepare(self, db: &mut AnyConnection) -> sqlx::Result<()> {
        let sql = match self {
            Self::Sqlite => "PRAGMA busy_timeout = 200; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON",
            Self::Postgres => "SET lock_timeout = 200; SET idle_in_transaction_session_timeout = 60000",
        };
        sqlx::Executor::execute(db, sql).await.map(drop)
    }

    /// A deferred SQLite transaction would fail, not wait, if another wrote first.
    pub(super) fn begin_writing(self) -> &'static str {
        match self {
            Self::Sqlite => "BEGIN IMMEDIATE",
            Self::Postgres => "BEGIN",
        }
    }

    pub(super) fn begin_snapshot(self) -> &'static str {
        match self {
            Self::Sqlite => "BEGIN",
            Self::Postgres => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        }
    }

    /// Text is read as bytes: one value that is damaged past being text would fail the whole query.
    pub(super) fn bytes_of(self, column: &str) -> String {
        match self {
            Self::Sqlite => format!("CAST({column} AS BLOB)"),
            Self::Postgres => format!("convert_to({column}, 'UTF8')"),
        }
    }

    /// Each column's table, name and type, table by table.
    pub(super) fn catalogue(self) -> &'static str {
        match self {
            Self::Sqlite => {
                "SELECT t.name, c.name, lower(c.type) FROM sqlite_master t, pragma_table_info(t.name) c
                 WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY 1"
            }
            Self::Postgres => {
                "SELECT table_name::text, column_name::text, data_type::text FROM information_schema.columns
                 WHERE table_schema = current_schema() ORDER BY 1"
            }
        }
    }
}
