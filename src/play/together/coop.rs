//! A saved puzzle that a whole channel solves.

use crate::game::{Game, Source, UserId};
use crate::play::blank::WHO_MAY_REPLACE;
use crate::play::button::Press;
use crate::play::problem::{FAULT, Outcome, Problem, refuse};
use crate::play::table::Table;
use crate::play::view::Scene;
use crate::play::words::{all_of, count, mention};
use crate::play::{BoardId, Call, Message, Reply, Style, Venue, check_offered};
use crate::store::{GameId, Post, Write};
use crate::sudoku::{Level, Size};

impl Call<'_> {
    /// A co-op game belongs to its channel.
    pub(in crate::play) fn channel_as_owner(&self) -> UserId {
        UserId(self.channel.0)
    }

    /// The channel's unfinished co-op game. A damaged one is cleared away, since nobody could do that by hand.
    pub(in crate::play) async fn coop_table(&self) -> Outcome<Option<Table>> {
        if !matches!(self.venue, Venue::Channel { .. }) {
            return Ok(None);
        }
        let owner = self.channel_as_owner();
        match self.store.unfinished_games(owner).await?.pop().filter(|saved| !saved.is_own) {
            Some(saved) if saved.game.is_err() => {
                self.store.write(Write::Delete { id: saved.id, owner, revision: None }).await?;
                Ok(None)
            }
            saved => saved.map(|saved| self.saved_table(saved)).transpose(),
        }
    }

    /// This channel's co-op game, if the player has been on one since they last opened a game of their own.
    pub(in crate::play) async fn opened_coop(&self) -> Outcome<Option<Table>> {
        let (Some(id), Venue::Channel { .. }) = (self.player.coop, self.venue) else { return Ok(None) };
        let table = match self.store.game(id).await? {
            Some(saved) if saved.owner != self.channel_as_owner() => {
                let is_theirs =
                    |table: &Table| table.game.log().stamps().any(|stamp| stamp.by == self.stamp.by);
                return Ok(self.coop_table().await?.filter(is_theirs));
            }
            saved => saved.and_then(|saved| self.saved_table(saved).ok()),
        };
        if table.as_ref().is_none_or(|table| table.game.board().is_won()) {
            // Saying so once keeps a move meant for it off another board.
            self.store.write(Write::SetCoop { user: self.stamp.by, game: None }).await?;
            return refuse(
                "Your co-op game is finished or has been started over, so nothing changed. `/coop` goes on to the next, and `/resume` shows your own game.",
            );
        }
        Ok(table)
    }

    pub(in crate::play) async fn coop(&self, size: Size, level: Level) -> Outcome {
        if !matches!(self.venue, Venue::Channel { .. }) {
            return refuse(
                "Co-op needs other people, so start it in a server or a group. `/new` starts a game of your own.",
            );
        }
        check_offered(size, level).or_else(refuse)?;
        let Some(table @ Table { id: BoardId::Saved(id), .. }) = self.coop_table().await? else {
            return self.start_coop(size, level).await.map(Reply::Post);
        };
        self.open(&table).await?;
        let mut scene = Scene::saying("This channel has a co-op game going, and you are in it now.");
        if !self.may_replace(&table) {
            return Ok(Reply::Post(self.board(&table, scene)));
        }
        scene.add(format!("Start over replaces it with a new {level} {size}."));
        let start_over = Press::CoopOver(id, size, level).labelled("Start over").styled(Style::Danger);
        Ok(Reply::Post(self.board(&table, scene).with_buttons([start_over])))
    }

    pub(in crate::play) async fn start_coop_over(&self, id: GameId, size: Size, level: Level) -> Outcome {
        let table = self.table(BoardId::Saved(id)).await?;
        table.check_unfinished()?;
        if !table.is_shared() || !self.may_replace(&table) {
            return refuse(WHO_MAY_REPLACE);
        }
        let puzzle = self.generate(size, level).await?;
        self.store.write(Write::Delete { id, owner: self.channel_as_owner(), revision: None }).await?;
        self.start_sole(self.channel_as_owner(), puzzle, level, Source::Coop).await?;
        self.join_new_coop().await.map(Reply::Update)
    }

    /// The message whose Pad was pressed is the one to keep up to date, even after a restart.
    pub(in crate::play) async fn remember_home(&self, table: &Table) -> Outcome<()> {
        if let (BoardId::Saved(id), Some(message)) = (table.id, self.pressed) {
            self.store.write(Write::SetMessage { id, message }).await?;
        }
        Ok(())
    }

    pub(in crate::play) async fn home_of(&self, table: &Table) -> Option<Post> {
        let BoardId::Saved(id) = table.id else { return None };
        Some(Post { channel: self.channel.0, message: self.store.message_of(id).await.ok()?? })
    }

    async fn start_coop(&self, size: Size, level: Level) -> Outcome<Message> {
        self.start_sole(self.channel_as_owner(), self.generate(size, level).await?, level, Source::Coop)
            .await?;
        self.join_new_coop().await
    }

    async fn join_new_coop(&self) -> Outcome<Message> {
        let table = self.coop_table().await?.ok_or_else(|| Problem::refusal(FAULT))?;
        self.open(&table).await?;
        Ok(self.board(
            &table,
            Scene::saying("Solve it together! Anyone can press Pad to tap moves. `/place` works too, for those who have run `/coop`."),
        ))
    }
}

/// Who filled how many cells.
pub fn credits(game: &Game) -> String {
    const MOST_NAMED: usize = 20;
    let credits = game.credits();
    let named = credits.iter().take(MOST_NAMED).map(|&(user, cells)| format!("{} {cells}", mention(user)));
    let others = credits.len().checked_sub(MOST_NAMED + 1).map(|more| count(more + 1, "other", "others"));
    if credits.is_empty() {
        String::new()
    } else {
        format!("\nCells filled: {}.", all_of(named.chain(others)))
    }
}
