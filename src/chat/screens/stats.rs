//! One player's results, in words and on a card.

use std::time::Duration;

use super::Viewer;
use crate::app::ranked::stats::{Record, Stats, median};
use crate::chat::Message;
use crate::game::{Day, Merit, UserId};
use crate::render::{Card, Solve, Subject};
use crate::text::{Text, say};

pub fn message(viewer: Viewer, asker: UserId, stats: &Stats) -> Message {
    let heading = match stats.user == asker && !viewer.venue.has_others() {
        true => say!("stats-own", count = stats.wins),
        false => say!("stats-of", person = stats.user, count = stats.wins),
    };
    let streak = say!("stats-streak", current = stats.streaks.current, longest = stats.streaks.longest);
    let text = Text::lines([heading, streak].into_iter().chain(stats.records.iter().map(line)));
    Message { private: stats.is_private, ..Message::public(text) }
        .with_figure(viewer.figure(Subject::Card(card(stats).into())))
}

fn line(&Record { size, level, wins: count, times }: &Record) -> Text {
    let title = say!("title-generated", level, size);
    match times {
        None => say!("stats-untimed", title, count),
        Some((best, median)) if best.merit == Merit::Helped => {
            say!("stats-timed-helped", title, count, best = best.time, median)
        }
        Some((best, median)) => say!("stats-timed", title, count, best = best.time, median),
    }
}

fn card(Stats { today, dailies, trend, .. }: &Stats) -> Card {
    let solve = |merit| if merit == Merit::Unhelped { Solve::Unhelped } else { Solve::Helped };
    let first_day = today.monday().0.saturating_sub(7 * (Card::WEEKS - 1));
    let latest = &trend[trend.len().saturating_sub(Card::BARS)..];
    let times = || latest.iter().map(|win| win.time);
    let longest = times().max().unwrap_or_default().max(Duration::from_secs(1));
    // Labels that are close would run into each other.
    let middle = median(times()).filter(|middle| middle.div_duration_f32(longest) < 0.78);
    let rule = |time: Duration| (time.div_duration_f32(longest), Text::from(time).plain());
    let trend_title = match latest.first() {
        None => say!("card-no-trend"),
        Some(win) => say!("card-trend", title = say!("title-generated", level = win.level, size = win.size)),
    };
    let weekdays = [
        say!("card-monday"),
        say!("card-tuesday"),
        say!("card-wednesday"),
        say!("card-thursday"),
        say!("card-friday"),
        say!("card-saturday"),
        say!("card-sunday"),
    ];
    Card {
        calendar_title: say!("card-calendar", day = *today).plain(),
        weekdays: weekdays.map(|day| day.plain()),
        legend: [say!("card-unhelped").plain(), say!("card-helped").plain()],
        days: (first_day..=today.0)
            .map(Day)
            .map(|day| (day.date().day(), dailies.get(&day).copied().map(solve)))
            .collect(),
        trend_title: trend_title.plain(),
        bars: latest.iter().map(|win| (win.time.div_duration_f32(longest), solve(win.merit))).collect(),
        rules: latest.first().map(|_| longest).into_iter().chain(middle).map(rule).collect(),
    }
}
