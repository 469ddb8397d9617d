//! Whether a paste is a certain puzzle, allowing for entries and for slips in copying it.

use crate::import::Reading;
use crate::sudoku::{Digit, Grid, Puzzle, Size};

/// A killer is known by its cages or by a good part of its solution, since it may have no givens at all.
pub fn resembles(paste: &Reading, puzzle: &Puzzle) -> bool {
    let cages = puzzle.rules.cages();
    if cages.is_empty() {
        return has_givens(paste, &puzzle.givens);
    }
    let position = digits_of(paste);
    let missing = cages.iter().filter(|cage| !paste.rules.cages().contains(cage)).count();
    let is_under_way = position.filled().len() >= position.size().area() / 3;
    position.size() == puzzle.givens.size()
        && (missing <= cages.len() / 2 || (is_under_way && holds_most(&puzzle.solution, &position)))
}

pub fn has_givens(paste: &Reading, givens: &Grid) -> bool {
    holds_most(&digits_of(paste), givens)
}

/// A cage of one cell is as good as a given.
fn digits_of(paste: &Reading) -> Grid {
    let mut digits = paste.position();
    for (cell, sum) in paste.rules.cages().iter().filter_map(|cage| cage.cells.sole().zip(cage.sum)) {
        digits.set(cell, Digit::new(sum));
    }
    digits
}

/// In a 9x9, a few may be left out or mistyped. Smaller puzzles are often that close by chance.
fn holds_most(grid: &Grid, givens: &Grid) -> bool {
    let slack = if givens.size() == Size::Nine { givens.filled().len() / 4 } else { 0 };
    grid.size() == givens.size() && givens.differing_from(grid).len() <= slack
}
