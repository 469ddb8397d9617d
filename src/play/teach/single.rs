//! Why a digit goes where it does, and which digits on the board say so.

use crate::play::words::all_of;
use crate::sudoku::{Candidate, Candidates, Cells, Grid, House, Single};

pub fn reason(place: Candidate, single: Single, candidates: &Candidates) -> String {
    let (Candidate { cell, digit }, grid) = (place, candidates.grid());
    match single {
        Single::FullHouse(house) => {
            format!("{cell} is the last empty cell in {house}, and {digit} is the digit that it lacks.")
        }
        Single::Hidden(house) => {
            let (blockers, unblocked) = blockers_in(house, place, grid);
            let (copies, lost) = (all_of(blockers.iter()), all_of(unblocked.iter()));
            let blocking = if blockers.len() == 1 {
                format!("{digit} at {copies} rules")
            } else {
                format!("{digit}s at {copies} rule")
            };
            let cause = match (blockers.is_empty(), unblocked.is_empty()) {
                (true, _) => format!("It has been removed from {lost}"),
                (_, true) => format!("The {blocking} out the other empty cells"),
                _ => format!("It has been removed from {lost}, and the {blocking} out the rest"),
            };
            format!("in {house}, {digit} fits only in {cell}. {cause}.")
        }
        Single::Naked => {
            let removed = candidates.rules().candidates(grid, cell) - digit;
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
            "no technique decides a cell here, so this comes from the solver's search: {cell} is {digit}."
        ),
    }
}

/// The digits on the board that leave the single no choice.
pub fn blockers(place: Candidate, single: Single, grid: &Grid) -> Cells {
    match single {
        Single::Hidden(house) => blockers_in(house, place, grid).0,
        Single::Naked => {
            let peers = crate::sudoku::Rules::classic(grid.size()).peers(place.cell);
            grid.size().digits().iter().filter_map(|digit| (grid.cells_with(digit) & peers).first()).collect()
        }
        Single::FullHouse(_) | Single::Search => Cells::NONE,
    }
}

/// A few copies of the digit that see the house's other blanks, and the blanks that none of them sees.
fn blockers_in(house: House, place: Candidate, grid: &Grid) -> (Cells, Cells) {
    let size = grid.size();
    let (mut open, mut blockers) =
        ((crate::sudoku::Rules::classic(size).cells_of(house) & grid.blanks()) - place.cell, Cells::NONE);
    let copies = grid.cells_with(place.digit).iter();
    while let Some(best) =
        copies.clone().max_by_key(|&copy| (crate::sudoku::Rules::classic(size).peers(copy) & open).len())
        && !(crate::sudoku::Rules::classic(size).peers(best) & open).is_empty()
    {
        (open, blockers) = (open - crate::sudoku::Rules::classic(size).peers(best), blockers | best);
    }
    (blockers, open)
}
