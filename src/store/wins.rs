//! Wins, and the standings that dailies add up to.

use std::time::Duration;

use sqlx::AnyConnection;

use super::records::{division_key, key, level_at};
use super::{GameId, Period, Store, StoreError, daily_posts, execute};
use crate::game::{Day, Merit, Stamp, Timestamp, UserId, Win};
use crate::sudoku::{Size, Variants};

impl Store {
    /// The earliest first.
    pub async fn wins(&self, user: UserId) -> Result<Vec<Win>, StoreError> {
        let sql = "SELECT side, variants, level, won, millis, merit, daily FROM wins WHERE player = $1 ORDER BY won";
        let win = |(side, variants, level, won, millis, merit, daily): (
            i64,
            i64,
            i64,
            i64,
            i64,
            i64,
            Option<i64>,
        )| {
            Some(Win {
                size: Size::with_side(side as usize)?,
                variants: Variants(variants as u8),
                level: level_at(level)?,
                at: Timestamp(won as u64),
                time: Duration::from_millis(millis as u64),
                merit: Merit::from_repr(merit as usize)?,
                daily: daily.map(|day| Day(day as u32)),
            })
        };
        Ok(self.rows(sql, &[key(user)]).await?.into_iter().filter_map(win).collect())
    }
}

/// A game's win counts once, however often it is recorded.
pub async fn record(db: &mut AnyConnection, game: GameId, user: UserId, win: Win) -> sqlx::Result<()> {
    let (level, millis) = (win.level as i64, win.time.as_millis() as i64);
    let sql = "INSERT INTO wins (player, game, side, level, won, millis, merit, daily, variants)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING";
    let query = sqlx::query(sql).bind(key(user)).bind(game.0).bind(win.size.side() as i64).bind(level);
    let query = query
        .bind(win.at.0 as i64)
        .bind(millis)
        .bind(win.merit as i64)
        .bind(win.daily.map(|day| i64::from(day.0)))
        .bind(i64::from(win.variants.0));
    let is_new = query.execute(&mut *db).await?.rows_affected() > 0;
    let Some(day) = win.daily.filter(|_| is_new && win.merit != Merit::Unranked) else { return Ok(()) };

    let division = division_key(win.division());
    let helped = i64::from(win.merit == Merit::Helped);
    for period in [Period::Today, Period::Week, Period::AllTime] {
        let sql = "INSERT INTO standings (period, level, player, unhelped, unhelped_millis, helped, helped_millis)
                   VALUES ($1, $2, $3, $4, $4 * $6, $5, $5 * $6) ON CONFLICT (period, level, player) DO UPDATE SET
                   unhelped = standings.unhelped + $4, unhelped_millis = standings.unhelped_millis + $4 * $6,
                   helped = standings.helped + $5, helped_millis = standings.helped_millis + $5 * $6";
        let query = sqlx::query(sql).bind(period.key(day)).bind(division).bind(key(user));
        query.bind(1 - helped).bind(helped).bind(millis).execute(&mut *db).await?;
    }
    daily_posts::mark_behind(db, user, day).await
}

/// Changes nothing if another request has shared it.
pub async fn share(db: &mut AnyConnection, game: GameId, request: Stamp) -> sqlx::Result<u64> {
    let sql =
        "UPDATE wins SET shared_by = $3 WHERE player = $1 AND game = $2 AND COALESCE(shared_by, $3) = $3";
    execute(db, sql, &[key(request.by), game.0, request.request.0.cast_signed()]).await
}
