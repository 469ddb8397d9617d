//! Finds grids written on one line, by folding the line into rows.

use super::finding::Finding;
use super::labels;
use super::mark::{self, Mark};
use super::split::{Row, Split};
use super::stretch::groups;
use crate::import::ReadError;
use crate::sudoku::Size;

pub fn grids(row: &Row, split: Split) -> Vec<Finding> {
    if row.marks.len() < Size::Four.area() {
        return Vec::new();
    }
    let text = row.source.text;
    match split {
        Split::Symbols => symbol_grids(text),
        Split::Groups if row.marks.iter().all(|mark| mark.width() == 1) => Vec::new(),
        Split::Groups => fold(&row.marks, |size| bars_fit(text, split, size)),
        // A space beside a delimiter or a bar may be a lost line break, which would shift every cell.
        Split::Fields if !text.trim().contains([' ', '|']) => fold(&row.marks, |_| true),
        Split::Fields | Split::Columns | Split::Flush => Vec::new(),
    }
}

/// Tries the whole line, then each run of equally long groups: the numbers of a title rarely match them.
fn symbol_grids(text: &str) -> Vec<Finding> {
    let fold_groups = |groups: &[&str], barred: &str| {
        let marks: Vec<_> = groups.iter().flat_map(|group| group.chars()).map(Mark::of).collect();
        fold(&marks, |size| groups_fit(groups, size.side()) && bars_fit(barred, Split::Symbols, size))
    };
    let groups: Vec<_> = groups(text).collect();
    let whole = fold_groups(&groups, text);
    if !whole.is_empty() {
        return whole;
    }
    let barred = &text[text.find('|').unwrap_or(0)..text.rfind('|').unwrap_or(0)];
    groups
        .chunk_by(|a, b| a.len() == b.len() && a.len() < Size::Four.area())
        .filter(|run| run.len() < groups.len() && run.len() * run[0].len() >= Size::Four.area())
        .flat_map(|run| fold_groups(run, if run.len() * 2 > groups.len() { barred } else { "" }))
        .collect()
}

/// Folds marks into a square, less any labels. `fits` says whether the separators suit a size.
fn fold(marks: &[Mark], fits: impl Fn(Size) -> bool) -> Vec<Finding> {
    for size in Size::ALL {
        let (side, area) = (size.side(), size.area());
        let is_square = marks.len() == area || (size == Size::Nine && marks.len().is_multiple_of(area));
        if is_square && fits(size) && !is_bare_list(marks, size) {
            return marks.chunks(area).map(|square| Finding::grid(size, square)).collect();
        }
        if let Some(cells) = labels::strip_from_line(marks, side) {
            // Row labels vouch for every row's length; a heading alone vouches for nothing.
            let labels =
                if marks.len() == area + side && labels::is_heading(&marks[..side]) { 0 } else { side };
            return vec![Finding { weight: area + labels, ..Finding::grid(size, &cells) }];
        }
    }
    Vec::new()
}

/// A larger grid's givens, which happen to be as many as this size has cells.
fn is_bare_list(marks: &[Mark], size: Size) -> bool {
    !marks.contains(&Mark::Blank) && marks.iter().filter(|mark| mark.misfit(size).is_some()).count() > 2
}

/// No group runs over the end of a row, unless they are the long pieces of a wrapped line.
fn groups_fit(groups: &[&str], side: usize) -> bool {
    let mut lengths = groups.iter().map(|group| group.chars().count());
    let is_wrapped = lengths.clone().all(|length| length >= 2 * side);
    let next_column =
        |column: usize, length: usize| (column + length <= side).then_some((column + length) % side);
    is_wrapped || lengths.try_fold(0, next_column).is_some()
}

/// Bars stand around every cell, or only between boxes.
fn bars_fit(text: &str, split: Split, size: Size) -> bool {
    let widths = || text.split('|').filter_map(|part| split.marks(part)).map(|marks| marks.len());
    widths().all(|width| width <= 1) || widths().all(|width| width % size.box_width() == 0)
}

/// The last resort: the longest line looks like a grid but has no size.
pub fn miscount(rows: &[Row]) -> Option<Finding> {
    let marks = &rows.iter().max_by_key(|row| row.marks.len())?.marks;
    let found = marks.len();
    let error = if !marks.contains(&Mark::Blank) && found < Size::Nine.area() * 3 / 4 {
        ReadError::BlanksLost
    } else if Size::with_area(found).is_some() {
        ReadError::UnevenRows
    } else {
        ReadError::CellCount { found }
    };
    // A count explains less than a shape does.
    mark::look_like_a_grid(marks).then(|| Finding::fault(found / 2, error))
}
