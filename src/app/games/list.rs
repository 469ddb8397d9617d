//! A player's saved games: listing them, naming one and deleting one.

use std::time::Duration;

use super::GameRef;
use crate::app::{Policy, Refusal, Result, Session, Topic};
use crate::game::{Mode, Summary, Title};
use crate::store::{GameId, Listing, Write};

#[derive(Clone, Copy, Debug)]
pub struct Listed {
    pub id: GameId,
    pub is_current: bool,
    /// Whether deleting it forfeits a daily or a race.
    pub is_attempt: bool,
    /// None for a damaged game.
    pub overview: Option<Overview>,
}

#[derive(Clone, Copy, Debug)]
pub struct Overview {
    pub title: Title,
    pub blanks: usize,
    /// None while its clock runs.
    pub time: Option<Duration>,
}

/// The unfinished ones. They are numbered from 1 in this order.
pub async fn list(session: &Session<'_>) -> Result<Vec<Listed>> {
    let games = session.store.unfinished_games(session.user()).await?;
    Ok(games.into_iter().map(|game| listed(session, game)).collect())
}

/// By its number in the list, or by its ID.
pub async fn named(session: &Session<'_>, name: &str) -> Result<Listed> {
    let is_named = |(game, number): &(Listed, u8)| {
        [number.to_string(), game.id.to_hex()].contains(&name.trim().to_owned())
    };
    let found = list(session).await?.into_iter().zip(1..).find(is_named);
    Ok(found.ok_or_else(|| Refusal::NoSuchGame(name.to_owned()))?.0)
}

/// None if it is gone, or was never the player's.
pub async fn find(session: &Session<'_>, id: GameId) -> Result<Option<Listed>> {
    Ok(session.store.listing(session.user(), id).await?.map(|game| listed(session, game)))
}

/// Does nothing to a game that is not the player's.
pub async fn delete(session: &Session<'_>, id: GameId) -> Result<()> {
    let summary = session.store.listing(session.user(), id).await?.and_then(|game| game.summary);
    session.store.write(Write::Delete { id, owner: session.user(), revision: None }).await?;
    session.app.subscriptions.signal(Topic::Game(GameRef::Saved(id)));
    if let Some(Mode::Race(race)) = summary.map(|summary| summary.mode()) {
        session.app.subscriptions.signal(Topic::Race(race));
    }
    Ok(())
}

fn listed(session: &Session, Listing { id, is_attempt, summary }: Listing) -> Listed {
    let overview = |summary: Summary| Overview {
        title: summary.title(),
        blanks: summary.blanks,
        time: (Policy::from(summary.mode()) != Policy::Ranked).then_some(summary.time),
    };
    Listed { id, is_current: session.player.current == Some(id), is_attempt, overview: summary.map(overview) }
}
