//! A board for the messages that follow it: as it stands, what was last done on it, and where it is shown.

use std::sync::Arc;

use super::Guests;
use crate::app::games::{GameRef, GameView, OpenGame};
use crate::app::{App, Event};
use crate::cache::Cache;
use crate::game::{Game, Stamp, Timestamp};
use crate::store::{GameId, Owner, Settings, StoreError, Write};

const MAX_EVENT_BYTES: usize = 1 << 20;

/// The events of each shared board's latest turn, with the revision that it led to. A log does not hold
/// them, so a turn that another process served has none.
pub struct LatestTurns(Cache<GameRef, (usize, Arc<[Event]>)>);

impl LatestTurns {
    pub fn new() -> Self {
        Self(Cache::new(MAX_EVENT_BYTES))
    }

    pub fn record(&self, open: &OpenGame, events: &[Event]) {
        let bytes = size_of::<Event>() + events.iter().map(Event::bytes).sum::<usize>();
        self.0.put(open.id(), (open.game().log().revision(), events.into()), bytes);
    }
}

/// One reading of a board, from which all its viewers get their views.
pub struct Latest {
    id: GameRef,
    game: Game,
    pub events: Arc<[Event]>,
}

impl Latest {
    pub fn view(&self, settings: Settings) -> GameView {
        GameView::new(self.id, &self.game, settings)
    }

    /// The request that made the latest turn, or that opened the board.
    pub fn cause(&self) -> Stamp {
        self.game.log().last().map_or(self.game.log().setup.stamp, |entry| entry.stamp)
    }
}

/// None if the board is gone, damaged or not this owner's.
pub async fn latest(
    app: &App,
    owner: Owner,
    id: GameRef,
    now: Timestamp,
) -> Result<Option<Latest>, StoreError> {
    let game = match (id, owner) {
        (GameRef::Guest(_), Owner::Player(_)) => None,
        (GameRef::Guest(wanted), Owner::Channel(channel)) => {
            Guests::read(app, channel, now).filter(|guest| guest.id == wanted).map(|guest| guest.game)
        }
        (GameRef::Saved(id), _) => {
            let saved = app.store.game(id).await?.and_then(Result::ok);
            saved.filter(|saved| saved.owner == owner).map(|saved| saved.game)
        }
    };
    Ok(game.map(|game| {
        let turn = app.latest_turns.0.get(&id).filter(|&(revision, _)| revision == game.log().revision());
        Latest { id, game, events: turn.map(|(_, events)| events).unwrap_or_default() }
    }))
}

/// The ID of the message that shows a co-op game to its channel.
pub async fn public_message(app: &App, game: GameId) -> Result<Option<u64>, StoreError> {
    app.store.public_message(game).await
}

/// Keeps a co-op game's public message for after a restart.
pub async fn set_public_message(app: &App, game: GameId, message: u64) -> Result<(), StoreError> {
    app.store.write(Write::SetMessage { id: game, message }).await.map(drop)
}
