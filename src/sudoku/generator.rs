//! Random puzzles: fill a grid at random, then empty cells for as long as the level can cope.

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Candidate, Candidates, Cell, Cells, Grid, Level, Size, solve};

/// A grid with exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub givens: Grid,
    pub solution: Grid,
}

pub fn generate(size: Size, level: Level, rng: &mut impl Rng) -> Puzzle {
    loop {
        let Some(solution) = fill(Candidates::new(&Grid::empty(size)), rng) else { continue };
        let givens = dig(solution, level, rng);
        let graded = Level::up_to(level, &givens);
        let fits = match size {
            Size::Nine => graded == Some(level),
            // Small grids seldom need more than singles, so their levels go by the givens.
            Size::Six if level == Level::Hard => graded > Some(Level::Easy) && givens.filled().len() <= 12,
            Size::Four | Size::Six => graded.is_some() && givens.filled().len() == fewest_givens(size, level),
        };
        if fits {
            return Puzzle { givens, solution };
        }
    }
}

fn fewest_givens(size: Size, level: Level) -> usize {
    match (size, level) {
        (Size::Four, Level::Easy) => 8,
        (Size::Four, Level::Medium) => 6,
        (Size::Four, _) => 4,
        (Size::Six, Level::Easy) => 20,
        (Size::Six, Level::Medium) => 14,
        (Size::Six, _) => 10,
        (Size::Nine, Level::Easy) => 36,
        (Size::Nine, _) => 17,
    }
}

fn fill(candidates: Candidates, rng: &mut impl Rng) -> Option<Grid> {
    let Some(cell) = candidates.blanks().first() else { return Some(*candidates.grid()) };
    let mut digits: Vec<_> = candidates.at(cell).iter().collect();
    digits.shuffle(rng);
    digits.into_iter().find_map(|digit| {
        let mut next = candidates;
        next.place(Candidate::new(cell, digit));
        next.fill_singles().ok()?;
        fill(next, rng)
    })
}

fn dig(solution: Grid, level: Level, rng: &mut impl Rng) -> Grid {
    let size = solution.size();
    let mut holes = holes(size);
    holes.shuffle(rng);
    holes.into_iter().fold(solution, |givens, hole| {
        let fewer = givens.without(hole);
        if fewer.filled().len() >= fewest_givens(size, level) && is_fair(&fewer, level) {
            fewer
        } else {
            givens
        }
    })
}

/// What singles solve has one solution. Past them, it is quicker to dig by search and grade at the end.
fn is_fair(givens: &Grid, level: Level) -> bool {
    match level {
        Level::Easy | Level::Medium => Level::up_to(level, givens).is_some(),
        _ => solve(givens).unique().is_some(),
    }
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

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::sudoku::technique::{Solvability, next_step};
    use crate::sudoku::{Solutions, Step};

    /// Step by step, as a person would, so as not to trust the bulk singles of `Level::up_to`.
    fn falls_to(level: Level, puzzle: &Puzzle) -> bool {
        let mut candidates = Candidates::new(&puzzle.givens);
        while let Some(step) = next_step(&candidates, level, Solvability::Unique) {
            let is_true = |candidate: &Candidate| puzzle.solution[candidate.cell] == Some(candidate.digit);
            match &step {
                Step::Place(placement, _) => assert!(is_true(placement), "{step:?} in {}", puzzle.givens),
                Step::Remove(removals, _) => {
                    assert!(!removals.iter().any(is_true), "{step:?} in {}", puzzle.givens)
                }
            }
            step.apply(&mut candidates);
        }
        candidates.blanks().is_empty()
    }

    #[test]
    fn puzzles_are_unique_and_at_their_level() {
        for (size, level, seed) in itertools::iproduct!(Size::ALL, Level::ALL, 0..15) {
            if level > Level::hardest_at(size) {
                continue;
            }
            let puzzle = generate(size, level, &mut StdRng::seed_from_u64(seed));
            let givens = puzzle.givens;
            assert_eq!(solve(&givens), Solutions::One(puzzle.solution), "{givens}");
            assert!(falls_to(level, &puzzle), "{givens} is beyond {level}");
            if size == Size::Nine {
                assert!(
                    Level::ALL.iter().all(|&lower| lower >= level || !falls_to(lower, &puzzle)),
                    "{givens}"
                );
                assert!(level != Level::Easy || givens.filled().len() >= 36, "{givens}");
                let blanks: Vec<_> = givens.to_string().chars().map(|symbol| symbol == '.').collect();
                assert!(blanks.iter().eq(blanks.iter().rev()), "{givens} is not symmetric");
            }
        }
    }

    #[test]
    fn the_seed_decides_the_puzzle() {
        let puzzle = |seed| generate(Size::Nine, Level::Easy, &mut StdRng::seed_from_u64(seed));
        assert_eq!(puzzle(1), puzzle(1));
        assert_ne!(puzzle(1).solution, puzzle(2).solution);
    }
}
