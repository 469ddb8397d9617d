//! A pasted grid in a button's ID, one character a cell, since nothing about a paste is stored.
//!
//! A given is its digit, a digit that a hint has placed is a letter from `a`, and a blank is a dot.
//! Discord counts an ID in characters, so a blank's notes ride in one too.

use crate::app::paste::PasteState;
use crate::import::Reading;
use crate::sudoku::{Digit, Digits, Grid};

/// This, plus a bit for each note.
const NOTES_BASE: u32 = '一' as u32;

pub fn pack(state: impl Into<PasteState>) -> String {
    let PasteState { paste, grid } = state.into();
    let symbol = |cell| match (paste.grid[cell], grid[cell], paste.notes[cell]) {
        (Some(given), ..) => Some(given.to_char()),
        (_, Some(hinted), _) => Some((b'a' + hinted.index() as u8).into()),
        (.., Digits::NONE) => Some('.'),
        (.., notes) => char::from_u32(NOTES_BASE + notes.iter().map(|digit| 1 << digit.index()).sum::<u32>()),
    };
    grid.size().cells().iter().filter_map(symbol).collect()
}

pub fn unpack(code: &str) -> Option<PasteState> {
    let givens: String =
        code.chars().map(|symbol| if symbol.is_ascii_digit() { symbol } else { '.' }).collect();
    let mut state = PasteState::from(Reading::from(Grid::from_line(&givens)?));
    let digits = state.grid.size().digits();
    for (cell, symbol) in state.grid.size().cells().iter().zip(code.chars()) {
        match (symbol, u32::from(symbol).checked_sub(NOTES_BASE)) {
            ('.' | '1'..='9', _) => {}
            ('a'..='i', _) => {
                let hinted = Digit::new(symbol as u8 - b'a' + 1).filter(|&digit| digits.contains(digit))?;
                state.grid.set(cell, Some(hinted));
            }
            (_, Some(bits @ ..512)) => {
                state.paste.notes[cell] =
                    digits.iter().filter(|digit| bits >> digit.index() & 1 == 1).collect();
            }
            _ => return None,
        }
    }
    state.checked()
}
