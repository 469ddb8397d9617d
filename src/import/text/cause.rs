//! Causes of refusal that a count of cells would hide or misstate.

use itertools::Itertools;

use super::boxes;
use super::mark::Mark;
use super::normalise::normalise;
use crate::import::{Layout, ReadError};
use crate::sudoku::Size;

/// The error itself, unless the text as written or as normalised shows what really went wrong.
pub fn behind(error: ReadError, written: &str, text: &str) -> ReadError {
    let cause = match error {
        ReadError::Empty
            if written.matches(|symbol: char| symbol.is_ascii_digit()).count() < Size::Four.side() =>
        {
            None
        }
        ReadError::BadSymbol { .. } => word_in_cell(written),
        ReadError::Empty
        | ReadError::CellCount { .. }
        | ReadError::RowCount { .. }
        | ReadError::RowLength { .. }
        | ReadError::UnevenRows
        | ReadError::BlanksLost => {
            let tall_boxes = boxes::are_framed_tall(text).then_some(ReadError::TallBoxes);
            tall_boxes
                .or_else(|| word_in_cell(written))
                .or_else(|| unknown_layout(written).map(ReadError::UnknownLayout))
        }
        _ => None,
    };
    cause.unwrap_or(error)
}

/// One that names each cell or row, so that its numbers are not just cells.
fn unknown_layout(text: &str) -> Option<Layout> {
    let is_frequent = |sign: &str| text.matches(sign).count() > Size::Nine.side();
    // In these, the cells really are too few or too many.
    let is_known = text.contains("<opensudoku") || text.contains("<td>");
    if !is_known && (text.contains("<?xml") || is_frequent("</") || is_frequent("/>")) {
        return Some(Layout::Xml);
    }
    (text.contains('{') && is_frequent("\":")).then_some(Layout::Json)
}

/// The first field that is a word, in a table that has the shape of a grid.
fn word_in_cell(text: &str) -> Option<ReadError> {
    /// Far more than one grid's table takes.
    const MAX_TABLE_BYTES: usize = 8 * 1024;
    if text.len() > MAX_TABLE_BYTES {
        return None;
    }
    // A chat box may have turned the line breaks into spaces, and a list has brackets around each row.
    let breaks: [&[char]; 3] = [&['\n', '\r'], &['\n', '\r', ' '], &['[', ']']];
    itertools::iproduct!(Size::ALL, breaks, [',', ';', '\t', '|', ' ']).find_map(
        |(size, breaks, delimiter)| {
            let rows = text.split(breaks).filter_map(|line| row(line, delimiter, size)).collect_vec();
            // One row more has a heading on top.
            let heading = rows.len().checked_sub(size.side()).filter(|&extra| extra <= 1)?;
            let (cell, word) =
                size.cells().iter().zip(rows[heading..].concat()).find(|(_, field)| is_word(field))?;
            Some(ReadError::WordInCell { cell, word: word.to_owned() })
        },
    )
}

/// The fields of a line, without a label or a trailing delimiter. None if it is no row of this size.
fn row(line: &str, delimiter: char, size: Size) -> Option<Vec<&str>> {
    let line = line.trim_matches([' ', '|']);
    if !(size.side() - 1..=size.side()).contains(&line.matches(delimiter).count()) {
        return None;
    }
    let fields = line.split(delimiter).map(|field| field.trim().trim_matches('"')).collect_vec();
    let has_label = fields.len() > size.side() && !line.ends_with(delimiter);
    let fields = &fields[usize::from(has_label)..][..size.side()];
    let has_digit = fields.iter().any(|field| matches!(field.as_bytes(), [b'0'..=b'9']));
    let is_blank = fields.iter().all_equal() && !fields[0].contains("--");
    (has_digit || is_blank).then(|| fields.to_vec())
}

fn is_word(field: &str) -> bool {
    let plain = normalise(field);
    let is_cell = Mark::of_group(plain.trim()).is_some();
    !is_cell && plain.contains(char::is_alphabetic) && !field.contains(['[', ':'])
}
