//! Changes. Each is one value, applied whole or not at all.

use sqlx::AnyConnection;

use super::listings::summary_column;
use super::records::{Kind, key};
use super::{
    Append, ChannelId, Contest, ContestId, GameId, Owner, Post, SecretHash, ServerId, Setting, SignIn,
    appends, contests, fence, sign_ins,
};
use crate::game::{Game, RaceId, Setup, Source, Summary, Timestamp, UserId};

/// Of 16 bytes each: more than a move needs, so that a nearly full disk fails the probe too.
const PROBE_WORDS: u64 = 1024;

#[derive(Clone, Debug)]
pub enum Write {
    /// Adds a player's own game as their current one, unless they have one from the same request. If they
    /// have `limit` unfinished games already, it takes the place of `spare`, while that has no moves.
    Start {
        id: GameId,
        setup: Box<Setup>,
        limit: usize,
        spare: Option<GameId>,
    },
    /// Adds a player's game of a daily or a race, unless they have had one.
    BeginAttempt {
        id: GameId,
        setup: Box<Setup>,
    },
    /// Adds a channel's co-op game and puts its opener on it, unless the channel's unfinished one is
    /// other than `replacing`.
    StartCoop {
        id: GameId,
        channel: ChannelId,
        setup: Box<Setup>,
        replacing: Option<GameId>,
    },
    Append(Box<Append>),
    /// Deletes a player's game; with a `revision`, only if it is still at that.
    Delete {
        id: GameId,
        owner: UserId,
        revision: Option<usize>,
    },
    SetCurrent {
        user: UserId,
        game: Option<GameId>,
    },
    /// Records a co-op game's public message.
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
    /// Adds a link or a session. With a link to spend, only if that is still there.
    SignIn {
        hash: SecretHash,
        sign_in: Box<SignIn>,
        spending: Option<SecretHash>,
        now: Timestamp,
    },
    Forget {
        user: UserId,
    },
    /// Writes as a move does, and leaves nothing behind.
    Probe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Done,
    /// The write's condition no longer holds. Read again, then decide.
    Conflict,
}

impl Write {
    pub(super) fn forgets(&self) -> bool {
        matches!(self, Self::Forget { .. })
    }

    pub(super) fn as_append(&self) -> Option<&Append> {
        if let Self::Append(append) = self { Some(append) } else { None }
    }

    pub(super) async fn apply(&self, db: &mut AnyConnection) -> sqlx::Result<Written> {
        let changed = match *self {
            Self::Start { id, ref setup, limit, spare } => start(db, id, setup, limit, spare).await?,
            Self::BeginAttempt { id, ref setup } => begin_attempt(db, id, setup).await?,
            Self::StartCoop { id, channel, ref setup, replacing } => {
                start_coop(db, id, channel, setup, replacing).await?
            }
            Self::Append(ref append) => return Ok(appends::apply_all(db, &[append]).await?[0]),
            Self::Delete { id, owner, revision } => delete(db, id, Owner::Player(owner), revision).await?,
            Self::SetCurrent { user, game } => set_current(db, user, game).await?,
            Self::SetMessage { id, message } => {
                let sql = "UPDATE games SET message = $2 WHERE id = $1";
                sqlx::query(sql).bind(id.0).bind(message.cast_signed()).execute(db).await?.rows_affected()
            }
            Self::SetCoop { user, game } => set_coop(db, user, game).await?,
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
            Self::SignIn { hash, ref sign_in, spending, now } => {
                sign_ins::add(db, hash, sign_in, spending, now).await?
            }
            Self::Forget { user } => return forget(db, user).await.map(|()| Written::Done),
            Self::Probe => probe(db).await?,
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

async fn start(
    db: &mut AnyConnection,
    id: GameId,
    setup: &Setup,
    limit: usize,
    spare: Option<GameId>,
) -> sqlx::Result<u64> {
    let owner = setup.stamp.by;
    hold_player(db, owner).await?;
    let query =
        sqlx::query_scalar("SELECT request FROM games WHERE owner = $1 AND finished = 0 AND kind = 0");
    let requests: Vec<i64> = query.bind(key(owner)).fetch_all(&mut *db).await?;
    if requests.contains(&setup.stamp.request.0.cast_signed()) {
        return Ok(0);
    }
    if requests.len() >= limit {
        let Some(spare) = spare else { return Ok(0) };
        if delete(db, spare, Owner::Player(owner), Some(0)).await? == 0 {
            return Ok(0);
        }
    }
    insert(db, id, Owner::Player(owner), setup).await?;
    set_current(db, owner, Some(id)).await
}

async fn begin_attempt(db: &mut AnyConnection, id: GameId, setup: &Setup) -> sqlx::Result<u64> {
    let contest = match setup.info.map(|info| (info.source, info.level)) {
        Some((Source::Daily(day), level)) => ContestId::Daily(day, level),
        Some((Source::Race(race), _)) => ContestId::Race(race),
        _ => return Ok(0),
    };
    match contests::enter(db, contest.key(), setup.stamp.by, Some(id)).await? {
        0 => Ok(0),
        _ => insert(db, id, Owner::Player(setup.stamp.by), setup).await,
    }
}

async fn start_coop(
    db: &mut AnyConnection,
    id: GameId,
    channel: ChannelId,
    setup: &Setup,
    replacing: Option<GameId>,
) -> sqlx::Result<u64> {
    let owner = Owner::Channel(channel);
    if let Some(old) = replacing {
        // Holding the row keeps a winning move from landing between this and the deletion.
        let hold = sqlx::query("UPDATE games SET finished = 0 WHERE id = $1 AND finished = 0").bind(old.0);
        if hold.execute(&mut *db).await?.rows_affected() == 0 || delete(db, old, owner, None).await? == 0 {
            return Ok(0);
        }
    }
    if insert(db, id, owner, setup).await? == 0 {
        return Ok(0);
    }
    contests::enter(db, id.0, setup.stamp.by, None).await?;
    set_coop(db, setup.stamp.by, Some(id)).await
}

async fn insert(db: &mut AnyConnection, id: GameId, owner: Owner, setup: &Setup) -> sqlx::Result<u64> {
    let sql = "INSERT INTO games (id, owner, request, kind, begun, log, summary, finished, revision)
               VALUES ($1, $2, $3, $4, $5, $6, $7, 0, 0) ON CONFLICT (owner) WHERE kind = 2 AND finished = 0 DO NOTHING";
    let log = setup.to_text();
    let summary = summary_column(&Summary::of(&Game::new(setup.clone())), log.len());
    let query = sqlx::query(sql).bind(id.0).bind(owner.key()).bind(setup.stamp.request.0.cast_signed());
    let query = query.bind(Kind::from(setup.mode()) as i64).bind(setup.stamp.at.0 as i64);
    Ok(query.bind(log).bind(summary).execute(db).await?.rows_affected())
}

async fn delete(
    db: &mut AnyConnection,
    id: GameId,
    owner: Owner,
    revision: Option<usize>,
) -> sqlx::Result<u64> {
    let sql = match owner {
        Owner::Player(_) => {
            "DELETE FROM games WHERE id = $1 AND owner = $2 AND kind <> 2 AND revision = COALESCE($3, revision)"
        }
        Owner::Channel(_) => {
            "DELETE FROM games WHERE id = $1 AND owner = $2 AND kind = 2 AND revision = COALESCE($3, revision)"
        }
    };
    let query = sqlx::query(sql).bind(id.0).bind(owner.key()).bind(revision.map(|revision| revision as i64));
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

async fn set_coop(db: &mut AnyConnection, user: UserId, game: Option<GameId>) -> sqlx::Result<u64> {
    let sql =
        "INSERT INTO players (id, coop_game) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET coop_game = $2";
    Ok(sqlx::query(sql).bind(key(user)).bind(game.map(|id| id.0)).execute(db).await?.rows_affected())
}

/// A write that changed no row would succeed on a full disk.
async fn probe(db: &mut AnyConnection) -> sqlx::Result<u64> {
    let id = GameId(0);
    let owner = Owner::Player(UserId::FORGOTTEN);
    let sql = "INSERT INTO games (id, owner, request, begun, log, finished, revision) VALUES ($1, $2, 0, 0, '', 1, 0)";
    sqlx::query(sql).bind(id.0).bind(owner.key()).execute(&mut *db).await?;
    // PostgreSQL would compress anything more regular.
    let noise = (1..=PROBE_WORDS)
        .map(|n| format!("{:016x}", n.wrapping_mul(0x9e37_79b9_7f4a_7c15)))
        .collect::<String>();
    let grow = sqlx::query("UPDATE games SET log = $2 WHERE id = $1").bind(id.0).bind(noise);
    grow.execute(&mut *db).await?;
    delete(db, id, owner, None).await
}

/// Their moves stay in co-op games, which are others' too, but under no one's name.
async fn forget(db: &mut AnyConnection, user: UserId) -> sqlx::Result<()> {
    for sql in [
        "UPDATE log_parts SET part = replace(part, $2, $3) WHERE game IN (SELECT contest FROM entrants WHERE player = $1)",
        "UPDATE games SET log = replace(log, $2, $3),
         archived = (SELECT COALESCE(SUM(octet_length(part)), 0) FROM log_parts WHERE game = id)
         WHERE kind = 2 AND id IN (SELECT contest FROM entrants WHERE player = $1)",
    ] {
        let query =
            sqlx::query(sql).bind(key(user)).bind(user.as_logged()).bind(UserId::FORGOTTEN.as_logged());
        query.execute(&mut *db).await?;
    }
    for sql in [
        "UPDATE contests SET host = NULL WHERE host = $1 AND id IN (SELECT contest FROM entrants WHERE player = $1)",
        "DELETE FROM entrants WHERE player = $1",
        "DELETE FROM wins WHERE player = $1",
        "DELETE FROM standings WHERE player = $1",
        "DELETE FROM members WHERE player = $1",
        "DELETE FROM sign_ins WHERE player = $1",
        "DELETE FROM games WHERE owner = $1 AND kind <> 2",
        "DELETE FROM players WHERE id = $1",
    ] {
        sqlx::query(sql).bind(key(user)).execute(&mut *db).await?;
    }
    fence::move_for(db, user).await
}
