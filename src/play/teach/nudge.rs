//! Where to look and for what, without the answer.

use crate::play::words::all_of;
use crate::render::Markup;
use crate::sudoku::{Hint, House, Pattern, Single, Step};

/// About the hint's first step.
pub fn nudge(hint: &Hint) -> (String, Markup) {
    let page = hint.groundwork.first().unwrap_or(&hint.conclusion);
    let size = page.candidates().size();
    let within = |house: House| (format!("in {house}"), crate::sudoku::Rules::classic(size).cells_of(house));
    let (place, shaded) = match page.step {
        Step::Place(_, Single::Search) => {
            return (
                "No technique decides a cell here. Hint takes a digit from the solver.".to_owned(),
                Markup::default(),
            );
        }
        Step::Place(_, Single::FullHouse(house) | Single::Hidden(house)) => within(house),
        Step::Place(place, Single::Naked) => within(crate::sudoku::Rules::classic(size).box_of(place.cell)),
        Step::Remove(_, ref pattern) => match *pattern {
            Pattern::Intersection { base: house, .. }
            | Pattern::NakedSubset { house, .. }
            | Pattern::HiddenSubset { house, .. } => within(house),
            Pattern::Fish { digit, .. }
            | Pattern::TwoLines { digit, .. }
            | Pattern::EmptyRectangle { digit, .. } => {
                (format!("at the places for {digit}"), page.candidates().cells(digit))
            }
            Pattern::Wing { pivot: cell, .. } | Pattern::WWing { ends: [cell, _], .. } => {
                (format!("around {cell}"), cell.into())
            }
            Pattern::UniqueRectangle { digits, .. } => {
                let holders =
                    page.candidates().blanks().filter(|cell| page.candidates().at(cell) & digits == digits);
                (format!("at the cells with {}", all_of(digits.iter())), holders)
            }
            Pattern::Bug(place) => ("at the only cell with three candidates".to_owned(), place.cell.into()),
            Pattern::Chain(ref chain) => {
                (format!("from {}", chain.links[0].off.cell), chain.links[0].off.cell.into())
            }
            Pattern::Forcing(ref forcing) => {
                (format!("from {}", forcing.assumed.cell), forcing.assumed.cell.into())
            }
        },
    };
    let text = format!(
        "Look {place}. The technique is **{}**. Hint gives the whole answer.",
        page.step.technique().name()
    );
    (text, Markup { shaded, ..Markup::default() })
}
