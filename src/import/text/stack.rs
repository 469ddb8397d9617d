//! Finds grids written a row at a time, and says what is wrong with those that nearly are.

use super::finding::Finding;
use super::labels;
use super::mark::{self, Mark};
use super::split::Row;
use crate::import::ReadError;
use crate::sudoku::Size;

pub fn grids(rows: &[Row]) -> Vec<Finding> {
    let findings: Vec<_> = Size::ALL.into_iter().flat_map(|size| squares(rows, size)).collect();
    if findings.iter().all(|finding| finding.weight < Size::Nine.area()) {
        let faults = Size::ALL.into_iter().flat_map(|size| [near_miss(rows, size), blanks_lost(rows, size)]);
        let explained = findings.iter().map(|finding| finding.weight).sum();
        // A small square within a larger, faulty one is an accident.
        if let Some(fault) = Finding::best(faults.flatten()).filter(|fault| fault.weight > explained) {
            return vec![fault];
        }
    }
    findings
}

/// Every run of rows of the right width that is tall enough.
fn squares(rows: &[Row], size: Size) -> Vec<Finding> {
    let side = size.side();
    let mut findings = Vec::new();
    let mut end = 0;
    for run in rows.chunk_by(|one, next| one.marks.len() == next.marks.len()) {
        let above = &rows[..end];
        end += run.len();
        if run[0].marks.len() != side || run.len() < side {
            continue;
        }
        if let Some(error) = stand_in(above, run, rows.get(end), size) {
            findings.push(Finding::fault(size.area(), error));
            continue;
        }
        if let Some(rows) = without_spacers(run, size) {
            findings.push(Finding::grid(size, &rows));
            continue;
        }
        let run = without_margins(run, size);
        if run.len().is_multiple_of(side) {
            findings.extend(run.chunks(side).map(|square| Finding::grid(size, &marks(square))));
        } else {
            findings.push(Finding::fault(size.area(), ReadError::RowCount { found: run.len(), size }));
        }
    }
    findings
}

/// A heading or a spacer on top must not make up for a row that is faulty or cut off from the rest.
fn stand_in(above: &[Row], run: &[Row], below: Option<&Row>, size: Size) -> Option<ReadError> {
    let side = size.side();
    match (standing(&run[0], size), above, below) {
        _ if run.len() > side => None,
        (Standing::Heading, _, Some(last))
            if last.marks.len().abs_diff(side) <= 2
                && last.source.among_words <= run[side - 1].source.among_words =>
        {
            Some(ReadError::RowLength { row: side - 1, found: last.marks.len(), size })
        }
        (Standing::Blank, [.., first, _], _)
            if first.marks.len() == side && standing(first, size) == Standing::Sure =>
        {
            Some(ReadError::RowCount { found: side + 1, size })
        }
        _ => None,
    }
}

/// How surely a row belongs to the grid, from least to most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Foreign,
    Heading,
    AmongWords,
    Blank,
    Mistyped,
    Sure,
}

fn standing(row: &Row, size: Size) -> Standing {
    let misfits = row.marks.iter().filter(|mark| mark.misfit(size).is_some()).count();
    let is_typo = misfits == 1 && (!row.source.among_words || row.marks.iter().any(|mark| mark.is_stray()));
    if labels::is_heading(&row.marks) {
        Standing::Heading
    } else if misfits > 0 && !is_typo {
        Standing::Foreign
    } else if row.source.among_words && !is_typo {
        Standing::AmongWords
    } else if row.marks.iter().all(|&mark| mark == Mark::Blank) {
        Standing::Blank
    } else if is_typo || (row.marks.contains(&Mark::Blank) && mark::weight(&row.marks) > size.side()) {
        Standing::Mistyped
    } else {
        Standing::Sure
    }
}

/// The cells, if the rows that hold digits make a square by themselves: then no blank row is the grid's.
fn without_spacers(run: &[Row], size: Size) -> Option<Vec<Mark>> {
    let is_sure = |row: &Row| standing(row, size) == Standing::Sure;
    let span = &run[run.iter().position(is_sure)?..=run.iter().rposition(is_sure)?];
    let filled = || span.iter().filter(|row| row.marks.iter().any(|&mark| mark != Mark::Blank));
    let is_square = run.len() < size.side() * 3 && filled().count() == size.side();
    // A second grid, a faulty one perhaps, is no margin.
    (is_square && run.len() - span.len() < size.side())
        .then(|| filled().flat_map(|row| &row.marks).copied().collect())
}

/// Drops surplus rows from the top and bottom, while it is clear which one is not the grid's.
fn without_margins<'a, 'b>(mut run: &'a [Row<'b>], size: Size) -> &'a [Row<'b>] {
    while let ([top, inner @ .., bottom], surplus @ 1..) = (run, run.len() % size.side()) {
        run = match (standing(top, size), standing(bottom, size)) {
            (top, bottom) if top < bottom => &run[1..],
            (top, bottom) if top > bottom => &run[..run.len() - 1],
            (Standing::Foreign | Standing::Heading, _) if surplus >= 2 => inner,
            (Standing::Heading, _) => &run[1..],
            // A Markdown table must have a header, if only an empty one.
            (Standing::Blank, _) if surplus == 1 && top.source.text.trim_start().starts_with('|') => {
                &run[1..]
            }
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
    let is_as_wide = |row: &&Row| row.marks.len() == block[0].marks.len();
    // More such rows than a square has are pieces of something larger.
    let is_even =
        block.iter().all(|row| is_as_wide(&row)) && rows.iter().filter(is_as_wide).count() <= side + 1;
    let has_shape = (fitting >= 2 && fitting * 2 >= block.len()) || (is_tall && is_even);
    if !has_shape || !(mark::look_like_a_grid(&cells) || (is_tall && fitting > 0)) {
        return None;
    }
    let error = match block.iter().position(|row| !fits(&row)) {
        Some(row) if block[row].marks.is_empty() => return None,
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
        !row.source.among_words
            && (1..=size.side()).contains(&row.marks.len())
            && row.marks.iter().all(is_digit)
    };
    let run = rows.split(|row| !is_bare(row)).find(|run| run.len() == size.side())?;
    let is_uneven = run.iter().any(|row| row.marks.len() != run[0].marks.len());
    is_uneven.then(|| Finding::fault(marks(run).len(), ReadError::BlanksLost))
}

fn marks(rows: &[Row]) -> Vec<Mark> {
    rows.iter().flat_map(|row| &row.marks).copied().collect()
}
