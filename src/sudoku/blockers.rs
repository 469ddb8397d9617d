//! The digits on the board that leave a single no choice.

use super::{Candidate, Candidates, Cells, House, Single};

#[derive(Clone, Copy, Default)]
pub struct Blockers {
    pub cells: Cells,
    /// For a hidden single, the blanks that no blocker sees, because an earlier step took the digit from them.
    pub unblocked: Cells,
}

impl Blockers {
    pub fn of(place: Candidate, single: Single, candidates: &Candidates) -> Self {
        match single {
            Single::Hidden(house) => Self::in_house(house, place, candidates),
            Single::Naked => {
                let peers = candidates.rules().peers(place.cell);
                let first_copy = |digit| (candidates.grid().cells_with(digit) & peers).first();
                Self {
                    cells: candidates.size().digits().iter().filter_map(first_copy).collect(),
                    ..Self::default()
                }
            }
            Single::FullHouse(_) | Single::LastInCage(_) | Single::RuleOf45(_) | Single::Search => {
                Self::default()
            }
        }
    }

    /// Takes the copy of the digit that sees the most blanks, again and again, so that few are needed.
    fn in_house(house: House, place: Candidate, candidates: &Candidates) -> Self {
        let rules = candidates.rules();
        let copies = candidates.grid().cells_with(place.digit).iter();
        let mut unblocked = (rules.cells_of(house) & candidates.blanks()) - place.cell;
        let mut cells = Cells::NONE;
        while let Some(best) = copies.clone().max_by_key(|&copy| (rules.peers(copy) & unblocked).len())
            && !(rules.peers(best) & unblocked).is_empty()
        {
            unblocked = unblocked - rules.peers(best);
            cells = cells | best;
        }
        Self { cells, unblocked }
    }
}
