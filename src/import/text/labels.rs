//! Row and column labels: marks that count `1 2 3` or `A B C` beside a grid of the right width.

use super::mark::Mark;
use super::split::Row;
use crate::sudoku::Size;

/// Chess-style lettering skips the I, and programmers count from 0.
const SEQUENCES: [&str; 6] = ["123456789", "ABCDEFGHI", "abcdefghi", "ABCDEFGHJ", "abcdefghj", "012345678"];

/// Whether these marks count up from the start.
fn are_labels(marks: impl Iterator<Item = Option<Mark>> + Clone) -> bool {
    SEQUENCES.iter().any(|labels| {
        let mut labels = labels.chars().map(Mark::of);
        marks.clone().all(|mark| mark.is_some() && mark == labels.next())
    })
}

pub fn is_heading(marks: &[Mark]) -> bool {
    are_labels(marks.iter().copied().map(Some))
}

/// Removes the labels on either side of every labelled block of rows.
pub fn strip(rows: &mut [Row]) {
    for side in Size::ALL.map(Size::side) {
        // From the bottom, lest a heading's blank corner pass for the label 0.
        for end in (side..=rows.len()).rev() {
            let block = &mut rows[end - side..end];
            if has_room(block) && are_labels(block.iter().map(|row| row.marks.last().copied())) {
                block.iter_mut().for_each(|row| row.marks.truncate(row.marks.len() - 1));
            }
            if has_room(block) && are_labels(block.iter().map(|row| row.marks.first().copied())) {
                // The full stop of `1.` is part of the label.
                let has_stop = |row: &Row| row.marks.len() == side + 2 && row.marks[1] == Mark::Blank;
                let width = if block.iter().all(has_stop) { 2 } else { 1 };
                block.iter_mut().for_each(|row| drop(row.marks.drain(..width)));
            }
        }
    }
}

/// The cells of a labelled grid whose rows have run together.
pub fn strip_from_line(marks: &[Mark], side: usize) -> Option<Vec<Mark>> {
    let under_heading = |width: usize| {
        let (heading, body) = marks.split_at(marks.len().checked_sub(side * width)?);
        (heading.is_empty() || (heading.len() == side && is_heading(heading))).then(|| body.chunks(width))
    };
    let labelled = [side + 1, side + 2].into_iter().filter_map(under_heading).find(|rows| {
        are_labels(rows.clone().map(|row| row.first().copied()))
            && rows.clone().all(|row| row.get(side + 1).is_none_or(|&right| right == row[0]))
    });
    match labelled {
        Some(rows) => Some(rows.flat_map(|row| &row[1..=side]).copied().collect()),
        None if marks.len() > side * side => Some(under_heading(side)?.flatten().copied().collect()),
        None => None,
    }
}

/// Most rows are a little too long for a square.
fn has_room(block: &[Row]) -> bool {
    let spare = |row: &&Row| (block.len() + 1..=block.len() + 2).contains(&row.marks.len());
    block.iter().filter(spare).count() * 2 > block.len()
}
