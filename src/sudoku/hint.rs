//! The next digit, and just the reasoning that it takes.

use super::technique::{Solvability, next_step};
use super::{Candidate, Candidates, Cell, Digits, Grid, Level, Single, Solutions, Step, Technique};

pub struct Hint {
    /// The removals that must come first, in order.
    pub groundwork: Vec<Page>,
    /// The step that places the digit.
    pub conclusion: Page,
    pub place: Candidate,
}

/// A step, and the candidates as they stand before it.
#[derive(Clone)]
pub struct Page {
    pub candidates: Candidates,
    pub step: Step,
}

impl Page {
    /// Takes the step, and keeps a record of it.
    pub(super) fn turn(candidates: &mut Candidates, step: Step) -> Self {
        let before = *candidates;
        step.apply(candidates);
        Self { candidates: before, step }
    }
}

/// None when the grid is full or has no solution.
pub fn hint(grid: &Grid, solutions: Solutions) -> Option<Hint> {
    let solution = solutions.any()?;
    let solvability = if solutions.unique().is_some() { Solvability::Unique } else { Solvability::Several };
    let start = Candidates::new(grid);
    let (mut candidates, mut steps) = (start, Vec::new());
    let (place, last) = loop {
        let found = next_step(&candidates, Level::Extreme, solvability)
            .or_else(|| Technique::ForcingChain.find(&candidates));
        let step = found.or_else(|| from_search(&candidates, &solution))?;
        if let Some(place) = step.placement() {
            break (place, step);
        }
        step.apply(&mut candidates);
        steps.push(step);
    };

    candidates = start;
    let mut groundwork: Vec<_> =
        needed(steps, last, &start).into_iter().map(|step| Page::turn(&mut candidates, step)).collect();
    Some(Hint { conclusion: groundwork.pop()?, groundwork, place })
}

/// None when the grid is full.
pub(super) fn from_search(candidates: &Candidates, solution: &Grid) -> Option<Step> {
    let cell = candidates.bivalues().first().or(candidates.blanks().first())?;
    Some(Step::Place(Candidate::new(cell, solution[cell]?), Single::Search))
}

/// Works back from the last step, keeping only the removals that a kept step relies on.
fn needed(steps: Vec<Step>, last: Step, start: &Candidates) -> Vec<Step> {
    let mut kept = vec![last];
    for step in steps.into_iter().rev() {
        let Step::Remove(mut removals, pattern) = step else { continue };
        removals.retain(|&gone| kept.iter().any(|later| later.needs_gone(gone, start.size())));
        if !removals.is_empty() {
            kept.push(Step::Remove(removals, pattern));
        }
    }
    kept.reverse();
    kept
}

impl Hint {
    /// Leaves out the steps whose removals these notes show already.
    pub fn beyond(mut self, notes: impl Fn(Cell) -> Digits) -> Self {
        let is_known =
            |gone: &Candidate| !notes(gone.cell).is_empty() && !notes(gone.cell).contains(gone.digit);
        self.groundwork.retain(|page| !page.step.removals().iter().all(is_known));
        self
    }

    pub fn pages(&self) -> impl Iterator<Item = &Page> {
        self.groundwork.iter().chain([&self.conclusion])
    }
}
