//! Solo's regions and cages, as a walk along the inner borders.
//!
//! `_` is a wall, and `a` to `y` are 1 to 25 open borders and then a wall. `z` is open borders and no wall.

use std::iter;

use itertools::Itertools;

use crate::import::programs::groups;
use crate::sudoku::{Cell, CellMap, Cells, Size};

/// Solo reads a `z` as this many open borders, but writes one for every 25.
const LONG_RUN: usize = 26;

/// None unless the walk ends just where the borders do.
pub fn read(size: Size, walk: &str) -> Option<Vec<Cells>> {
    let borders = borders(size);
    let are_open = [LONG_RUN, LONG_RUN - 1]
        .into_iter()
        .filter_map(|long_run| openings(walk, long_run))
        .find(|are_open| are_open.len() == borders.len() + 1 && are_open.last() == Some(&false))?;
    let mut joined = CellMap::from_fn(Cells::from);
    for ((one, other), _) in borders.into_iter().zip(are_open).filter(|&(_, is_open)| is_open) {
        let both = joined[one] | joined[other];
        both.iter().for_each(|cell| joined[cell] = both);
    }
    Some(groups::by_label(size, size.cells().iter().map(|cell| joined[cell].first())))
}

pub fn write(size: Size, groups: &[Cells]) -> String {
    let is_open = |(one, other)| groups.iter().any(|group| group.contains(one) && group.contains(other));
    let are_open = borders(size).into_iter().map(is_open).collect_vec();
    let symbols = |run: &[bool]| {
        let last = b"_abcdefghijklmnopqrstuvwxy"[run.len() % LONG_RUN];
        iter::repeat_n('z', run.len() / LONG_RUN).chain([char::from(last)])
    };
    are_open.split(|is_open| !is_open).flat_map(symbols).collect()
}

/// Those within each row, and then those within each column.
fn borders(size: Size) -> Vec<(Cell, Cell)> {
    let steps = || (0..size.side()).cartesian_product(1..size.side());
    let in_rows = steps().map(|(row, column)| Cell::new(row, column - 1).zip(Cell::new(row, column)));
    let in_columns = steps().map(|(column, row)| Cell::new(row - 1, column).zip(Cell::new(row, column)));
    in_rows.chain(in_columns).flatten().collect()
}

/// Whether each border is open. One more wall closes the walk.
fn openings(walk: &str, long_run: usize) -> Option<Vec<bool>> {
    let mut are_open = Vec::new();
    for symbol in walk.bytes() {
        let run = match symbol {
            b'_' => 0,
            b'a'..=b'y' => usize::from(symbol - b'a') + 1,
            b'z' => long_run,
            _ => return None,
        };
        are_open.extend(iter::repeat_n(true, run).chain((symbol != b'z').then_some(false)));
    }
    Some(are_open)
}
