//! Small pieces of English.

use std::fmt::Display;
use std::time::Duration;

use itertools::Itertools;

use crate::game::{Timestamp, UserId};

/// `a`, `a and b`, `a, b and c`.
pub fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, "and")
}

/// `a, b or c`.
pub fn any_of(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, "or")
}

fn listed(items: impl IntoIterator<Item = impl Display>, joint: &str) -> String {
    let items = items.into_iter().map(|item| item.to_string()).collect_vec();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} {joint} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// `1 hint`, `2 hints`.
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

pub fn capitalised(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `4:07`, `1:04:07`.
pub fn clock(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// How people appear. No message is allowed to ping.
pub fn mention(user: UserId) -> String {
    if user == UserId::FORGOTTEN { "someone".to_owned() } else { format!("<@{}>", user.0) }
}

/// Discord shows it as `in 5 hours`, and keeps that up to date.
pub fn when(time: Timestamp) -> String {
    format!("<t:{}:R>", time.0 / 1000)
}

/// For a place counted from 0.
pub fn rank(place: usize) -> String {
    ["🥇", "🥈", "🥉"].get(place).map_or_else(|| format!("#{}", place + 1), |&medal| medal.to_owned())
}

/// A player's text, cut short and made inert: no mention, link, Markdown or control code survives.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let inert = |symbol: char| {
        if symbol.is_alphanumeric() || " .,;=+-_?!()".contains(symbol) { symbol } else { '�' }
    };
    let shown: String = text.trim().chars().take(LONGEST).map(inert).collect();
    format!("`{shown}{}`", if shown.is_empty() || text.trim().chars().count() > LONGEST { "…" } else { "" })
}
