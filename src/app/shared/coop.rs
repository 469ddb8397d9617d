//! A saved puzzle that a whole channel solves.

use crate::app::error::refuse;
use crate::app::games::current::switch_to;
use crate::app::games::start::{generate, setup_for};
use crate::app::games::{GameRef, GameView, OpenGame, Outcome, check_offered};
use crate::app::{Error, Event, Refusal, Replacement, Result, Session, policy};
use crate::game::{Game, Mode, Source};
use crate::store::{DamagedGame, GameId, Owner, SavedGame, Write, Written};
use crate::sudoku::PuzzleKind;

/// Starts the channel's co-op game, or joins the one that is going.
pub async fn open(session: &Session<'_>, kind: PuzzleKind) -> Result<Outcome> {
    if !session.actor.venue.has_others() {
        return refuse(Refusal::CoopNeedsOthers);
    }
    check_offered(kind)?;
    let Some(ref open @ OpenGame::Saved(SavedGame { id, ref game, .. })) = of_channel(session).await? else {
        return replace(session, None, kind).await;
    };
    switch_to(session, open).await?;
    let offer = policy::may_replace(session, game).then_some(Event::MayReplace(Replacement::Coop(id, kind)));
    Ok(open.outcome(session, [Event::CoopJoined].into_iter().chain(offer)))
}

/// What a new co-op game has taken the place of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Replaced {
    Game,
    /// A row that could not be read, and so had no board.
    Unreadable,
}

pub async fn start_over(session: &Session<'_>, old: GameId, kind: PuzzleKind) -> Result<(Outcome, Replaced)> {
    let replaced = match OpenGame::read(session, GameRef::Saved(old)).await {
        Err(Error::Refused(Refusal::CoopUnreadable { may_replace: true, .. })) => Replaced::Unreadable,
        open => {
            let open = open?;
            open.check_unfinished()?;
            if open.game().mode() != Mode::Coop || !policy::may_replace(session, open.game()) {
                return refuse(Refusal::MayNotReplace);
            }
            Replaced::Game
        }
    };
    Ok((replace(session, Some(old), kind).await?, replaced))
}

/// The channel's unfinished co-op game.
pub(in crate::app) async fn of_channel(session: &Session<'_>) -> Result<Option<OpenGame>> {
    if !session.actor.venue.has_others() {
        return Ok(None);
    }
    let stored = session.store.coop_game(session.actor.channel).await?;
    stored.map(|stored| OpenGame::checked(session, stored)).transpose()
}

/// The channel's co-op game, if the player has been on one since they last opened a game of their own.
pub(in crate::app) async fn joined(session: &Session<'_>) -> Result<Option<OpenGame>> {
    let Some(id) = session.player.coop.filter(|_| session.actor.venue.has_others()) else { return Ok(None) };
    let open = match session.store.game(id).await? {
        Some(Ok(SavedGame { owner, .. }) | Err(DamagedGame { owner, .. }))
            if owner != Owner::Channel(session.actor.channel) =>
        {
            return played_earlier(session).await;
        }
        stored => stored.map(|stored| OpenGame::checked(session, stored)).transpose()?,
    };
    if open.as_ref().is_none_or(OpenGame::is_won) {
        // Saying once that it is over keeps a move meant for it off another board.
        session.store.write(Write::SetCoop { user: session.user(), game: None }).await?;
        return refuse(Refusal::CoopOver);
    }
    Ok(open)
}

/// This channel's co-op game, for someone who took part in it before they joined another channel's.
async fn played_earlier(session: &Session<'_>) -> Result<Option<OpenGame>> {
    match of_channel(session).await {
        // One that cannot be read must not keep them from their own game.
        Err(Error::Refused(_)) => Ok(None),
        open => Ok(open?.filter(|open| open.game().log().involves(session.user()))),
    }
}

async fn replace(session: &Session<'_>, old: Option<GameId>, kind: PuzzleKind) -> Result<Outcome> {
    policy::check_seen_by_others(session)?;
    let setup = setup_for(session, generate(session, kind).await?, kind.level, Source::Coop);
    let id = GameId::random(&mut session.app.rng());
    let channel = session.actor.channel;
    let write = Write::StartCoop { id, channel, setup: setup.clone().into(), replacing: old };
    let view = if session.store.write(write).await? == Written::Done {
        session.app.guests().leave(session.user(), channel);
        GameView::new(GameRef::Saved(id), &Game::new(setup), session.settings())
    } else {
        // Someone else has just started one, or has won the one that this was to replace.
        let open = of_channel(session).await?.ok_or(Refusal::CoopJustEnded)?;
        switch_to(session, &open).await?;
        open.view(session)
    };
    Ok(Outcome { view, events: vec![Event::CoopStarted] })
}
