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
    /// None while it is on.
    pub halt: Option<Halt>,
    /// The day of the latest post.
    pub day: Day,
    /// That post's message, once Discord has taken it.
    pub message: Option<u64>,
    pub claimed_until: Timestamp,
    /// How many changes that message does not show yet.
    changes: i64,
    revision: i64,
}

/// Why a server gets no post. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
pub enum Halt {
    TurnedOff = 0,
    ChannelGone = 1,
    NoPermission = 2,
    /// Discord would not take it, for some other reason that will not pass.
    Refused = 3,
}

/// The right to send or edit one day's post, for a while.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    /// As it stood before the claim.
    pub post: DailyPost,
    pub day: Day,
}

impl DailyPost {
    pub fn is_behind(&self) -> bool {
        self.changes > 0
    }
}

impl Claim {
    /// The message to edit. None if the day's post is still to be sent.
    pub fn message(&self) -> Option<u64> {
        self.post.message.filter(|_| self.post.day == self.day)
    }

    /// Changes nothing if the row has been claimed or set up since it was read.
    pub(super) async fn take(&self, db: &mut AnyConnection, until: Timestamp) -> sqlx::Result<u64> {
        let sql = "UPDATE daily_posts SET day = $3, message = CASE WHEN day = $3 THEN message END,
                   claimed_until = $4, revision = revision + 1 WHERE server = $1 AND revision = $2";
        let server = self.post.schedule.server.0.cast_signed();
        execute(db, sql, &[server, self.post.revision, self.day.0.into(), until.0.cast_signed()]).await
    }

    /// Records the message that was sent or edited, or why there is none. A message stands even if the claim has
    /// lapsed, since it is in the channel; a halt does not outlast a later setup.
    pub(super) async fn end(
        &self,
        db: &mut AnyConnection,
        outcome: Result<u64, Halt>,
        rest_until: Timestamp,
    ) -> sqlx::Result<u64> {
        let Schedule { server, channel, .. } = self.post.schedule;
        let (server, revision) = (server.0.cast_signed(), self.post.revision + 1);
        match outcome {
            Ok(message) => {
                let sql = "UPDATE daily_posts SET message = $5, claimed_until = $6, revision = revision + 1,
                           changes = changes - CASE WHEN revision = $2 THEN $7 ELSE 0 END
                           WHERE server = $1 AND channel = $3 AND day = $4";
                let (channel, day) = (channel.0.cast_signed(), self.day.0.into());
                let (message, rest) = (message.cast_signed(), rest_until.0.cast_signed());
                execute(db, sql, &[server, revision, channel, day, message, rest, self.post.changes]).await
            }
            Err(halt) => {
                let sql = "UPDATE daily_posts SET halt = $3 WHERE server = $1 AND revision = $2";
                execute(db, sql, &[server, revision, halt as i64]).await
            }
        }
    }
}

type Row = (i64, i64, i64, Option<i64>, Option<i64>, i64, Option<i64>, i64, i64, i64);

impl Store {
    pub async fn daily_post(&self, server: ServerId) -> Result<Option<DailyPost>, StoreError> {
        let sql = "SELECT channel, hour, level, role, halt, day, message, claimed_until, changes, revision
                   FROM daily_posts WHERE server = $1";
        let post =
            |(channel, hour, level, role, halt, day, message, claimed_until, changes, revision): Row| {
                let schedule = Schedule {
                    server,
                    channel: ChannelId(channel.cast_unsigned()),
                    hour: Hour::new(hour)?,
                    level: level_at(level)?,
                    role: role.map(|role| RoleId(role.cast_unsigned())),
                };
                Some(DailyPost {
                    schedule,
                    halt: halt.map(|halt| Halt::from_repr(halt as usize).unwrap_or(Halt::Refused)),
                    day: Day(day as u32),
                    message: message.map(i64::cast_unsigned),
                    claimed_until: Timestamp(claimed_until.cast_unsigned()),
                    changes,
                    revision,
                })
            };
        Ok(self.rows(sql, &[server.0.cast_signed()]).await?.pop().and_then(post))
    }

    /// The servers whose hour has come and that lack today's post. Those that have just been set up are first.
    pub async fn servers_to_post_in(&self, now: Timestamp) -> Result<Vec<ServerId>, StoreError> {
        let condition = "hour <= $2 AND (day < $3 OR day = $3 AND message IS NULL) ORDER BY day, server";
        self.unclaimed(condition, &[now.0.cast_signed(), Hour::of(now).number(), Day::of(now).0.into()]).await
    }

    /// The servers whose latest post is behind, the longest waiting first.
    pub async fn servers_to_edit_in(&self, now: Timestamp) -> Result<Vec<ServerId>, StoreError> {
        self.unclaimed("changes > 0 AND message IS NOT NULL ORDER BY claimed_until", &[now.0.cast_signed()])
            .await
    }

    async fn unclaimed(&self, condition: &str, values: &[i64]) -> Result<Vec<ServerId>, StoreError> {
        let sql = format!(
            "SELECT server FROM daily_posts WHERE halt IS NULL AND claimed_until <= $1 AND {condition}"
        );
        let rows = self.rows(&sql, values).await?;
        Ok(rows.into_iter().map(|(server,): (i64,)| ServerId(server.cast_unsigned())).collect())
    }
}

/// A post that is in the same channel already stays, and is edited to match. Another channel gets its own.
pub async fn schedule(db: &mut AnyConnection, schedule: Schedule) -> sqlx::Result<u64> {
    let sql = "INSERT INTO daily_posts (server, channel, hour, level, role) VALUES ($1, $2, $3, $4, $5)
               ON CONFLICT (server) DO UPDATE SET channel = $2, hour = $3, level = $4, role = $5, halt = NULL,
               day = CASE WHEN daily_posts.channel = $2 THEN daily_posts.day ELSE 0 END,
               message = CASE WHEN daily_posts.channel = $2 THEN daily_posts.message END,
               changes = daily_posts.changes + 1, claimed_until = 0, revision = daily_posts.revision + 1";
    let Schedule { server, channel, hour, level, role } = schedule;
    let query = sqlx::query(sql).bind(server.0.cast_signed()).bind(channel.0.cast_signed());
    let query = query.bind(hour.number()).bind(level as i64).bind(role.map(|role| role.0.cast_signed()));
    Ok(query.execute(db).await?.rows_affected())
}

pub async fn turn_off(db: &mut AnyConnection, server: ServerId) -> sqlx::Result<u64> {
    let sql = "UPDATE daily_posts SET halt = $2, revision = revision + 1 WHERE server = $1";
    execute(db, sql, &[server.0.cast_signed(), Halt::TurnedOff as i64]).await
}

/// Marks each post that may show one of the player's dailies from this day on: its own day's, or the day before's.
pub async fn mark_behind(db: &mut AnyConnection, user: UserId, since: Day) -> sqlx::Result<()> {
    let sql = "UPDATE daily_posts SET changes = changes + 1
               WHERE server IN (SELECT server FROM members WHERE player = $1) AND EXISTS
               (SELECT 1 FROM standings WHERE player = $1 AND period BETWEEN day - 1 AND day AND period >= $2)";
    execute(db, sql, &[key(user), since.0.into()]).await.map(drop)
}
