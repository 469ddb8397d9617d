//! The ways in which a person solves. Each finds one step and returns it as data.

mod intersection;
mod single;
mod subset;

use super::{Candidate, Candidates, Cells, Digit, Digits, House, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Technique {
    FullHouse,
    HiddenSingle,
    NakedSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
}

impl Technique {
    /// Easiest first.
    pub const ALL: [Self; 9] = [
        Self::FullHouse,
        Self::HiddenSingle,
        Self::NakedSingle,
        Self::Pointing,
        Self::Claiming,
        Self::NakedPair,
        Self::HiddenPair,
        Self::NakedTriple,
        Self::HiddenTriple,
    ];

    /// The first level whose puzzles may need it.
    pub fn level(self) -> Level {
        match self {
            Self::FullHouse | Self::HiddenSingle => Level::Easy,
            Self::NakedSingle => Level::Medium,
            _ => Level::Hard,
        }
    }

    pub fn find(self, candidates: &Candidates) -> Option<Step> {
        match self {
            Self::FullHouse => single::full_house(candidates),
            Self::HiddenSingle => single::hidden(candidates),
            Self::NakedSingle => single::naked(candidates),
            Self::Pointing => intersection::pointing(candidates),
            Self::Claiming => intersection::claiming(candidates),
            Self::NakedPair => subset::naked(candidates, 2),
            Self::HiddenPair => subset::hidden(candidates, 2),
            Self::NakedTriple => subset::naked(candidates, 3),
            Self::HiddenTriple => subset::hidden(candidates, 3),
        }
    }
}

/// What a technique found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Place(Candidate, Single),
    Remove(Vec<Candidate>, Pattern),
}

/// Why a digit goes in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Single {
    /// The cell is the house's last blank.
    FullHouse(House),
    /// The digit has no other place in the house.
    Hidden(House),
    /// The cell has no other candidate.
    Naked,
}

/// Why candidates can go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// In `base`, the digit fits only in `cells`, which all lie in `cover` too.
    Intersection { digit: Digit, cells: Cells, base: House, cover: House },
    /// As many cells as digits, with no other candidates.
    NakedSubset { house: House, cells: Cells, digits: Digits },
    /// As many digits as cells, with no other places in the house.
    HiddenSubset { house: House, cells: Cells, digits: Digits },
}

impl Step {
    /// A pattern is only a step when it removes something.
    fn removing(removals: Vec<Candidate>, pattern: Pattern) -> Option<Self> {
        (!removals.is_empty()).then_some(Self::Remove(removals, pattern))
    }

    pub fn apply(&self, candidates: &mut Candidates) {
        match self {
            Self::Place(placement, _) => candidates.place(*placement),
            Self::Remove(removals, _) => removals.iter().for_each(|&removal| candidates.remove(removal)),
        }
    }
}

/// The easiest step that the techniques up to a level can take.
pub fn easiest_step(candidates: &Candidates, level: Level) -> Option<Step> {
    let mut allowed = Technique::ALL.into_iter().filter(|technique| technique.level() <= level);
    allowed.find_map(|technique| technique.find(candidates))
}
