//! Finds grids written a row at a time, and says what is wrong with those that nearly are.

use super::finding::Finding;
use super::labels;
use super::mark::{self, Mark};
use super::split::Row;
use crate::import::ReadError;
use crate::sudoku::Size;

pub fn grids(rows: &[Row]) -> Vec<Finding> {
    let mut findings: Vec<_> = Size::ALL.into_iter().flat_map(|size| squares(rows, size)).collect();
    if findings.iter().all(|finding| finding.weight < Size::Nine.area()) {
        let faults = Size::ALL.into_iter().flat_map(|size| [near_miss(rows, size), blanks_lost(rows, size)]);
        let explained = findings.iter().map(|finding| finding.weight).sum();
        findings.extend(Finding::best(faults.flatten()).filter(|fault| fault.weight > explained));
    }
    findings
}

/// Every run of rows of the right width that is tall enough.
fn squares(rows: &[Row], size: Size) -> Vec<Finding> {
    let side = size.side();
    let mut findings = Vec::new();
    for run in rows.split(|row| row.marks.len() != side).filter(|run| run.len() >= side) {
        let run = without_margins(run, size);
        if run.len().is_multiple_of(side) {
            findings.extend(run.chunks(side).map(|square| Finding::grid(size, &marks(square))));
        } else {
            findings.push(Finding::fault(size.area(), ReadError::RowCount { found: run.len(), size }));
        }
    }
    findings
}

/// How surely a row belongs to the grid, from least to most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Foreign,
    Heading,
    AmongWords,
    Blank,
    Sure,
}

fn standing(row: &Row, size: Size) -> Standing {
    if row.marks.iter().any(|mark| mark.misfit(size).is_some()) {
        Standing::Foreign
    } else if labels::is_heading(&row.marks) {
        Standing::Heading
    } else if row.source.among_words {
        Standing::AmongWords
    } else if row.marks.iter().all(|&mark| mark == Mark::Blank) {
        Standing::Blank
    } else {
        Standing::Sure
    }
}

/// Drops surplus rows from the top and bottom, while it is clear which one is not the grid's.
fn without_margins<'a, 'b>(mut run: &'a [Row<'b>], size: Size) -> &'a [Row<'b>] {
    while let ([top, inner @ .., bottom], surplus @ 1..) = (run, run.len() % size.side()) {
        run = match (standing(top, size), standing(bottom, size)) {
            (top, bottom) if top < bottom => &run[1..],
            (top, bottom) if top > bottom => &run[..run.len() - 1],
            (Standing::Foreign | Standing::Heading, _) if surplus >= 2 => inner,
            _ => break,
        };
    }
    run
}

/// The rows that come closest to a square, and their first fault.
fn near_miss(rows: &[Row], size: Size) -> Option<Finding> {
    let side = size.side();
    let fits = |row: &&Row| row.marks.len() == side;
    let closeness = |row: &Row| side.saturating_sub(row.marks.len().abs_diff(side) * 2);
    let scores: Vec<_> = rows.iter().map(closeness).collect();
    let height = side.min(rows.len()).max(1);
    let (top, _) =
        scores.windows(height).enumerate().max_by_key(|(_, scores)| scores.iter().sum::<usize>())?;
    let window = &rows[top..top + height];
    let is_row = |row: &Row| closeness(row) > 0 && (fits(&row) || !row.source.among_words);
    let block = &window[window.iter().position(is_row)?..=window.iter().rposition(is_row)?];

    let cells = marks(block);
    let is_tall = block.len() == side;
    let fitting = block.iter().filter(fits).count();
    let is_even = block.iter().all(|row| row.marks.len() == block[0].marks.len());
    let has_shape = (fitting >= 2 && fitting * 2 >= block.len()) || (is_tall && is_even);
    if !has_shape || !(mark::look_like_a_grid(&cells) || (is_tall && fitting > 0)) {
        return None;
    }
    let error = match block.iter().position(|row| !fits(&row)) {
        Some(row) => ReadError::RowLength { row, found: block[row].marks.len(), size },
        None if is_tall => return None,
        None => ReadError::RowCount { found: block.len(), size },
    };
    // A square with a faulty row weighs as much as a grid, so that no other guess can paper over it.
    let weight = if is_tall && fitting * 2 >= side { size.area() } else { cells.len().min(size.area() - 1) };
    Some(Finding::fault(weight, error))
}

/// As many rows as the grid has, of uneven length and with nothing but digits.
fn blanks_lost(rows: &[Row], size: Size) -> Option<Finding> {
    let is_bare = |row: &Row| {
        let is_digit = |mark: &Mark| mark.given().is_some() && mark.misfit(size).is_none();
        !row.source.among_words && row.marks.len() <= size.side() && row.marks.iter().all(is_digit)
    };
    let run = rows.split(|row| !is_bare(row)).find(|run| run.len() == size.side())?;
    let is_uneven = run.iter().any(|row| row.marks.len() != run[0].marks.len());
    is_uneven.then(|| Finding::fault(marks(run).len(), ReadError::BlanksLost))
}

fn marks(rows: &[Row]) -> Vec<Mark> {
    rows.iter().flat_map(|row| &row.marks).copied().collect()
}
