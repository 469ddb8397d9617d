//! The ways in which a cage's blanks can still make its sum.

use crate::sudoku::{Cage, Candidate, Candidates, Cells, Digits};

pub struct Fits {
    /// Those whose digits can be shared out among the blanks.
    pub combinations: Vec<Digits>,
    blanks: Cells,
    /// For each blank in turn, its candidates.
    options: [Digits; 9],
    /// For each blank in turn, the digits that it takes in some way of sharing out a combination.
    taken: [Digits; 9],
}

impl Fits {
    pub fn of(cage: Cage, candidates: &Candidates) -> Self {
        Self::among(cage, candidates, |_| true)
    }

    /// Of the combinations that are kept.
    pub(super) fn among(cage: Cage, candidates: &Candidates, keep: impl Fn(Digits) -> bool) -> Self {
        let blanks = cage.cells & candidates.blanks();
        let mut options = [Digits::NONE; 9];
        options.iter_mut().zip(blanks.iter()).for_each(|(digits, cell)| *digits = candidates.at(cell));
        let mut fits = Self { combinations: Vec::new(), blanks, options, taken: [Digits::NONE; 9] };
        let mut known = [None; 1 << 9];
        for digits in cage.combinations(candidates.grid()) {
            if keep(digits) && fits.can_share_out(digits, 0, &mut known) {
                fits.combinations.push(digits);
            }
        }
        fits
    }

    /// The digits that every combination has.
    pub(super) fn required(&self) -> Digits {
        self.combinations.iter().copied().reduce(|common, digits| common & digits).unwrap_or_default()
    }

    /// The candidates that are in no way of filling the cage.
    pub(super) fn unused(&self, candidates: &Candidates) -> Vec<Candidate> {
        let unused =
            self.blanks.iter().zip(self.taken).map(|(cell, taken)| (cell, candidates.at(cell) - taken));
        unused
            .flat_map(|(cell, digits)| digits.iter().map(move |digit| Candidate::new(cell, digit)))
            .collect()
    }

    /// Among the blanks from this one on. The digits tell which blank that is, so `known` goes by them alone.
    fn can_share_out(&mut self, digits: Digits, blank: usize, known: &mut [Option<bool>]) -> bool {
        if digits.is_empty() {
            return true;
        }
        if let Some(can) = known[usize::from(digits.mask())] {
            return can;
        }
        let tried = (self.options[blank] & digits).iter();
        let taken: Digits =
            tried.filter(|&digit| self.can_share_out(digits - digit, blank + 1, known)).collect();
        self.taken[blank] = self.taken[blank] | taken;
        *known[usize::from(digits.mask())].insert(!taken.is_empty())
    }
}
