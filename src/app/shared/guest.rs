//! Opening, replacing and leaving a channel's guest grid.

use rand::RngExt;

use super::{Guest, GuestId};
use crate::app::error::refuse;
use crate::app::games::current::switch_to;
use crate::app::games::start::setup_from;
use crate::app::games::{GameRef, Left, OpenGame, Outcome};
use crate::app::paste::check_open;
use crate::app::ranked::fairness::{self, Guarded};
use crate::app::{Event, Refusal, Replacement, Result, Session, Topic, policy};
use crate::game::Game;
use crate::import::Reading;
use crate::store::Written;
use crate::sudoku::{Grid, Size};

/// Opens an empty grid, or joins the one that the channel has.
pub async fn open(session: &Session<'_>, size: Size) -> Result<Outcome> {
    open_or_join(session, Grid::empty(size).into()).await
}

/// Refuses a pasted guest grid that nobody else could see, before the paste is read.
pub fn check_may_open(session: &Session) -> Result<()> {
    policy::check_seen_by_others(session)
}

pub async fn open_pasted(session: &Session<'_>, reading: Reading) -> Result<Guarded<Outcome>> {
    check_open(&reading)?;
    fairness::open_unless_ranked(session, &reading, open_or_join(session, reading.clone())).await
}

pub async fn start_over(session: &Session<'_>, old: GuestId, wanted: Reading) -> Result<Outcome> {
    check_open(&wanted)?;
    if !policy::may_replace(session, OpenGame::read(session, GameRef::Guest(old)).await?.game()) {
        return refuse(Refusal::MayNotReplace);
    }
    replace(session, Some(old), wanted).await
}

/// The guest grid that the player is on here, if they are on one.
pub(in crate::app) fn visited(session: &Session) -> Result<Option<OpenGame>> {
    let (user, channel) = (session.user(), session.actor.channel);
    let Some(id) = session.app.guests().visited(user, channel, session.player.current) else {
        return Ok(None);
    };
    match OpenGame::guest(session).filter(|open| open.id() == GameRef::Guest(id)) {
        None => {
            // Saying once that it is gone keeps a move meant for it off another board.
            session.app.guests().leave(user, channel);
            refuse(Refusal::GuestDiscarded)
        }
        open => Ok(open),
    }
}

pub(in crate::app) fn leave(session: &Session, guest: &Guest) -> Left {
    if policy::may_discard(session, &guest.game) {
        discard(session, guest.id);
        return Left::GuestDiscarded;
    }
    session.app.guests().leave(session.user(), session.actor.channel);
    Left::Guest
}

pub(in crate::app) fn discard(session: &Session, id: GuestId) {
    session.app.guests().discard(session.actor.channel, id);
    session.app.subscriptions.signal(Topic::Game(GameRef::Guest(id)));
}

async fn open_or_join(session: &Session<'_>, wanted: Reading) -> Result<Outcome> {
    let Some(ref open @ OpenGame::Guest(Guest { id, ref game })) = OpenGame::guest(session) else {
        return replace(session, None, wanted).await;
    };
    if open.is_won() {
        return replace(session, Some(id), wanted).await;
    }
    switch_to(session, open).await?;
    if game.has_served(session.actor.stamp) {
        return Ok(open.outcome(session, []));
    }
    let offer = match policy::may_replace(session, game) {
        true => Event::MayReplace(Replacement::Guest(id, Box::new(wanted))),
        false => Event::MayNotReplace,
    };
    Ok(open.outcome(session, [Event::GuestJoined, offer]))
}

async fn replace(session: &Session<'_>, old: Option<GuestId>, wanted: Reading) -> Result<Outcome> {
    policy::check_seen_by_others(session)?;
    let id = GuestId(session.app.rng().random());
    let guest = Guest { id, game: Game::new(setup_from(session, &wanted, None)) };
    let written = session.app.guests().open(session.actor.channel, &guest, old);
    if written == Written::Conflict {
        let twin = OpenGame::guest(session).filter(|open| open.game().has_served(session.actor.stamp));
        return Ok(twin.ok_or(Refusal::GuestJustOpened)?.outcome(session, []));
    }
    if let Some(old) = old {
        session.app.subscriptions.signal(Topic::Game(GameRef::Guest(old)));
    }
    let open = OpenGame::Guest(guest);
    switch_to(session, &open).await?;
    let opened = Event::GuestOpened { is_empty: wanted.is_empty() };
    Ok(open.outcome(session, [opened].into_iter().chain(Event::of_clashes_in(&wanted))))
}
