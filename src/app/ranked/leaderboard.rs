//! A server's best at the dailies.

use crate::app::{Refusal, Result, Session};
use crate::game::Day;
use crate::store::{Period, Standing};
use crate::sudoku::Level;

const MAX_LISTED: usize = 15;

pub struct Leaderboard {
    pub period: Period,
    pub today: Day,
    pub level: Level,
    /// The best first.
    pub leaders: Vec<Standing>,
}

pub async fn read(session: &Session<'_>, period: Period, level: Level) -> Result<Leaderboard> {
    let server = session.actor.server.ok_or(Refusal::LeaderboardNeedsServer)?;
    let today = Day::of(session.actor.stamp.at);
    let leaders = session.store.leaders(server, period, today, level, MAX_LISTED).await?;
    Ok(Leaderboard { period, today, level, leaders })
}
