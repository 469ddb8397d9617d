//! Reaching into the bot's database from outside.

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tokio::runtime::Runtime;

pub struct Database {
    connection: AnyConnection,
    runtime: Runtime,
}

impl Database {
    pub fn open(url: &str) -> Self {
        sqlx::any::install_default_drivers();
        let runtime = Runtime::new().unwrap();
        Self { connection: runtime.block_on(AnyConnection::connect(url)).unwrap(), runtime }
    }

    /// Creates an empty database on the server that `TEST_POSTGRES_URL` names. Gives that server, its name and its URL.
    pub fn on_postgres() -> (Self, String, String) {
        let url = std::env::var("TEST_POSTGRES_URL").expect("TEST_POSTGRES_URL should name a server");
        let (mut server, name) = (Self::open(&url), format!("test_{}", rand::random::<u64>()));
        server.run(&format!("CREATE DATABASE {name}"));
        let url = format!("{}/{name}", url.rsplit_once('/').unwrap().0);
        (server, name, url)
    }

    pub fn run(&mut self, sql: &str) {
        self.runtime.block_on(self.connection.execute(AssertSqlSafe(sql))).unwrap();
    }

    pub fn texts(&mut self, sql: &'static str) -> Vec<String> {
        self.runtime.block_on(sqlx::query_scalar(sql).fetch_all(&mut self.connection)).unwrap()
    }
}
