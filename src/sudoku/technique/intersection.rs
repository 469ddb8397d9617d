//! Pointing and claiming: a digit that one house confines to its overlap with another.

use super::{Pattern, Step};
use crate::sudoku::{Candidates, House};

pub fn pointing(candidates: &Candidates) -> Option<Step> {
    candidates.size().boxes().find_map(|base| confined(candidates, base))
}

pub fn claiming(candidates: &Candidates) -> Option<Step> {
    candidates.size().lines().find_map(|base| confined(candidates, base))
}

fn confined(candidates: &Candidates, base: House) -> Option<Step> {
    let size = candidates.size();
    size.digits().iter().find_map(|digit| {
        let cells = candidates.within(base, digit);
        let covers = size.houses_of(cells.first()?).into_iter();
        covers.filter(|&cover| cells.is_within(size.cells_of(cover))).find_map(|cover| {
            let removals = candidates.among(candidates.within(cover, digit) - cells, digit);
            Step::removing(removals, Pattern::Intersection { digit, cells, base, cover })
        })
    })
}
