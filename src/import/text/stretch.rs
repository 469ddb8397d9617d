//! Sets the words aside, leaving the stretches of each line that could hold cells.

use super::mark::Mark;
use crate::sudoku::Size;

#[derive(Clone, Copy, Debug)]
pub struct Stretch<'a> {
    pub text: &'a str,
    /// It shares a line with words, so it may be part of a title.
    pub among_words: bool,
    pub ends_text: bool,
}

pub fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | ';' | ':' | '|')
}

/// The runs of symbols between separators.
pub fn groups(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|group| !group.is_empty()).map(without_wrapping)
}

pub fn stretches(text: &str) -> Vec<Stretch<'_>> {
    let mut stretches = Vec::new();
    let mut lines = text.split('\n').peekable();
    while let Some(line) = lines.next() {
        let (mut start, mut end) = (0, 0);
        for piece in line.split_inclusive(is_separator) {
            let group = piece.trim_end_matches(is_separator);
            let is_caption = piece.ends_with(':') && group.len() < Size::Four.area();
            if is_caption || is_word(group) {
                stretches.push(Stretch { text: &line[start..end], among_words: true, ends_text: false });
                // A word takes its separator along, unless that is the grid's frame.
                start = end + piece.trim_end_matches('|').len();
            }
            end += piece.len();
        }
        let ends_text = lines.peek().is_none();
        stretches.push(Stretch { text: &line[start..], among_words: start > 0, ends_text });
    }
    stretches.retain(|stretch| stretch.text.contains(|c| c != ' '));
    stretches
}

/// A lone letter may be a label, and a few strays among many cells are typos; neither is a word.
fn is_word(group: &str) -> bool {
    let length = group.chars().count();
    let strays = group.chars().filter(|&symbol| Mark::of(symbol).is_stray()).count();
    let is_like_a_label = length < 4 && group.starts_with(char::is_alphabetic) && !group.contains('.');
    match length {
        _ if group.starts_with('#') || Size::ALL.iter().any(|size| size.name() == group) => true,
        0 | 1 => !group.is_ascii() && !group.starts_with(char::is_alphabetic),
        _ => strays > 0 && (length < 3 || is_like_a_label || strays > 1 + length / 9),
    }
}

/// Frees a one-line grid from emphasis or a sentence's last mark, when its blanks are written otherwise.
fn without_wrapping(group: &str) -> &str {
    if group.len() <= Size::Four.area() || Size::with_area(group.len()).is_some() {
        return group;
    }
    let unwrapped = ['*', '_', '~', '?', '.'].into_iter().find_map(|wrapper| {
        let inner = group.trim_matches(wrapper);
        let has_other_blanks = !inner.contains(wrapper) && inner.chars().any(|c| Mark::of(c) == Mark::Blank);
        (has_other_blanks && Size::with_area(inner.len()).is_some()).then_some(inner)
    });
    unwrapped.unwrap_or(group)
}
