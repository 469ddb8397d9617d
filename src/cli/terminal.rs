//! `sudoku-bot play`: lines become requests, and buttons become words to type.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use tokio::time::Instant;
use tracing::level_filters::LevelFilter;

use super::clock::Clock;
use super::config::Config;
use super::failure::Failure;
use super::lines::Lines;
use super::logging;
use super::rows::Rows;
use crate::game::{RequestId, Stamp, UserId};
use crate::import;
use crate::play::{Button, ChannelId, Command, Input, Message, Play, Reply, Request, TYPING_MOVES, Venue};
use crate::render::{self, Subject};

/// No Discord ID is zero, so the terminal's games are nobody else's.
const PLAYER: UserId = UserId(0);
const CHANNEL: ChannelId = ChannelId(0);
/// Nobody is timing the answer.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(60);

struct Terminal {
    play: Play,
    clock: Clock,
    /// Those of the last message that had any.
    buttons: Vec<Button>,
}

pub async fn run() -> Result<(), Failure> {
    let config = Config::load()?;
    logging::start(&config, LevelFilter::ERROR)?;
    let store = config.open_store().await?;
    let play = Play::new(store.clone(), rand::make_rng());
    let mut terminal = Terminal { play, clock: Clock::new(), buttons: Vec::new() };
    let outcome =
        if io::stdin().is_terminal() { terminal.converse().await } else { terminal.follow_script().await };
    store.checkpoint().await;
    outcome
}

impl Terminal {
    async fn converse(&mut self) -> Result<(), Failure> {
        let mut editor = DefaultEditor::new().map_err(Failure::fault)?;
        let is_new_here = self.play.games_to_resume(PLAYER, "").await.is_empty();
        let opening = if is_new_here {
            Command::New { level: None, size: None, paste: None }
        } else {
            Command::Resume(None)
        };
        self.ask(Input::Command(opening)).await?;
        writeln!(anstream::stdout(), "{}", styled(TYPING_MOVES))?;
        let mut rows = Rows::default();
        loop {
            match editor.readline(if rows.are_awaited() { "next row, or Enter twice> " } else { "> " }) {
                Ok(line) if ["quit", "exit"].contains(&plain(&line).as_str()) => return Ok(()),
                Ok(line) => {
                    editor.add_history_entry(&line).map_err(Failure::fault)?;
                    self.hear_all(rows.add_typed(line)).await?;
                }
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(()),
                Err(error) => return Err(Failure::fault(error)),
            }
        }
    }

    async fn follow_script(&mut self) -> Result<(), Failure> {
        let (mut lines, mut rows) = (Lines::new(io::stdin())?, Rows::default());
        while let Some(line) = lines.line()? {
            self.hear_all(rows.add(import::decode(&line).into_owned())).await?;
        }
        Ok(self.hear_all(rows.finish()).await?)
    }

    async fn hear_all(&mut self, requests: Vec<String>) -> io::Result<()> {
        for request in requests {
            self.hear(request).await?;
        }
        Ok(())
    }

    async fn hear(&mut self, line: String) -> io::Result<()> {
        let word = plain(&line);
        let is_named = |button: &&Button| button.label.to_lowercase().split([',', '?']).next() == Some(&word);
        match self.buttons.iter().find(is_named) {
            _ if word.is_empty() => Ok(()),
            Some(button) => {
                let id = button.id.clone();
                self.buttons.clear();
                self.ask(Input::Press(id)).await
            }
            None => self.ask(Input::Text(line)).await,
        }
    }

    async fn ask(&mut self, input: Input) -> io::Result<()> {
        let stamp = Stamp { by: PLAYER, at: self.clock.now(), request: RequestId(rand::random()) };
        match self
            .play
            .handle(Request {
                stamp,
                deadline: Instant::now() + REQUEST_TIMEOUT,
                channel: CHANNEL,
                venue: Venue::Terminal,
                server: None,
                pressed: None,
                is_forced_private: false,
                input,
            })
            .await
        {
            Reply::Post(message) | Reply::Update(message) | Reply::Dm { board: message, .. } => {
                self.show(&message)
            }
            Reply::Form(form) => self.show(&Message::private(form.label)),
        }
    }

    fn show(&mut self, message: &Message) -> io::Result<()> {
        let buttons = message.buttons().filter(|button| button.enabled).cloned().collect_vec();
        let board = match message.figure.as_ref().map(|figure| &figure.subject) {
            Some(Subject::Board(picture)) => render::styled_text(picture),
            Some(Subject::Card(_)) | None => String::new(),
        };
        let words = buttons.iter().map(|button| format!("[{}]", button.label.to_lowercase())).join(" ");
        if !buttons.is_empty() {
            self.buttons = buttons;
        }
        let parts = [board, styled(&message.text), words];
        writeln!(anstream::stdout(), "{}\n", parts.iter().filter(|part| !part.is_empty()).join("\n"))
    }
}

fn plain(line: &str) -> String {
    line.trim().trim_matches(['/', '[', ']', '?']).to_lowercase()
}

/// Discord's marks as the terminal's styles. Commands lose their slash.
fn styled(text: &str) -> String {
    let restyle = |text: &str, mark, style: Style| {
        let styles = [Style::new(), style].into_iter().cycle();
        text.split(mark)
            .zip(styles)
            .map(|(part, style)| format!("{style}{part}{style:#}"))
            .collect::<String>()
    };
    let text = text.replace("`/", "`").replace("||", "");
    restyle(&restyle(&text, "`", AnsiColor::Cyan.on_default()), "**", Style::new().bold())
}
