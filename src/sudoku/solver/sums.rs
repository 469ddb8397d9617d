//! A killer's sums, as the variant solver narrows them.

use super::variant::{Contradiction, Homes, keep_only};
use crate::sudoku::{Candidates, Cells, Digits, Rules};

/// Cells that repeat no digit, and the combinations that make their sum.
pub struct Sum {
    pub cells: Cells,
    combinations: Vec<Digits>,
}

impl Sum {
    pub fn all(start: &Candidates) -> Vec<Self> {
        let cages = start.rules().cages().iter().filter(|cage| cage.sum.is_some());
        cages
            .map(|cage| Self {
                cells: cage.cells & start.blanks(),
                combinations: cage.combinations(start.grid()).collect(),
            })
            .collect()
    }

    pub fn narrow(&self, homes: &mut Homes, open: Cells, rules: &Rules) -> Result<(), Contradiction> {
        let places = homes.map(|homes| homes & self.cells);
        let fits = |digits: &Digits| {
            digits.iter().all(|digit| !places[digit.index()].is_empty())
                && digits.iter().map(|digit| places[digit.index()]).collect::<Cells>() == self.cells
        };
        let (allowed, required) = self
            .combinations
            .iter()
            .copied()
            .filter(fits)
            .fold((Digits::NONE, rules.digits()), |(any, all), digits| (any | digits, all & digits));
        if allowed.is_empty() {
            return Err(Contradiction(self.cells));
        }
        for digit in (rules.digits() - allowed).iter() {
            homes[digit.index()] = homes[digit.index()] - self.cells;
        }
        for digit in required.iter() {
            let places = places[digit.index()];
            if places.is_within(open) {
                homes[digit.index()] = homes[digit.index()] - rules.common_peers(places.iter());
                if places.sole().is_some() {
                    keep_only(homes, places, digit.index());
                }
            }
        }
        Ok(())
    }
}
