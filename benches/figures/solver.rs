//! Telling none, one and several solutions apart, and finding hints.

use sudoku_bot::internals::{Grid, hint, solve};

use crate::timing::{public_set, report, time};

pub fn counts() {
    let Some(lines) = public_set("counts.tsv") else { return };
    let grids = lines.iter().map(|line| Grid::from_line(line).unwrap());
    report("each grid of counts.tsv", grids.map(|grid| time(|| solve(&grid))));
}

/// Each puzzle is played to its end by hints alone.
pub fn hints() {
    for name in ["rated.tsv", "hardest.txt"] {
        let Some(lines) = public_set(name) else { continue };
        let mut times = Vec::new();
        for mut grid in lines.iter().map(|line| Grid::from_line(line).unwrap()) {
            while !grid.is_full() {
                times.push(time(|| {
                    let place = hint(&grid, &grid).unwrap().place;
                    grid.set(place.cell, Some(place.digit));
                }));
            }
        }
        report(&format!("each hint of {name}"), times);
    }
}
