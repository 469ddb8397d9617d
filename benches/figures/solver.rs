//! Telling none, one and several solutions apart.

use sudoku_bot::internals::{Grid, solve};

use crate::timing::{public_set, report, time};

pub fn counts() {
    let Some(lines) = public_set("counts.tsv") else { return };
    let grids = lines.iter().map(|line| Grid::from_line(line).unwrap());
    report("each grid of counts.tsv", grids.map(|grid| time(|| solve(&grid))));
}
