//! Wins, and the standings that dailies add up to.

use std::time::Duration;

use sqlx::AnyConnection;
use strum::{EnumString, IntoStaticStr};

use super::records::{key, level_at};
use super::{GameId, ServerId, Setting, Store, StoreError};
use crate::game::{Day, Merit, Timestamp, UserId, Win};
use crate::sudoku::{Level, Size};

/// The names are in options: add to them, never rename.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Period {
    #[default]
    Today,
    Week,
    #[strum(serialize = "all")]
    AllTime,
}

impl Period {
    pub const ALL: [Self; 3] = [Self::Today, Self::Week, Self::AllTime];

    /// The one that this day is in.
    fn key(self, day: Day) -> i64 {
        match self {
            Self::Today => i64::from(day.0),
            Self::Week => -i64::from(day.monday().0),
            Self::AllTime => i64::MAX,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub user: UserId,
    pub unhelped: Tally,
    pub helped: Tally,
}

#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub wins: usize,
    pub time: Duration,
}

impl Store {
    /// The earliest first.
    pub async fn wins(&self, user: UserId) -> Result<Vec<Win>, StoreError> {
        let sql = "SELECT side, level, won, millis, merit, daily FROM wins WHERE player = $1 ORDER BY won";
        let win = |(side, level, won, millis, merit, daily): (i64, i64, i64, i64, i64, Option<i64>)| {
            Some(Win {
                size: Size::with_side(side as usize)?,
                level: level_at(level)?,
                at: Timestamp(won as u64),
                time: Duration::from_millis(millis as u64),
                merit: Merit::from_repr(merit as usize)?,
                daily: daily.map(|day| Day(day as u32)),
            })
        };
        Ok(self.rows(sql, &[key(user)]).await?.into_iter().filter_map(win).collect())
    }

    /// The best of those who have played in the server and do not hide, for the period that holds the day.
    pub async fn leaders(
        &self,
        server: ServerId,
        period: Period,
        day: Day,
        level: Level,
        limit: usize,
    ) -> Result<Vec<Standing>, StoreError> {
        // CROSS JOIN makes SQLite start from the members, so that a small server is quick in a large store.
        let sql = "SELECT s.player, unhelped, unhelped_millis, helped, helped_millis
                   FROM members m CROSS JOIN standings s CROSS JOIN players p
                   WHERE m.server = $1 AND s.player = m.player AND s.period = $2 AND s.level = $3
                   AND p.id = s.player AND p.settings & $4 = 0
                   ORDER BY unhelped DESC, unhelped_millis, helped DESC, helped_millis, s.player LIMIT $5";
        let values = [
            server.0.cast_signed(),
            period.key(day),
            level as i64,
            Setting::HideResults as i64,
            limit as i64,
        ];
        let tally = |wins: i64, millis: i64| Tally {
            wins: wins as usize,
            time: Duration::from_millis(millis as u64),
        };
        let standing =
            |(player, unhelped, unhelped_millis, helped, helped_millis): (i64, _, _, _, _)| Standing {
                user: UserId(player.cast_unsigned()),
                unhelped: tally(unhelped, unhelped_millis),
                helped: tally(helped, helped_millis),
            };
        Ok(self.rows(sql, &values).await?.into_iter().map(standing).collect())
    }
}

/// A game's win counts once, however often it is recorded.
pub async fn record(db: &mut AnyConnection, game: GameId, user: UserId, win: Win) -> sqlx::Result<()> {
    let (level, millis) = (win.level as i64, win.time.as_millis() as i64);
    let sql = "INSERT INTO wins (player, game, side, level, won, millis, merit, daily)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING";
    let query = sqlx::query(sql).bind(key(user)).bind(game.0).bind(win.size.side() as i64).bind(level);
    let query = query
        .bind(win.at.0 as i64)
        .bind(millis)
        .bind(win.merit as i64)
        .bind(win.daily.map(|day| i64::from(day.0)));
    let is_new = query.execute(&mut *db).await?.rows_affected() > 0;
    let Some(day) = win.daily.filter(|_| is_new && win.merit != Merit::Unranked) else { return Ok(()) };

    let helped = i64::from(win.merit == Merit::Helped);
    for period in Period::ALL {
        let sql = "INSERT INTO standings (period, level, player, unhelped, unhelped_millis, helped, helped_millis)
                   VALUES ($1, $2, $3, $4, $4 * $6, $5, $5 * $6) ON CONFLICT (period, level, player) DO UPDATE SET
                   unhelped = standings.unhelped + $4, unhelped_millis = standings.unhelped_millis + $4 * $6,
                   helped = standings.helped + $5, helped_millis = standings.helped_millis + $5 * $6";
        let query = sqlx::query(sql).bind(period.key(day)).bind(level).bind(key(user));
        query.bind(1 - helped).bind(helped).bind(millis).execute(&mut *db).await?;
    }
    Ok(())
}
