//! Sentences that say why a digit goes where it does.

use crate::sudoku::{Candidate, Hint, Single};

pub fn hint(hint: &Hint) -> String {
    let Candidate { cell, digit } = hint.place;
    match hint.reason {
        Some(Single::FullHouse(house)) => {
            format!(
                "**Full house:** {cell} is the last empty cell in {house}, and {digit} is the digit that it lacks."
            )
        }
        Some(Single::Hidden(house)) => {
            format!("**Hidden single:** {cell} is the only place for {digit} in {house}.")
        }
        Some(Single::Naked) => format!("**Naked single:** {digit} is the only digit that fits in {cell}."),
        None => {
            format!("There is no single here, so this comes from the solver's search: {cell} is {digit}.")
        }
    }
}

pub fn nudge(hint: &Hint) -> String {
    let place = match hint.reason {
        Some(Single::FullHouse(house)) => format!("Look at {house}: it has one empty cell."),
        Some(Single::Hidden(house)) => format!("Look in {house} for a hidden single."),
        Some(Single::Naked) => format!("Look in row {} for a naked single.", hint.place.cell.row() + 1),
        None => "There is no single here.".to_owned(),
    };
    format!("{place} Hint places the digit.")
}
