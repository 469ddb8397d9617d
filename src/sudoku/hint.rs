//! What a hint shows: one step, or a digit and just the reasoning that it takes.

use std::sync::Arc;

use super::candidates::Snapshot;
use super::{Candidate, Candidates, Cells, Rules, Step, Technique};

#[derive(Debug)]
pub struct Hint {
    /// The removals that must come first, in order.
    pub groundwork: Vec<Deduction>,
    pub conclusion: Deduction,
}

/// A step, and the candidates as they stand before it.
#[derive(Clone, Debug)]
pub struct Deduction {
    before: Snapshot,
    pub step: Step,
}

impl Deduction {
    /// Takes the step, and keeps a record of it.
    pub(super) fn take(rules: &Arc<Rules>, candidates: &mut Candidates, step: Step) -> Self {
        let before = Snapshot::new(rules, candidates);
        step.apply(candidates);
        Self { before, step }
    }

    pub fn rules(&self) -> &Arc<Rules> {
        self.before.rules()
    }

    pub fn candidates(&self) -> Candidates<'_> {
        self.before.candidates()
    }
}

impl From<Deduction> for Hint {
    fn from(conclusion: Deduction) -> Self {
        Self { groundwork: Vec::new(), conclusion }
    }
}

impl Hint {
    pub fn deductions(&self) -> impl Iterator<Item = &Deduction> {
        self.groundwork.iter().chain([&self.conclusion])
    }

    pub fn placement(&self) -> Option<Candidate> {
        self.conclusion.step.placement()
    }

    pub fn removals(&self) -> impl Iterator<Item = Candidate> {
        self.deductions().flat_map(|deduction| deduction.step.removals()).copied()
    }

    /// The cells whose notes it writes. A digit speaks for itself, but a step of removals can only be
    /// followed with notes everywhere.
    pub fn noted_cells(&self) -> Cells {
        match self.placement() {
            Some(_) => self.removals().map(|gone| gone.cell).collect(),
            None => self.conclusion.candidates().blanks(),
        }
    }

    /// Whether it is a digit that is a single only because of what the notes leave out.
    pub fn is_single_from_notes(&self) -> bool {
        if !self.groundwork.is_empty() || self.placement().is_none() {
            return false;
        }
        let (noted, step) = (self.conclusion.candidates(), &self.conclusion.step);
        let bare = Candidates::new(noted.rules(), noted.grid());
        let is_needed = |&gone: &Candidate| !noted.allows(gone) && step.needs_gone(gone, noted.rules());
        bare.all().iter().any(is_needed)
    }

    /// The hardest that it takes.
    pub fn technique(&self) -> Technique {
        let earlier = self.groundwork.iter().map(|deduction| deduction.step.technique());
        earlier.fold(self.conclusion.step.technique(), Technique::max)
    }
}
