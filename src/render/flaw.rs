//! How a board shows what is wrong with a pasted grid.

use std::sync::Arc;

use super::{Ink, Markup, Picture};
use crate::sudoku::{Cells, Clash, Flaw, Grid, Rules};

impl Picture {
    pub fn of_clash(rules: &Arc<Rules>, grid: &Grid, clash: Clash) -> Self {
        Self::new(rules, grid, grid.filled()).inked(Cells::from(clash.cell) | clash.with, Ink::Error)
    }

    /// None if there is nothing to point at.
    pub fn of_flaw(flaw: &Flaw) -> Option<Self> {
        match *flaw {
            Flaw::Unsolvable { ref rules, ref grid, suspects } => {
                Some(Self::new(rules, grid, grid.filled()).inked(suspects, Ink::Error))
            }
            Flaw::Ambiguous { ref rules, givens, ref solution, differing, .. } => Some(Self {
                markup: Markup { blockers: differing, ..Markup::shading(differing) },
                ..Self::new(rules, solution, givens)
            }),
            Flaw::TooHard => None,
        }
    }
}
