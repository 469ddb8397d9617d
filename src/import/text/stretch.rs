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
            let rest = &line[end + piece.len()..];
            let is_numbering =
                start > 0 && start == end && piece.ends_with(' ') && numbers_a_list(group, rest);
            if is_caption || is_numbering || is_word(group) || (group == "#" && is_comment(rest)) {
                stretches.push(Stretch { text: &line[start..end], among_words: true, ends_text: false });
                // A word takes its separator along, unless that is the grid's frame.
                start = end + piece.trim_end_matches('|').len();
            }
            end += piece.len();
        }
        let ends_text = lines.peek().is_none();
        stretches.push(Stretch { text: &line[start..], among_words: start > 0, ends_text });
    }
    // The bar before a worded label is no row.
    stretches.retain(|stretch| !matches!(stretch.text.trim_matches(' '), "" | "|"));
    stretches
}

/// In `Sudoku 7 5,3,0` the 7 is the title's: the cells are parted otherwise.
fn numbers_a_list(group: &str, rest: &str) -> bool {
    is_number(group)
        && rest.find(is_separator).is_some_and(|at| at > 0 && rest[at..].starts_with([',', ';', '\t']))
}

/// Short enough to be a title's, and too short to be a row.
pub fn is_number(group: &str) -> bool {
    (1..Size::Four.side()).contains(&group.len())
        && group != "0"
        && group.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a lone `#` opens a comment or a heading; if not, it is in a cell.
fn is_comment(rest: &str) -> bool {
    let next: Vec<_> = groups(rest).take(3).collect();
    next.first().is_some_and(|group| group.len() > 1) || next == ["1", "2", "3"] || next == ["A", "B", "C"]
}

/// A lone letter may be a label, and a few strays among many cells are typos; neither is a word.
fn is_word(group: &str) -> bool {
    if group.len() <= 1 {
        return false;
    }
    let length = group.chars().count();
    let strays = group.chars().filter(|&symbol| Mark::of(symbol).is_stray()).count();
    let is_like_a_label = length < 4 && group.starts_with(['r', 'R', 'c', 'C']) && !group.contains('.');
    match length {
        _ if group.starts_with('#') || Size::ALL.iter().any(|size| size.name() == group) => true,
        1 => !group.starts_with(char::is_alphabetic),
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
