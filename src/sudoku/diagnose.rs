//! What is wrong with a grid that lacks a single solution.

use super::{Cells, Grid, Rules, Solutions, count_solutions, solve};

/// Solutions are counted up to one more than this.
pub const MAX_COUNTED: usize = 1000;

#[derive(Debug)]
pub enum Flaw {
    /// The suspects are the givens whose removal alone would leave exactly one solution.
    Unsolvable { grid: Box<Grid>, suspects: Cells },
    /// Another solution differs from this one in the cells `differing`.
    Ambiguous { givens: Cells, count: usize, solution: Box<Grid>, differing: Cells },
}

/// Gives the grid's solution if it has exactly one.
pub fn diagnose(rules: &Rules, grid: &Grid) -> Result<Grid, Flaw> {
    match solve(rules, grid) {
        Solutions::One(solution) => Ok(solution),
        Solutions::None => {
            let suspects = grid.filled().filter(|cell| solve(rules, &grid.without(cell)).unique().is_some());
            Err(Flaw::Unsolvable { grid: Box::new(*grid), suspects })
        }
        Solutions::Several(solution, other) => Err(Flaw::Ambiguous {
            givens: grid.filled(),
            count: count_solutions(rules, grid, MAX_COUNTED + 1),
            solution: solution.into(),
            differing: solution.differing_from(&other),
        }),
    }
}
