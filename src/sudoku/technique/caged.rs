//! What follows from the combinations of one cage.

use itertools::Itertools;

use super::{Fits, Pattern, Single, Step, Technique};
use crate::sudoku::{Cage, Candidate, Candidates, Digit, Digits, House, Rules};

/// Why a cage removes candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caged {
    /// Only these digits make its sum, whatever the candidates.
    Sole(Digits),
    /// Its candidates allow only some ways of making its sum.
    Combinations,
    /// Each of those ways has this digit.
    Required(Digit),
    /// The house has no place for the digit outside the cage.
    Confined(House, Digit),
    /// Some of its combinations would leave this cage with none.
    Clash(Cage),
}

pub fn last_blanks(candidates: &Candidates) -> impl Iterator<Item = Step> {
    candidates.rules().cages().iter().filter_map(|&cage| {
        let cell = (cage.cells & candidates.blanks()).sole()?;
        let place = Candidate::new(cell, Digit::new(cage.remainder(candidates.grid())?)?);
        candidates.allows(place).then_some(Step::Place(place, Single::LastInCage(cage)))
    })
}

pub fn sole_combinations(candidates: &Candidates) -> impl Iterator<Item = Step> {
    open_cages(candidates).filter_map(|cage| {
        let digits = cage.combinations(candidates.grid()).exactly_one().ok()?;
        Step::of(Pattern::Cage(cage, Caged::Sole(digits)), candidates)
    })
}

pub fn combinations(candidates: &Candidates) -> impl Iterator<Item = Step> {
    open_cages(candidates).filter_map(|cage| Step::of(Pattern::Cage(cage, Caged::Combinations), candidates))
}

pub fn required_digits(candidates: &Candidates) -> impl Iterator<Item = Step> {
    open_cages(candidates).flat_map(move |cage| {
        let digits = Fits::of(cage, candidates).required().iter();
        digits.filter_map(move |digit| Step::of(Pattern::Cage(cage, Caged::Required(digit)), candidates))
    })
}

pub fn confined_digits(candidates: &Candidates) -> impl Iterator<Item = Step> {
    let rules = candidates.rules();
    itertools::iproduct!(rules.houses(), rules.digits().iter()).filter_map(|(house, digit)| {
        let places = Some(candidates.within(house, digit)).filter(|places| places.len() > 1)?;
        let cage = rules.cage_of(places.first()?).filter(|cage| places.is_within(cage.cells))?;
        cage.sum.and_then(|_| Step::of(Pattern::Cage(cage, Caged::Confined(house, digit)), candidates))
    })
}

pub fn clashes(candidates: &Candidates) -> impl Iterator<Item = Step> {
    let blanks = |cage: Cage| cage.cells & candidates.blanks();
    open_cages(candidates).flat_map(move |cage| {
        let seen = candidates.rules().common_peers(blanks(cage).iter());
        let others = open_cages(candidates).filter(move |&other| blanks(other).is_within(seen));
        others.filter_map(move |other| {
            let has_any = !Caged::clashing(cage, other, candidates).is_empty();
            has_any.then(|| Step::of(Pattern::Cage(cage, Caged::Clash(other)), candidates))?
        })
    })
}

/// Those with a sum and several blanks. The fewest blanks come first, being the least to work out.
fn open_cages(candidates: &Candidates) -> impl Iterator<Item = Cage> + use<> {
    let blanks = |cage: &Cage| (cage.cells & candidates.blanks()).len();
    let cages = candidates.rules().cages().iter().copied();
    cages.filter(|cage| cage.sum.is_some() && blanks(cage) > 1).sorted_by_cached_key(blanks)
}

impl Caged {
    /// The combinations of a cage that share a digit with each of the other's.
    pub fn clashing(cage: Cage, other: Cage, candidates: &Candidates) -> Vec<Digits> {
        let others = Fits::of(other, candidates).combinations;
        let clashes = |digits: Digits| others.iter().all(|&other| !(other & digits).is_empty());
        Fits::among(cage, candidates, clashes).combinations
    }

    /// The ways of filling the cage that this reason leaves.
    pub fn fits(self, cage: Cage, candidates: &Candidates) -> Fits {
        match self {
            Self::Sole(_) | Self::Combinations | Self::Required(_) => Fits::of(cage, candidates),
            Self::Confined(house, digit) => {
                let mut confined = *candidates;
                let elsewhere = candidates.among(cage.cells - candidates.rules().cells_of(house), digit);
                elsewhere.into_iter().for_each(|gone| confined.remove(gone));
                Fits::among(cage, &confined, |digits| digits.contains(digit))
            }
            Self::Clash(other) => {
                let clashing = Self::clashing(cage, other, candidates);
                Fits::among(cage, candidates, |digits| !clashing.contains(&digits))
            }
        }
    }

    pub(super) fn technique(self) -> Technique {
        match self {
            Self::Sole(_) => Technique::SoleCombination,
            Self::Combinations => Technique::CageCombinations,
            Self::Required(_) => Technique::RequiredDigit,
            Self::Confined(..) => Technique::ConfinedDigit,
            Self::Clash(_) => Technique::ClashingCombination,
        }
    }

    pub(super) fn removals(self, cage: Cage, candidates: &Candidates) -> Vec<Candidate> {
        let (rules, blanks) = (candidates.rules(), cage.cells & candidates.blanks());
        match self {
            Self::Sole(digits) => {
                let inside = candidates.among(blanks, rules.digits() - digits);
                let outside = candidates.among(rules.common_peers(blanks.iter()), digits);
                inside.into_iter().merge(outside).collect()
            }
            Self::Required(digit) => {
                candidates.among(rules.common_peers((blanks & candidates.cells(digit)).iter()), digit)
            }
            Self::Combinations | Self::Confined(..) | Self::Clash(_) => {
                self.fits(cage, candidates).unused(candidates)
            }
        }
    }

    pub(super) fn needs_gone(self, cage: Cage, gone: Candidate, rules: &Rules) -> bool {
        let is_in_cage = cage.cells.contains(gone.cell);
        match self {
            Self::Sole(_) => false,
            Self::Combinations | Self::Required(_) => is_in_cage,
            Self::Confined(house, digit) => {
                is_in_cage || (gone.digit == digit && rules.cells_of(house).contains(gone.cell))
            }
            Self::Clash(other) => is_in_cage || other.cells.contains(gone.cell),
        }
    }
}
