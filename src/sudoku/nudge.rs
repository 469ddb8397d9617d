//! Where to look and for what, without the answer.

use super::{
    Area, Balance, Cage, Cells, Colouring, Digit, Digits, Hint, House, Leftovers, Pattern, Rectangle, Single,
    Step, Technique,
};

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
    InCage(Cage),
    InArea(Area),
    PlacesFor(Digit),
    Around(Cells),
    CellsWith(Digits),
    OnlyCellWithThree,
    ChainFrom(Cells),
    /// No technique decides a cell.
    Nowhere,
}

impl Nudge {
    /// Points to the hint's first step.
    pub fn towards(hint: &Hint) -> Self {
        let first = hint.groundwork.first().unwrap_or(&hint.conclusion);
        let candidates = first.candidates();
        let within = |house| (Clue::In(house), candidates.rules().cells_of(house));
        let in_cage = |cage: Cage| (Clue::InCage(cage), cage.cells);
        let in_area = |area: Area| (Clue::InArea(area), area.cells);
        let from = |cells| (Clue::ChainFrom(cells), cells);
        let holding = |digits| {
            (
                Clue::CellsWith(digits),
                candidates.blanks().filter(|cell| candidates.at(cell) & digits == digits),
            )
        };
        let (clue, cells) = match first.step {
            Step::Place(_, Single::Search) => (Clue::Nowhere, Cells::NONE),
            Step::Place(_, Single::FullHouse(house) | Single::Hidden(house)) => within(house),
            Step::Place(_, Single::LastInCage(cage)) => in_cage(cage),
            Step::Place(_, Single::RuleOf45(balance)) => in_area(balance.area),
            Step::Place(place, Single::Naked) => within(candidates.rules().box_of(place.cell)),
            Step::Remove(_, ref pattern) => match *pattern {
                Pattern::Intersection { base: house, .. }
                | Pattern::NakedSubset { house, .. }
                | Pattern::HiddenSubset { house, .. }
                | Pattern::Crossover { house, .. } => within(house),
                Pattern::Cage(cage, _) => in_cage(cage),
                Pattern::Balance(Balance { area, .. }) | Pattern::Leftovers(Leftovers { area, .. }) => {
                    in_area(area)
                }
                Pattern::Fish { digit, .. }
                | Pattern::DoublePointing { digit, .. }
                | Pattern::TwoLines { digit, .. }
                | Pattern::EmptyRectangle { digit, .. }
                | Pattern::Colouring(Colouring { digit, .. }) => {
                    (Clue::PlacesFor(digit), candidates.cells(digit))
                }
                Pattern::Wing { pivot: cell, .. }
                | Pattern::WWing { ends: [cell, _], .. }
                | Pattern::Blossom { stem: cell, .. } => (Clue::Around(cell.into()), cell.into()),
                Pattern::SueDeCoq { core, .. } => (Clue::Around(core), core),
                Pattern::Rectangle(Rectangle { digits, .. }) => holding(digits),
                Pattern::Chain(ref chain) if let Some(digits) = chain.pair() => holding(digits),
                Pattern::Bug(place) => (Clue::OnlyCellWithThree, place.cell.into()),
                Pattern::Chain(ref chain) => {
                    from(chain.links[0].set().map_or(chain.ends()[0].cells, |set| set.cells))
                }
                Pattern::Forcing(ref forcing) => from(forcing.assumed.cell.into()),
            },
        };
        Self { technique: first.step.technique(), clue, cells }
    }
}
