//! `sudoku-bot play`: lines become requests, and buttons become words to type.

use std::io::{self, IsTerminal, Write};
use std::mem::take;
use std::time::SystemTime;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use tracing::level_filters::LevelFilter;

use super::config::Config;
use super::failure::Failure;
use super::lines::Lines;
use super::{logging, text_board};
use crate::game::{RequestId, Stamp, UserId};
use crate::import::{self, ReadError};
use crate::play::{
    Button, ChannelId, Command, Input, Message, Play, Reply, Request, TYPING_MOVES, Venue, is_part_of_grid,
};
use crate::render::Subject;
use crate::sudoku::Digits;

/// No Discord ID is zero, so the terminal's games are nobody else's.
const PLAYER: UserId = UserId(0);
const CHANNEL: ChannelId = ChannelId(0);

struct Terminal {
    play: Play,
    /// Those of the last message that had any.
    buttons: Vec<Button>,
    /// The start of a grid whose other rows are awaited.
    rows: String,
}

pub async fn run() -> Result<(), Failure> {
    let config = Config::load()?;
    logging::start(&config, LevelFilter::ERROR, None)?;
    let store = config.open_store().await?;
    let play = Play::new(store.clone(), rand::make_rng());
    let mut terminal = Terminal { play, buttons: Vec::new(), rows: String::new() };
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
        loop {
            match editor.readline(if self.awaits_rows() { "next row, or Enter twice> " } else { "> " }) {
                Ok(line) if ["quit", "exit"].contains(&plain(&line).as_str()) => return Ok(()),
                Ok(line) => {
                    editor.add_history_entry(&line).map_err(Failure::fault)?;
                    let is_last = ends_paste(&self.rows, &line);
                    self.gather(line).await?;
                    if is_last {
                        self.hear_rows().await?;
                    }
                }
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(()),
                Err(error) => return Err(Failure::fault(error)),
            }
        }
    }

    async fn follow_script(&mut self) -> Result<(), Failure> {
        let mut lines = Lines::new(io::stdin())?;
        while let Some(line) = lines.line()? {
            self.gather(import::decode(&line).into_owned()).await?;
        }
        Ok(self.hear_rows().await?)
    }

    /// A grid's rows may arrive as separate lines, so they are gathered until they make a grid.
    async fn gather(&mut self, line: String) -> io::Result<()> {
        let goes_on = !self.rows.is_empty() && !line.contains(char::is_alphabetic);
        if !(goes_on || is_part_of_grid(&line)) || self.rows.len() > import::MAX_BYTES {
            self.hear_rows().await?;
            return self.hear(line).await;
        }
        self.rows += &(line + "\n");
        match import::read_text(&self.rows) {
            Ok(_) | Err(ReadError::Duplicate { .. }) => self.hear_rows().await,
            Err(_) => Ok(()),
        }
    }

    /// The border under a grid that has been read is no request.
    fn awaits_rows(&self) -> bool {
        self.rows.contains(char::is_alphanumeric)
    }

    async fn hear_rows(&mut self) -> io::Result<()> {
        let (is_request, rows) = (self.awaits_rows(), take(&mut self.rows));
        if is_request { self.hear(rows).await } else { Ok(()) }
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
        let stamp = Stamp { by: PLAYER, at: SystemTime::now().into(), request: RequestId(rand::random()) };
        match self
            .play
            .handle(Request {
                stamp,
                channel: CHANNEL,
                venue: Venue::Terminal,
                server: None,
                pressed: None,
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
            Some(Subject::Board(picture)) => text_board::draw(picture),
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

/// Whether someone at the keyboard has no more rows to give, so that a faulty grid is answered. Most
/// terminals hand over a paste in one piece; the others send it line by line.
fn ends_paste(rows: &str, line: &str) -> bool {
    const CELLS_IN_BAND: usize = 27;
    let mut runs = line.split(|symbol: char| symbol != '.' && !symbol.is_ascii_digit());
    let is_second_blank = line.is_empty() && rows.ends_with("\n\n");
    let symbols = line.replace(' ', "");
    let is_mistyped_move = rows.is_empty() && symbols.len() < 6 && Digits::from_marks(&symbols).is_some();
    line.contains('\n') || is_second_blank || is_mistyped_move || runs.any(|run| run.len() > CELLS_IN_BAND)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_awaited_until_a_paste_is_plainly_over() {
        for (rows, line, expected) in [
            ("", "53. .7. ...", false),
            ("", "4010", false),
            ("", "4 7 55", true),
            ("", "+-------+-------+-------+-------+", false),
            ("53..7....\n", "", false),
            ("53..7....\n\n", "", true),
            ("", "53..7....\n6..195...", true),
            ("", "53..7....6..195....98....6.8...6...3", true),
        ] {
            assert_eq!(ends_paste(rows, line), expected, "{rows:?} then {line:?}");
        }
    }
}
