//! An empty store for a test: on the server that `TEST_POSTGRES_URL` names, or else in an SQLite file.

use sqlx::{AnyConnection, AssertSqlSafe, Executor};
use tempfile::TempDir;

use super::location::Access;
use super::{Location, Store};

pub struct Scratch {
    pub location: Location,
    _folder: TempDir,
}

impl Scratch {
    pub async fn new() -> Self {
        let Ok(url) = std::env::var("TEST_POSTGRES_URL") else { return Self::file() };
        let schema = format!("test_{}", rand::random::<u64>());
        let location = Location::from_url(&format!("{url}?options[search_path]={schema}")).unwrap();
        let scratch = Self { location, ..Self::file() };
        scratch.run(&format!("CREATE SCHEMA {schema}")).await;
        scratch
    }

    pub fn file() -> Self {
        let folder = TempDir::new().unwrap();
        Self { location: Location::File(folder.path().join("a test? 100%.db")), _folder: folder }
    }

    pub fn is_file(&self) -> bool {
        matches!(self.location, Location::File(_))
    }

    pub async fn open(&self) -> Store {
        Store::open(&self.location).await.unwrap().0
    }

    /// Behind the store's back. Whatever it locks stays locked for as long as the result lives.
    pub async fn run(&self, sql: &str) -> AnyConnection {
        let mut db = self.location.connect(Access::Full).await.unwrap();
        db.execute(AssertSqlSafe(sql)).await.unwrap();
        db
    }

    /// The first column of each row.
    pub async fn texts(&self, sql: &'static str) -> Vec<String> {
        let mut db = self.location.connect(Access::Full).await.unwrap();
        sqlx::query_scalar(sql).fetch_all(&mut db).await.unwrap()
    }

    pub async fn lock(&self) -> AnyConnection {
        self.run(if self.is_file() { "BEGIN IMMEDIATE" } else { "BEGIN; LOCK games IN EXCLUSIVE MODE" }).await
    }
}
