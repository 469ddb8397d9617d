//! 729 characters: nine places a cell, each with its own digit or a dot. A lone candidate counts as a digit.

use super::Findings;
use super::content::{Content, puzzle};
use crate::import::Read;
use crate::sudoku::{Digits, Size};

const LENGTH: usize = Size::Nine.side() * Size::Nine.area();

pub fn read(word: &str) -> Option<Read> {
    let run = word.split(|symbol| !is_slot(symbol)).find(|run| run.len() >= LENGTH)?;
    // One more dot may end a sentence.
    let slots = if run.len() == LENGTH { run } else { run.strip_suffix('.')? };
    reading(slots)
}

/// The same, broken into lines or spaced into cells.
pub fn read_lines(text: &str) -> Option<Findings> {
    let is_cells = |word: &&str| word.len().is_multiple_of(Size::Nine.side()) && word.chars().all(is_slot);
    let words = text.split(|symbol: char| symbol.is_whitespace() || matches!(symbol, '|' | '`'));
    let slots: String = words.filter(|word| word.len() < LENGTH).filter(is_cells).collect();
    Some((vec![reading(&slots)?], String::new()))
}

fn is_slot(symbol: char) -> bool {
    symbol.is_ascii_digit() || symbol == '.'
}

fn reading(slots: &str) -> Option<Read> {
    // Each cell has a digit or more, which tells this from nine empty grids.
    if slots.len() != LENGTH || slots.matches(|slot| matches!(slot, '1'..='9')).count() < Size::Nine.area() {
        return None;
    }
    puzzle(slots.as_bytes().chunks(Size::Nine.side()).map(|cell| {
        let filled = Size::Nine.digits().iter().zip(cell).filter(|(_, slot)| !matches!(slot, b'.' | b'0'));
        let digits = filled.map(|(digit, &slot)| (char::from(slot) == digit.to_char()).then_some(digit));
        digits.collect::<Option<Digits>>().map(Content::of_candidates)
    }))
}
