//! A server's view of the standings: its own players, less the results that its moderators have taken off.

use std::time::Duration;

use itertools::Itertools;
use sqlx::AnyConnection;
use strum::{EnumString, IntoStaticStr};

use super::records::{division_key, key};
use super::{Name, ServerId, Setting, Store, StoreError, daily_posts, execute};
use crate::game::{Day, Division, UserId};
use crate::sudoku::Level;

/// The names are in options and buttons: add to them, never rename.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Period {
    #[default]
    Today,
    Week,
    #[strum(serialize = "all")]
    AllTime,
    Yesterday,
}

impl Period {
    pub const ALL: [Self; 4] = [Self::Today, Self::Week, Self::AllTime, Self::Yesterday];

    pub fn is_one_day(self) -> bool {
        matches!(self, Self::Today | Self::Yesterday)
    }

    /// Its first and last day, as seen from this one.
    pub fn days(self, today: Day) -> (Day, Day) {
        match self {
            Self::Today => (today, today),
            Self::Yesterday => (today.previous(), today.previous()),
            Self::Week => (today.monday(), Day(today.monday().0.saturating_add(6))),
            Self::AllTime => (Day(0), Day(u32::MAX)),
        }
    }

    pub(super) fn key(self, today: Day) -> i64 {
        let first = i64::from(self.days(today).0.0);
        match self {
            Self::Today | Self::Yesterday => first,
            Self::Week => -first,
            Self::AllTime => i64::MAX,
        }
    }
}

/// Which of a server's leaderboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scope {
    pub period: Period,
    /// The day from which the period is seen.
    pub today: Day,
    pub division: Division,
}

#[derive(Clone, Copy, Debug)]
pub struct LeaderboardId {
    pub server: ServerId,
    pub scope: Scope,
}

impl LeaderboardId {
    /// `$1` to `$4` of each query here: the server, the division, and the first and last day.
    fn values(self, more: &[i64]) -> Vec<i64> {
        let Scope { period, today, division } = self.scope;
        let (first, last) = period.days(today);
        [&[self.server.0.cast_signed(), division_key(division), first.0.into(), last.0.into()], more].concat()
    }
}

#[derive(Clone, Debug)]
pub struct Standing {
    /// From 1.
    pub place: usize,
    pub name: Name,
    pub unhelped: Tally,
    pub helped: Tally,
}

#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub wins: usize,
    pub time: Duration,
}

/// The dailies `s` that count in server `$1`. CROSS JOIN makes SQLite start from the members, so that a small
/// server is quick in a large store.
const DAILIES_OF_SERVER: &str = "members m CROSS JOIN standings s WHERE m.server = $1 AND s.player = m.player
    AND NOT EXISTS (SELECT 1 FROM removed_results r
                    WHERE r.server = m.server AND r.level = s.level AND r.day = s.period AND r.player = s.player)";

impl Store {
    /// The best so many of those who do not hide, and then `also` if they are further down.
    pub async fn leaders(
        &self,
        id: LeaderboardId,
        limit: usize,
        also: Option<UserId>,
    ) -> Result<Vec<Standing>, StoreError> {
        const COLUMNS: [&str; 4] = ["unhelped", "unhelped_millis", "helped", "helped_millis"];
        let sums = COLUMNS.map(|column| format!("CAST(SUM({column}) AS BIGINT) AS {column}")).join(", ");
        let rests = COLUMNS
            .map(|column| format!("s.{column} - COALESCE(removed.{column}, 0) AS {column}"))
            .join(", ");
        let sql = format!(
            "WITH removed AS (
                 SELECT r.player, {sums} FROM removed_results r CROSS JOIN standings s
                 WHERE r.server = $1 AND r.level = $2 AND r.day BETWEEN $3 AND $4
                 AND s.period = r.day AND s.level = r.level AND s.player = r.player GROUP BY r.player),
             totals AS (
                 SELECT s.player, COALESCE(m.nickname, p.name) AS name, {rests}
                 FROM members m CROSS JOIN standings s CROSS JOIN players p LEFT JOIN removed ON removed.player = s.player
                 WHERE m.server = $1 AND s.player = m.player AND s.level = $2 AND s.period = $5
                 AND p.id = s.player AND p.settings & $6 = 0),
             ranked AS (
                 SELECT ROW_NUMBER() OVER (ORDER BY unhelped DESC, unhelped_millis, helped DESC, helped_millis, player)
                 AS place, * FROM totals WHERE unhelped + helped > 0)
             SELECT * FROM ranked WHERE place <= $7 OR player = $8 ORDER BY place"
        );
        let also = key(also.unwrap_or(UserId::FORGOTTEN));
        let values = id.values(&[
            id.scope.period.key(id.scope.today),
            Setting::HideResults as i64,
            limit as i64,
            also,
        ]);
        let tally = |wins: i64, millis: i64| Tally {
            wins: wins as usize,
            time: Duration::from_millis(millis as u64),
        };
        let standing = |(place, player, name, unhelped, unhelped_millis, helped, helped_millis): (
            i64,
            _,
            _,
            _,
            _,
            _,
            _,
        )| Standing {
            place: place as usize,
            name: Name::from_row(player, name),
            unhelped: tally(unhelped, unhelped_millis),
            helped: tally(helped, helped_millis),
        };
        Ok(self.rows(&sql, &values).await?.into_iter().map(standing).collect())
    }

    /// Those who have had a result taken off this leaderboard, the latest first.
    pub async fn removed_players(&self, id: LeaderboardId, limit: usize) -> Result<Vec<Name>, StoreError> {
        let sql = "SELECT r.player, MAX(COALESCE(m.nickname, p.name)) FROM removed_results r
                   JOIN members m ON m.server = r.server AND m.player = r.player JOIN players p ON p.id = r.player
                   WHERE r.server = $1 AND r.level = $2 AND r.day BETWEEN $3 AND $4
                   GROUP BY r.player ORDER BY MAX(r.day) DESC, r.player LIMIT $5";
        let rows = self.rows(sql, &id.values(&[limit as i64])).await?;
        Ok(rows.into_iter().map(|(player, name)| Name::from_row(player, name)).collect())
    }

    /// How many of a server's players have won this classic daily, whether or not they hide.
    pub async fn finishers(&self, server: ServerId, day: Day, level: Level) -> Result<usize, StoreError> {
        let sql = format!("SELECT COUNT(*) FROM {DAILIES_OF_SERVER} AND s.period = $2 AND s.level = $3");
        self.count(&sql, &[server.0.cast_signed(), day.0.into(), division_key(Division::classic(level))])
            .await
    }

    /// For how many days in a row, up to this one, someone in the server has won any daily.
    /// It looks at no more than `limit` days.
    pub async fn days_in_a_row(
        &self,
        server: ServerId,
        last: Day,
        limit: usize,
    ) -> Result<usize, StoreError> {
        let levels = Division::all().map(division_key).join(", ");
        let sql = format!(
            "WITH RECURSIVE run (day) AS (SELECT CAST($2 AS BIGINT) UNION ALL SELECT run.day - 1 FROM run
                 WHERE run.day > $2 - $3
                 AND EXISTS (SELECT 1 FROM {DAILIES_OF_SERVER} AND s.period = run.day AND s.level IN ({levels})))
             SELECT COUNT(*) - 1 FROM run"
        );
        self.count(&sql, &[server.0.cast_signed(), last.0.into(), limit as i64]).await
    }

    async fn count(&self, sql: &str, values: &[i64]) -> Result<usize, StoreError> {
        Ok(self.rows(sql, values).await?.pop().map_or(0, |(count,): (i64,)| count as usize))
    }
}

/// Takes off, or puts back, all of a player's results on one leaderboard.
pub async fn set_removed(
    db: &mut AnyConnection,
    id: LeaderboardId,
    user: UserId,
    is_removed: bool,
) -> sqlx::Result<u64> {
    let sql = if is_removed {
        "INSERT INTO removed_results (server, level, day, player)
         SELECT server, level, period, s.player FROM standings s JOIN members m ON m.player = s.player
         WHERE server = $1 AND level = $2 AND period BETWEEN $3 AND $4 AND s.player = $5 ON CONFLICT DO NOTHING"
    } else {
        "DELETE FROM removed_results WHERE server = $1 AND level = $2 AND day BETWEEN $3 AND $4 AND player = $5"
    };
    let changed = execute(db, sql, &id.values(&[key(user)])).await?;
    daily_posts::mark_behind(db, user, Day(0)).await?;
    Ok(changed)
}
