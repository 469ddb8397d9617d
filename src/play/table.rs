//! Finding the board that a request is for, and writing to it, wherever it is kept.

use super::Call;
use super::guests::GuestId;
use super::problem::{Outcome, Problem, refuse};
use crate::game::{Entry, Game, Source, UserId};
use crate::store::{Append, GameId, SavedGame, Write, Written};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoardId {
    Saved(GameId),
    Guest(GuestId),
}

/// A game that the caller may play.
#[derive(Clone, Debug)]
pub struct Table {
    pub id: BoardId,
    pub game: Game,
}

impl Table {
    pub fn is_guest(&self) -> bool {
        matches!(self.id, BoardId::Guest(_))
    }

    pub fn is_shared(&self) -> bool {
        self.is_guest() || self.game.log().setup.source() == Some(Source::Coop)
    }

    /// Who owns a saved game, or who opened a shared board.
    pub fn opener(&self) -> UserId {
        self.game.log().setup.stamp.by
    }
}

impl Call<'_> {
    pub(super) async fn table(&self, id: BoardId) -> Outcome<Table> {
        match id {
            BoardId::Saved(id) => match self.store.game(id).await? {
                Some(saved) => self.saved_table(saved),
                None => refuse("That game has been deleted. `/games` lists your own, `/new` starts one, and `/coop` joins this channel's."),
            },
            BoardId::Guest(_) => self.guest_table().filter(|table| table.id == id).ok_or_else(|| {
                Problem::refusal("That guest grid has been discarded, so nothing changed. `/blank` opens another, and `/resume` shows your saved game.")
            }),
        }
    }

    pub(super) fn saved_table(&self, SavedGame { id, owner, game, .. }: SavedGame) -> Outcome<Table> {
        if owner != self.stamp.by && owner != self.channel_as_owner() {
            return refuse(
                "That is someone else's game. `/new` starts your own, and `/blank` opens a grid for everyone here.",
            );
        }
        game.map(|game| Table { id: BoardId::Saved(id), game }).map_err(|damage| {
            tracing::error!("Game {id} can't be read: {damage}");
            if owner != self.stamp.by {
                return self.unreadable_coop(id);
            }
            Problem::refusal("That saved game is damaged and can't be opened. Your others are fine: `/games` lists them, and can delete this one.")
        })
    }

    /// This channel's guest grid.
    pub(super) fn guest_table(&self) -> Option<Table> {
        let guest = self.guests().get(self.channel, self.stamp.at)?.clone();
        Some(Table { id: BoardId::Guest(guest.id), game: Game::replay(guest.log).ok()? })
    }

    /// The board that this player's commands go to here.
    pub(super) async fn open_table(&self) -> Outcome<Table> {
        match self.find_open_table().await? {
            Some(table) => Ok(table),
            None => Err(self.no_game().await),
        }
    }

    pub(super) async fn find_open_table(&self) -> Outcome<Option<Table>> {
        let visited = self.guests().visited(self.stamp.by, self.channel, self.player.current);
        if let Some(id) = visited {
            // Saying once that it is gone keeps a move meant for it off another board.
            let table = self.table(BoardId::Guest(id)).await;
            return table.map(Some).inspect_err(|_| self.guests().leave(self.stamp.by, self.channel));
        }
        if let Some(table) = self.opened_coop().await? {
            return Ok(Some(table));
        }
        let current = self.current_table().await?;
        if current.as_ref().is_none_or(|table| table.game.board().is_won())
            && self.store.unfinished_games(self.stamp.by).await?.is_empty()
            && let Some(shared) = self.shared_table().await?
        {
            self.open(&shared).await?;
            return Ok(Some(shared));
        }
        Ok(current)
    }

    /// This channel's guest grid, or else its co-op game.
    pub(super) async fn shared_table(&self) -> Outcome<Option<Table>> {
        match self.guest_table() {
            None => self.coop_table().await,
            guest => Ok(guest),
        }
    }

    /// The player's current saved game, which may be finished.
    pub(super) async fn current_table(&self) -> Outcome<Option<Table>> {
        let Some(id) = self.player.current else { return Ok(None) };
        self.store.game(id).await?.map(|saved| self.saved_table(saved)).transpose()
    }

    pub(super) async fn no_game(&self) -> Problem {
        match self.store.unfinished_games(self.stamp.by).await {
            Ok(games) if games.is_empty() && self.player.current.is_some() => {
                Problem::refusal("You have no unfinished game. `/new` starts one.")
            }
            Ok(games) if games.is_empty() => Problem::refusal("You have no game yet. `/new` starts one."),
            Ok(_) => Problem::refusal(
                "You have no game open. `/resume` goes back to your last, and `/new` starts another.",
            ),
            Err(error) => error.into(),
        }
    }

    /// Makes this the board that the player's commands go to.
    pub(super) async fn open(&self, table: &Table) -> Outcome<()> {
        let user = self.stamp.by;
        match table.id {
            BoardId::Guest(id) => self.guests().visit(user, self.channel, id, self.player.current),
            BoardId::Saved(id) if table.is_shared() => {
                if self.player.coop != Some(id) {
                    self.store.write(Write::SetCoop { user, game: Some(id) }).await?;
                }
                self.guests().leave(user, self.channel);
            }
            BoardId::Saved(id) => {
                self.enrol().await?;
                if self.player.current != Some(id) || self.player.coop.is_some() {
                    self.store.write(Write::SetCurrent { user, game: Some(id) }).await?;
                }
                self.guests().leave_all(user);
            }
        }
        Ok(())
    }

    /// Playing a saved game in a server puts the player on its leaderboard.
    pub(super) async fn enrol(&self) -> Outcome<()> {
        if let Some(server) = self.server.filter(|_| !self.player.is_member) {
            self.store.write(Write::Enrol { user: self.stamp.by, server }).await?;
        }
        Ok(())
    }

    /// Keeps an entry that the table's game has just accepted, unless another got there first.
    pub(super) async fn keep(&self, table: &Table, entry: Entry) -> Outcome<Written> {
        let revision = table.game.log().revision() - 1;
        Ok(match table.id {
            BoardId::Guest(id) => self.guests().append(self.channel, id, revision, entry),
            BoardId::Saved(id) => {
                self.enrol().await?;
                self.store.write(Write::Append(Append::new(id, &table.game, entry).into())).await?
            }
        })
    }
}
