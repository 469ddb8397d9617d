//! A pasted grid in a button's ID, one character a cell, since nothing about a paste is stored.
//!
//! A given is its digit, an entry is a letter from `A`, a digit that a hint has placed is a letter from `a`,
//! and a blank is a dot. Discord counts an ID in characters, so a blank's notes ride in one too.

use crate::app::paste::PasteState;
use crate::import::Reading;
use crate::sudoku::{Cells, Digit, Digits, Grid};

/// This, plus a bit for each note.
const NOTES_BASE: u32 = '一' as u32;

pub fn pack(state: impl Into<PasteState>) -> String {
    let PasteState { paste, grid } = state.into();
    let entries = paste.entries();
    let symbol = |cell| match (paste.grid[cell], grid[cell], paste.notes[cell]) {
        (Some(given), ..) => Some(given.to_char()),
        (_, Some(entry), _) if entries.contains(cell) => Some((b'A' + entry.index() as u8).into()),
        (_, Some(hinted), _) => Some((b'a' + hinted.index() as u8).into()),
        (.., Digits::NONE) => Some('.'),
        (.., notes) => char::from_u32(NOTES_BASE + u32::from(notes.mask())),
    };
    grid.size().cells().iter().filter_map(symbol).collect()
}

pub fn unpack(code: &str) -> Option<PasteState> {
    unpack_unchecked(code)?.checked()
}

/// For a misread picture, whose digits may clash.
pub fn unpack_unchecked(code: &str) -> Option<PasteState> {
    let givens: String =
        code.chars().map(|symbol| if symbol.is_ascii_digit() { symbol } else { '.' }).collect();
    let mut state = PasteState::from(Reading::from(Grid::from_line(&givens)?));
    let digits = state.grid.size().digits();
    let mut entries = Cells::NONE;
    for (cell, symbol) in state.grid.size().cells().iter().zip(code.chars()) {
        match (symbol, u32::from(symbol).checked_sub(NOTES_BASE)) {
            ('.' | '1'..='9', _) => {}
            ('a'..='i' | 'A'..='I', _) => {
                let digit = Digit::new(symbol.to_ascii_lowercase() as u8 - b'a' + 1);
                state.grid.set(cell, Some(digit.filter(|&digit| digits.contains(digit))?));
                entries = if symbol.is_ascii_uppercase() { entries | cell } else { entries };
            }
            (_, Some(bits)) => state.paste.notes[cell] = Digits::from_mask(bits.try_into().ok()?)? & digits,
            _ => return None,
        }
    }
    state.paste = state.paste.at(state.grid.only(state.paste.grid.filled() | entries));
    Some(state)
}
