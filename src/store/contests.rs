//! Dailies and races: one puzzle, and one attempt for each entrant.

use sqlx::AnyConnection;

use super::records::{key, level_at};
use super::{ChannelId, GameId, ServerId, Store, StoreError};
use crate::game::{Day, RaceId, Timestamp, UserId};
use crate::sudoku::{Grid, Level, Puzzle};

/// How long a race can still be looked at once it has expired.
const MILLIS_KEPT: i64 = 7 * 24 * 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContestId {
    Daily(Day, Level),
    Race(RaceId),
}

impl ContestId {
    /// Dailies count up from zero, and races are negative: a race's ID has 63 bits.
    pub(super) fn key(self) -> i64 {
        match self {
            Self::Daily(day, level) => i64::from(day.0) * 16 + level as i64,
            Self::Race(race) => race.0.cast_signed() | i64::MIN,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Contest {
    pub puzzle: Puzzle,
    pub level: Level,
    /// None for a daily.
    pub race: Option<Race>,
}

#[derive(Clone, Copy, Debug)]
pub struct Race {
    pub expires: Timestamp,
    /// None once they have been forgotten.
    pub host: Option<UserId>,
    pub has_started: bool,
    /// Where it was started.
    pub channel: Option<ChannelId>,
}

/// Where a race was started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Post {
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// The ID of the public message that shows it, if there is one.
    pub message: Option<u64>,
}

/// An entrant's one attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    NotBegun,
    /// The game may have been deleted since.
    Begun(GameId),
}

impl Attempt {
    fn of(game: Option<i64>) -> Self {
        game.map_or(Self::NotBegun, |game| Self::Begun(GameId(game)))
    }
}

type Row = (i64, String, String, Option<i64>, Option<i64>, i64, Option<i64>);

impl Store {
    pub async fn contest(&self, id: ContestId) -> Result<Option<Contest>, StoreError> {
        Ok(self.contests(id, id).await?.pop())
    }

    /// Those of the day's dailies that anyone has asked for.
    pub async fn dailies(&self, day: Day) -> Result<Vec<Contest>, StoreError> {
        self.contests(ContestId::Daily(day, Level::Easy), ContestId::Daily(day, Level::Extreme)).await
    }

    async fn contests(&self, first: ContestId, last: ContestId) -> Result<Vec<Contest>, StoreError> {
        let sql = "SELECT level, givens, solution, expires, host, started, channel FROM contests WHERE id BETWEEN $1 AND $2";
        Ok(self.rows(sql, &[first.key(), last.key()]).await?.into_iter().filter_map(contest).collect())
    }

    /// None for someone who has not entered.
    pub async fn attempt(&self, contest: ContestId, user: UserId) -> Result<Option<Attempt>, StoreError> {
        let sql = "SELECT game FROM entrants WHERE contest = $1 AND player = $2";
        Ok(self.rows(sql, &[contest.key(), key(user)]).await?.pop().map(|(game,)| Attempt::of(game)))
    }

    /// The races that have started, with this player in them or in this channel, and have not expired.
    pub async fn running_races(
        &self,
        user: UserId,
        channel: ChannelId,
        now: Timestamp,
    ) -> Result<Vec<RaceId>, StoreError> {
        let sql = "SELECT id FROM contests WHERE expires > $3 AND started = 1
                   AND (channel = $2 OR EXISTS (SELECT 1 FROM entrants WHERE contest = id AND player = $1))";
        let ids = self.rows(sql, &[key(user), channel.0.cast_signed(), now.0.cast_signed()]).await?;
        Ok(ids.into_iter().map(|(id,)| race_id(id)).collect())
    }

    /// Every race that has started, has not expired, and has a racer who may still finish.
    pub async fn unfinished_races(&self, now: Timestamp) -> Result<Vec<(RaceId, Post)>, StoreError> {
        let sql =
            "SELECT id, server, channel, message FROM contests WHERE expires > $1 AND started = 1 AND EXISTS
                   (SELECT 1 FROM entrants LEFT JOIN games ON games.id = game
                    WHERE contest = contests.id AND (game IS NULL OR finished = 0))";
        let race = |(id, server, channel, message): (i64, Option<i64>, i64, Option<i64>)| {
            let post = Post {
                server: server.map(|server| ServerId(server.cast_unsigned())),
                channel: ChannelId(channel.cast_unsigned()),
                message: message.map(i64::cast_unsigned),
            };
            (race_id(id), post)
        };
        Ok(self.rows(sql, &[now.0.cast_signed()]).await?.into_iter().map(race).collect())
    }

    pub async fn racers(&self, race: RaceId) -> Result<Vec<(UserId, Attempt)>, StoreError> {
        let sql = "SELECT player, game FROM entrants WHERE contest = $1 ORDER BY player";
        let racer = |(player, game): (i64, _)| (UserId(player.cast_unsigned()), Attempt::of(game));
        Ok(self.rows(sql, &[ContestId::Race(race).key()]).await?.into_iter().map(racer).collect())
    }
}

fn race_id(key: i64) -> RaceId {
    RaceId((key & i64::MAX).cast_unsigned())
}

fn contest((level, givens, solution, expires, host, started, channel): Row) -> Option<Contest> {
    let race = expires.map(|expires| Race {
        expires: Timestamp(expires.cast_unsigned()),
        host: host.map(|host| UserId(host.cast_unsigned())),
        has_started: started != 0,
        channel: channel.map(|channel| ChannelId(channel.cast_unsigned())),
    });
    let puzzle = Puzzle { givens: Grid::from_line(&givens)?, solution: Grid::from_line(&solution)? };
    Some(Contest { puzzle, level: level_at(level)?, race })
}

/// The first to arrive stands. A race's host is its first entrant.
pub async fn open(db: &mut AnyConnection, id: ContestId, contest: &Contest) -> sqlx::Result<u64> {
    let host = contest.race.and_then(|race| race.host);
    let expires = contest.race.map(|race| race.expires.0.cast_signed());
    let sql =
        "INSERT INTO contests (id, level, givens, solution, expires, host) VALUES ($1, $2, $3, $4, $5, $6)
               ON CONFLICT DO NOTHING";
    let query = sqlx::query(sql).bind(id.key()).bind(contest.level as i64);
    let query = query.bind(contest.puzzle.givens.to_string()).bind(contest.puzzle.solution.to_string());
    let opened = query.bind(expires).bind(host.map(key)).execute(&mut *db).await?.rows_affected();
    if let Some((host, expires)) = host.zip(expires) {
        enter(db, id.key(), host, None).await?;
        purge(db, expires - MILLIS_KEPT).await?;
    }
    Ok(opened)
}

/// Deletes the races that expired before this, with their unfinished games.
async fn purge(db: &mut AnyConnection, before: i64) -> sqlx::Result<()> {
    for sql in [
        "DELETE FROM games WHERE finished = 0 AND id IN
         (SELECT game FROM entrants WHERE contest IN (SELECT id FROM contests WHERE expires < $1))",
        "DELETE FROM entrants WHERE contest IN (SELECT id FROM contests WHERE expires < $1)",
        "DELETE FROM contests WHERE expires < $1",
    ] {
        sqlx::query(sql).bind(before).execute(&mut *db).await?;
    }
    Ok(())
}

/// Changes nothing for someone who has a game in it already.
pub async fn enter(
    db: &mut AnyConnection,
    contest: i64,
    user: UserId,
    game: Option<GameId>,
) -> sqlx::Result<u64> {
    let sql = "INSERT INTO entrants (contest, player, game) VALUES ($1, $2, $3)
               ON CONFLICT (contest, player) DO UPDATE SET game = $3 WHERE entrants.game IS NULL";
    let query = sqlx::query(sql).bind(contest).bind(key(user)).bind(game.map(|game| game.0));
    Ok(query.execute(db).await?.rows_affected())
}

pub async fn join(db: &mut AnyConnection, race: RaceId, user: UserId, limit: usize) -> sqlx::Result<u64> {
    let contest = ContestId::Race(race).key();
    // Holding the race's row keeps others from joining or starting it meanwhile.
    let lock = sqlx::query("UPDATE contests SET level = level WHERE id = $1 AND started = 0").bind(contest);
    if lock.execute(&mut *db).await?.rows_affected() == 0 {
        return Ok(0);
    }
    let count = sqlx::query_scalar("SELECT COUNT(*) FROM entrants WHERE contest = $1").bind(contest);
    let count: i64 = count.fetch_one(&mut *db).await?;
    if count < limit as i64 { enter(db, contest, user, None).await } else { Ok(0) }
}

pub async fn start(
    db: &mut AnyConnection,
    race: RaceId,
    post: Post,
    expires: Timestamp,
) -> sqlx::Result<u64> {
    let sql = "UPDATE contests SET started = 1, expires = $2, server = $3, channel = $4, message = $5
               WHERE id = $1 AND started = 0";
    let query = sqlx::query(sql).bind(ContestId::Race(race).key()).bind(expires.0.cast_signed());
    let query =
        query.bind(post.server.map(|server| server.0.cast_signed())).bind(post.channel.0.cast_signed());
    Ok(query.bind(post.message.map(u64::cast_signed)).execute(db).await?.rows_affected())
}
