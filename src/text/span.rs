//! Text in words, in the pieces that a front end may want to mark up.

use crate::game::{Timestamp, UserId};
use crate::store::{ChannelId, RoleId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    Plain(String),
    Bold(Vec<Span>),
    Spoiler(Vec<Span>),
    /// Something to type or to copy.
    Code(String),
    /// Lines in a fixed-width font.
    Block(String),
    /// Without its slash.
    Command(String),
    Person(UserId),
    /// What a person calls themselves. A front end must not read any of it as markup.
    Name(String),
    Role(RoleId),
    Channel(ChannelId),
    Time(Timestamp),
    TimeOfDay(Timestamp),
}

impl Span {
    pub fn plain(&self) -> String {
        match self {
            Self::Plain(text)
            | Self::Code(text)
            | Self::Block(text)
            | Self::Command(text)
            | Self::Name(text) => text.clone(),
            Self::Bold(spans) | Self::Spoiler(spans) => spans.iter().map(Self::plain).collect(),
            Self::Person(user) => format!("@{}", user.0),
            Self::Role(role) => format!("@{}", role.0),
            Self::Channel(channel) => format!("#{}", channel.0),
            Self::Time(time) | Self::TimeOfDay(time) => {
                format!("{:02}:{:02} UTC", time.0 / 3_600_000 % 24, time.0 / 60_000 % 60)
            }
        }
    }
}

/// Reads tagged text, in which no tag lies within another of its name.
pub fn parse(mut rest: &str) -> Vec<Span> {
    let mut spans = Vec::new();
    while let Some((before, tagged)) = rest.split_once('<')
        && let Some((tag, opened)) = tagged.split_once('>')
        && let Some((content, after)) = opened.split_once(&format!("</{tag}>"))
    {
        spans.extend(plain(before));
        spans.push(span(tag, content));
        rest = after;
    }
    spans.extend(plain(rest));
    spans
}

fn plain(text: &str) -> Option<Span> {
    (!text.is_empty()).then(|| Span::Plain(text.to_owned()))
}

fn span(tag: &str, content: &str) -> Span {
    let text = || parse(content).iter().map(Span::plain).collect();
    match (tag, content.parse()) {
        ("b", _) => Span::Bold(parse(content)),
        ("spoiler", _) => Span::Spoiler(parse(content)),
        ("code", _) => Span::Code(text()),
        ("block", _) => Span::Block(text()),
        ("cmd", _) => Span::Command(text()),
        ("person", Ok(user)) => Span::Person(UserId(user)),
        ("time", Ok(time)) => Span::Time(Timestamp(time)),
        ("time-of-day", Ok(time)) => Span::TimeOfDay(Timestamp(time)),
        ("name", _) => Span::Name(text()),
        ("role", Ok(role)) => Span::Role(RoleId(role)),
        ("channel", Ok(channel)) => Span::Channel(ChannelId(channel)),
        ("lt", _) => Span::Plain("<".to_owned()),
        _ => Span::Plain(text()),
    }
}
