//! One player's results.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use itertools::Itertools;

use crate::app::error::refuse;
use crate::app::{Refusal, Result, Session};
use crate::game::{Day, Merit, Streaks, UserId, Win};
use crate::store::Setting;
use crate::sudoku::{Level, Size, Variants};

pub struct Stats {
    pub user: UserId,
    /// Whether they keep their results from others.
    pub is_private: bool,
    pub today: Day,
    pub wins: usize,
    pub streaks: Streaks,
    /// For each variant, size and level that they have won at.
    pub records: Vec<Record>,
    /// The best result of each day on which they won a daily that ranks.
    pub dailies: BTreeMap<Day, Merit>,
    /// The wins that rank at their most played variant, size and level, the latest last. Times compare only within one.
    pub trend: Vec<Win>,
}

pub struct Record {
    pub size: Size,
    pub variants: Variants,
    pub level: Level,
    pub wins: usize,
    /// The best win that ranks, and the median time of all that do.
    pub times: Option<(Win, Duration)>,
}

pub async fn read(session: &Session<'_>, user: UserId) -> Result<Stats> {
    let is_own = user == session.user();
    let is_private = session.store.player(user, None).await?.settings.has(Setting::HideResults);
    if is_private && !is_own {
        return refuse(Refusal::ResultsHidden(user));
    }
    let wins = session.store.wins(user).await?;
    if wins.is_empty() {
        return refuse(if is_own { Refusal::NoOwnWins } else { Refusal::NoWinsBy(user) });
    }
    let today = Day::of(session.actor.stamp.at);
    let dailies = best_of_each_day(&wins);
    let kind = |win: &Win| (win.variants, Reverse(win.size.side()), win.level);
    let sorted = wins.iter().copied().sorted_by_key(kind).collect_vec();
    let by_kind = sorted.chunk_by(|one, next| kind(one) == kind(next)).collect_vec();
    Ok(Stats {
        user,
        is_private,
        today,
        wins: wins.len(),
        streaks: today.streaks(&dailies.keys().copied().collect()),
        records: by_kind.iter().filter_map(|wins| record(wins)).collect(),
        dailies,
        trend: by_kind
            .iter()
            .map(|wins| ranking(wins).collect_vec())
            .max_by_key(Vec::len)
            .unwrap_or_default(),
    })
}

pub fn median(times: impl Iterator<Item = Duration>) -> Option<Duration> {
    let times = times.sorted().collect_vec();
    Some((*times.get(times.len() / 2)? + times[(times.len() - 1) / 2]) / 2)
}

pub(super) fn best_of_each_day(wins: &[Win]) -> BTreeMap<Day, Merit> {
    let worst_first = ranking(wins).sorted_by_key(|win| win.merit).rev();
    worst_first.filter_map(|win| Some((win.daily?, win.merit))).collect()
}

fn ranking(wins: &[Win]) -> impl Iterator<Item = Win> {
    wins.iter().copied().filter(|win| win.merit != Merit::Unranked)
}

/// For wins of one variant, size and level.
fn record(wins: &[Win]) -> Option<Record> {
    let &Win { size, variants, level, .. } = wins.first()?;
    let best = ranking(wins).min_by_key(|win| (win.merit, win.time));
    Some(Record {
        size,
        variants,
        level,
        wins: wins.len(),
        times: best.zip(median(ranking(wins).map(|win| win.time))),
    })
}
