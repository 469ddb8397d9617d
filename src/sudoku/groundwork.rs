//! Of all the steps that were taken on the way to a digit, those that the digit relies on.

use super::candidates::Snapshot;
use super::{Candidates, Deduction, Hint, Step};

/// The last of the steps places the digit. None if there are none.
pub fn hint(start: &Snapshot, steps: Vec<Deduction>) -> Option<Hint> {
    let mut steps = needed(steps);
    // A sum takes every candidate of its cells for granted, though it turns on only a few. So that keeps too much.
    if !start.rules().cages().is_empty() {
        for index in (0..steps.len().saturating_sub(1)).rev() {
            let without = steps.remove(index);
            if !still_leads_to_digit(start, &steps) {
                steps.insert(index, without);
            }
        }
    }
    let mut candidates = start.candidates();
    let retake = |original: &Deduction| {
        let step = refit(original, &candidates)?;
        Some(Deduction::take(start.rules(), &mut candidates, step))
    };
    let mut groundwork: Vec<_> = steps.iter().filter_map(retake).collect();
    Some(Hint { conclusion: groundwork.pop()?, groundwork })
}

/// Works back from the last step, keeping those that remove something which a kept one needs gone.
fn needed(mut steps: Vec<Deduction>) -> Vec<Deduction> {
    let mut kept = Vec::from_iter(steps.pop());
    for earlier in steps.into_iter().rev() {
        let is_needed = |&gone| kept.iter().any(|later| later.step.needs_gone(gone, later.rules()));
        if earlier.step.removals().iter().any(is_needed) {
            kept.push(earlier);
        }
    }
    kept.reverse();
    kept
}

fn still_leads_to_digit(start: &Snapshot, steps: &[Deduction]) -> bool {
    let Some((last, earlier)) = steps.split_last() else { return false };
    let mut candidates = start.candidates();
    for original in earlier {
        if let Some(step) = refit(original, &candidates) {
            step.apply(&mut candidates);
        }
    }
    holds_on(last, &candidates)
}

/// The step as it would be taken on these candidates, if it can be.
fn refit(original: &Deduction, candidates: &Candidates) -> Option<Step> {
    holds_on(original, candidates).then(|| original.step.clone().refitted(candidates))?
}

/// Whether a step is still sound on these candidates, which may be more than it was found on.
fn holds_on(original: &Deduction, candidates: &Candidates) -> bool {
    let (before, rules) = (original.candidates(), candidates.rules());
    original.step.is_worked_out_afresh()
        || !candidates
            .all()
            .into_iter()
            .any(|extra| !before.allows(extra) && original.step.needs_gone(extra, rules))
}
