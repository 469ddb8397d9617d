//! From whatever a player sent, as text, files or pictures, to one grid, and on to what it was sent for.

use std::fmt::Debug;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use itertools::Itertools;
use strum::{EnumString, IntoStaticStr};

use super::allowance::Cost;
use super::problem::{Outcome, Problem, amend, refuse};
use super::{Call, HintKind, Message, Reply};
use crate::import::{self, MAX_BYTES, MAX_PICTURE_BYTES, ReadError, Reading, Scan};
use crate::render::{Ink, Picture};
use crate::sudoku::Cells;

const MOST_FILES: usize = 4;

/// Text and files that should hold one grid between them.
#[derive(Clone, Debug, Default)]
pub struct Paste {
    pub text: String,
    pub files: Vec<Arc<dyn File>>,
}

/// A file that is still with whoever it was sent through.
pub trait File: Debug + Send + Sync {
    /// In bytes, as claimed.
    fn size(&self) -> usize;

    /// As claimed. That sets how large it may be; its content decides how it is read.
    fn is_picture(&self) -> bool;

    /// Stops as soon as it has more than `limit` bytes. None if the file could not be had.
    fn fetch(&self, limit: usize) -> BoxFuture<'_, Option<Vec<u8>>>;
}

/// The names are in buttons: add to them, never rename.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Purpose {
    Solve,
    /// Sent without a command. Its sender may want to solve it, so the answer is hidden.
    Bare,
    Hint,
    Nudge,
    New,
    Blank,
}

enum Found {
    Text(Box<Reading>),
    Picture(Scan),
}

impl From<&str> for Paste {
    fn from(text: &str) -> Self {
        Self { text: text.to_owned(), files: Vec::new() }
    }
}

/// What to try next.
pub fn remedy(error: &ReadError) -> &'static str {
    match error {
        ReadError::NoGridFound => {
            "A good picture has the whole grid, sharp, evenly lit and seen from straight above, in print or on a screen."
        }
        ReadError::DamagedPicture | ReadError::NotReadable => {
            "Send a screenshot of the grid, or paste it as text."
        }
        ReadError::PictureTooLong | ReadError::TooManyPixels => {
            "Crop it to the grid, or send a screenshot of it."
        }
        _ => "Give the cells row by row, with `.` for a blank, like this 4x4: `4.1. .... 123. ....`",
    }
}

impl Call<'_> {
    pub(super) async fn serve_paste(&self, paste: Paste, purpose: Purpose) -> Outcome {
        if purpose == Purpose::Blank {
            // Before reading, or the refusal would offer Fix.
            self.check_seen_by_others()?;
        }
        match self.read(paste).await? {
            Found::Text(reading) => self.serve_grid(*reading, purpose).await,
            Found::Picture(scan) => {
                let outcome = match scan.reading() {
                    Ok(reading) => self.serve_grid(reading, purpose).await,
                    Err(clash) => Err(self.refusal_of(&clash, "")),
                };
                amend(outcome, |message| self.show_as_read(message, scan, purpose))
            }
        }
    }

    pub(super) async fn serve_grid(&self, reading: Reading, purpose: Purpose) -> Outcome {
        reading.check_open()?;
        let answer = async {
            if matches!(purpose, Purpose::New | Purpose::Blank) {
                self.check_unranked(&reading.grid).await?;
            }
            match purpose {
                Purpose::Solve | Purpose::Bare => {
                    self.solve_paste(reading, purpose == Purpose::Bare).await.map(Reply::Post)
                }
                Purpose::Hint => self.hint_paste(reading.into(), HintKind::Move).await.map(Reply::Post),
                Purpose::Nudge => self.hint_paste(reading.into(), HintKind::Nudge).await.map(Reply::Post),
                Purpose::New => self.start_pasted(reading).await,
                Purpose::Blank => self.blank(reading).await,
            }
        };
        self.fairly(&reading.grid, answer).await
    }

    /// Pictures are looked at only if the rest holds no grid.
    async fn read(&self, Paste { text, files }: Paste) -> Outcome<Found> {
        let (pictures, texts): (Vec<_>, Vec<_>) = files.into_iter().partition(|file| file.is_picture());
        let mut outcomes = vec![
            self.work(move || import::read_text(&text).map(|reading| Found::Text(reading.into()))).await?,
        ];
        outcomes.extend(self.read_files(texts).await?);
        let mut found = only_grid(outcomes);
        let has_grid = matches!(found, Ok(_) | Err(ReadError::Duplicate { .. } | ReadError::SeveralGrids));
        if !has_grid && !pictures.is_empty() {
            found = only_grid(self.read_files(pictures).await?);
        }
        found.map_err(|error| self.unreadable(&error))
    }

    async fn read_files(&self, files: Vec<Arc<dyn File>>) -> Outcome<Vec<Result<Found, ReadError>>> {
        if files.len() > MOST_FILES {
            return refuse(format!(
                "That is {} files, and I read up to {MOST_FILES}. Send me just the one with the grid.",
                files.len()
            ));
        }
        let mut outcomes = Vec::new();
        for file in files {
            let (limit, too_long) = if file.is_picture() {
                (MAX_PICTURE_BYTES, ReadError::PictureTooLong)
            } else {
                (MAX_BYTES, ReadError::TextTooLong)
            };
            outcomes.push(if file.size() > limit {
                Err(too_long)
            } else {
                self.read_file(&*file, limit).await?
            });
        }
        Ok(outcomes)
    }

    async fn read_file(&self, file: &dyn File, limit: usize) -> Outcome<Result<Found, ReadError>> {
        if file.is_picture() {
            self.play.charge(self.stamp, self.venue, Cost::Heavy)?;
        }
        let slot = self.file_slot(file.is_picture()).await?;
        let Some(bytes) = file.fetch(limit).await else {
            return refuse("I couldn't download that file. Send it again, or paste the grid as text.");
        };
        if import::is_picture(&bytes) {
            return match import::memory_to_read(&bytes) {
                Ok(memory) => {
                    self.work_on_picture(slot, memory, move || {
                        import::read_picture(&bytes).map(Found::Picture)
                    })
                    .await
                }
                Err(error) => Ok(Err(error)),
            };
        }
        if file.is_picture() && bytes.len() > MAX_BYTES {
            return Ok(Err(ReadError::NotReadable));
        }
        self.work(move || import::read_bytes(&bytes).map(|reading| Found::Text(reading.into()))).await
    }

    pub(super) fn unreadable(&self, error: &ReadError) -> Problem {
        self.refusal_of(error, remedy(error))
    }

    fn refusal_of(&self, error: &ReadError, remedy: &str) -> Problem {
        let figure = match error {
            ReadError::Duplicate { grid, clash } => {
                let pair = Cells::from(clash.cell) | clash.with;
                Some(self.figure(Picture::new(grid, grid.filled()).inked(pair, Ink::Error)))
            }
            _ => None,
        };
        Problem::refused(Message { figure, ..Message::private(format!("{error} {remedy}").trim_end()) })
    }
}

/// A part with no attempt at a grid in it, such as a greeting beside a file, is passed over.
fn only_grid(outcomes: Vec<Result<Found, ReadError>>) -> Result<Found, ReadError> {
    let is_idle = |outcome: &Result<_, _>| {
        matches!(outcome, Err(ReadError::Empty | ReadError::NotReadable | ReadError::NoGridFound))
    };
    let (mut idle, attempts): (Vec<_>, Vec<_>) = outcomes.into_iter().partition(is_idle);
    let found: Vec<_> = attempts.into_iter().try_collect()?;
    let grid = |found: &Found| match found {
        Found::Text(reading) => reading.grid,
        Found::Picture(scan) => scan.grid,
    };
    match found.into_iter().unique_by(grid).at_most_one() {
        Ok(Some(only)) => Ok(only),
        Ok(None) => idle.pop().unwrap_or(Err(ReadError::Empty)),
        Err(_) => Err(ReadError::SeveralGrids),
    }
}
