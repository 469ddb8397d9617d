//! The next digit, and the reason for it.

use super::{Candidate, Candidates, Grid, Level, Single, Step, easiest_step};

pub struct Hint {
    pub place: Candidate,
    /// None when the digit comes from search.
    pub reason: Option<Single>,
}

/// None when the grid is full.
pub fn hint(candidates: &Candidates, solution: &Grid) -> Option<Hint> {
    if let Some(Step::Place(place, single)) = easiest_step(candidates, Level::Medium) {
        return Some(Hint { place, reason: Some(single) });
    }
    let cell = candidates.blanks().iter().min_by_key(|&cell| candidates.at(cell).len())?;
    Some(Hint { place: Candidate::new(cell, solution[cell]?), reason: None })
}
