//! The next digit, and just the reasoning that it takes.

use std::sync::Arc;

use super::candidates::Snapshot;
use super::technique::{Solvability, next_step};
use super::{Candidate, Candidates, Cell, Digits, Grid, Level, Rules, Single, Step, Technique, solve};

#[derive(Debug)]
pub struct Hint {
    /// The removals that must come first, in order.
    pub groundwork: Vec<Page>,
    /// The step that places the digit.
    pub conclusion: Page,
    pub place: Candidate,
}

/// A step, and the candidates as they stand before it.
#[derive(Clone, Debug)]
pub struct Page {
    pub before: Snapshot,
    pub step: Step,
}

impl Page {
    /// Takes the step, and keeps a record of it.
    pub(super) fn turn(rules: &Arc<Rules>, candidates: &mut Candidates, step: Step) -> Self {
        let before = Snapshot::new(rules, candidates);
        step.apply(candidates);
        Self { before, step }
    }

    pub fn candidates(&self) -> Candidates<'_> {
        self.before.candidates()
    }
}

/// For a position of this puzzle. None when it is full or has no solution.
pub fn hint(rules: &Arc<Rules>, grid: &Grid, puzzle: &Grid) -> Option<Hint> {
    let solutions = solve(rules, grid);
    let solution = solutions.any()?;
    let is_unique = if grid == puzzle { solutions } else { solve(rules, puzzle) }.unique().is_some();
    let solvability = if is_unique { Solvability::Unique } else { Solvability::Several };
    let start = Candidates::new(rules, grid);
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
    let mut groundwork: Vec<_> = needed(steps, last, &start)
        .into_iter()
        .map(|step| {
            let step = step.refitted(&candidates);
            Page::turn(rules, &mut candidates, step)
        })
        .collect();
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
        removals.retain(|&gone| kept.iter().any(|later| later.needs_gone(gone, start.rules())));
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
        let left = self.conclusion.candidates();
        let is_known = |gone: &Candidate| {
            let noted = notes(gone.cell);
            // A lone note is more often a reminder than a list of all that is left.
            (noted.len() > 1 || noted == left.at(gone.cell)) && !noted.contains(gone.digit)
        };
        self.groundwork.retain(|page| !page.step.removals().iter().all(is_known));
        self
    }

    pub fn pages(&self) -> impl Iterator<Item = &Page> {
        self.groundwork.iter().chain([&self.conclusion])
    }
}
