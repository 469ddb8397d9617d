//! How a board shows what is wrong with a pasted grid.

use super::{Ink, Markup, Picture};
use crate::sudoku::{Cells, Clash, Flaw, Grid};

impl Picture {
    pub fn of_clash(grid: &Grid, clash: Clash) -> Self {
        Self::new(grid, grid.filled()).inked(Cells::from(clash.cell) | clash.with, Ink::Error)
    }

    pub fn of_flaw(flaw: &Flaw) -> Self {
        match *flaw {
            Flaw::Unsolvable { ref grid, suspects } => {
                Self::new(grid, grid.filled()).inked(suspects, Ink::Error)
            }
            Flaw::Ambiguous { givens, ref solution, differing, .. } => Self {
                markup: Markup { blockers: differing, ..Markup::shading(differing) },
                ..Self::new(solution, givens)
            },
        }
    }
}
