//! Turns horizontal borders into line breaks. They are often drawn with symbols that may also be blanks.

use itertools::Itertools;

use super::mark::Mark;
use crate::sudoku::Size;

pub fn remove(text: &str) -> String {
    without_rules(&without_strokes(&without_strokes(text, '-'), '_'))
}

/// `- - - + - - -` and `_______` are borders where the stroke comes in long runs and blanks are written otherwise.
fn without_strokes(text: &str, stroke: char) -> String {
    if !text.contains(stroke) {
        return text.to_owned();
    }
    let pieces = text.split_inclusive([' ', '\n']).collect_vec();
    // A run of hyphens without spaces is told from blanks by its length, in `is_rule`.
    let strokes = |piece: &&str| match piece.trim_end() {
        piece if piece.chars().all(|c| c == stroke) && !piece.starts_with("--") => piece.len(),
        _ => 0,
    };
    let is_border = |piece: &&str| strokes(piece) > 0 || matches!(piece.trim_end(), "+" | "|");
    let runs = || pieces.chunk_by(|one, next| is_border(one) && is_border(next) && !one.ends_with('\n'));
    let is_long = |run: &[&str]| run.iter().map(strokes).sum::<usize>() >= Size::Four.side();

    let is_label = |piece: &str| matches!(piece.trim_end().as_bytes(), [b'1'..=b'9', b'.']);
    let is_cells = |piece: &&&str| {
        !piece.contains(char::is_alphabetic)
            && !is_label(piece)
            && !is_date(piece.trim_end())
            && !is_rule(piece.trim_end(), false)
    };
    let rest = runs().filter(|run| !is_long(run)).flatten().filter(is_cells);
    let blanks = rest.flat_map(|piece| piece.chars()).filter(|&symbol| Mark::of(symbol) == Mark::Blank);
    let (alike, unlike): (Vec<_>, Vec<_>) = blanks.partition(|&blank| blank == stroke);
    // A title may hold a few of either.
    if unlike.len() < Size::Four.side() * (1 + alike.len()) {
        return text.to_owned();
    }
    let mut plain = String::with_capacity(text.len());
    for run in runs() {
        match run.iter().positions(|piece| strokes(piece) > 0).minmax().into_option() {
            // A bar at either end may be the frame of a row.
            Some((first, last)) if is_long(run) => {
                plain.extend([&run[..first], &["\n"], &run[last + 1..]].concat())
            }
            _ => plain.extend(run.iter().copied()),
        }
    }
    plain
}

/// Dates go too, since they could pass for rows.
fn without_rules(text: &str) -> String {
    let pieces = || text.split_inclusive([' ', '\n']);
    let among_digits = |piece: &&str| {
        piece.contains(|c: char| c.is_ascii_digit())
            && !piece.contains(char::is_alphabetic)
            && !is_date(piece.trim_end())
    };
    let hyphens_are_blanks = text.contains('-') && {
        let blanks =
            pieces().filter(among_digits).flat_map(str::chars).filter(|&c| Mark::of(c) == Mark::Blank);
        let (hyphens, others): (Vec<_>, Vec<_>) = blanks.partition(|&blank| blank == '-');
        hyphens.len() > 2
            || (!hyphens.is_empty() && others.is_empty())
            || text.chars().all(|c| matches!(c, '-' | '1'..='9' | ' ' | '\n'))
    };
    let is_noise = |piece: &str| is_date(piece) || is_rule(piece, hyphens_are_blanks);
    pieces().map(|piece| if is_noise(piece.trim_end()) { "\n" } else { piece }).collect()
}

fn is_rule(piece: &str, hyphens_are_blanks: bool) -> bool {
    if piece.is_empty() || !piece.chars().all(|c| "-+=|!*:.'`".contains(c)) {
        return false;
    }
    let could_be_blanks = |run: &str| matches!(run.len(), 0..=4 | 6 | 9 | 16 | 36 | 81);
    let is_cells = hyphens_are_blanks
        && !piece.contains(['*', ':', '.'])
        && piece.split(|c| c != '-').all(could_be_blanks);
    piece.contains(['+', '='])
        || (["--", ":-", "|-|"].iter().any(|dashes| piece.contains(dashes)) && !is_cells)
}

fn is_date(piece: &str) -> bool {
    let fits = |shape: &[u8; 10]| {
        piece.bytes().zip(shape).all(|(byte, &slot)| match slot {
            b'd' => byte.is_ascii_digit(),
            b'-' => b"-./".contains(&byte),
            _ => byte == slot,
        })
    };
    piece.len() == 10 && (fits(b"20dd-dd-dd") || fits(b"dd-dd-20dd"))
}
