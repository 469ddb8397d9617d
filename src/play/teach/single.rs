//! Why a digit goes where it does, and which digits on the board say so.

use crate::play::words::{all_of, any_of};
use crate::sudoku::{Candidate, Candidates, Cells, Grid, House, Single};

pub fn reason(place: Candidate, single: Single, candidates: &Candidates) -> String {
    let (Candidate { cell, digit }, grid) = (place, candidates.grid());
    match single {
        Single::FullHouse(house) => {
            format!("{cell} is the last empty cell in {house}, and {digit} is the digit that it lacks.")
        }
        Single::Hidden(house) => {
            let (blockers, is_enough) = blockers_in(house, place, grid);
            let cells = all_of(blockers.iter());
            let cause = match (blockers.len(), is_enough) {
                (0, _) => "It has been removed from the other empty cells".to_owned(),
                (1, true) => format!("The {digit} at {cells} rules out the other empty cells"),
                (_, true) => format!("The {digit}s at {cells} rule out the other empty cells"),
                (_, false) => format!(
                    "The other empty cells have lost it, or see the {digit} at {}",
                    any_of(blockers.iter())
                ),
            };
            format!("in {house}, {digit} fits only in {cell}. {cause}.")
        }
        Single::Naked => {
            let removed = grid.candidates(cell) - digit;
            let cause = match removed.len() {
                0 => "Its row, column and box hold every other digit".to_owned(),
                _ => format!(
                    "It has lost {}, and its row, column and box hold the rest",
                    all_of(removed.iter())
                ),
            };
            format!("only {digit} fits in {cell}. {cause}.")
        }
        Single::Search => format!(
            "no technique that I know decides a cell here, so this comes from the solver's search: {cell} is {digit}."
        ),
    }
}

/// The digits on the board that leave the single no choice.
pub fn blockers(place: Candidate, single: Single, grid: &Grid) -> Cells {
    match single {
        Single::Hidden(house) => blockers_in(house, place, grid).0,
        Single::Naked => {
            let peers = grid.size().peers(place.cell);
            grid.size().digits().iter().filter_map(|digit| (grid.cells_with(digit) & peers).first()).collect()
        }
        Single::FullHouse(_) | Single::Search => Cells::NONE,
    }
}

/// A few copies of the digit that see the house's other blanks, and whether they see them all.
fn blockers_in(house: House, place: Candidate, grid: &Grid) -> (Cells, bool) {
    let size = grid.size();
    let (mut open, mut blockers) = ((size.cells_of(house) & grid.blanks()) - place.cell, Cells::NONE);
    let copies = grid.cells_with(place.digit).iter();
    while let Some(best) = copies.clone().max_by_key(|&copy| (size.peers(copy) & open).len())
        && !(size.peers(best) & open).is_empty()
    {
        (open, blockers) = (open - size.peers(best), blockers | best);
    }
    (blockers, open.is_empty())
}
