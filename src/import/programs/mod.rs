//! Positions as other programs write them. Each format has a signature, and a small parser of its own.
//!
//! A parser finds nothing unless the text bears its signature, so the general reader gets all the rest.

mod coach;
mod content;
mod gnome;
pub mod hodoku;
mod marked;
mod open_sudoku;
mod sadman;
mod slots;
pub mod solo;
pub mod sudokuwiki;
#[cfg(test)]
mod tests;

use super::{Read, Reading};

/// What was found, and the text that is left for the general reader.
type Findings = (Vec<Read>, String);

/// The formats that take many lines.
const DOCUMENTS: [fn(&str) -> Option<Findings>; 4] =
    [open_sudoku::read, sadman::read, slots::read_lines, marked::read];
/// The formats that are one word, among whatever else was said.
const WORDS: [fn(&str) -> Option<Read>; 5] =
    [coach::read, sudokuwiki::read, solo::read, gnome::read, slots::read];
/// No word of any format is shorter.
const MIN_WORD_BYTES: usize = 8;

/// None if the text holds nothing in any of the formats.
pub(super) fn find(text: &str) -> Option<Findings> {
    if let Some(findings) = DOCUMENTS.iter().find_map(|read| read(text)) {
        return Some(findings);
    }
    let (mut found, mut rest) = (Vec::new(), String::new());
    for line in text.split_inclusive(['\n', '\r']) {
        let mut others = String::new();
        for word in line.split_inclusive(char::is_whitespace) {
            match read_word(word.trim_end()) {
                Some(read) => found.push(read),
                None => others.push_str(word),
            }
        }
        let library_lines = hodoku::read(&others);
        if library_lines.is_empty() {
            rest.push_str(&others);
        }
        found.extend(library_lines);
    }
    (!found.is_empty()).then_some((found, rest))
}

/// One word that reads back as this position, whatever its rules.
pub fn write(reading: &Reading) -> String {
    sudokuwiki::write(reading)
}

fn read_word(word: &str) -> Option<Read> {
    if word.len() < MIN_WORD_BYTES { None } else { WORDS.iter().find_map(|read| read(word)) }
}

/// The runs of letters and digits in some text. The first is empty if the text begins otherwise.
fn codes(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_ascii_alphanumeric())
}
