//! Which game a player's commands go to: finding it, changing it and leaving it.

use super::{GameRef, GameView, OpenGame, enrol, start};
use crate::app::error::refuse;
use crate::app::shared::{coop, guest};
use crate::app::{Error, Policy, Refusal, Result, Session, policy};
use crate::store::{GameId, Write};
use crate::sudoku::PuzzleKind;

/// What a player has left, and what became of it.
#[derive(Clone, Copy, Debug)]
pub enum Left {
    Saved,
    SavedWithClockRunning,
    Won,
    Coop,
    Guest,
    GuestDiscarded,
}

/// The game that the player's commands go to here, which may be finished. Someone with no unfinished game
/// is put on the channel's shared board, if there is one.
pub async fn find_current(session: &Session<'_>) -> Result<Option<GameView>> {
    Ok(find(session).await?.map(|open| open.view(session)))
}

/// As [`find_current`], but refuses if there is none.
pub async fn current(session: &Session<'_>) -> Result<GameView> {
    Ok(or_refuse(session, find(session).await?).await?.view(session))
}

/// The game that a player would want to go back to: their current one if it is unfinished, or else the
/// one that they played last, or else the channel's shared board.
pub async fn latest(session: &Session<'_>) -> Result<GameRef> {
    if let Some(open) = own_current(session).await?.filter(|open| !open.is_won()) {
        return Ok(open.id());
    }
    let games = session.store.unfinished_games(session.user()).await?;
    match games.iter().max_by_key(|game| game.summary.map(|summary| summary.last_active)) {
        Some(game) => Ok(GameRef::Saved(game.id)),
        None => Ok(or_refuse(session, shared(session).await?).await?.id()),
    }
}

/// What a front end shows when it opens: the game that the player's commands go to if that is unfinished, or
/// else their latest, or else a new one.
pub async fn opening(session: &Session<'_>) -> Result<GameView> {
    match find(session).await {
        Ok(Some(open)) if !open.is_won() => return Ok(open.view(session)),
        Err(error @ Error::Store(_)) => return Err(error),
        // A board that is over or damaged must not keep them from the next.
        Ok(_) | Err(Error::Refused(_)) => {}
    }
    match async { resume(session, latest(session).await?).await }.await {
        Err(Error::Refused(_)) => Ok(start(session, PuzzleKind::default()).await?.view),
        view => view,
    }
}

/// Makes this the game that the player's commands go to. Only a guest grid may be finished.
pub async fn resume(session: &Session<'_>, game: GameRef) -> Result<GameView> {
    return_to(session, &OpenGame::read(session, game).await?).await
}

/// As [`resume`], for going on with a game away from this channel.
pub async fn take_along(session: &Session<'_>, game: GameRef) -> Result<GameView> {
    let open = OpenGame::read(session, game).await?;
    policy::check_portable(open.game())?;
    return_to(session, &open).await
}

pub async fn leave(session: &Session<'_>) -> Result<Left> {
    let open = or_refuse(session, find(session).await?).await?;
    let user = session.user();
    let (write, left) = match (&open, Policy::of(open.game())) {
        (OpenGame::Guest(grid), _) => return Ok(guest::leave(session, grid)),
        (_, Policy::Shared) => (Write::SetCoop { user, game: None }, Left::Coop),
        _ if open.is_won() => (Write::SetCurrent { user, game: None }, Left::Won),
        (_, Policy::Ranked) => (Write::SetCurrent { user, game: None }, Left::SavedWithClockRunning),
        (_, Policy::Personal) => (Write::SetCurrent { user, game: None }, Left::Saved),
    };
    session.store.write(write).await?;
    Ok(left)
}

pub(in crate::app) async fn switch_to(session: &Session<'_>, open: &OpenGame) -> Result<()> {
    let Session { actor, app, player, .. } = session;
    match open.id() {
        GameRef::Guest(id) => app.guests().visit(session.user(), actor.channel, id, player.current),
        GameRef::Saved(id) if Policy::of(open.game()) == Policy::Shared => {
            switch_to_coop(session, id).await?
        }
        GameRef::Saved(id) => switch_to_own(session, id).await?,
    }
    Ok(())
}

async fn return_to(session: &Session<'_>, open: &OpenGame) -> Result<GameView> {
    if matches!(open, OpenGame::Saved(_)) {
        open.check_unfinished()?;
    }
    switch_to(session, open).await?;
    Ok(open.view(session))
}

async fn switch_to_coop(session: &Session<'_>, id: GameId) -> Result<()> {
    if session.player.coop != Some(id) {
        session.store.write(Write::SetCoop { user: session.user(), game: Some(id) }).await?;
    }
    session.app.guests().leave(session.user(), session.actor.channel);
    Ok(())
}

async fn switch_to_own(session: &Session<'_>, id: GameId) -> Result<()> {
    enrol(session).await?;
    if session.player.current != Some(id) || session.player.coop.is_some() {
        session.store.write(Write::SetCurrent { user: session.user(), game: Some(id) }).await?;
    }
    session.app.guests().leave_all(session.user());
    Ok(())
}

async fn find(session: &Session<'_>) -> Result<Option<OpenGame>> {
    if let Some(open) = guest::visited(session)? {
        return Ok(Some(open));
    }
    if let Some(open) = coop::joined(session).await? {
        return Ok(Some(open));
    }
    let own = own_current(session).await?;
    if own.as_ref().is_none_or(OpenGame::is_won)
        && session.store.unfinished_games(session.user()).await?.is_empty()
        && let Some(shared) = shared(session).await?
    {
        switch_to(session, &shared).await?;
        return Ok(Some(shared));
    }
    Ok(own)
}

/// The player's current saved game, which may be finished.
pub(in crate::app) async fn own_current(session: &Session<'_>) -> Result<Option<OpenGame>> {
    let Some(id) = session.player.current else { return Ok(None) };
    OpenGame::saved(session, id).await
}

/// The channel's guest grid, or else its co-op game.
async fn shared(session: &Session<'_>) -> Result<Option<OpenGame>> {
    match OpenGame::guest(session) {
        None => coop::of_channel(session).await,
        guest => Ok(guest),
    }
}

async fn or_refuse(session: &Session<'_>, found: Option<OpenGame>) -> Result<OpenGame> {
    if let Some(open) = found {
        return Ok(open);
    }
    let has_games = !session.store.unfinished_games(session.user()).await?.is_empty();
    refuse(match session.player.current {
        _ if has_games => Refusal::NoOpenGame,
        Some(_) => Refusal::NoUnfinishedGame,
        None => Refusal::NeverPlayed,
    })
}
