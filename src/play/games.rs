//! A player's saved games: listing, resuming, deleting, leaving, and taking one to the DM.

use itertools::Itertools;

use super::button::Press;
use super::problem::{Outcome, refuse};
use super::table::Table;
use super::view::{Scene, title};
use super::words::{clock, quoted};
use super::{BoardId, Call, Choice, Menu, Message, Play, Reply, Row, Style, Venue};
use crate::game::UserId;
use crate::store::{GameId, SavedGame, Write};

/// In one of Discord's lists.
const MOST_CHOICES: usize = 25;

fn summary(saved: &SavedGame) -> String {
    let Ok(game) = &saved.game else { return "Damaged game".to_owned() };
    let board = game.board();
    let progress = match board.grid().blanks().len() {
        0 => "solution shown".to_owned(),
        blanks => format!("{blanks} to fill"),
    };
    let time = if game.is_ranked() { "clock running".to_owned() } else { clock(game.time_played()) };
    format!("{} · {progress} · {time}", title(game))
}

fn choices(games: &[SavedGame], id: impl Fn(GameId) -> String) -> Vec<Choice> {
    let choice = |(saved, number): (&SavedGame, u8)| Choice {
        id: id(saved.id),
        label: format!("{number}. {}", summary(saved)),
    };
    games.iter().zip(1..).map(choice).collect()
}

impl Play {
    /// What `Command::Resume` accepts, for a front end to suggest.
    pub async fn games_to_resume(&self, user: UserId, typed: &str) -> Vec<Choice> {
        let mut games =
            choices(&self.store.unfinished_games(user).await.unwrap_or_default(), |id| id.to_string());
        games.retain(|game| game.label.to_lowercase().contains(&typed.trim().to_lowercase()));
        games.split_off(games.len().saturating_sub(MOST_CHOICES))
    }
}

impl Call<'_> {
    pub(super) async fn game_list(&self, lead: &str) -> Outcome<Message> {
        let games = self.store.unfinished_games(self.stamp.by).await?;
        if games.is_empty() {
            return Ok(Message::private(
                format!("{lead} You have no unfinished games. `/new` starts one.").trim(),
            ));
        }
        let menus = |prompts: [&'static str; 2], press: fn(GameId) -> Press| {
            let choices = choices(&games, |id| press(id).to_string());
            let menus = prompts.into_iter().zip(choices.chunks(MOST_CHOICES));
            menus.map(|(prompt, choices)| Row::Menu(Menu { prompt, choices: choices.to_vec() })).collect_vec()
        };
        let resume = menus(["Resume a game", "Resume a later game"], Press::Resume);
        let delete = menus(["Delete a game", "Delete a later game"], Press::AskToDelete);
        let mark =
            |saved: &SavedGame| if self.player.current == Some(saved.id) { " · **current**" } else { "" };
        let list = choices(&games, |_| String::new())
            .iter()
            .zip(&games)
            .map(|(choice, saved)| format!("{}{}", choice.label, mark(saved)))
            .join("\n");
        let how = if self.venue == Venue::Terminal { "Type `resume 1` or `delete 1`." } else { "" };
        let text = format!("{lead}\n**Your unfinished games**\n{list}\n{how}");
        Ok(Message { rows: [resume, delete].concat(), ..Message::private(text.trim()) })
    }

    /// By its number in the list, or by its ID.
    pub(super) async fn named_game(&self, name: &str) -> Outcome<GameId> {
        let games = self.store.unfinished_games(self.stamp.by).await?;
        let is_named = |saved: &SavedGame, number: u8| {
            [number.to_string(), saved.id.to_string()].iter().any(|known| known == name.trim())
        };
        match games.iter().zip(1..).find(|&(saved, number)| is_named(saved, number)) {
            Some((saved, _)) => Ok(saved.id),
            None => refuse(format!(
                "You have no unfinished game {}. `/games` lists them with their numbers.",
                quoted(name)
            )),
        }
    }

    /// The current game if it is unfinished, or else the unfinished one that was played last.
    async fn find_latest_table(&self) -> Outcome<Option<Table>> {
        if let Some(table) = self.current_table().await?.filter(|table| !table.game.board().is_won()) {
            return Ok(Some(table));
        }
        let games = self.store.unfinished_games(self.stamp.by).await?;
        let latest = games
            .into_iter()
            .max_by_key(|saved| saved.game.as_ref().ok().map(|game| game.log().last_active()));
        latest.map(|saved| self.saved_table(saved)).transpose()
    }

    pub(super) async fn latest_table(&self) -> Outcome<Table> {
        match self.find_latest_table().await? {
            Some(table) => Ok(table),
            None if let Some(shared) = self.shared_table().await? => Ok(shared),
            None => Err(self.no_game().await),
        }
    }

    pub(super) async fn resume_latest(&self) -> Outcome {
        self.show(self.latest_table().await?).await
    }

    pub(super) async fn resume(&self, id: GameId) -> Outcome {
        let table = self.table(BoardId::Saved(id)).await?;
        table.check_unfinished()?;
        self.show(table).await
    }

    async fn show(&self, table: Table) -> Outcome {
        self.open(&table).await?;
        Ok(Reply::Post(self.board(&table, Scene::default())))
    }

    pub(super) async fn send_to_dm(&self, table: Table) -> Outcome {
        if table.is_shared() && !table.is_guest() {
            return refuse(
                "A co-op game stays in its channel. `/new` starts one of your own, which can go anywhere.",
            );
        }
        if table.is_guest() {
            return refuse(
                "A guest grid stays in its channel. Its Play button makes it your own game, which can go anywhere.",
            );
        }
        if !matches!(self.venue, Venue::Channel { .. }) {
            return self.show(table).await;
        }
        self.open(&table).await?;
        let in_dm = Call { venue: Venue::Direct, ..*self };
        Ok(Reply::Dm {
            board: in_dm.board(&table, Scene::saying("Here you can also type moves, such as `r4c7=5` or just `475`.")),
            sending: "Sending your game to your DMs…".to_owned(),
            sent: format!("Your game ({}) is in your DMs.", title(&table.game)),
            closed: "I couldn't send you a DM. If yours are closed, allow them in this server's Privacy Settings and try again. Meanwhile you can play on here.".to_owned(),
            no_shared_server: "I couldn't send you a DM, because we share no server. Open my DM yourself and run `/resume` there, or play on here.".to_owned(),
            failed: "I couldn't send you a DM just now. Try again in a moment, or play on here.".to_owned(),
        })
    }

    pub(super) async fn ask_to_delete(&self, id: GameId) -> Outcome<Message> {
        let Some(saved) = self.store.game(id).await?.filter(|saved| saved.owner == self.stamp.by) else {
            return self.game_list("That game is gone already.").await;
        };
        let buttons =
            [Press::Delete(id).labelled("Delete").styled(Style::Danger), Press::Games.labelled("Keep")];
        let forfeit = if saved.is_own { "" } else { " That forfeits it: there is no second attempt." };
        Ok(Message::private(format!("Delete this game for good?{forfeit}\n{}", summary(&saved)))
            .with_buttons(buttons))
    }

    pub(super) async fn delete(&self, id: GameId) -> Outcome {
        let table = self.store.game(id).await?.and_then(|saved| self.saved_table(saved).ok());
        self.store.write(Write::Delete { id, owner: self.stamp.by, revision: None }).await?;
        let list = self.game_list("Deleted.").await?;
        Ok(Reply::Update(if let Some(table) = table { self.with_race(&table, list).await } else { list }))
    }

    pub(super) async fn quit(&self) -> Outcome {
        let table = self.open_table().await?;
        if let BoardId::Guest(id) = table.id {
            return Ok(self.quit_guest(id, &table));
        }
        if table.is_shared() {
            self.store.write(Write::SetCoop { user: self.stamp.by, game: None }).await?;
            return Ok(Reply::Post(Message::private(
                "You have left the co-op game. It stays here, and `/coop` joins it again.",
            )));
        }
        self.store.write(Write::SetCurrent { user: self.stamp.by, game: None }).await?;
        let text = if table.game.board().is_won() {
            "Well played! `/new` starts another game."
        } else if table.game.is_ranked() {
            "Your game is saved, but its clock keeps running. `/resume` brings it back."
        } else {
            "Your game is saved. `/resume` brings it back."
        };
        Ok(Reply::Post(Message::private(text)))
    }
}
