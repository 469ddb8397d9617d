//! Keeping a request that began before `/forget` from writing after it, in any process.
//!
//! A request reads its sender's fence first. Forgetting them moves it, and a write behind a fence that has
//! moved is refused. People share fences, so that the store need not keep the IDs of the forgotten.

use std::collections::HashMap;

use itertools::Itertools;
use sqlx::{AnyConnection, AssertSqlSafe, Executor, FromRow};

use super::{Engine, execute};
use crate::game::UserId;

/// A prime, since the low bits of Discord's IDs are mostly zero. Stored rows depend on it.
const SLOTS: u64 = 4093;

#[derive(Clone, Copy, Debug, Default)]
pub struct Fence {
    pub(super) slot: i64,
    /// How often it had moved when it was read.
    pub(super) times: i64,
}

/// Fences as they stand. None of them moves until the transaction that read them ends.
pub struct Fences(HashMap<i64, i64>);

impl Fences {
    /// Begins a transaction and reads these fences, in one round trip.
    pub async fn begin(
        db: &mut AnyConnection,
        engine: Engine,
        fences: &[Fence],
        will_move_one: bool,
    ) -> sqlx::Result<Self> {
        let lock = match (engine, will_move_one) {
            (Engine::Sqlite, _) => "",
            (Engine::Postgres, false) => "LOCK fences IN ROW SHARE MODE;",
            (Engine::Postgres, true) => "LOCK fences IN EXCLUSIVE MODE;",
        };
        // An empty list is not valid SQL.
        let slots = fences.iter().map(|fence| fence.slot).chain([-1]).join(", ");
        let begin = engine.begin_writing();
        let sql = format!("{begin}; {lock} SELECT slot, times FROM fences WHERE slot IN ({slots})");
        db.fetch_all(AssertSqlSafe(sql)).await?.iter().map(FromRow::from_row).try_collect().map(Self)
    }

    pub fn has_moved(&self, fence: Fence) -> bool {
        self.0.get(&fence.slot).is_some_and(|&times| times != fence.times)
    }
}

pub fn slot_of(user: UserId) -> i64 {
    (user.0 % SLOTS) as i64
}

pub async fn move_for(db: &mut AnyConnection, user: UserId) -> sqlx::Result<()> {
    let sql = "INSERT INTO fences (slot, times) VALUES ($1, 1)
               ON CONFLICT (slot) DO UPDATE SET times = fences.times + 1";
    execute(db, sql, &[slot_of(user)]).await.map(drop)
}
