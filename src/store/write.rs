//! Changes. Each is one value, applied whole or not at all.

use sqlx::AnyConnection;

use super::records::key;
use super::{GameId, Setting, Store, StoreError};
use crate::game::{Entry, Log, Setup, UserId};

#[derive(Clone, Debug)]
pub enum Write {
    /// Adds a game as its owner's current one, unless they have `limit` unfinished games already,
    /// or one from the same request.
    Start {
        id: GameId,
        setup: Box<Setup>,
        limit: usize,
    },
    /// Adds an entry to a game that is still at `revision`.
    Append {
        id: GameId,
        revision: usize,
        entry: Entry,
        finishes: bool,
    },
    /// Deletes a game; with a `revision`, only if it is still there.
    Delete {
        id: GameId,
        owner: UserId,
        revision: Option<usize>,
    },
    SetCurrent {
        user: UserId,
        game: Option<GameId>,
    },
    Set {
        user: UserId,
        setting: Setting,
        on: bool,
    },
    Forget {
        user: UserId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Done,
    /// The write's condition no longer holds. Read again, then decide.
    Conflict,
}

impl Store {
    /// Returns once the change is on disk.
    pub async fn write(&self, write: Write) -> Result<Written, StoreError> {
        let forgets = matches!(write, Write::Forget { .. });
        let written = self.writer.write(write, self.end_of_wait()?).await?;
        if forgets {
            // Until then, the write-ahead log holds copies of what was deleted.
            self.checkpoint().await;
        }
        Ok(written)
    }

    /// Tries a read, and a write that changes nothing.
    pub async fn is_usable(&self) -> bool {
        let nothing = Write::Delete { id: GameId(0), owner: UserId(1), revision: None };
        self.player(UserId(1)).await.is_ok() && self.write(nothing).await.is_ok()
    }
}

impl Write {
    pub(super) async fn apply(&self, db: &mut AnyConnection) -> sqlx::Result<Written> {
        let changed = match *self {
            Self::Start { id, ref setup, limit } => start(db, id, setup, limit).await?,
            Self::Append { id, revision, ref entry, finishes } => {
                let sql = "UPDATE games SET log = log || $3, finished = $4, revision = revision + 1
                           WHERE id = $1 AND revision = $2";
                let query = sqlx::query(sql).bind(id.0).bind(revision as i64);
                query.bind(entry.to_line()).bind(i64::from(finishes)).execute(db).await?.rows_affected()
            }
            Self::Delete { id, owner, revision } => {
                let sql =
                    "DELETE FROM games WHERE id = $1 AND owner = $2 AND revision = COALESCE($3, revision)";
                let query = sqlx::query(sql).bind(id.0).bind(key(owner));
                query.bind(revision.map(|revision| revision as i64)).execute(db).await?.rows_affected()
            }
            Self::SetCurrent { user, game } => set_current(db, user, game).await?,
            Self::Set { user, setting, on } => {
                let sql = "INSERT INTO players (id, settings) VALUES ($1, $2)
                           ON CONFLICT (id) DO UPDATE SET settings = (players.settings & $3) | $2";
                let bit = setting as i64;
                let query = sqlx::query(sql).bind(key(user)).bind(if on { bit } else { 0 }).bind(!bit);
                query.execute(db).await?.rows_affected()
            }
            Self::Forget { user } => {
                sqlx::query("DELETE FROM games WHERE owner = $1").bind(key(user)).execute(&mut *db).await?;
                sqlx::query("DELETE FROM players WHERE id = $1").bind(key(user)).execute(db).await?;
                return Ok(Written::Done);
            }
        };
        Ok(if changed == 0 { Written::Conflict } else { Written::Done })
    }
}

async fn start(db: &mut AnyConnection, id: GameId, setup: &Setup, limit: usize) -> sqlx::Result<u64> {
    let owner = setup.stamp.by;
    // Holding the player's row keeps another process from starting a game between the count and the insert.
    let lock =
        "INSERT INTO players (id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET settings = players.settings";
    sqlx::query(lock).bind(key(owner)).execute(&mut *db).await?;
    let sql = "INSERT INTO games (id, owner, request, finished, revision, log) SELECT $1, $2, $3, 0, 0, $4
               WHERE (SELECT COUNT(*) FROM games WHERE owner = $2 AND finished = 0) < $5
               AND NOT EXISTS (SELECT 1 FROM games WHERE owner = $2 AND finished = 0 AND request = $3)";
    let query = sqlx::query(sql).bind(id.0).bind(key(owner)).bind(setup.stamp.request.0.cast_signed());
    let query = query.bind(Log::new(*setup).to_text()).bind(limit as i64);
    match query.execute(&mut *db).await?.rows_affected() {
        0 => Ok(0),
        _ => set_current(db, owner, Some(id)).await,
    }
}

async fn set_current(db: &mut AnyConnection, user: UserId, game: Option<GameId>) -> sqlx::Result<u64> {
    let sql = "INSERT INTO players (id, current_game) VALUES ($1, $2)
               ON CONFLICT (id) DO UPDATE SET current_game = $2";
    Ok(sqlx::query(sql).bind(key(user)).bind(game.map(|id| id.0)).execute(db).await?.rows_affected())
}
