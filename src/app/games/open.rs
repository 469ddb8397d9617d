//! Reading the game that a request is for, and adding to it, wherever it is kept.

use std::fmt;
use std::str::FromStr;

use crate::app::error::refuse;
use crate::app::shared::{Guest, GuestId, Guests};
use crate::app::{Refusal, Result, Session, policy};
use crate::game::Game;
use crate::store::{DamagedGame, GameId, Owner, SavedGame, StoredGame, Write, Written};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameRef {
    Saved(GameId),
    Guest(GuestId),
}

/// This form is in buttons: never change it.
impl fmt::Display for GameRef {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Saved(game) => write!(formatter, "s{}", game.to_hex()),
            Self::Guest(guest) => write!(formatter, "g{:x}", guest.0),
        }
    }
}

impl FromStr for GameRef {
    type Err = ();

    fn from_str(code: &str) -> Result<Self, ()> {
        let parsed = match code.split_at_checked(1) {
            Some(("s", game)) => GameId::from_hex(game).map(Self::Saved),
            Some(("g", guest)) => GuestId::from_hex(guest).map(Self::Guest),
            _ => None,
        };
        parsed.ok_or(())
    }
}

/// A game that the session's player may play.
#[derive(Clone)]
pub enum OpenGame {
    Saved(SavedGame),
    Guest(Guest),
}

impl OpenGame {
    pub async fn read(session: &Session<'_>, game: GameRef) -> Result<Self> {
        match game {
            GameRef::Saved(id) => Self::saved(session, id).await?.ok_or(Refusal::GameDeleted.into()),
            GameRef::Guest(_) => {
                Self::guest(session).filter(|open| open.id() == game).ok_or(Refusal::GuestDiscarded.into())
            }
        }
    }

    /// None if it has been deleted.
    pub async fn saved(session: &Session<'_>, id: GameId) -> Result<Option<Self>> {
        session.store.game(id).await?.map(|stored| Self::checked(session, stored)).transpose()
    }

    /// The guest grid of the session's channel.
    pub fn guest(session: &Session) -> Option<Self> {
        Guests::read(session.app, session.actor.channel, session.actor.stamp.at).map(Self::Guest)
    }

    /// Refuses a game that is someone else's, or damaged.
    pub fn checked(session: &Session, stored: StoredGame) -> Result<Self> {
        let (Ok(SavedGame { owner, .. }) | Err(DamagedGame { owner, .. })) = stored;
        if !policy::may_open(session, owner) {
            return refuse(Refusal::SomeoneElsesGame);
        }
        stored.map(Self::Saved).or_else(|DamagedGame { id, damage, .. }| {
            tracing::error!("Game {} can't be read: {damage}", id.to_hex());
            refuse(match owner {
                Owner::Player(_) => Refusal::GameDamaged,
                Owner::Channel(_) => {
                    Refusal::CoopUnreadable { game: id, may_replace: policy::is_moderator(session) }
                }
            })
        })
    }

    /// With whatever this process has added since it was read. That takes no query.
    pub async fn caught_up(self, session: &Session<'_>) -> Result<Self> {
        match self {
            Self::Saved(saved) => Ok(Self::Saved(session.store.caught_up(saved))),
            Self::Guest(_) => Self::read(session, self.id()).await,
        }
    }

    pub fn id(&self) -> GameRef {
        match self {
            Self::Saved(saved) => GameRef::Saved(saved.id),
            Self::Guest(guest) => GameRef::Guest(guest.id),
        }
    }

    pub fn game(&self) -> &Game {
        let (Self::Saved(SavedGame { game, .. }) | Self::Guest(Guest { game, .. })) = self;
        game
    }

    pub fn game_mut(&mut self) -> &mut Game {
        let (Self::Saved(SavedGame { game, .. }) | Self::Guest(Guest { game, .. })) = self;
        game
    }

    pub fn is_won(&self) -> bool {
        self.game().board().is_won()
    }

    pub fn check_unfinished(&self) -> Result<()> {
        Ok(self.game().board().check_unfinished().map_err(Refusal::Illegal)?)
    }

    /// Keeps the entry that the game has just accepted, unless another got there first.
    pub async fn keep(&mut self, session: &Session<'_>) -> Result<Written> {
        match self {
            Self::Guest(guest) => Ok(session.app.guests().update(session.actor.channel, guest)),
            Self::Saved(saved) => Ok(session.store.append(saved).await?),
        }
    }
}

/// Playing a saved game in a server puts the player on its leaderboard.
pub async fn enrol(session: &Session<'_>) -> Result<()> {
    if let Some(server) = session.actor.server.filter(|_| !session.player.is_member) {
        session.store.write(Write::Enrol { user: session.user(), server }).await?;
    }
    Ok(())
}
