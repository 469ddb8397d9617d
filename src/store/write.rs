//! Changes. Each is one value, applied whole or not at all.

use sqlx::AnyConnection;

use super::records::{Kind, key};
use super::{Contest, ContestId, GameId, Post, ServerId, Setting, Store, StoreError, contests, wins};
use crate::game::{Entry, Game, Log, RaceId, Setup, Source, Timestamp, UserId, Win};

#[derive(Clone, Debug)]
pub enum Write {
    /// Adds a player's own game as their current one, unless they have `limit` unfinished games
    /// already, or one from the same request.
    Start {
        id: GameId,
        setup: Box<Setup>,
        limit: usize,
    },
    /// Adds a game unless there is one in its place: its player's attempt at that contest, or its
    /// channel's unfinished co-op game.
    StartSole {
        id: GameId,
        owner: UserId,
        setup: Box<Setup>,
    },
    /// Adds an entry to a game that is still at `revision`.
    Append {
        id: GameId,
        kind: Kind,
        revision: usize,
        entry: Box<Entry>,
        win: Option<Win>,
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
    SetMessage {
        id: GameId,
        message: u64,
    },
    SetCoop {
        user: UserId,
        game: Option<GameId>,
    },
    Set {
        user: UserId,
        setting: Setting,
        on: bool,
    },
    Enrol {
        user: UserId,
        server: ServerId,
    },
    OpenContest(ContestId, Box<Contest>),
    /// Unless the race has started, or has `limit` entrants.
    JoinRace {
        race: RaceId,
        user: UserId,
        limit: usize,
    },
    StartRace {
        race: RaceId,
        post: Post,
        expires: Timestamp,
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
        let nothing = Write::Delete { id: GameId(0), owner: UserId::FORGOTTEN, revision: None };
        self.player(UserId::FORGOTTEN, None).await.is_ok() && self.write(nothing).await.is_ok()
    }
}

impl Write {
    /// For the entry that a game has just accepted.
    pub fn append(id: GameId, game: &Game, entry: Entry) -> Self {
        Self::Append {
            id,
            kind: Kind::of(&game.log().setup),
            revision: game.log().revision() - 1,
            entry: entry.into(),
            win: game.win(),
        }
    }

    pub(super) async fn apply(&self, db: &mut AnyConnection) -> sqlx::Result<Written> {
        let changed = match *self {
            Self::Start { id, ref setup, limit } => start(db, id, setup, limit).await?,
            Self::StartSole { id, owner, ref setup } => start_sole(db, id, owner, setup).await?,
            Self::Append { id, kind, revision, ref entry, win } => {
                append(db, id, kind, revision, entry, win).await?
            }
            Self::Delete { id, owner, revision } => delete(db, id, owner, revision).await?,
            Self::SetCurrent { user, game } => set_current(db, user, game).await?,
            Self::SetMessage { id, message } => {
                let query = sqlx::query("UPDATE games SET message = $2 WHERE id = $1").bind(id.0);
                query.bind(message.cast_signed()).execute(db).await?.rows_affected()
            }
            Self::SetCoop { user, game } => {
                let sql = "INSERT INTO players (id, coop_game) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET coop_game = $2";
                sqlx::query(sql).bind(key(user)).bind(game.map(|id| id.0)).execute(db).await?.rows_affected()
            }
            Self::Set { user, setting, on } => {
                let sql = "INSERT INTO players (id, settings) VALUES ($1, $2)
                           ON CONFLICT (id) DO UPDATE SET settings = (players.settings & $3) | $2";
                let bit = setting as i64;
                let query = sqlx::query(sql).bind(key(user)).bind(if on { bit } else { 0 }).bind(!bit);
                query.execute(db).await?.rows_affected()
            }
            Self::Enrol { user, server } => {
                hold_player(db, user).await?;
                let query = sqlx::query(
                    "INSERT INTO members (server, player) VALUES ($1, $2) ON CONFLICT DO NOTHING",
                );
                query.bind(server.0.cast_signed()).bind(key(user)).execute(db).await?.rows_affected()
            }
            Self::OpenContest(id, ref contest) => contests::open(db, id, contest).await?,
            Self::JoinRace { race, user, limit } => contests::join(db, race, user, limit).await?,
            Self::StartRace { race, post, expires } => contests::start(db, race, post, expires).await?,
            Self::Forget { user } => return forget(db, user).await.map(|()| Written::Done),
        };
        Ok(if changed == 0 { Written::Conflict } else { Written::Done })
    }
}

/// Makes their row if need be, and keeps other processes from it until the commit.
async fn hold_player(db: &mut AnyConnection, user: UserId) -> sqlx::Result<()> {
    let sql =
        "INSERT INTO players (id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET settings = players.settings";
    sqlx::query(sql).bind(key(user)).execute(db).await.map(drop)
}

async fn start(db: &mut AnyConnection, id: GameId, setup: &Setup, limit: usize) -> sqlx::Result<u64> {
    let owner = setup.stamp.by;
    hold_player(db, owner).await?;
    let query =
        sqlx::query_scalar("SELECT request FROM games WHERE owner = $1 AND finished = 0 AND kind = 0");
    let requests: Vec<i64> = query.bind(key(owner)).fetch_all(&mut *db).await?;
    if requests.len() >= limit
        || requests.contains(&setup.stamp.request.0.cast_signed())
        || insert(db, id, owner, setup).await? == 0
    {
        return Ok(0);
    }
    set_current(db, owner, Some(id)).await
}

async fn start_sole(db: &mut AnyConnection, id: GameId, owner: UserId, setup: &Setup) -> sqlx::Result<u64> {
    let contest = match setup.answer.map(|answer| (answer.source, answer.level)) {
        Some((Source::Daily(day), level)) => ContestId::Daily(day, level).key(),
        Some((Source::Race(race), _)) => ContestId::Race(race).key(),
        _ if insert(db, id, owner, setup).await? == 0 => return Ok(0),
        _ => return contests::enter(db, id.0, setup.stamp.by, None).await,
    };
    match contests::enter(db, contest, owner, Some(id)).await? {
        0 => Ok(0),
        _ => insert(db, id, owner, setup).await,
    }
}

async fn insert(db: &mut AnyConnection, id: GameId, owner: UserId, setup: &Setup) -> sqlx::Result<u64> {
    let sql = "INSERT INTO games (id, owner, request, kind, begun, log, finished, revision) VALUES ($1, $2, $3, $4, $5, $6, 0, 0)
               ON CONFLICT (owner) WHERE kind = 2 AND finished = 0 DO NOTHING";
    let query = sqlx::query(sql).bind(id.0).bind(key(owner)).bind(setup.stamp.request.0.cast_signed());
    let query =
        query.bind(Kind::of(setup) as i64).bind(setup.stamp.at.0 as i64).bind(Log::new(*setup).to_text());
    Ok(query.execute(db).await?.rows_affected())
}

async fn append(
    db: &mut AnyConnection,
    id: GameId,
    kind: Kind,
    revision: usize,
    entry: &Entry,
    win: Option<Win>,
) -> sqlx::Result<u64> {
    let sql = "UPDATE games SET log = log || $3, finished = $4, revision = revision + 1 WHERE id = $1 AND revision = $2";
    let query = sqlx::query(sql)
        .bind(id.0)
        .bind(revision as i64)
        .bind(entry.to_line())
        .bind(i64::from(win.is_some()));
    let changed = query.execute(&mut *db).await?.rows_affected();
    match (changed, kind, win) {
        (1, Kind::Coop, _) => drop(contests::enter(db, id.0, entry.stamp.by, None).await?),
        (1, _, Some(win)) => wins::record(db, id, entry.stamp.by, win).await?,
        _ => {}
    }
    Ok(changed)
}

async fn delete(
    db: &mut AnyConnection,
    id: GameId,
    owner: UserId,
    revision: Option<usize>,
) -> sqlx::Result<u64> {
    let sql = "DELETE FROM games WHERE id = $1 AND owner = $2 AND revision = COALESCE($3, revision)";
    let query = sqlx::query(sql).bind(id.0).bind(key(owner)).bind(revision.map(|revision| revision as i64));
    let deleted = query.execute(&mut *db).await?.rows_affected();
    if deleted > 0 {
        sqlx::query("DELETE FROM entrants WHERE contest = $1").bind(id.0).execute(db).await?;
    }
    Ok(deleted)
}

async fn set_current(db: &mut AnyConnection, user: UserId, game: Option<GameId>) -> sqlx::Result<u64> {
    let sql = "INSERT INTO players (id, current_game) VALUES ($1, $2)
               ON CONFLICT (id) DO UPDATE SET current_game = $2, coop_game = NULL";
    Ok(sqlx::query(sql).bind(key(user)).bind(game.map(|id| id.0)).execute(db).await?.rows_affected())
}

/// Their moves stay in co-op games, which are others' too, but under no one's name.
async fn forget(db: &mut AnyConnection, user: UserId) -> sqlx::Result<()> {
    let sql = "UPDATE games SET log = replace(log, $2, $3) WHERE kind = 2 AND id IN (SELECT contest FROM entrants WHERE player = $1)";
    let query = sqlx::query(sql).bind(key(user)).bind(user.as_logged()).bind(UserId::FORGOTTEN.as_logged());
    query.execute(&mut *db).await?;
    for sql in [
        "UPDATE contests SET host = NULL WHERE host = $1 AND id IN (SELECT contest FROM entrants WHERE player = $1)",
        "DELETE FROM entrants WHERE player = $1",
        "DELETE FROM wins WHERE player = $1",
        "DELETE FROM standings WHERE player = $1",
        "DELETE FROM members WHERE player = $1",
        "DELETE FROM games WHERE owner = $1",
        "DELETE FROM players WHERE id = $1",
    ] {
        sqlx::query(sql).bind(key(user)).execute(&mut *db).await?;
    }
    Ok(())
}
