//! Pasted text or a picture in, a grid out.
//!
//! Knows nothing of games or Discord.

mod error;
pub mod picture;
mod text;

pub use error::ReadError;
pub use picture::{MAX_PICTURE_BYTES, MAX_PIXELS, Scan, is_picture, memory_to_read, read_picture};
pub use text::read_text;

use std::sync::Arc;

use crate::sudoku::{CellMap, Digits, Grid, Rules};

/// The longest text that is read.
pub const MAX_BYTES: usize = 64 * 1024;

/// A grid in which no digit repeats. It may have any number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub grid: Grid,
    /// A pencil-mark grid's candidates; empty for any other.
    pub notes: CellMap<Digits>,
}

impl From<Grid> for Reading {
    fn from(grid: Grid) -> Self {
        Self { grid, notes: CellMap::default() }
    }
}

impl Reading {
    pub fn rules(&self) -> &'static Arc<Rules> {
        Rules::classic(self.grid.size())
    }

    fn checked(self) -> Result<Self, ReadError> {
        match self.rules().first_clash(&self.grid) {
            Some(clash) => Err(ReadError::Duplicate { grid: Box::new(self.grid), clash }),
            None => Ok(self),
        }
    }
}

/// Reads a text file in UTF-8, or in the encoding that its byte order mark names.
pub fn read_bytes(bytes: &[u8]) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TextTooLong);
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if is_binary(&text) { Err(ReadError::NotReadable) } else { read_text(&text) }
}

/// Zeros alone are only invisible characters. With other codes that no text has, they mark a file whose
/// bytes could spell a grid by chance.
fn is_binary(text: &str) -> bool {
    let is_junk = |symbol| matches!(symbol, '\x01'..='\x08' | '\x0e'..='\x1f' | char::REPLACEMENT_CHARACTER);
    text.trim_end_matches('\0').contains('\0') && text.contains(is_junk)
}
