//! Singles: the only steps that place a digit.

use super::{Single, Step};
use crate::sudoku::{Candidate, Candidates};

pub fn full_house(candidates: &Candidates) -> Option<Step> {
    let rules = candidates.rules();
    rules.houses().find_map(|house| {
        let cell = (rules.cells_of(house) & candidates.blanks()).sole()?;
        Some(Step::Place(Candidate::new(cell, candidates.at(cell).sole()?), Single::FullHouse(house)))
    })
}

pub fn hidden(candidates: &Candidates) -> Option<Step> {
    let rules = candidates.rules();
    rules.houses().find_map(|house| {
        rules.digits().iter().find_map(|digit| {
            let cell = candidates.within(house, digit).sole()?;
            Some(Step::Place(Candidate::new(cell, digit), Single::Hidden(house)))
        })
    })
}

pub fn naked(candidates: &Candidates) -> Option<Step> {
    let [one, two, _] = candidates.crowding();
    let cell = (one - two).first()?;
    Some(Step::Place(Candidate::new(cell, candidates.at(cell).sole()?), Single::Naked))
}
