//! Solving by propagation and search. A classic 9x9 goes to the [`fast`] solver, a smaller one to the
//! [`simple`] one, and any other rules to the [`variant`] one.

mod fast;
mod simple;
#[cfg(test)]
mod tests;
mod triads;
mod variant;

use std::ops::ControlFlow;

use super::{Candidates, Grid, Rules, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Grid),
    /// Two of them.
    Several(Grid, Grid),
    /// The search reached its bound. Only a variant's can.
    Unknown,
}

impl Solutions {
    pub fn any(self) -> Option<Grid> {
        match self {
            Self::None | Self::Unknown => None,
            Self::One(solution) | Self::Several(solution, _) => Some(solution),
        }
    }

    pub fn unique(self) -> Option<Grid> {
        match self {
            Self::One(solution) => Some(solution),
            Self::None | Self::Several(..) | Self::Unknown => None,
        }
    }
}

/// Several times what the hardest killers that are known take, and about a second's work.
const MAX_GUESSES: usize = 50_000;

/// More guesses than the hardest puzzles take. A grid that uses them up hides a contradiction which the
/// fast solver meets again and again, and which the simple one learns to go to first.
const MAX_FAST_GUESSES: usize = 2000;

type Visit<'a> = dyn FnMut(&Grid) -> ControlFlow<()> + 'a;

/// The searches of one job, which share one bound on their work.
pub struct Solver {
    guesses_left: usize,
}

pub fn solve(rules: &Rules, grid: &Grid) -> Solutions {
    Solver::default().solve(rules, grid)
}

/// The number of solutions, or `limit` if there are that many. None if the search reached its bound.
pub fn count_solutions(rules: &Rules, grid: &Grid, limit: usize) -> Option<usize> {
    let mut solver = Solver::default();
    Some(solver.count(rules, grid, limit)).filter(|_| !solver.has_given_up())
}

/// A solution that takes only these candidates.
pub(super) fn solve_within(candidates: Candidates) -> Option<Grid> {
    let mut found = None;
    let visit: &mut Visit = &mut |solution| {
        found = Some(*solution);
        ControlFlow::Break(())
    };
    if candidates.rules().is_classic() {
        simple::search_from([candidates], visit);
    } else {
        variant::search(&candidates, &mut Solver::default().guesses_left, visit);
    }
    found
}

impl Default for Solver {
    fn default() -> Self {
        Self::with_guesses(MAX_GUESSES)
    }
}

impl Solver {
    pub fn with_guesses(guesses_left: usize) -> Self {
        Self { guesses_left }
    }

    pub fn has_given_up(&self) -> bool {
        self.guesses_left == 0
    }

    /// A classic search is short, so it is outside the bound.
    pub fn solve(&mut self, rules: &Rules, grid: &Grid) -> Solutions {
        let mut found = Solutions::None;
        self.search(rules, grid, &mut |solution| match found.any() {
            None => {
                found = Solutions::One(*solution);
                ControlFlow::Continue(())
            }
            Some(first) => {
                found = Solutions::Several(first, *solution);
                ControlFlow::Break(())
            }
        });
        if !rules.is_classic() && self.has_given_up() && !matches!(found, Solutions::Several(..)) {
            Solutions::Unknown
        } else {
            found
        }
    }

    /// How many solutions it finds before it has `limit`, or gives up.
    pub(super) fn count(&mut self, rules: &Rules, grid: &Grid, limit: usize) -> usize {
        let mut count = 0;
        self.search(rules, grid, &mut |_| {
            count += 1;
            if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        count
    }

    fn search(&mut self, rules: &Rules, grid: &Grid, visit: &mut Visit) {
        match rules.size() {
            _ if !rules.is_classic() => {
                variant::search(&Candidates::new(rules, grid), &mut self.guesses_left, visit)
            }
            Size::Nine => {
                let unsearched = fast::search(fearless_simd::Level::new(), grid, MAX_FAST_GUESSES, visit);
                if !unsearched.is_empty() {
                    simple::search_from(unsearched, visit);
                }
            }
            Size::Four | Size::Six => simple::search(rules, grid, visit),
        }
    }
}
