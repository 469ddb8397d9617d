//! Where to look and for what, without the answer.

use super::{Cell, Cells, Digit, Digits, Hint, House, Pattern, Single, Step, Technique};

#[derive(Clone, Copy, Debug)]
pub struct Nudge {
    pub technique: Technique,
    pub clue: Clue,
    /// The cells that the clue means.
    pub cells: Cells,
}

#[derive(Clone, Copy, Debug)]
pub enum Clue {
    In(House),
    PlacesFor(Digit),
    Around(Cell),
    CellsWith(Digits),
    OnlyCellWithThree,
    ChainFrom(Cell),
    /// No technique decides a cell.
    Nowhere,
}

impl Nudge {
    /// Points to the hint's first step.
    pub fn towards(hint: &Hint) -> Self {
        let page = hint.groundwork.first().unwrap_or(&hint.conclusion);
        let candidates = page.candidates();
        let within = |house| (Clue::In(house), candidates.rules().cells_of(house));
        let from = |cell: Cell| (Clue::ChainFrom(cell), cell.into());
        let (clue, cells) = match page.step {
            Step::Place(_, Single::Search) => (Clue::Nowhere, Cells::NONE),
            Step::Place(_, Single::FullHouse(house) | Single::Hidden(house)) => within(house),
            Step::Place(place, Single::Naked) => within(candidates.rules().box_of(place.cell)),
            Step::Remove(_, ref pattern) => match *pattern {
                Pattern::Intersection { base: house, .. }
                | Pattern::NakedSubset { house, .. }
                | Pattern::HiddenSubset { house, .. } => within(house),
                Pattern::Fish { digit, .. }
                | Pattern::TwoLines { digit, .. }
                | Pattern::EmptyRectangle { digit, .. } => (Clue::PlacesFor(digit), candidates.cells(digit)),
                Pattern::Wing { pivot: cell, .. } | Pattern::WWing { ends: [cell, _], .. } => {
                    (Clue::Around(cell), cell.into())
                }
                Pattern::UniqueRectangle { digits, .. } => {
                    let holders = candidates.blanks().filter(|cell| candidates.at(cell) & digits == digits);
                    (Clue::CellsWith(digits), holders)
                }
                Pattern::Bug(place) => (Clue::OnlyCellWithThree, place.cell.into()),
                Pattern::Chain(ref chain) => from(chain.ends()[0].cell),
                Pattern::Forcing(ref forcing) => from(forcing.assumed.cell),
            },
        };
        Self { technique: page.step.technique(), clue, cells }
    }
}
