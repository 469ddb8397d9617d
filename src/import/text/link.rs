//! Spells out Sudoku Exchange's shortened links. Other links carry their cells in the clear, or have none.

use std::iter;

use crate::import::MAX_BYTES;
use crate::sudoku::Size;

/// The symbol at position `v` stands for the digit `v % 10`, followed by `v / 10` blanks.
const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// A link grows fivefold, and a few are enough to show that there are several puzzles.
const MAX_EXPANDED_BYTES: usize = MAX_BYTES / 2;

pub fn expand(text: &str) -> String {
    text.split_inclusive(char::is_whitespace).fold(String::new(), |mut expanded, word| {
        match puzzle_in(word).filter(|_| expanded.len() < MAX_EXPANDED_BYTES) {
            Some(code) => expanded.extend(cells(code).chain([':'])),
            None if word.contains("://") => expanded.extend(word.split_inclusive('/').map(without_id)),
            None => expanded.push_str(word),
        }
        expanded
    })
}

/// The numbers in a link to a message or a post could pass for cells.
fn without_id(segment: &str) -> &str {
    const LONGEST_ID: usize = 20;
    let rest = segment.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_id = (Size::Four.area() + 1..=LONGEST_ID).contains(&(segment.len() - rest.len()));
    if is_id && rest.trim_end_matches('/').trim().is_empty() { rest } else { segment }
}

fn puzzle_in(word: &str) -> Option<&str> {
    let (_, address) = word.split_once("sudokuexchange.")?;
    let value = address.split(['?', '&']).find_map(|parameter| parameter.strip_prefix("s="))?;
    value.split(|c| !ALPHABET.contains(c)).next()
}

fn cells(code: &str) -> impl Iterator<Item = char> {
    // A code holds at most a symbol a cell; twice that is enough to show that it is too long.
    code.chars().take(160).filter_map(|symbol| ALPHABET.find(symbol)).flat_map(|value| {
        iter::once(char::from(b'0' + (value % 10) as u8)).chain(iter::repeat_n('0', value / 10))
    })
}
