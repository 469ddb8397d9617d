//! Pasted text or a picture in, a position out.
//!
//! Knows nothing of games or Discord.

mod error;
pub mod picture;
pub mod programs;
mod reading;
mod several;
mod text;

pub use error::{Layout, ReadError};
pub use picture::{MAX_PICTURE_BYTES, MAX_PIXELS, Scan, is_picture, memory_to_read, read_picture};
pub use reading::{Progress, Reading};

/// The longest text that is read.
pub const MAX_BYTES: usize = 64 * 1024;

type Read = Result<Reading, ReadError>;

/// Finds the one position in a text.
pub fn read_text(text: &str) -> Result<Reading, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TextTooLong);
    }
    if let Some(grid) = text::plain_line(text.trim_ascii().as_bytes()) {
        return Reading::from(grid).checked();
    }
    let Some((mut found, rest)) = programs::find(text) else { return text::read_grid(text) };
    let beside = grids_beside(found.first().and_then(|read| read.as_ref().ok()), &rest);
    // Beside a whole grid, a broken code is most likely a link to the same puzzle that was cut short.
    found.retain(|read| beside.is_empty() || *read != Err(ReadError::DamagedCode));
    several::only(found.into_iter().chain(beside.into_iter().map(Ok))).unwrap_or(Err(ReadError::Empty))
}

/// What is said beside a program's code is no attempt at a grid, unless it is a whole one.
fn grids_beside(code: Option<&Reading>, text: &str) -> Vec<Reading> {
    let reads = match text::read_grid(text) {
        Err(ReadError::SeveralGrids(puzzles)) => puzzles,
        read => vec![read],
    };
    // The export of a guest grid gives its few givens too, and they are no second puzzle.
    let is_part_of_code = |grid| code.is_some_and(|code| !code.has_notes() && code.grid.holds(&grid));
    let is_puzzle = |reading: &Reading| !reading.grid.filled().is_empty() && !is_part_of_code(reading.grid);
    reads.into_iter().flatten().filter(is_puzzle).collect()
}

/// Reads a text file in UTF-8, or in the encoding that its byte order mark names.
pub fn read_bytes(bytes: &[u8]) -> Result<Reading, ReadError> {
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(MAX_BYTES)]);
    if is_binary(&text) {
        return Err(ReadError::NotReadable);
    }
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TextTooLong);
    }
    // Bad bytes do no harm in a title. If no whole grid is found, they are the likely cause.
    read_text(&text).map_err(|error| match error {
        ReadError::Duplicate { .. } | ReadError::SeveralGrids(_) => error,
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
        assert_eq!(read_bytes(&b"\0\0\0\x18ftypheic\x01".repeat(MAX_BYTES)), Err(ReadError::NotReadable));
        assert_eq!(read_bytes(&[b"\x01\0\xff\n", P.as_bytes()].concat()), Err(ReadError::NotReadable));
    }
}
