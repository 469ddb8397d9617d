//! One player's results, in words and on a card.

use std::collections::BTreeMap;
use std::time::Duration;

use itertools::Itertools;

use crate::game::{Day, Merit, UserId, Win};
use crate::play::problem::{Outcome, refuse};
use crate::play::words::{capitalised, clock, count, mention};
use crate::play::{Call, Message, Reply, Venue};
use crate::render::{Card, Solve, Subject};
use crate::store::Setting;
use crate::sudoku::{Level, Size};

impl Call<'_> {
    pub(in crate::play) async fn stats(&self, user: UserId) -> Outcome {
        let is_own = user == self.stamp.by;
        let is_hidden = self.store.player(user, None).await?.settings.has(Setting::HideResults);
        if is_hidden && !is_own {
            return refuse(format!("{} keeps their results private.", mention(user)));
        }
        let (wins, today) = (self.store.wins(user).await?, Day::of(self.stamp.at));
        let who = if is_own && !matches!(self.venue, Venue::Channel { .. }) {
            "you".to_owned()
        } else {
            mention(user)
        };
        if wins.is_empty() {
            return refuse(match is_own {
                true => "No games won yet. `/daily` or `/new` starts one.".to_owned(),
                false => format!("No games won by {who} yet."),
            });
        }
        let streaks = today.streaks(&daily_results(&wins).into_keys().collect());
        let text = format!(
            "**Results for {who}** · {} won\nDaily streak: {} now, {} at its longest\n{}",
            count(wins.len(), "game", "games"),
            streaks.current,
            streaks.longest,
            by_kind(&wins).filter_map(|wins| summary(&wins)).join("\n")
        );
        let figure = Some(self.figure(Subject::Card(card(&wins, today))));
        Ok(Reply::Post(Message { figure, private: is_hidden, ..Message::public(text) }))
    }
}

/// The best of each day's dailies that rank.
pub fn daily_results(wins: &[Win]) -> BTreeMap<Day, Solve> {
    let results =
        wins.iter().sorted_by_key(|win| win.merit).rev().filter_map(|win| win.daily.zip(solve(win)));
    results.collect()
}

fn solve(win: &Win) -> Option<Solve> {
    match win.merit {
        Merit::Unhelped => Some(Solve::Unhelped),
        Merit::Helped => Some(Solve::Helped),
        Merit::Unranked => None,
    }
}

/// The wins of each size and level.
fn by_kind(wins: &[Win]) -> impl Iterator<Item = Vec<Win>> {
    itertools::iproduct!(Size::ALL, Level::ALL)
        .map(|kind| wins.iter().copied().filter(|win| (win.size, win.level) == kind).collect())
}

fn median(times: impl Iterator<Item = Duration>) -> Option<Duration> {
    let times = times.sorted().collect_vec();
    Some((*times.get(times.len() / 2)? + times[(times.len() - 1) / 2]) / 2)
}

fn summary(wins: &[Win]) -> Option<String> {
    let Win { size, level, .. } = wins.first()?;
    let ranked = || wins.iter().filter(|win| win.merit != Merit::Unranked);
    let best = ranked().min_by_key(|win| (win.merit, win.time));
    let times = best.zip(median(ranked().map(|win| win.time))).map(|(best, median)| {
        let helped = if best.merit == Merit::Helped { " (helped)" } else { "" };
        format!(", best {}{helped}, median {}", clock(best.time), clock(median))
    });
    Some(format!("{} {size}: {} won{}", capitalised(level), wins.len(), times.unwrap_or_default()))
}

fn card(wins: &[Win], today: Day) -> Card {
    let (results, first) = (daily_results(wins), today.monday().0.saturating_sub(7 * (Card::WEEKS - 1)));
    // Times compare only within one size and level, so the trend is of the most played.
    let timed =
        by_kind(wins).map(|wins| wins.into_iter().filter_map(|win| Some((win, solve(&win)?))).collect_vec());
    let timed = timed.max_by_key(Vec::len).unwrap_or_default();
    let latest = &timed[timed.len().saturating_sub(Card::BARS)..];
    let times = || latest.iter().map(|(win, _)| win.time);
    let longest = times().max().unwrap_or_default().max(Duration::from_secs(1));
    // Labels that are close would run into each other.
    let middle = median(times()).filter(|middle| middle.div_duration_f32(longest) < 0.78);
    let rule = |time: Duration| (time.div_duration_f32(longest), clock(time));
    Card {
        calendar_title: format!("Dailies up to {today}"),
        days: (first..=today.0).map(Day).map(|day| (day.date().day(), results.get(&day).copied())).collect(),
        trend_title: match latest {
            [] => "No times yet: try /new or /daily".to_owned(),
            [(win, _), ..] => format!("{} {} · latest times", capitalised(win.level), win.size),
        },
        bars: latest.iter().map(|&(win, solve)| (rule(win.time).0, solve)).collect(),
        rules: latest.first().map(|_| longest).into_iter().chain(middle).map(rule).collect(),
    }
}
