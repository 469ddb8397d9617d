//! Guesses at where the lines ended before the text was pasted.

use itertools::Itertools;

use super::stretch::{groups, is_number, stretches};
use crate::sudoku::Size;

/// No chat box holds more, so a longer text came from a file and has kept its lines.
const MAX_GUESSED_BYTES: usize = 8 * 1024;

/// The text as it stands, then each different guess.
pub fn layouts(text: &str) -> Vec<String> {
    let mut layouts = vec![text.to_owned()];
    if text.len() <= MAX_GUESSED_BYTES {
        layouts.extend(guesses(text));
        if let Some(untitled) = without_title_number(text) {
            layouts.extend(guesses(&untitled));
            layouts.push(untitled);
        }
    }
    layouts.into_iter().unique().collect()
}

fn guesses(text: &str) -> impl Iterator<Item = String> {
    let framed = bars_per_row(text).filter_map(|bars| break_after_bars(text, bars));
    let unspaced = text.replace(", ", ",").replace("; ", ";").replace(' ', "\n");
    [text.replace(' ', "\n"), joined(text), unspaced]
        .into_iter()
        .chain(framed)
        .chain(break_between_fields(text))
}

/// Ends the title after the number that follows its words, where the grid shares their line.
fn without_title_number(text: &str) -> Option<String> {
    let body = stretches(text).into_iter().find(|stretch| groups(stretch.text).nth(2).is_some())?;
    let (title, rest) = text.split_at(body.text.as_ptr().addr() - text.as_ptr().addr());
    let (number, rest) = rest.split_once(' ')?;
    let follows_word =
        body.among_words && title.strip_suffix(' ')?.ends_with(|c: char| !c.is_numeric() && c != ':');
    (follows_word && is_number(number)).then(|| format!("{title}\n{rest}"))
}

/// Runs the lines together, but for a title's numbers, which must never make up for missing cells.
fn joined(text: &str) -> String {
    let parts = stretches(text).into_iter().map(|stretch| {
        let symbols: usize = groups(stretch.text).map(str::len).sum();
        if stretch.among_words && symbols < Size::Four.area() / 2 { "\n" } else { stretch.text }
    });
    parts.collect::<Vec<_>>().join(" ")
}

/// Where a square's delimiters are all there is, each row's last field shares its place with the next's first.
fn break_between_fields(text: &str) -> Option<String> {
    let delimiter = [';', ','].into_iter().find(|&delimiter| text.contains(delimiter))?;
    let total = text.matches(delimiter).count();
    let per_row = Size::ALL.map(Size::side).into_iter().find(|side| side * (side - 1) == total)? - 1;
    let mut broken = String::new();
    for (index, field) in text.split_inclusive(delimiter).enumerate() {
        if index % per_row == 0 && (1..total).contains(&index) {
            let (last, first) = field.rsplit_once(' ').filter(|_| !field.contains('\n'))?;
            broken.extend([last, "\n", first]);
        } else {
            broken.push_str(field);
        }
    }
    Some(broken)
}

/// The ways to share the bars among the rows of a framed grid, with or without a heading.
fn bars_per_row(text: &str) -> impl Iterator<Item = usize> {
    let total = text.matches('|').count();
    Size::ALL.into_iter().flat_map(move |size| {
        let (side, boxes) = (size.side(), size.side() / size.box_width());
        // Around the boxes, around the cells, or around the cells and a label.
        [boxes + 1, side + 1, side + 2]
            .into_iter()
            .filter(move |bars| [side, side + 1].map(|rows| rows * bars).contains(&total))
    })
}

/// Ends a line at every so many bars, provided that no more than a label lies between the frames.
fn break_after_bars(text: &str, bars: usize) -> Option<String> {
    let (title, rest) = text.split_once('|')?;
    let parts: Vec<_> = rest.split('|').collect();
    let is_label = |part: &str| part.trim().trim_end_matches('.').len() <= 1;
    // A title ends where the frame begins, but a label stays with its row.
    let (title, label) = title.split_at(title.trim_end().rfind([' ', '\n']).unwrap_or(0));
    let next_has_label = !parts.get(bars - 1)?.trim().is_empty();
    let gap = if is_label(label) && next_has_label { "" } else { "\n" };
    let mut broken = format!("{title}\n{label}{gap}");
    for (part, count) in parts.iter().zip(1..) {
        let ends_row = count % bars == 0;
        if ends_row && count < parts.len() && !part.lines().all(is_label) {
            return None;
        }
        broken.extend([if ends_row { "|\n" } else { "|" }, part]);
    }
    Some(broken)
}
