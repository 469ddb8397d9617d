//! Pencil-mark grids with marks in their cells, as HoDoKu, forums and SudoCue write them.
//!
//! `*257`, `#19` and `A35` are cells of a pattern, and the `-` of `4-57` or `-457` shows what a step would
//! remove. The step has not been taken, so all their digits are notes. `u5` is an entry.

use itertools::Itertools;

use super::Findings;
use super::content::{Content, position, puzzle};
use crate::import::Read;
use crate::sudoku::{Digit, Digits, Size};

const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// With fewer, the marks may be blanks or typos.
const MIN_OPEN_CELLS: usize = 4;

pub fn read(text: &str) -> Option<Findings> {
    let text = text.replace("\\n", "\n").replace(['\\', '\u{feff}'], "");
    // Labels lie outside a frame.
    in_rows(&text, inside_frame).or_else(|| in_rows(&text, |line| line)).or_else(|| in_one_line(&text))
}

fn in_rows(text: &str, cells_of: fn(&str) -> &str) -> Option<Findings> {
    let is_row = |line: &&str| {
        let words = words(cells_of(line));
        words.clone().count() == Size::Nine.side() && words.map(content).all(|cell| cell.is_some())
    };
    let (rows, rest): (Vec<_>, Vec<_>) = text.split(['\n', '\r']).partition(is_row);
    let cells = rows.into_iter().flat_map(|row| words(cells_of(row))).collect_vec();
    Some((grids(&cells)?, rest.join("\n")))
}

/// A chat box may have turned the line breaks into spaces.
fn in_one_line(text: &str) -> Option<Findings> {
    let found = [inside_frame(text), text].into_iter().find_map(|text| {
        let words = words(text).collect_vec();
        let found = words.split(|word| content(word).is_none()).filter_map(grids).concat();
        (!found.is_empty()).then_some(found)
    });
    Some((found?, String::new()))
}

/// None unless the words make whole grids, and some word is one that the general reader does not know.
fn grids(words: &[&str]) -> Option<Vec<Read>> {
    if !words.len().is_multiple_of(Size::Nine.area()) {
        return None;
    }
    let is_entry = |word: &&str| matches!(content(word), Some(Content::Entry(_)));
    let is_open = |word: &&&str| matches!(content(word), Some(Content::Notes(notes)) if !notes.is_empty());
    let is_marked = |word: &&str| word.len() > 1 && Digits::from_marks(word).is_none();
    let has_pattern = words.iter().filter(is_open).count() >= MIN_OPEN_CELLS && words.iter().any(is_marked);
    if !has_pattern && !words.iter().any(is_entry) {
        return None;
    }
    let grid = |words: &[&str]| {
        let contents = words.iter().map(|word| content(word));
        if words.iter().any(is_entry) { position(contents) } else { puzzle(contents) }
    };
    words.chunks(Size::Nine.area()).map(grid).collect()
}

fn inside_frame(text: &str) -> &str {
    text.split_once(BARS).and_then(|(_, rest)| rest.rsplit_once(BARS)).map_or("", |(inside, _)| inside)
}

/// Without the borders.
fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_gap = |symbol: char| symbol.is_whitespace() || matches!(symbol, '|' | '`' | '─'..='╿');
    let is_border = |word: &str| word.len() > 2 && word.chars().all(|symbol| "-=+.:'*".contains(symbol));
    text.split(is_gap).filter(move |word| !word.is_empty() && !is_border(word))
}

fn content(word: &str) -> Option<Content> {
    if matches!(word, "." | "0") {
        return Some(Content::EMPTY);
    }
    if let Some(entry) = word.strip_prefix('u').and_then(Digits::from_marks).and_then(Digits::sole) {
        return Some(Content::Entry(entry));
    }
    let unsigned = word.trim_matches(['*', '#', '@', '^', '%', '-']);
    // `r1` and `C1` are labels.
    let is_letter =
        |symbol: char| symbol.is_ascii_alphabetic() && (unsigned.len() > 2 || "AB".contains(symbol));
    let marks = unsigned.strip_prefix(is_letter).or(unsigned.strip_suffix(is_letter)).unwrap_or(unsigned);
    let marks = marks.chars().filter(|&symbol| symbol != '-');
    let digits: Digits = marks.clone().map(Digit::from_char).collect::<Option<_>>()?;
    (!digits.is_empty() && digits.len() == marks.count()).then(|| Content::of_candidates(digits))
}
