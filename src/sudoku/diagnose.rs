//! What is wrong with a grid that lacks a single solution.

use std::sync::Arc;

use super::{Cells, Grid, Rules, Solutions, Solver};

/// Solutions are counted up to one more than this.
const MAX_COUNTED: usize = 1000;

#[derive(Debug)]
pub enum Flaw {
    /// The suspects are the givens whose removal alone would leave exactly one solution.
    Unsolvable { rules: Arc<Rules>, grid: Box<Grid>, suspects: Cells },
    /// Another solution differs from this one in the cells `differing`.
    Ambiguous { rules: Arc<Rules>, givens: Cells, count: Count, solution: Box<Grid>, differing: Cells },
    /// The search reached its bound, so it may have any number of solutions.
    TooHard,
}

/// Of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Exactly(usize),
    /// More than a thousand.
    Countless,
    /// The search reached its bound.
    AtLeast(usize),
}

/// Gives the grid's solution if it has exactly one.
pub fn diagnose(rules: &Arc<Rules>, grid: &Grid) -> Result<Grid, Flaw> {
    diagnose_with(Solver::default(), rules, grid)
}

pub(super) fn diagnose_with(mut solver: Solver, rules: &Arc<Rules>, grid: &Grid) -> Result<Grid, Flaw> {
    match solver.solve(rules, grid) {
        Solutions::One(solution) => Ok(solution),
        Solutions::Unknown => Err(Flaw::TooHard),
        Solutions::None => {
            let is_suspect = |&cell: &_| solver.solve(rules, &grid.without(cell)).unique().is_some();
            let suspects = grid.filled().iter().filter(is_suspect).collect();
            Err(Flaw::Unsolvable { rules: rules.clone(), grid: Box::new(*grid), suspects })
        }
        Solutions::Several(solution, other) => {
            let count = match solver.count(rules, grid, MAX_COUNTED + 1) {
                found if found > MAX_COUNTED => Count::Countless,
                found if solver.has_given_up() => Count::AtLeast(found.max(2)),
                found => Count::Exactly(found),
            };
            Err(Flaw::Ambiguous {
                rules: rules.clone(),
                givens: grid.filled(),
                count,
                solution: solution.into(),
                differing: solution.differing_from(&other),
            })
        }
    }
}
