//! Whether a paste is a certain puzzle, allowing for entries and for slips in copying it.

use crate::import::Reading;
use crate::sudoku::{Grid, Puzzle, Size};

/// A killer is known by its cages or by a good part of its solution, since it may have no givens at all.
pub fn resembles(paste: &Reading, puzzle: &Puzzle) -> bool {
    let (position, cages) = (paste.position(), puzzle.rules.cages());
    if cages.is_empty() {
        return shares_givens(&position, &puzzle.givens);
    }
    let missing = cages.iter().filter(|cage| !paste.rules.cages().contains(cage)).count();
    let is_under_way = position.filled().len() >= position.size().area() / 3;
    position.size() == puzzle.givens.size()
        && (missing <= cages.len() / 2 || (is_under_way && shares_givens(&puzzle.solution, &position)))
}

/// In a 9x9, a few may be left out or mistyped. Smaller puzzles are often that close by chance.
pub fn shares_givens(grid: &Grid, givens: &Grid) -> bool {
    let slack = if givens.size() == Size::Nine { givens.filled().len() / 4 } else { 0 };
    grid.size() == givens.size() && givens.differing_from(grid).len() <= slack
}
