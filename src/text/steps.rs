//! Hints, nudges and their steps, as a teacher says them.

use itertools::Itertools;

use super::{Text, patterns, say};
use crate::sudoku::{Blockers, Candidate, Candidates, Clue, Hint, Nudge, Page, Single, Step};

/// The technique's name, and then its reason in this grid's own cells and digits.
impl From<&Page> for Text {
    fn from(page: &Page) -> Self {
        let reason = match page.step {
            Step::Place(place, why) => single(place, why, &page.candidates()),
            Step::Remove(ref removals, ref why) => {
                Self::sentences([patterns::reason(why), patterns::conclusion(why, removals)])
            }
        };
        say!("step", technique = page.step.technique(), reason)
    }
}

/// More than one step of removals is only named, and left to `Why?`.
impl From<&Hint> for Text {
    fn from(hint: &Hint) -> Self {
        let groundwork = match hint.groundwork.as_slice() {
            [] => Self::Empty,
            [only] => only.into(),
            pages => {
                let techniques = Self::all_of(pages.iter().map(|page| page.step.technique()).unique());
                say!("hint-groundwork", count = pages.len(), techniques)
            }
        };
        Self::lines([groundwork, Self::from(&hint.conclusion)])
    }
}

impl From<Nudge> for Text {
    fn from(Nudge { technique, clue, .. }: Nudge) -> Self {
        let look = match clue {
            Clue::Nowhere => return say!("nudge-nowhere"),
            Clue::In(house) => say!("nudge-in", house),
            Clue::PlacesFor(digit) => say!("nudge-places", digit),
            Clue::Around(cell) => say!("nudge-around", cell),
            Clue::CellsWith(digits) => say!("nudge-cells-with", digits),
            Clue::OnlyCellWithThree => say!("nudge-three-candidates"),
            Clue::ChainFrom(cell) => say!("nudge-from", cell),
        };
        Self::sentences([look, say!("nudge-technique", technique)])
    }
}

fn single(place: Candidate, single: Single, candidates: &Candidates) -> Text {
    let Candidate { cell, digit } = place;
    match single {
        Single::FullHouse(house) => say!("single-full-house", cell, digit, house),
        Single::Hidden(house) => {
            let Blockers { cells: blockers, unblocked: cells } = Blockers::of(place, single, candidates);
            let cause = match blockers.len() {
                0 => say!("hidden-by-removal", cells),
                count if cells.is_empty() => say!("hidden-by-blockers", digit, blockers, count),
                count => say!("hidden-by-both", cells, digit, blockers, count),
            };
            Text::sentences([say!("single-hidden", cell, digit, house), cause])
        }
        Single::Naked => match candidates.rules().candidates(candidates.grid(), cell) - digit {
            digits if digits.is_empty() => say!("single-naked", cell, digit),
            digits => say!("single-naked-by-removal", cell, digit, digits),
        },
        Single::Search => say!("single-search", cell, digit),
    }
}
