//! What a text or a picture was read as.

use std::sync::Arc;

use super::ReadError;
use crate::sudoku::{CellMap, Cells, Diagonal, Digits, Extras, Grid, Rules, Solutions, Solver, solve};

/// A puzzle in which no digit repeats and no sum is wrong, and how far its player has got.
///
/// Without entries it may have any number of solutions. With entries it has exactly one, and they may be
/// wrong or even clash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub rules: Arc<Rules>,
    /// The givens. Where nothing tells them from entries, that is every digit.
    pub grid: Grid,
    pub progress: Progress,
    /// Empty unless there were pencil marks, and in every cell that holds a digit.
    pub notes: CellMap<Digits>,
}

/// How a reading tells givens from entries. Each grid here holds both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Untold,
    /// The entries stood among the givens.
    Marked(Grid),
    /// The puzzle came first, as a grid of its own.
    Appended(Grid),
}

/// Under the classic rules.
impl From<Grid> for Reading {
    fn from(grid: Grid) -> Self {
        Self::new(Rules::classic(grid.size()), grid)
    }
}

impl Reading {
    pub fn new(rules: &Arc<Rules>, grid: Grid) -> Self {
        Self { rules: rules.clone(), grid, progress: Progress::Untold, notes: CellMap::default() }
    }

    /// The givens and the entries.
    pub fn position(&self) -> Grid {
        match self.progress {
            Progress::Untold => self.grid,
            Progress::Marked(position) | Progress::Appended(position) => position,
        }
    }

    /// The same puzzle and notes, with the entries of this position.
    pub fn at(self, position: Grid) -> Self {
        let progress = if position == self.grid { Progress::Untold } else { Progress::Marked(position) };
        Self { progress, ..self }
    }

    /// As an X Sudoku.
    pub fn with_diagonals(self) -> Result<Self, ReadError> {
        let extras = Extras { diagonals: Diagonal::BOTH.into(), ..self.rules.extras().clone() };
        Self { rules: Rules::new(self.grid.size(), extras)?, ..self }.checked()
    }

    pub fn entries(&self) -> Cells {
        match self.progress {
            Progress::Untold => Cells::NONE,
            _ => self.position().filled() - self.grid.filled(),
        }
    }

    /// A grid of just the entries that are not in the puzzle's solution.
    pub fn wrong_entries(&self) -> Grid {
        let has_entries = !self.entries().is_empty();
        match has_entries.then(|| solve(&self.rules, &self.grid).unique()).flatten() {
            Some(solution) => self.position().only(self.position().differing_from(&solution)),
            None => Grid::empty(self.grid.size()),
        }
    }

    /// The entries that repeat a digit in a house or a cage, or that make a wrong sum.
    pub fn clashing_entries(&self) -> Cells {
        let position = self.position();
        let clashes = |cell| position[cell].and_then(|digit| self.rules.clash(&position, cell, digit));
        let clashing = self.entries().filter(|cell| clashes(cell).is_some());
        let in_wrong_sums: Cells = self.rules.wrong_sums(&position).map(|wrong| wrong.cage.cells).collect();
        clashing | (self.entries() & in_wrong_sums)
    }

    /// The position without the entries that clash, which no board can hold.
    pub fn playable(&self) -> Grid {
        self.position().without(self.clashing_entries())
    }

    /// Whether it is a grid and nothing more.
    pub fn is_bare(&self) -> bool {
        *self == self.grid.into()
    }

    /// Whether it is a classic grid with no digit.
    pub fn is_empty(&self) -> bool {
        self.rules.is_classic() && self.grid.filled().is_empty()
    }

    pub fn has_notes(&self) -> bool {
        self.notes != CellMap::default()
    }

    /// Every reader ends with this, which makes true what is said of the type.
    pub(super) fn checked(self) -> Result<Self, ReadError> {
        self.checked_by(&mut Solver::default())
    }

    /// The same, for one of several puzzles that share a bound on their searches.
    pub(super) fn checked_by(self, solver: &mut Solver) -> Result<Self, ReadError> {
        if let Some(clash) = self.rules.first_clash(&self.grid) {
            return Err(ReadError::Duplicate { grid: Box::new(self.position()), rules: self.rules, clash });
        }
        if let Some(wrong) = self.rules.wrong_sums(&self.grid).next() {
            return Err(ReadError::WrongSum(wrong));
        }
        if self.entries().is_empty() {
            return Ok(self);
        }
        match (solver.solve(&self.rules, &self.grid), self.progress) {
            (Solutions::One(_), _) => Ok(self),
            (Solutions::Unknown, _) => Err(ReadError::TooHard),
            // Someone who types a puzzle into an empty board has made entries of its givens.
            (_, Progress::Marked(grid)) => Self { grid, progress: Progress::Untold, ..self }.checked(),
            _ => Ok(Self::new(&self.rules, self.grid)),
        }
    }
}
