//! The links of f-puzzles and SudokuPad: those that hold their puzzle, and the short ones that do not.

use super::{fpuzzles, lz_string, solo, sudokupad, unescaped};
use crate::import::{Read, ReadError};
use crate::sudoku::Solver;

type Reader = fn(&str, &mut Solver) -> Read;

/// What stands just before the packed JSON, on any of the sites' hosts or without one.
const PREFIXES: [(&str, Reader); 5] = [
    ("load=", fpuzzles::read),
    ("fpuzzles", fpuzzles::read),
    ("fpuz", fpuzzles::read),
    ("scl", sudokupad::read),
    ("ctc", sudokupad::read),
];
/// Sites that keep a puzzle or an address under a short code.
const SHORT_LINK_HOSTS: [&str; 11] = [
    "sudokupad.app",
    "crackingthecryptic.com",
    "cracking-the-cryptic.web.app",
    "f-puzzles.com",
    "tinyurl.com",
    "bit.ly",
    "goo.gl",
    "is.gd",
    "t.co",
    "t.ly",
    "tiny.cc",
];
/// A code or a name is no longer than this.
const MAX_SHORT_PATH: usize = 100;

pub fn read(word: &str, solver: &mut Solver) -> Option<Read> {
    word.match_indices(lz_string::OBJECT).find_map(|(at, _)| {
        let (_, read) = PREFIXES.iter().find(|(prefix, _)| ends_with_word(&word[..at], prefix))?;
        Some(lz_string::unpack(&word[at..]).and_then(|json| read(&json, solver)))
    })
}

/// Why there is no puzzle in this word, if it only tells where to get one.
pub fn without_puzzle(word: &str) -> Option<ReadError> {
    let word = unescaped(word.trim_end());
    let is_short_link = word.match_indices('/').any(|(at, _)| {
        let is_short = (1..=MAX_SHORT_PATH).contains(&word[at + 1..].len());
        is_short && SHORT_LINK_HOSTS.iter().any(|host| ends_with_word(&word[..at], host))
    });
    is_short_link.then_some(ReadError::ShortLink).or(solo::is_seed(&word).then_some(ReadError::Seed))
}

/// In any letter case.
fn ends_with_word(text: &str, word: &str) -> bool {
    let split = text.len().checked_sub(word.len()).and_then(|start| text.split_at_checked(start));
    split.is_some_and(|(before, end)| {
        end.eq_ignore_ascii_case(word) && !before.ends_with(|symbol: char| symbol.is_ascii_alphanumeric())
    })
}
