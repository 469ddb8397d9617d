//! What to tell someone whose grid lacks a single solution.

use std::fmt;

use super::problem::Problem;
use super::words::any_of;
use super::{Call, Message, narrate};
use crate::render::{Ink, Markup, Picture};
use crate::sudoku::{self, Cells, Grid, Solutions};

const MOST_COUNTED: usize = 1000;

pub enum Flaw {
    /// The suspects are the givens whose removal alone would leave exactly one solution.
    Unsolvable {
        grid: Box<Grid>,
        suspects: Cells,
    },
    Ambiguous {
        givens: Cells,
        count: usize,
        solution: Box<Grid>,
        differing: Cells,
    },
}

/// The grid's only solution.
pub fn judge(grid: Grid) -> Result<Grid, Flaw> {
    match sudoku::solve(crate::sudoku::Rules::classic(grid.size()), &grid) {
        Solutions::One(solution) => Ok(solution),
        Solutions::None => {
            let suspects = grid.filled().filter(|cell| {
                sudoku::solve(crate::sudoku::Rules::classic(grid.size()), &grid.without(cell))
                    .unique()
                    .is_some()
            });
            Err(Flaw::Unsolvable { grid: grid.into(), suspects })
        }
        Solutions::Several(solution, other) => {
            let count =
                sudoku::count_solutions(crate::sudoku::Rules::classic(grid.size()), &grid, MOST_COUNTED + 1);
            Err(Flaw::Ambiguous {
                givens: grid.filled(),
                count,
                solution: solution.into(),
                differing: solution.differing_from(&other),
            })
        }
    }
}

impl Flaw {
    pub(super) fn picture(&self) -> Picture {
        match *self {
            Self::Unsolvable { ref grid, suspects } => {
                Picture::new(grid, grid.filled()).inked(suspects, Ink::Error)
            }
            Self::Ambiguous { givens, ref solution, differing, .. } => Picture {
                markup: Markup { shaded: differing, blockers: differing, ..Markup::default() },
                ..Picture::new(solution, givens)
            },
        }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Unsolvable { suspects: Cells::NONE, .. } => {
                write!(
                    f,
                    "That grid has no solution, and removing one digit does not give it exactly one, so several may be wrong. If some are your entries, send the puzzle without them."
                )
            }
            Self::Unsolvable { ref grid, suspects } => {
                let givens = grid.placed().filter(|&(cell, _)| suspects.contains(cell));
                write!(
                    f,
                    "That grid has no solution. Without {} it would have exactly one, so look there for a typo.",
                    any_of(givens.map(|(cell, digit)| format!("the {digit} at {cell}")))
                )
            }
            Self::Ambiguous { count, differing, .. } => write!(
                f,
                "That grid has several solutions: {}. {}",
                if count > MOST_COUNTED { "more than 1,000".to_owned() } else { format!("{count} in all") },
                narrate::about(differing, "differs between two of them.", "differ between two of them.")
            ),
        }
    }
}

impl Call<'_> {
    /// For where only a grid with one solution will do.
    pub(super) fn flawed(&self, flaw: Flaw) -> Problem {
        let (advice, figure) = match flaw {
            Flaw::Unsolvable { .. } => ("", Some(self.figure(flaw.picture()))),
            Flaw::Ambiguous { .. } => (
                " A saved game needs exactly one: look there for a missing digit, or play it unsaved with `/blank`.",
                None,
            ),
        };
        Problem::refused(Message { figure, ..Message::private(format!("{flaw}{advice}")) })
    }
}
