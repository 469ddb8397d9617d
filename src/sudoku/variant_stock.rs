//! Positions to practise a variant's techniques on: those of `variant_stock.tsv`, each turned and mirrored.
//!
//! A button has no room for rules, so an exercise's are found again by its grid. Lines are therefore added to
//! that file, and never changed.

use std::sync::{Arc, LazyLock};

use super::{Cage, Cell, Cells, Exercise, Extras, Grid, Rules, Size, Technique};

/// Each line is a technique's code, a 9x9 position, and its rules.
const LINES: &str = include_str!("variant_stock.tsv");
const SYMMETRIES: u8 = 8;

/// A technique's first is its worked example.
pub static STOCK: LazyLock<Vec<(Exercise, Arc<Rules>)>> = LazyLock::new(|| {
    let each = itertools::iproduct!(LINES.lines(), 0..SYMMETRIES);
    each.filter_map(|(line, symmetry)| read(line, symmetry)).collect()
});

fn read(line: &str, symmetry: u8) -> Option<(Exercise, Arc<Rules>)> {
    let (code, rest) = line.split_once('\t')?;
    let (written, extras) = rest.split_once('\t')?;
    let technique = Technique::from_code(code)?;

    let mut grid = Grid::empty(Size::Nine);
    for (cell, digit) in Grid::from_line(written)?.placed() {
        grid.set(moved(cell, symmetry)?, Some(digit));
    }
    let all_moved = |cells: Cells| cells.iter().filter_map(|cell| moved(cell, symmetry)).collect();
    let Extras { regions, diagonals, cages } = Extras::from_line(extras)?;
    let regions = regions.into_iter().map(all_moved).collect();
    let cages = cages.into_iter().map(|cage| Cage { cells: all_moved(cage.cells), ..cage }).collect();
    // An X has both diagonals, which at most change places.
    Some((Exercise { technique, grid }, Rules::new(Size::Nine, Extras { regions, diagonals, cages }).ok()?))
}

/// Each bit of the symmetry is one mirror.
fn moved(cell: Cell, symmetry: u8) -> Option<Cell> {
    let row = if symmetry & 1 == 0 { cell.row() } else { 8 - cell.row() };
    let column = if symmetry & 2 == 0 { cell.column() } else { 8 - cell.column() };
    if symmetry & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) }
}
