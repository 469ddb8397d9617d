//! Each server's daily post, and the claims by which one process at a time sends or edits it.

use sqlx::AnyConnection;
use strum::FromRepr;

use super::records::{key, level_at};
use super::{ChannelId, RoleId, ServerId, Store, StoreError, execute};
use crate::game::{Day, Hour, Timestamp, UserId};
use crate::sudoku::Level;

/// What a server's managers have asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    pub server: ServerId,
    pub channel: ChannelId,
    pub hour: Hour,
    pub level: Level,
    pub role: Option<RoleId>,
}

#[derive(Clone, Copy, Debug)]
pub struct DailyPost {
    pub schedule: Schedule,
    pub is_on: bool,
    pub pause: Option<Pause>,
    /// How often it has been set up again.
    pub setups: i64,
    /// Whether that has happened since it was last sent or edited.
    pub is_newly_set_up: bool,
    /// The day of the latest post.
    pub day: Day,
    /// That post's message, once Discord has taken it.
    pub message: Option<u64>,
    /// Whether that message needs an edit.
    pub is_behind: bool,
    pub streak: Streak,
    pub claimed_until: Timestamp,
    revision: i64,
}

/// A server's streak, as it stood at the end of a day.
#[derive(Clone, Copy, Debug)]
pub struct Streak {
    pub day: Day,
    pub length: usize,
}

/// Why Discord will take no post. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
pub enum Pause {
    ChannelGone = 0,
    NoPermission = 1,
    /// For any other reason that will not pass.
    Refused = 2,
}

/// The right to send or edit one day's post, for a while.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    /// As it stood before the claim.
    pub post: DailyPost,
    pub day: Day,
    /// To be kept in place of the post's.
    pub streak: Streak,
}

impl Claim {
    /// The message to edit. None if the day's post is still to be sent.
    pub fn message(&self) -> Option<u64> {
        self.post.message.filter(|_| self.post.day == self.day)
    }

    /// Changes nothing if the row has been claimed or set up since it was read.
    pub(super) async fn take(&self, db: &mut AnyConnection, until: Timestamp) -> sqlx::Result<u64> {
        let sql =
            "UPDATE daily_posts SET day = $3, message = CASE WHEN day = $3 THEN message END, is_behind = 1,
                   streak_day = $4, streak = $5, claimed_until = $6, revision = revision + 1
                   WHERE server = $1 AND revision = $2";
        let Self { post, day, streak } = *self;
        let server = post.schedule.server.0.cast_signed();
        let values = [
            server,
            post.revision,
            day.0.into(),
            streak.day.0.into(),
            streak.length as i64,
            until.0.cast_signed(),
        ];
        let taken = execute(db, sql, &values).await?;
        if taken > 0 {
            execute(db, "DELETE FROM post_changes WHERE server = $1", &[server]).await?;
        }
        Ok(taken)
    }

    /// Records the message that was sent or edited, or why there is none. A message stands even if the claim has
    /// lapsed, since it is in the channel; a pause does not outlast a later setup.
    pub(super) async fn end(
        &self,
        db: &mut AnyConnection,
        outcome: Result<u64, Pause>,
        rest_until: Timestamp,
    ) -> sqlx::Result<u64> {
        let Schedule { server, channel, .. } = self.post.schedule;
        let (server, revision) = (server.0.cast_signed(), self.post.revision + 1);
        match outcome {
            Ok(message) => {
                let sql = "UPDATE daily_posts SET message = $5, claimed_until = $6, setups_shown = $7,
                           is_behind = CASE WHEN revision = $2 THEN 0 ELSE 1 END, revision = revision + 1
                           WHERE server = $1 AND channel = $3 AND day = $4";
                let (channel, day) = (channel.0.cast_signed(), self.day.0.into());
                let (message, rest) = (message.cast_signed(), rest_until.0.cast_signed());
                execute(db, sql, &[server, revision, channel, day, message, rest, self.post.setups]).await
            }
            Err(pause) => {
                let sql = "UPDATE daily_posts SET pause = $3, claimed_until = 0 WHERE server = $1 AND revision = $2";
                execute(db, sql, &[server, revision, pause as i64]).await
            }
        }
    }
}

const IS_BEHIND: &str = "(is_behind = 1 OR server IN (SELECT server FROM post_changes))";

/// The schedule, its state, and the latest post.
type Row =
    (i64, i64, i64, Option<i64>, i64, Option<i64>, i64, i64, i64, Option<i64>, i64, i64, i64, i64, i64);

impl Store {
    pub async fn daily_post(&self, server: ServerId) -> Result<Option<DailyPost>, StoreError> {
        let sql = format!(
            "SELECT channel, hour, level, role, is_on, pause, setups, setups_shown,
             day, message, CAST(CASE WHEN {IS_BEHIND} THEN 1 ELSE 0 END AS BIGINT), streak_day, streak, claimed_until, revision
             FROM daily_posts WHERE server = $1"
        );
        Ok(self.rows(&sql, &[server.0.cast_signed()]).await?.pop().and_then(|row| daily_post(server, row)))
    }

    /// The servers whose hour has come and that lack today's post. Those that have just been set up are first.
    pub async fn servers_to_post_in(&self, now: Timestamp) -> Result<Vec<ServerId>, StoreError> {
        let condition =
            "is_on = 1 AND hour <= $2 AND (day < $3 OR day = $3 AND message IS NULL) ORDER BY day, server";
        self.unclaimed(condition, &[now.0.cast_signed(), Hour::of(now).number(), Day::of(now).0.into()]).await
    }

    /// The servers whose latest post is behind, the longest waiting first.
    pub async fn servers_to_edit_in(&self, now: Timestamp) -> Result<Vec<ServerId>, StoreError> {
        let condition = format!("{IS_BEHIND} AND message IS NOT NULL ORDER BY claimed_until");
        self.unclaimed(&condition, &[now.0.cast_signed()]).await
    }

    async fn unclaimed(&self, condition: &str, values: &[i64]) -> Result<Vec<ServerId>, StoreError> {
        let sql = format!(
            "SELECT server FROM daily_posts WHERE pause IS NULL AND claimed_until <= $1 AND {condition}"
        );
        let rows = self.rows(&sql, values).await?;
        Ok(rows.into_iter().map(|(server,): (i64,)| ServerId(server.cast_unsigned())).collect())
    }
}

fn daily_post(server: ServerId, row: Row) -> Option<DailyPost> {
    let (channel, hour, level, role, is_on, pause, setups, setups_shown, ..) = row;
    let (.., day, message, is_behind, streak_day, streak, claimed_until, revision) = row;
    let schedule = Schedule {
        server,
        channel: ChannelId(channel.cast_unsigned()),
        hour: Hour::new(hour)?,
        level: level_at(level)?,
        role: role.map(|role| RoleId(role.cast_unsigned())),
    };
    Some(DailyPost {
        schedule,
        is_on: is_on != 0,
        pause: pause.map(|pause| Pause::from_repr(pause as usize).unwrap_or(Pause::Refused)),
        setups,
        is_newly_set_up: setups > setups_shown,
        day: Day(day as u32),
        message: message.map(i64::cast_unsigned),
        is_behind: is_behind != 0,
        streak: Streak { day: Day(streak_day as u32), length: streak as usize },
        claimed_until: Timestamp(claimed_until.cast_unsigned()),
        revision,
    })
}

/// Today's post stays if it is in the same channel, and is edited to match. Another channel gets its own.
pub async fn schedule(db: &mut AnyConnection, schedule: Schedule, today: Day) -> sqlx::Result<u64> {
    let sql =
        "INSERT INTO daily_posts AS known (server, channel, hour, level, role) VALUES ($1, $2, $3, $4, $5)
               ON CONFLICT (server) DO UPDATE SET channel = $2, hour = $3, level = $4, role = $5,
               is_on = 1, pause = NULL, setups = known.setups + 1, revision = known.revision + 1,
               is_behind = CASE WHEN known.day = $6 THEN 1 ELSE 0 END,
               day = CASE WHEN known.channel = $2 THEN known.day ELSE 0 END,
               message = CASE WHEN known.channel = $2 THEN known.message END,
               claimed_until = CASE WHEN known.channel = $2 THEN known.claimed_until ELSE 0 END";
    let Schedule { server, channel, hour, level, role } = schedule;
    let query = sqlx::query(sql).bind(server.0.cast_signed()).bind(channel.0.cast_signed());
    let query = query.bind(hour.number()).bind(level as i64).bind(role.map(|role| role.0.cast_signed()));
    Ok(query.bind(i64::from(today.0)).execute(db).await?.rows_affected())
}

/// The latest post is still edited, so that it drops the name of someone who is forgotten.
pub async fn turn_off(db: &mut AnyConnection, server: ServerId) -> sqlx::Result<u64> {
    let sql = "UPDATE daily_posts SET is_on = 0, revision = revision + 1 WHERE server = $1";
    execute(db, sql, &[server.0.cast_signed()]).await
}

/// Marks each post that may show one of the player's dailies from this day on: its own day's, or the day before's.
pub async fn mark_behind(db: &mut AnyConnection, user: UserId, since: Day) -> sqlx::Result<()> {
    let sql = "INSERT INTO post_changes (server) SELECT server FROM daily_posts
               WHERE server IN (SELECT server FROM members WHERE player = $1) AND EXISTS
               (SELECT 1 FROM standings WHERE player = $1 AND period BETWEEN day - 1 AND day AND period >= $2)";
    execute(db, sql, &[key(user), since.0.into()]).await.map(drop)
}
