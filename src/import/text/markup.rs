//! Undoes the markup that is made of the same symbols as cells and borders.

use itertools::Itertools;

use super::stretch::is_separator;
use crate::sudoku::Size;

pub fn remove(text: &str) -> String {
    plain_digits(&tight_rules(&without_spoiler(&without_tags(&plain_blanks(text)))))
}

/// `-1` is one blank, unless other short groups show that a hyphen alone is.
fn plain_blanks(text: &str) -> String {
    let is_like_cells = |group: &&str| {
        group.len() <= Size::Four.side() && group.contains('-') && !group.contains(char::is_alphabetic)
    };
    if !text.contains("-1") {
        return text.to_owned();
    }
    let hyphenated = text.split(is_gap).filter(is_like_cells);
    let (blanks, others): (Vec<_>, Vec<_>) = hyphenated.partition(|&group| group == "-1");
    // A title may hold a dash, and a border a few.
    let others = others.iter().filter(|&&group| group != "---").count();
    if blanks.len() < Size::Four.side() * (1 + others) {
        return text.to_owned();
    }
    let pieces = text.split_inclusive(is_gap);
    pieces
        .map(
            |piece| {
                if piece.trim_end_matches(is_gap) == "-1" {
                    piece.replace("-1", ".")
                } else {
                    piece.to_owned()
                }
            },
        )
        .collect()
}

fn is_gap(symbol: char) -> bool {
    is_separator(symbol) || matches!(symbol, '\n' | '[' | ']' | '{' | '}' | '(' | ')' | '"')
}

/// Discord writes mentions, custom emoji and times as tags that hold long numbers.
fn without_tags(text: &str) -> String {
    let mut parts = text.split('<');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_tag = ["@", "#", ":", "a:", "t:"].iter().any(|start| part.starts_with(start));
        plain.extend(match part.split_once('>') {
            Some((tag, after)) if is_tag && !tag.contains(char::is_whitespace) => ["\n", after],
            _ => ["<", part],
        });
    }
    plain
}

/// Only one spoiler around all the other bars: more double bars may be borders or empty cells.
fn without_spoiler(text: &str) -> String {
    let parts = text.split_once("||").and_then(|(before, rest)| Some((before, rest.rsplit_once("||")?)));
    match parts {
        Some((before, (inner, after)))
            if !before.contains('|') && !inner.contains("||") && !after.contains('|') =>
        {
            [before, inner, after].join("\n")
        }
        _ => text.to_owned(),
    }
}

/// Makes one piece of a table's `| --- | --- |`. A lone `| --- |` lies between two rows' frames.
fn tight_rules(text: &str) -> String {
    if !text.contains("- |") && !text.contains(": |") {
        return text.to_owned();
    }
    let is_dashes = |part: &str| {
        let part = part.trim_matches(' ');
        part.len() > 1 && part.bytes().all(|byte| matches!(byte, b'-' | b':'))
    };
    let parts = text.split('|').collect_vec();
    let runs = parts.chunk_by(|one, next| is_dashes(one) && is_dashes(next));
    let tight = runs.flat_map(|run| run.iter().map(|part| if run.len() > 1 { part.trim() } else { part }));
    tight.collect_vec().join("|")
}

/// `**5**` is 5, and so are `5.`, `5.0` and `5.00e+00` where every number is written so.
fn plain_digits(text: &str) -> String {
    let (mut floats, mut dotted) = (0, 0);
    for group in text.split(is_gap) {
        match group.as_bytes() {
            // Row labels are written `1.` too, so it takes a whole grid of those.
            [b'0'..=b'9', b'.'] => floats += 1,
            _ if is_float(group) => floats += Size::Four.side(),
            [b'.', _, ..] => dotted += 1,
            _ => {}
        }
    }
    let has_floats = floats >= Size::Four.area() && dotted == 0;
    if !has_floats && !text.contains("**") {
        return text.to_owned();
    }
    let mut plain = String::with_capacity(text.len());
    for piece in text.split_inclusive(is_gap) {
        let (group, gap) = piece.split_at(piece.trim_end_matches(is_gap).len());
        let group = match group.as_bytes() {
            [b'*', b'*', symbol, b'*', b'*'] if symbol.is_ascii_alphanumeric() => &group[2..3],
            _ if has_floats && is_float(group) => &group[..1],
            _ => group,
        };
        plain.extend([group, gap]);
    }
    plain
}

fn is_float(group: &str) -> bool {
    let Some(tail) = group.strip_prefix(|c: char| c.is_ascii_digit()) else { return false };
    match tail.strip_suffix("+00").and_then(|tail| tail.strip_suffix(['e', 'E'])) {
        Some(fraction) => matches!(fraction.trim_end_matches('0'), "" | "."),
        None => matches!(tail, "." | ".0"),
    }
}
