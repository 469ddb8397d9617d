//! Subsets: some cells of a house and as many digits, which belong to each other.

use itertools::Itertools;

use super::{Pattern, Step};
use crate::sudoku::{Candidates, Cells, Digits};

pub fn naked(candidates: &Candidates, count: usize) -> Option<Step> {
    let size = candidates.size();
    size.houses().find_map(|house| {
        let blanks = size.cells_of(house) & candidates.blanks();
        let narrow =
            blanks.iter().map(|cell| (cell, candidates.at(cell))).filter(|(_, digits)| digits.len() <= count);
        narrow.combinations(count).find_map(|chosen| {
            let digits: Digits = chosen.iter().map(|&(_, digits)| digits).collect();
            let cells: Cells = chosen.iter().map(|&(cell, _)| cell).collect();
            if digits.len() != count {
                return None;
            }
            Step::removing(
                candidates.among(blanks - cells, digits),
                Pattern::NakedSubset { house, cells, digits },
            )
        })
    })
}

pub fn hidden(candidates: &Candidates, count: usize) -> Option<Step> {
    let size = candidates.size();
    size.houses().find_map(|house| {
        let places = size.digits().iter().map(|digit| (digit, candidates.within(house, digit)));
        places.filter(|(_, cells)| (1..=count).contains(&cells.len())).combinations(count).find_map(
            |chosen| {
                let cells: Cells = chosen.iter().map(|&(_, cells)| cells).collect();
                let digits: Digits = chosen.iter().map(|&(digit, _)| digit).collect();
                if cells.len() != count {
                    return None;
                }
                let removals = candidates.among(cells, size.digits() - digits);
                Step::removing(removals, Pattern::HiddenSubset { house, cells, digits })
            },
        )
    })
}
