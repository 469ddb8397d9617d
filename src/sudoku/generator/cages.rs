//! A killer's cages. They grow over a full grid, and an easier killer then gets the givens that it needs.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::Puzzle;
use crate::sudoku::{Cage, Candidate, Candidates, Cells, Digits, Extras, Grid, Level, Rules, Solver};

/// More pairs than this make every killer feel alike.
const MAX_PERCENT_OF_PAIRS: usize = 55;
const MAX_CELLS: usize = 6;
/// A layout that takes more is beyond any level.
const MAX_GUESSES: usize = 500;

/// None if the puzzle turns out to be of another level.
pub fn attempt(solution: Grid, level: Level, rng: &mut impl Rng) -> Option<Puzzle> {
    let size = solution.size();
    let cage = |cells| Cage { cells, sum: Some(solution.sum_of(cells)) };
    let cages = lay_out(&solution, level, rng)?.into_iter().map(cage).collect();
    let rules = Rules::new(size, Extras { cages, ..Extras::default() }).ok()?;
    let givens =
        if level < Level::Hard { needed_givens(&rules, &solution, level, rng) } else { Grid::empty(size) };
    Solver::with_guesses(MAX_GUESSES).solve(&rules, &givens).unique()?;
    (Level::up_to(level, &rules, &givens) == Some(level)).then_some(Puzzle { rules, givens, solution })
}

/// The sizes that a cage sets out to grow to, each as often as it is listed.
fn sizes(level: Level) -> &'static [usize] {
    match level {
        Level::Easy => &[2, 2, 2, 3, 3, 3, 4],
        Level::Medium | Level::Hard => &[2, 2, 2, 2, 3, 3, 3, 4, 4, 5],
        Level::Expert | Level::Extreme => &[2, 2, 2, 3, 3, 3, 4, 4, 5, 5],
    }
}

/// None if a cell is left that no cage can take, or if there are too many pairs.
fn lay_out(solution: &Grid, level: Level, rng: &mut impl Rng) -> Option<Vec<Cells>> {
    let joinable = |cage: Cells| {
        let held: Digits = cage.iter().filter_map(|cell| solution[cell]).collect();
        cage.neighbours().filter(|cell| solution[cell].is_some_and(|digit| !held.contains(digit)))
    };
    let mut cages: Vec<Cells> = Vec::new();
    let mut free = solution.size().cells();
    // Starting where there is least room leaves few cells on their own.
    while let Some(start) = free.iter().min_by_key(|&cell| (Cells::from(cell).neighbours() & free).len()) {
        let mut cage = Cells::from(start);
        for _ in 1..*sizes(level).choose(rng)? {
            cage = cage | Cells::from_iter((joinable(cage) & free).iter().choose(rng));
        }
        free = free - cage;
        if cage.len() > 1 {
            cages.push(cage);
        } else {
            let takers =
                cages.iter_mut().filter(|other| other.len() < MAX_CELLS && joinable(**other).contains(start));
            let taker = takers.min_by_key(|other| other.len())?;
            *taker = *taker | start;
        }
    }
    let pairs = cages.iter().filter(|cage| cage.len() == 2).count();
    (100 * pairs <= MAX_PERCENT_OF_PAIRS * cages.len()).then_some(cages)
}

/// Gives a digit wherever the level's techniques get stuck.
fn needed_givens(rules: &Rules, solution: &Grid, level: Level, rng: &mut impl Rng) -> Grid {
    let mut candidates = Candidates::new(rules, &Grid::empty(rules.size()));
    let mut given = Cells::NONE;
    loop {
        level.advance(&mut candidates);
        let Some((cell, digit)) = solution.only(candidates.blanks()).placed().choose(rng) else {
            return solution.only(given);
        };
        candidates.place(Candidate::new(cell, digit));
        given = given | cell;
    }
}
