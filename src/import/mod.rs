//! Pasted text in, a grid out.
//!
//! Knows nothing of games or Discord, and never calls the solver.

mod encoding;
mod error;
mod text;

pub use encoding::{decode, utf_16};
pub use error::ReadError;
pub use text::read_text;

use crate::sudoku::{CellMap, Digits, Grid};

/// The longest text that is read.
pub const MAX_BYTES: usize = 64 * 1024;

/// A grid in which no digit repeats. It may have any number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub grid: Grid,
    /// A pencil-mark grid's candidates; empty for any other.
    pub notes: CellMap<Digits>,
}

impl Reading {
    fn checked(self) -> Result<Self, ReadError> {
        match self.grid.first_clash() {
            Some(clash) => Err(ReadError::Duplicate { grid: Box::new(self.grid), clash }),
            None => Ok(self),
        }
    }
}

/// Reads a text file, whatever its encoding.
pub fn read_bytes(bytes: &[u8]) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_BYTES { Err(ReadError::TextTooLong) } else { read_text(&decode(bytes)) }
}
