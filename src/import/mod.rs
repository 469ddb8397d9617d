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
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    if is_binary(&text) {
        return Err(ReadError::NotReadable);
    }
    // Bad bytes do no harm in a title. If no whole grid is found, they are the likely cause.
    read_text(&text).map_err(|error| match error {
        ReadError::Duplicate { .. } | ReadError::SeveralGrids => error,
        _ if has_bad_bytes => ReadError::NotUtf8,
        _ => error,
    })
}

/// Zeros alone are only invisible characters. With other codes that no text has, they mark a file whose
/// bytes could spell a grid by chance.
fn is_binary(text: &str) -> bool {
    let is_junk = |symbol| matches!(symbol, '\x01'..='\x08' | '\x0e'..='\x1f' | char::REPLACEMENT_CHARACTER);
    text.trim_end_matches('\0').contains('\0') && text.contains(is_junk)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::samples::{P, grid};

    fn utf_16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn a_grid_reads_the_same_however_it_was_saved() {
        let plain = "Puzzle\r\n4.1.\r\n....\r\n123.\r\n....\r\n";
        let marked = format!("\u{feff}Grille d’été\r\n{}", plain.replace('.', "·"));
        for file in [
            marked.as_str().into(),
            utf_16(&marked, u16::to_le_bytes),
            utf_16(&marked, u16::to_be_bytes),
            utf_16(plain, u16::to_le_bytes),
            utf_16(plain, u16::to_be_bytes),
            [b"Grille d\x92\xe9t\xe9\r\n", plain.as_bytes()].concat(),
        ] {
            assert_eq!(read_bytes(&file), Ok(grid(P).into()), "{file:?}");
        }
    }

    #[test]
    fn bytes_that_are_not_utf_8_are_never_guessed_at() {
        assert_eq!(
            read_bytes(b"4\xb71\xb7\n\xb7\xb7\xb7\xb7\n123\xb7\n\xb7\xb7\xb7\xb7"),
            Err(ReadError::NotUtf8)
        );
        assert_eq!(read_bytes(&[b"\x01\0\xff\n", P.as_bytes()].concat()), Err(ReadError::NotReadable));
    }
}
