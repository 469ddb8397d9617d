//! Where a player stands, and the way on from there: one step, the next digit, or every step to the end.

use std::sync::Arc;

use super::candidates::Snapshot;
use super::groundwork;
use super::solver::solve_within;
use super::technique::{Solvability, next_step};
use super::{
    Candidate, Candidates, Cell, Cells, Deduction, Digits, Grid, Hint, Rules, Single, Solutions, Step,
    Technique, solve,
};

/// A grid that can be finished, and the candidates that are left in it.
#[derive(Clone, Debug)]
pub struct Position {
    rules: Arc<Rules>,
    start: Snapshot,
    solution: Grid,
    solvability: Solvability,
}

/// The cells whose notes leave out their true digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongNotes(pub Cells);

impl Position {
    /// None if the grid has no solution, or if the search reaches its bound.
    pub fn new(rules: &Arc<Rules>, grid: &Grid) -> Option<Self> {
        let solutions = solve(rules, grid);
        Some(Self {
            rules: rules.clone(),
            start: Snapshot::new(rules, &Candidates::new(rules, grid)),
            solution: solutions.any()?,
            solvability: if matches!(solutions, Solutions::One(_)) {
                Solvability::Unique
            } else {
                Solvability::Several
            },
        })
    }

    /// Without what the notes leave out. A cell with no notes keeps all its candidates.
    pub fn with_notes(&self, notes: impl Fn(Cell) -> Digits) -> Result<Self, WrongNotes> {
        let mut candidates = self.start.candidates();
        for cell in candidates.blanks().iter() {
            let (possible, noted) = (candidates.at(cell), notes(cell));
            if !(possible & noted).is_empty() {
                (possible - noted).iter().for_each(|digit| candidates.remove(Candidate::new(cell, digit)));
            }
        }
        let is_lost = |cell| self.solution[cell].is_some_and(|digit| !candidates.at(cell).contains(digit));
        let solution = match candidates.blanks().filter(is_lost) {
            Cells::NONE => self.solution,
            wrong if self.solvability == Solvability::Unique => return Err(WrongNotes(wrong)),
            // The notes may be on their way to another of the solutions.
            wrong => solve_within(candidates).ok_or(WrongNotes(wrong))?,
        };
        Ok(Self { start: Snapshot::new(&self.rules, &candidates), solution, ..self.clone() })
    }

    /// For a position of a puzzle that has several solutions, however many are left by now. No step will
    /// then argue that the puzzle cannot have two.
    pub fn of_ambiguous_puzzle(self) -> Self {
        Self { solvability: Solvability::Several, ..self }
    }

    /// Every step to the end, the easiest first each time.
    pub fn steps(&self) -> impl Iterator<Item = Deduction> {
        let mut candidates = self.start.candidates();
        std::iter::from_fn(move || {
            let step =
                next_step(&candidates, self.solvability, |_| true).or_else(|| self.search(&candidates))?;
            Some(Deduction::take(&self.rules, &mut candidates, step))
        })
    }

    /// None when the grid is full.
    pub fn next_step(&self) -> Option<Hint> {
        self.steps().next().map(Hint::from)
    }

    /// The next digit, with only the steps that it relies on. None when the grid is full.
    pub fn next_digit(&self) -> Option<Hint> {
        let mut steps = Vec::new();
        for deduction in self.steps() {
            let is_last = deduction.step.placement().is_some();
            steps.push(deduction);
            if is_last {
                break;
            }
        }
        groundwork::hint(&self.start, steps)
    }

    /// None when the grid is full.
    pub fn hardest_technique(&self) -> Option<Technique> {
        let mut hardest = None;
        for deduction in self.steps() {
            hardest = hardest.max(Some(deduction.step.technique()));
            if hardest == Some(Technique::Search) {
                break;
            }
        }
        hardest
    }

    fn search(&self, candidates: &Candidates) -> Option<Step> {
        let cell = candidates.bivalues().first().or(candidates.blanks().first())?;
        Some(Step::Place(Candidate::new(cell, self.solution[cell]?), Single::Search))
    }
}
