//! Subsets: some cells of a house and as many digits, which belong to each other.

use super::choose::tight_groups;
use super::{Pattern, Step};
use crate::sudoku::{Candidates, Cells, Digits};

pub fn naked(candidates: &Candidates, count: usize) -> Option<Step> {
    let rules = candidates.rules();
    rules.houses().find_map(|house| {
        let blanks = rules.cells_of(house) & candidates.blanks();
        let members = blanks.iter().map(|cell| (Cells::from(cell), candidates.at(cell)));
        tight_groups(members, count, |digits| digits.len() <= count).into_iter().find_map(
            |(cells, digits)| {
                Step::removing(
                    candidates.among(blanks - cells, digits),
                    Pattern::NakedSubset { house, cells, digits },
                )
            },
        )
    })
}

pub fn hidden(candidates: &Candidates, count: usize) -> impl Iterator<Item = Step> {
    let rules = candidates.rules();
    rules.houses().flat_map(move |house| {
        let members =
            rules.digits().iter().map(|digit| (Digits::from(digit), candidates.within(house, digit)));
        tight_groups(members, count, |cells| cells.len() <= count).into_iter().filter_map(
            move |(digits, cells)| {
                let removals = candidates.among(cells, rules.digits() - digits);
                Step::removing(removals, Pattern::HiddenSubset { house, cells, digits })
            },
        )
    })
}
