//! From whatever a player sent, as text or as files, to one grid.

use std::fmt::Debug;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use itertools::Itertools;

use super::problem::{Outcome, Problem, refuse};
use super::{Call, Message};
use crate::import::{self, MAX_BYTES, ReadError, Reading};
use crate::render::{Ink, Picture};
use crate::sudoku::Cells;

pub const ACCEPTED_FORM: &str =
    "Give the cells row by row, with `.` for a blank, like this 4x4: `4.1. .... 123. ....`";

const MOST_FILES: usize = 3;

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

    /// Stops as soon as it has more than `limit` bytes. None if the file could not be had.
    fn fetch(&self, limit: usize) -> BoxFuture<'_, Option<Vec<u8>>>;
}

impl From<&str> for Paste {
    fn from(text: &str) -> Self {
        Self { text: text.to_owned(), files: Vec::new() }
    }
}

impl Call<'_> {
    pub(super) async fn read(&self, Paste { text, files }: Paste) -> Outcome<Reading> {
        if files.len() > MOST_FILES {
            return refuse(format!("That is {} files. Send just the one with the grid.", files.len()));
        }
        let mut outcomes = Vec::new();
        for file in files {
            outcomes.push(self.read_file(&*file).await?);
        }
        outcomes.push(self.work(move || import::read_text(&text)).await?);
        only_grid(outcomes).map_err(|error| self.unreadable(error))
    }

    async fn read_file(&self, file: &dyn File) -> Outcome<Result<Reading, ReadError>> {
        if file.size() > MAX_BYTES {
            return Ok(Err(ReadError::TextTooLong));
        }
        let Some(bytes) = file.fetch(MAX_BYTES).await else {
            return refuse("I couldn't download that file. Send it again, or paste the grid as text.");
        };
        self.work(move || import::read_bytes(&bytes)).await
    }

    pub(super) fn unreadable(&self, error: ReadError) -> Problem {
        let figure = match &error {
            ReadError::Duplicate { grid, clash } => {
                let pair = Cells::from(clash.cell) | clash.with;
                Some(self.figure(Picture::new(grid, grid.filled()).inked(pair, Ink::Error)))
            }
            _ => None,
        };
        Problem::refused(Message { figure, ..Message::private(format!("{error} {ACCEPTED_FORM}")) })
    }
}

/// A part with no attempt at a grid in it, such as a greeting beside a file, is passed over.
fn only_grid(outcomes: Vec<Result<Reading, ReadError>>) -> Result<Reading, ReadError> {
    let attempts = outcomes.into_iter().filter(|outcome| *outcome != Err(ReadError::Empty));
    let readings: Vec<_> = attempts.try_collect()?;
    let only = readings.into_iter().unique_by(|reading| reading.grid).at_most_one();
    only.map_err(|_| ReadError::SeveralGrids)?.ok_or(ReadError::Empty)
}
