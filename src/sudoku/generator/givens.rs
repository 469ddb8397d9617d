//! Emptying the cells of a full grid, for as long as one solution remains.

use std::sync::Arc;

use rand::Rng;
use rand::seq::SliceRandom;

use super::Puzzle;
use crate::sudoku::{Cell, Cells, Grid, Level, Rules, Size, count_solutions};

/// None if the puzzle turns out to be of another level.
pub fn attempt(rules: &Arc<Rules>, solution: Grid, level: Level, rng: &mut impl Rng) -> Option<Puzzle> {
    let givens = dig(rules, solution, level, rng);
    is_of(level, rules, &givens).then(|| Puzzle { rules: rules.clone(), givens, solution })
}

/// Small classic grids seldom need more than singles, so their levels go mainly by the givens.
fn is_of(level: Level, rules: &Rules, givens: &Grid) -> bool {
    let graded = Level::up_to(level, rules, givens);
    match (givens.size(), level) {
        _ if !rules.is_classic() => graded == Some(level),
        (Size::Nine, _) => graded == Some(level),
        (Size::Six, Level::Hard) => graded > Some(Level::Easy),
        _ => graded.is_some() && givens.filled().len() == fewest_givens(rules, level),
    }
}

fn fewest_givens(rules: &Rules, level: Level) -> usize {
    match (rules.size(), level) {
        (Size::Six, Level::Easy) if !rules.is_classic() => 16,
        (Size::Nine, Level::Easy) => 36,
        _ if !rules.is_classic() => 0,
        (Size::Four, Level::Easy) => 8,
        (Size::Four, Level::Medium) => 6,
        (Size::Four, _) => 4,
        (Size::Six, Level::Easy) => 20,
        (Size::Six, Level::Medium) => 14,
        (Size::Six, _) => 8,
        (Size::Nine, _) => 17,
    }
}

fn dig(rules: &Rules, solution: Grid, level: Level, rng: &mut impl Rng) -> Grid {
    let size = solution.size();
    let mut holes = holes(size);
    holes.shuffle(rng);
    let (mut givens, mut spare) = (solution, size.area() - fewest_givens(rules, level));
    for hole in holes {
        let fewer = givens.without(hole);
        let is_obvious = || hole.iter().all(|cell| rules.candidates(&fewer, cell).len() == 1);
        if hole.len() <= spare && (is_obvious() || count_solutions(rules, &fewer, 2) == Some(1)) {
            (givens, spare) = (fewer, spare - hole.len());
        }
    }
    givens
}

/// The cells that are emptied together: at 9x9, each with its opposite.
fn holes(size: Size) -> Vec<Cells> {
    let cells: Vec<Cell> = size.cells().iter().collect();
    match size {
        Size::Nine => {
            cells.iter().zip(cells.iter().rev()).take(41).map(|(&a, &b)| Cells::from(a) | b).collect()
        }
        Size::Four | Size::Six => cells.into_iter().map(Cells::from).collect(),
    }
}
