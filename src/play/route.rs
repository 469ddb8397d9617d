//! Sends each kind of input to the code that serves it.

use super::problem::Outcome;
use super::turn::Intent;
use super::typed::{self, Typed};
use super::view::Scene;
use super::{Call, Command, HintKind, Input, Message, Op, Paste, Purpose, Reply, guide, scan};
use crate::sudoku::{Grid, Level};

const USUAL_DAILY: Level = Level::Medium;

impl Call<'_> {
    pub(super) async fn route(&self, input: Input) -> Outcome {
        match input {
            Input::Command(command) => self.command(command).await,
            Input::Text(text) => self.text(text).await,
            Input::Files(paste) => self.files(paste).await,
            Input::Press(id) => self.press(id.parse()?).await,
            Input::Submit { id, text } => self.submit(id.parse()?, &text).await,
        }
    }

    async fn command(&self, command: Command) -> Outcome {
        match command {
            Command::New { paste: Some(paste), .. } => self.serve_paste(paste, Purpose::New).await,
            Command::New { level, size, paste: None } => {
                self.start_generated(size.unwrap_or_default(), level.unwrap_or_default()).await
            }
            Command::Blank { paste: Some(paste), .. } => self.serve_paste(paste, Purpose::Blank).await,
            Command::Blank { size, paste: None } => {
                self.blank(Grid::empty(size.unwrap_or_default()).into()).await
            }
            Command::Move(one) => self.on_open_board(Intent::Typed(vec![one])).await,
            Command::Moves(list) => self.on_open_board(Intent::Typed(typed::moves(&list)?)).await,
            Command::Do(op) => self.on_open_board(Intent::Do(op)).await,
            Command::Hint { kind: HintKind::Move, paste: None } => {
                self.on_open_board(Intent::Do(Op::Hint)).await
            }
            Command::Hint { kind: HintKind::Nudge, paste: None } => {
                self.on_open_board(Intent::Do(Op::Nudge)).await
            }
            Command::Hint { kind, paste: Some(paste) } => {
                self.serve_paste(paste, if kind == HintKind::Move { Purpose::Hint } else { Purpose::Nudge })
                    .await
            }
            Command::Solve { paste: None } => match self.find_open_table().await? {
                Some(table) if !table.game.board().is_won() => {
                    self.post_turn(table, Intent::Do(Op::Solve)).await
                }
                _ => Ok(scan::form(Purpose::Solve, None)),
            },
            Command::Solve { paste: Some(paste) } => self.serve_paste(paste, Purpose::Solve).await,
            Command::Export => Ok(self.open_table().await?.export()),
            Command::Resume(None) => self.resume_latest().await,
            Command::Resume(Some(name)) => self.resume(self.named_game(&name).await?).await,
            Command::Delete(name) => {
                Ok(Reply::Post(self.ask_to_delete(self.named_game(&name).await?).await?))
            }
            Command::Games => Ok(Reply::Post(self.game_list("").await?)),
            Command::Dm => self.send_to_dm(self.latest_table().await?).await,
            Command::Quit => self.quit().await,
            Command::Daily(level) => self.daily(level.unwrap_or(USUAL_DAILY)).await,
            Command::Race { level, size } => {
                self.open_race(size.unwrap_or_default(), level.unwrap_or_default()).await
            }
            Command::Coop { level, size } => {
                self.coop(size.unwrap_or_default(), level.unwrap_or_default()).await
            }
            Command::Stats(user) => self.stats(user.unwrap_or(self.stamp.by)).await,
            Command::Leaderboard { period, level } => {
                self.leaderboard(period.unwrap_or_default(), level.unwrap_or(USUAL_DAILY)).await
            }
            Command::Settings => Ok(Reply::Post(self.settings().await?)),
            Command::Help => Ok(Reply::Post(guide::help(self.venue))),
            Command::Forget => Ok(Reply::Post(self.ask_to_forget())),
        }
    }

    async fn text(&self, text: String) -> Outcome {
        match self.read_typed(text).await? {
            Typed::Command(command) => self.command(command).await,
            Typed::Moves(moves) => self.on_open_board(Intent::Typed(moves)).await,
            Typed::Grid(reading) => self.serve_grid(*reading, Purpose::Bare).await,
            Typed::GridOrMoves(reading, moves) => match self.find_open_table().await? {
                Some(table) if moves.iter().all(|one| one.on(table.game.board().size()).is_ok()) => {
                    self.post_turn(table, Intent::Typed(moves)).await
                }
                _ => self.serve_grid(*reading, Purpose::Bare).await,
            },
            Typed::Unreadable(error) => Err(self.unreadable(&error)),
            Typed::Other => Ok(Reply::Post(match self.find_open_table().await? {
                Some(table) => self.board(&table, Scene::saying(guide::TYPING_MOVES)),
                None => Message::private(guide::GETTING_STARTED),
            })),
        }
    }

    /// A move or two takes less time to read than to hand to a worker.
    async fn read_typed(&self, text: String) -> Outcome<Typed> {
        const SHORT: usize = 64;
        if text.len() <= SHORT { typed::read(&text) } else { self.work(move || typed::read(&text)).await? }
    }

    /// A command beside the files, such as `hint`, takes them as its grid.
    async fn files(&self, sent: Paste) -> Outcome {
        let typed = match self.read_typed(sent.text.clone()).await {
            Err(_) => self.read_typed(sent.text.split_whitespace().take(1).collect()).await,
            understood => understood,
        };
        if let Ok(Typed::Command(mut command)) = typed
            && let Command::New { paste, .. }
            | Command::Blank { paste, .. }
            | Command::Hint { paste, .. }
            | Command::Solve { paste } = &mut command
        {
            paste.get_or_insert_default().files = sent.files;
            return self.command(command).await;
        }
        self.serve_paste(sent, Purpose::Bare).await
    }

    async fn on_open_board(&self, intent: Intent) -> Outcome {
        self.post_turn(self.open_table().await?, intent).await
    }
}
