//! A killer's cages. They grow over a full grid. An easier killer then gets the givens that it needs, and a
//! harder one has its cages laid again wherever they allow a second solution.

use std::sync::Arc;

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::Puzzle;
use crate::sudoku::{
    Cage, Candidate, Candidates, Cell, Cells, Extras, Grid, Level, Rules, Size, Solutions, Solver,
};

/// More pairs than this make every killer feel alike.
const MAX_PERCENT_OF_PAIRS: usize = 55;
const MAX_CELLS: usize = 6;
/// A layout that takes more is beyond any level.
const MAX_GUESSES: usize = 50;
const MAX_CHANGES: usize = 100;

/// None if the puzzle turns out to be of another level.
pub fn attempt(solution: Grid, level: Level, rng: &mut impl Rng) -> Option<Puzzle> {
    let mut layout = Layout { solution, level, cages: Vec::new() };
    layout.cover(solution.size().cells(), rng)?;
    if level >= Level::Hard {
        let rules = layout.adjusted(rng)?;
        return Some(Puzzle { rules, givens: Grid::empty(solution.size()), solution });
    }
    let rules = layout.rules().filter(|_| layout.is_varied())?;
    let givens = needed_givens(&rules, &solution, level, rng);
    (Level::up_to(level, &rules, &givens) == Some(level)).then_some(Puzzle { rules, givens, solution })
}

struct Layout {
    solution: Grid,
    level: Level,
    cages: Vec<Cells>,
}

impl Layout {
    fn rules(&self) -> Option<Arc<Rules>> {
        let cages =
            self.cages.iter().map(|&cells| Cage { cells, sum: Some(self.solution.sum_of(cells)) }).collect();
        Rules::new(self.solution.size(), Extras { cages, ..Extras::default() }).ok()
    }

    fn is_varied(&self) -> bool {
        let pairs = self.cages.iter().filter(|cage| cage.len() == 2).count();
        pairs > 0 && 100 * pairs <= MAX_PERCENT_OF_PAIRS * self.cages.len()
    }

    /// The sizes that a cage sets out to grow to, each as often as it is listed.
    fn sizes(&self) -> &'static [usize] {
        match self.level {
            // A small grid has few ways to be hard, and nearly all of them take large cages.
            Level::Expert if self.solution.size() == Size::Six => &[2, 3, 4, 4, 4, 5],
            Level::Easy => &[2, 2, 2, 3, 3, 3, 4],
            Level::Medium | Level::Hard => &[2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5],
            Level::Expert | Level::Extreme => &[2, 2, 2, 3, 3, 3, 4, 4, 5, 5],
        }
    }

    /// None if a cell is left that no cage can take.
    fn cover(&mut self, mut free: Cells, rng: &mut impl Rng) -> Option<()> {
        // Starting where there is least room leaves few cells on their own.
        while let Some(start) = free.iter().min_by_key(|&cell| (Cells::from(cell).neighbours() & free).len())
        {
            let mut cage = Cells::from(start);
            for _ in 1..*self.sizes().choose(rng)? {
                cage = cage | Cells::from_iter((self.joinable(cage) & free).iter().choose(rng));
            }
            free = free - cage;
            if cage.len() > 1 {
                self.cages.push(cage);
                continue;
            }
            let can_take = |cage: Cells| cage.len() < MAX_CELLS && self.joinable(cage).contains(start);
            let takers = (0..self.cages.len()).filter(|&index| can_take(self.cages[index]));
            let taker = takers.min_by_key(|&index| self.cages[index].len())?;
            self.cages[taker] = self.cages[taker] | start;
        }
        Some(())
    }

    /// The neighbours whose digits a cage lacks.
    fn joinable(&self, cage: Cells) -> Cells {
        let held = self.solution.digits_in(cage);
        cage.neighbours().filter(|cell| self.solution[cell].is_some_and(|digit| !held.contains(digit)))
    }

    /// Lays cages again until they have one solution with no givens, and then until that is of the level.
    fn adjusted(&mut self, rng: &mut impl Rng) -> Option<Arc<Rules>> {
        let empty = Grid::empty(self.solution.size());
        let mut best: Option<(Level, Vec<Cells>)> = None;
        for _ in 0..MAX_CHANGES {
            let rules = self.rules()?;
            let mut to_change = empty.blanks();
            match Solver::with_guesses(MAX_GUESSES).solve(&rules, &empty) {
                Solutions::Several(one, other) if best.is_none() => to_change = one.differing_from(&other),
                Solutions::One(_) if self.is_varied() => match Level::up_to(self.level, &rules, &empty) {
                    Some(level) if level == self.level => return Some(rules),
                    Some(level) if best.as_ref().is_none_or(|(best, _)| level >= *best) => {
                        best = Some((level, self.cages.clone()));
                    }
                    _ => {}
                },
                _ => {}
            }
            if let Some((_, cages)) = &best {
                self.cages.clone_from(cages);
            }
            self.lay_again(to_change.iter().choose(rng)?, rng);
        }
        None
    }

    /// The cell's cage and those beside the cell. If they cannot be laid again, they stay as they are.
    fn lay_again(&mut self, cell: Cell, rng: &mut impl Rng) {
        let before = self.cages.clone();
        let near = Cells::from(cell).neighbours() | cell;
        let free = self.cages.extract_if(.., |cage| !(*cage & near).is_empty()).collect();
        if self.cover(free, rng).is_none() {
            self.cages = before;
        }
    }
}

/// Gives a digit wherever the level's techniques get stuck. So they solve it, and it has one solution.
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
