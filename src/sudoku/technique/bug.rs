//! BUG+1. If every blank had two candidates, and every candidate two places in each house, there would be
//! no solution or several. So where one candidate alone prevents that, it is true.

use super::{Pattern, Step};
use crate::sudoku::{Candidate, Candidates};

pub fn find(candidates: &Candidates) -> Option<Step> {
    let rules = candidates.rules();
    // The second solution would have other sums.
    if !rules.cages().is_empty() {
        return None;
    }
    let cell = (candidates.blanks() - candidates.bivalues())
        .sole()
        .filter(|&cell| candidates.at(cell).len() == 3)?;
    let is_grave = |rest: Candidates| {
        itertools::iproduct!(rules.houses(), rules.digits().iter())
            .all(|(house, digit)| matches!(rest.within(house, digit).len(), 0 | 2))
    };
    let digit = candidates.at(cell).iter().find(|&digit| {
        let mut rest = *candidates;
        rest.remove(Candidate::new(cell, digit));
        is_grave(rest)
    })?;
    Step::of(Pattern::Bug(Candidate::new(cell, digit)), candidates)
}
