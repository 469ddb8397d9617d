//! What a technique found.

use super::chain::overlap;
use super::{Arm, Balance, Caged, Chain, Colouring, Forcing, Leftovers, Link, Rectangle, Technique};
use crate::sudoku::{Cage, Candidate, Candidates, Cell, Cells, Digit, Digits, House};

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
    /// The cell is the cage's last blank.
    LastInCage(Cage),
    /// The cell is an area's only innie, or its only outie.
    RuleOf45(Balance),
    /// No reason but the solver's word.
    Search,
}

/// Why candidates can be removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// In `base`, the digit fits only in `cells`, which all lie in `cover` too.
    Intersection {
        digit: Digit,
        cells: Cells,
        base: House,
        cover: House,
    },
    /// In the house, the digit fits only in `cells`, all of which some other cells see.
    Crossover {
        digit: Digit,
        house: House,
        cells: Cells,
    },
    /// In `bases`, the digit fits only in `covers`. One pair is regions, and the other parallel lines.
    DoublePointing {
        digit: Digit,
        bases: [House; 2],
        covers: [House; 2],
    },
    Leftovers(Leftovers),
    Cage(Cage, Caged),
    Balance(Balance),
    /// As many cells as digits, with no other candidates.
    NakedSubset {
        house: House,
        cells: Cells,
        digits: Digits,
    },
    /// As many digits as cells, with no other places in the house.
    HiddenSubset {
        house: House,
        cells: Cells,
        digits: Digits,
    },
    /// In `bases`, the digit fits only in `cells`, which lie in `covers`, and in `fins`.
    Fish {
        digit: Digit,
        bases: Vec<House>,
        covers: Vec<House>,
        cells: Cells,
        fins: Cells,
    },
    /// A skyscraper or a kite: each line has the digit in two of the cells, and the middle two see each other.
    TwoLines {
        digit: Digit,
        lines: [House; 2],
        cells: [Cell; 4],
    },
    /// In the box, the digit fits only in `cells`, which lie in `entry` and `exit`. In `line` it fits
    /// only in `far` and in `near`, which lies in `entry`.
    EmptyRectangle {
        digit: Digit,
        house: House,
        cells: Cells,
        entry: House,
        exit: House,
        line: House,
        near: Cell,
        far: Cell,
    },
    /// An XY- or XYZ-wing. Each pincer holds the digit and one of the pivot's.
    Wing {
        digit: Digit,
        pivot: Cell,
        pivot_digits: Digits,
        pincers: [(Cell, Digit); 2],
    },
    /// Both ends hold only `digit` and `linking`. In the house, `linking` fits only in the two cells that see them.
    WWing {
        digit: Digit,
        linking: Digit,
        ends: [Cell; 2],
        house: House,
        link: [Cell; 2],
    },
    Rectangle(Rectangle),
    /// The one candidate that keeps the grid from having two of everything.
    Bug(Candidate),
    Colouring(Colouring),
    /// The core lies in both arms' houses. All three have `digits`, and no digit is in both arms.
    SueDeCoq {
        core: Cells,
        digits: Digits,
        arms: [Arm; 2],
    },
    /// Each of the stem's candidates excludes one petal's `off`, and every petal's `on` is of `digit`.
    Blossom {
        stem: Cell,
        digit: Digit,
        petals: Vec<Link>,
    },
    Chain(Chain),
    Forcing(Forcing),
}

impl Step {
    /// A pattern is only a step when it removes something.
    pub(super) fn of(pattern: Pattern, candidates: &Candidates) -> Option<Self> {
        let removals = pattern.removals(candidates);
        (!removals.is_empty()).then_some(Self::Remove(removals, pattern))
    }

    pub fn placement(&self) -> Option<Candidate> {
        match *self {
            Self::Place(placement, _) => Some(placement),
            Self::Remove(..) => None,
        }
    }

    pub fn removals(&self) -> &[Candidate] {
        match self {
            Self::Place(..) => &[],
            Self::Remove(removals, _) => removals,
        }
    }

    /// Its chain in Eureka notation, if it is one.
    pub fn notation(&self) -> Option<String> {
        Some(self.chain()?.notation(self.removals()))
    }

    pub fn chain(&self) -> Option<&Chain> {
        if let Self::Remove(_, Pattern::Chain(chain)) = self { Some(chain) } else { None }
    }

    /// How many cells its almost locked sets share with the rest of it.
    pub fn overlap(&self) -> usize {
        match self {
            Self::Remove(_, Pattern::Chain(Chain { links, .. }) | Pattern::Blossom { petals: links, .. }) => {
                overlap(links)
            }
            _ => 0,
        }
    }

    pub fn apply(&self, candidates: &mut Candidates) {
        self.placement().into_iter().for_each(|placement| candidates.place(placement));
        self.removals().iter().for_each(|&removal| candidates.remove(removal));
    }

    pub fn technique(&self) -> Technique {
        match self {
            Self::Place(_, Single::FullHouse(_)) => Technique::FullHouse,
            Self::Place(_, Single::Hidden(_)) => Technique::HiddenSingle,
            Self::Place(_, Single::Naked) => Technique::NakedSingle,
            Self::Place(_, Single::LastInCage(_)) => Technique::LastInCage,
            Self::Place(_, Single::RuleOf45(_)) => Technique::RuleOf45,
            Self::Place(_, Single::Search) => Technique::Search,
            Self::Remove(_, pattern) => pattern.technique(),
        }
    }
}

impl Pattern {
    /// The one digit that it is about, if it is about only one.
    pub fn sole_digit(&self) -> Option<Digit> {
        match *self {
            Self::Intersection { digit, .. }
            | Self::Crossover { digit, .. }
            | Self::DoublePointing { digit, .. }
            | Self::Fish { digit, .. }
            | Self::TwoLines { digit, .. }
            | Self::EmptyRectangle { digit, .. }
            | Self::Colouring(Colouring { digit, .. }) => Some(digit),
            Self::Chain(ref chain) => chain.nodes().iter().map(|node| node.digit).collect::<Digits>().sole(),
            _ => None,
        }
    }

    fn technique(&self) -> Technique {
        use Technique::*;
        let by_size = |count: usize, names: [Technique; 3]| names[count - 2];
        match self {
            Self::Intersection { base: House::Box(..) | House::Region(..), .. } => Pointing,
            Self::Intersection { .. } => Claiming,
            Self::Crossover { .. } => Crossover,
            Self::DoublePointing { .. } => DoublePointing,
            Self::Leftovers(_) => LawOfLeftovers,
            Self::Cage(_, why) => why.technique(),
            Self::Balance(balance) if balance.is_difference() => InnieOutieDifference,
            Self::Balance(_) => InniesAndOuties,
            Self::NakedSubset { cells, .. } => by_size(cells.len(), [NakedPair, NakedTriple, NakedQuad]),
            Self::HiddenSubset { digits, .. } => {
                by_size(digits.len(), [HiddenPair, HiddenTriple, HiddenQuad])
            }
            Self::Fish { bases, fins: Cells::NONE, .. } => {
                by_size(bases.len(), [XWing, Swordfish, Jellyfish])
            }
            Self::Fish { bases, .. } => by_size(bases.len(), [FinnedXWing, FinnedSwordfish, FinnedJellyfish]),
            Self::TwoLines { lines: [House::Row(_), House::Column(_)], .. } => TwoStringKite,
            Self::TwoLines { .. } => Skyscraper,
            Self::EmptyRectangle { .. } => EmptyRectangle,
            Self::Wing { pivot_digits, .. } if pivot_digits.len() == 2 => XyWing,
            Self::Wing { .. } => XyzWing,
            Self::WWing { .. } => WWing,
            Self::Rectangle(rectangle) => rectangle.technique(),
            Self::Bug(_) => Bug,
            Self::Colouring(_) => SimpleColouring,
            Self::SueDeCoq { .. } => SueDeCoq,
            Self::Blossom { .. } => DeathBlossom,
            Self::Chain(chain) => chain.technique(),
            Self::Forcing(_) => ForcingChain,
        }
    }
}
