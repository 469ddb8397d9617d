//! Row and column labels: marks that count `1 2 3` or `A B C` beside a grid of the right width.

use itertools::Itertools;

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
            if rows[end - side..end].iter().take(2).all(|row| row.marks.len() <= side)
                || is_in_square(rows, end - 1)
            {
                continue;
            }
            let block = &mut rows[end - side..end];
            if has_room(block) && are_labels(block.iter().map(|row| row.marks.first().copied())) {
                let width = if block.iter().all(|row| has_full_stop(row, side)) { 2 } else { 1 };
                block.iter_mut().for_each(|row| drop(row.marks.drain(..width)));
            }
            if has_room(block) && are_labels(block.iter().map(|row| row.marks.last().copied())) {
                block.iter_mut().for_each(|row| row.marks.truncate(row.marks.len() - 1));
            }
        }
    }
}

/// Removes the blank column that trailing delimiters or bullets add, if only one edge could be it.
pub fn strip_padding(rows: &mut [Row]) {
    for run in rows.chunk_by_mut(|one, next| one.marks.len() == next.marks.len()) {
        let side = run[0].marks.len().saturating_sub(1);
        if Size::with_side(side).is_none() || run.iter().filter(|row| !row.source.among_words).count() < side
        {
            continue;
        }
        let is_blank = |column: &usize| run.iter().all(|row| row.marks[*column] == Mark::Blank);
        if let Ok(column) = [0, side].into_iter().filter(is_blank).exactly_one() {
            run.iter_mut().for_each(|row| _ = row.marks.remove(column));
        }
    }
}

/// The cells of a labelled grid whose rows have run together.
pub fn strip_from_line(marks: &[Mark], side: usize) -> Option<Vec<Mark>> {
    let under_heading = |width: usize| {
        let (heading, body) = marks.split_at(marks.len().checked_sub(side * width)?);
        let heading = if let [Mark::Blank, names @ ..] = heading
            && names.len() == side
        {
            names
        } else {
            heading
        };
        (heading.is_empty() || (heading.len() == side && is_heading(heading))).then(|| body.chunks(width))
    };
    // How many marks stand before and after each row: `1`, `1.`, a label on both sides, or nothing.
    let mut readings = [(1, 0), (2, 0), (1, 1), (0, 0)].into_iter().filter_map(|(before, after)| {
        let rows = under_heading(before + side + after)?;
        let counts = |column: usize| are_labels(rows.clone().map(|row| row.get(column).copied()));
        let is_labelled = match (before, after) {
            (0, _) => marks.len() > side * side,
            (1, 0) => counts(0),
            (1, _) => counts(0) && counts(side + 1),
            _ => counts(0) && rows.clone().all(|row| row[1] == Mark::Blank),
        };
        is_labelled.then(|| rows.flat_map(|row| &row[before..before + side]).copied().collect())
    });
    readings.next().filter(|_| readings.next().is_none())
}

/// A 6x6 grid whose edge happens to read 1 2 3 4 is not a labelled 4x4.
fn is_in_square(rows: &[Row], index: usize) -> bool {
    let width = rows[index].marks.len();
    let is_as_wide = |row: &&Row| row.marks.len() == width;
    let above = rows[..index].iter().rev().take(width).take_while(is_as_wide);
    let below = rows[index..].iter().take(width).take_while(is_as_wide);
    Size::with_side(width).is_some() && above.chain(below).count() >= width
}

/// The full stop of `1.` is part of the label.
fn has_full_stop(row: &Row, side: usize) -> bool {
    row.marks.len() == side + 2 && row.source.text.trim_start().chars().nth(1) == Some('.')
}

/// Most rows are a little too long for a square.
fn has_room(block: &[Row]) -> bool {
    let spare = |row: &&Row| (block.len() + 1..=block.len() + 2).contains(&row.marks.len());
    block.iter().filter(spare).count() * 2 > block.len()
}
