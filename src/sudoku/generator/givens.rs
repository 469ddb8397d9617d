//! Emptying the cells of a full grid, for as long as one solution remains.

use std::sync::Arc;

use rand::Rng;
use rand::seq::SliceRandom;

use super::Puzzle;
use crate::sudoku::{Cell, Cells, Grid, Level, Rules, Size, count_solutions};

/// None if the puzzle turns out to be of another level.
pub fn attempt(rules: &Arc<Rules>, solution: Grid, level: Level, rng: &mut impl Rng) -> Option<Puzzle> {
    let givens = if rules.is_classic() { dig_fully } else { dig_to_level }(rules, solution, level, rng)?;
    Some(Puzzle { rules: rules.clone(), givens, solution })
}

fn dig_fully(rules: &Rules, solution: Grid, level: Level, rng: &mut impl Rng) -> Option<Grid> {
    let is_unique = |fewer: &Grid, hole: Cells| {
        let is_obvious = hole.iter().all(|cell| rules.candidates(fewer, cell).len() == 1);
        is_obvious || count_solutions(rules, fewer, 2) == Some(1)
    };
    Some(dig(rules, solution, level, rng, is_unique)).filter(|givens| is_of(level, rules, givens))
}

/// A variant with no given to spare is mostly far too hard. So this digs as far as singles allow, and then only
/// until the puzzle is of its level.
fn dig_to_level(rules: &Rules, solution: Grid, level: Level, rng: &mut impl Rng) -> Option<Grid> {
    let singles = if level > Level::Medium { Level::Medium } else { Level::Easy };
    let mut givens = dig(rules, solution, level, rng, |fewer, _| singles.solves(rules, fewer));
    if level == singles {
        return Some(givens);
    }
    for hole in shuffled_holes(solution.size(), rng) {
        let fewer = givens.without(hole);
        if fewer != givens && count_solutions(rules, &fewer, 2) == Some(1) {
            match Level::up_to(level, rules, &fewer) {
                Some(graded) if graded == level => return Some(fewer),
                Some(_) => givens = fewer,
                None => {}
            }
        }
    }
    None
}

/// Small classic grids seldom need more than singles, so their levels go mainly by the givens.
fn is_of(level: Level, rules: &Rules, givens: &Grid) -> bool {
    let graded = Level::up_to(level, rules, givens);
    match (givens.size(), level) {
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

fn dig(
    rules: &Rules,
    solution: Grid,
    level: Level,
    rng: &mut impl Rng,
    may_stand: impl Fn(&Grid, Cells) -> bool,
) -> Grid {
    let size = solution.size();
    let (mut givens, mut spare) = (solution, size.area() - fewest_givens(rules, level));
    for hole in shuffled_holes(size, rng) {
        let fewer = givens.without(hole);
        if hole.len() <= spare && may_stand(&fewer, hole) {
            (givens, spare) = (fewer, spare - hole.len());
        }
    }
    givens
}

/// The cells that are emptied together: at 9x9, each with its opposite.
fn shuffled_holes(size: Size, rng: &mut impl Rng) -> Vec<Cells> {
    let cells: Vec<Cell> = size.cells().iter().collect();
    let mut holes: Vec<_> = match size {
        Size::Nine => {
            cells.iter().zip(cells.iter().rev()).take(41).map(|(&a, &b)| Cells::from(a) | b).collect()
        }
        Size::Four | Size::Six => cells.into_iter().map(Cells::from).collect(),
    };
    holes.shuffle(rng);
    holes
}
