//! Removals that give a hidden single on the spot. A person sees those without notes, so they rate as easy.

use super::{Pattern, Step, Technique};
use crate::sudoku::{Candidates, House};

pub fn direct_step(technique: Technique, candidates: &Candidates) -> Option<Step> {
    technique.all(candidates).find(|step| gives_single(step, *candidates))
}

fn gives_single(step: &Step, mut after: Candidates) -> bool {
    step.apply(&mut after);
    // The single must be in the house where one was looking, or in another of its kind.
    let is_at_hand = |house: House| match *step {
        Step::Remove(_, Pattern::Intersection { base, .. }) => house.is_like(base),
        Step::Remove(_, Pattern::HiddenSubset { house: own, .. }) => house == own,
        _ => false,
    };
    step.removals().iter().any(|gone| {
        let houses = after.rules().houses_of(gone.cell);
        houses
            .filter(|&house| is_at_hand(house))
            .any(|house| after.within(house, gone.digit).sole().is_some())
    })
}
