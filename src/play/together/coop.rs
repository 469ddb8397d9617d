//! A saved puzzle that a whole channel solves.

use crate::game::{Game, Source, UserId};
use crate::play::blank::WHO_MAY_REPLACE;
use crate::play::button::Press;
use crate::play::problem::{Outcome, Problem, refuse};
use crate::play::table::Table;
use crate::play::view::Scene;
use crate::play::words::{all_of, count, mention};
use crate::play::{BoardId, Button, Call, Message, Reply, Style, Venue, check_offered};
use crate::store::{GameId, Post, Write, Written};
use crate::sudoku::{Level, Size};

impl Call<'_> {
    /// A co-op game belongs to its channel.
    pub(in crate::play) fn channel_as_owner(&self) -> UserId {
        UserId(self.channel.0)
    }

    /// The channel's unfinished co-op game.
    pub(in crate::play) async fn coop_table(&self) -> Outcome<Option<Table>> {
        if !matches!(self.venue, Venue::Channel { .. }) {
            return Ok(None);
        }
        let saved = self.store.unfinished_games(self.channel_as_owner()).await?.pop();
        saved.filter(|saved| !saved.is_own).map(|saved| self.saved_table(saved)).transpose()
    }

    /// A newer release may be able to read it, so it goes only when a moderator says so.
    pub(in crate::play) fn unreadable_coop(&self, id: GameId) -> Problem {
        let text = "I can't read this channel's co-op game: it is damaged, or a newer release of me saved it. \
            It is kept, so ask my host to upgrade me, or a moderator to start it over with `/coop`. `/new` starts a game of your own.";
        let start_over =
            self.is_moderator().then(|| start_over_button(id, Size::default(), Level::default()));
        Problem::refused(Message::private(text).with_buttons(start_over))
    }

    /// This channel's co-op game, if the player has been on one since they last opened a game of their own.
    pub(in crate::play) async fn opened_coop(&self) -> Outcome<Option<Table>> {
        let (Some(id), Venue::Channel { .. }) = (self.player.coop, self.venue) else { return Ok(None) };
        let table = match self.store.game(id).await? {
            Some(saved) if saved.owner != self.channel_as_owner() => {
                let is_theirs =
                    |table: &Table| table.game.log().stamps().any(|stamp| stamp.by == self.stamp.by);
                return match self.coop_table().await {
                    // One that cannot be read must not keep them from their own game.
                    Err(Problem::Refused(_)) => Ok(None),
                    table => Ok(table?.filter(is_theirs)),
                };
            }
            saved => saved.map(|saved| self.saved_table(saved)).transpose()?,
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
            return self.start_coop(size, level, None).await.map(Reply::Post);
        };
        self.open(&table).await?;
        let mut scene = Scene::saying("This channel has a co-op game going, and you are in it now.");
        if !self.may_replace(&table) {
            return Ok(Reply::Post(self.board(&table, scene)));
        }
        scene.add(format!("Start over replaces it with a new {level} {size}."));
        Ok(Reply::Post(self.board(&table, scene).with_buttons([start_over_button(id, size, level)])))
    }

    pub(in crate::play) async fn start_coop_over(&self, id: GameId, size: Size, level: Level) -> Outcome {
        let table = match self.table(BoardId::Saved(id)).await {
            Err(Problem::Refused(_)) if self.is_moderator() && self.has_unreadable_coop(id).await? => {
                // The button was on a private refusal, which is no place for everyone's board.
                return self.start_coop(size, level, Some(id)).await.map(Reply::Post);
            }
            table => table?,
        };
        table.check_unfinished()?;
        if !table.is_shared() || !self.may_replace(&table) {
            return refuse(WHO_MAY_REPLACE);
        }
        self.start_coop(size, level, Some(id)).await.map(Reply::Update)
    }

    async fn has_unreadable_coop(&self, id: GameId) -> Outcome<bool> {
        let games = self.store.unfinished_games(self.channel_as_owner()).await?;
        Ok(games.iter().any(|saved| saved.id == id && saved.game.is_err()))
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

    async fn start_coop(&self, size: Size, level: Level, replacing: Option<GameId>) -> Outcome<Message> {
        self.check_seen_by_others()?;
        let setup = self.setup(self.generate(size, level).await?, level, Source::Coop);
        let id = GameId::random(&mut self.rng());
        let write =
            Write::StartCoop { id, channel: self.channel_as_owner(), setup: setup.clone().into(), replacing };
        let table = if self.store.write(write).await? == Written::Done {
            self.guests().leave(self.stamp.by, self.channel);
            Table { id: BoardId::Saved(id), game: Game::new(setup) }
        } else {
            // Someone else has just started one, or has won the one that this was to replace.
            let table = self.coop_table().await?;
            let table = table
                .ok_or_else(|| Problem::refusal("That co-op game has just ended. `/coop` starts another."))?;
            self.open(&table).await?;
            table
        };
        Ok(self.board(
            &table,
            Scene::saying("Solve it together! Anyone can press Pad to tap moves. `/place` works too, for those who have run `/coop`."),
        ))
    }
}

fn start_over_button(id: GameId, size: Size, level: Level) -> Button {
    Press::CoopOver(id, size, level).labelled("Start over").styled(Style::Danger)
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
