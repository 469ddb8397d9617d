//! What a step takes for granted, so that a hint can leave out the removals that it does not need.

use super::{Caged, Pattern, Single, Step};
use crate::sudoku::{Candidate, Candidates, Demand, House, Rules};

impl Step {
    /// Whether the step would fail if this candidate, removed earlier, were still there.
    pub fn needs_gone(&self, gone: Candidate, rules: &Rules) -> bool {
        match *self {
            Self::Place(Candidate { digit, .. }, Single::Hidden(house)) => {
                Demand::House(house, digit).is_met_by(gone, rules)
            }
            Self::Place(Candidate { cell, .. }, Single::Naked) => gone.cell == cell,
            Self::Place(
                _,
                Single::FullHouse(_) | Single::LastInCage(_) | Single::RuleOf45(_) | Single::Search,
            ) => false,
            Self::Remove(_, ref pattern) => pattern.needs_gone(gone, rules),
        }
    }

    /// Whether it is sound on any candidates, since [`Self::refitted`] works out all that it rests on.
    pub fn is_worked_out_afresh(&self) -> bool {
        matches!(self, Self::Remove(_, Pattern::Balance(_) | Pattern::Cage(_, Caged::Combinations)))
    }

    /// The same step on other candidates, where its pattern may take in more cells and remove more or less.
    /// None if it removes nothing there.
    pub fn refitted(self, candidates: &Candidates) -> Option<Self> {
        let Self::Remove(_, mut pattern) = self else { return Some(self) };
        match &mut pattern {
            Pattern::Intersection { digit, cells, base: house, .. }
            | Pattern::Crossover { digit, cells, house }
            | Pattern::EmptyRectangle { digit, cells, house, .. } => {
                *cells = candidates.within(*house, *digit)
            }
            Pattern::Fish { digit, bases, cells, fins, .. } => {
                *cells = (candidates.cells(*digit) & candidates.rules().cells_of_all(bases)) - *fins;
            }
            _ => {}
        }
        Self::of(pattern, candidates)
    }
}

impl Pattern {
    fn needs_gone(&self, gone: Candidate, rules: &Rules) -> bool {
        let within = |house: House| rules.cells_of(house).contains(gone.cell);
        let within_any = |houses: &[House]| houses.iter().copied().any(within);
        match *self {
            Self::Intersection { digit, base, cover, .. } => {
                gone.digit == digit && within(base) && !within(cover)
            }
            Self::Crossover { digit, house, .. } => gone.digit == digit && within(house),
            Self::DoublePointing { digit, bases, covers } => {
                gone.digit == digit && within_any(&bases) && !within_any(&covers)
            }
            Self::Leftovers(leftovers) => leftovers.needs_gone(gone),
            Self::Cage(cage, why) => why.needs_gone(cage, gone, rules),
            Self::Balance(balance) => balance.cells().contains(gone.cell),
            Self::NakedSubset { cells, digits, .. } => {
                cells.contains(gone.cell) && !digits.contains(gone.digit)
            }
            Self::HiddenSubset { house, cells, digits } => {
                digits.contains(gone.digit) && within(house) && !cells.contains(gone.cell)
            }
            Self::Fish { digit, ref bases, ref covers, .. } => {
                gone.digit == digit && within_any(bases) && !within_any(covers)
            }
            Self::TwoLines { digit, lines, .. } => gone.digit == digit && within_any(&lines),
            Self::EmptyRectangle { digit, house, entry, exit, line, .. } => {
                gone.digit == digit && (within(line) || (within(house) && !within_any(&[entry, exit])))
            }
            Self::Wing { pivot, pincers, .. } => [pivot, pincers[0].0, pincers[1].0].contains(&gone.cell),
            Self::WWing { linking, ends, house, .. } => {
                ends.contains(&gone.cell) || (gone.digit == linking && within(house))
            }
            Self::Rectangle(rectangle) => rectangle.needs_gone(gone, rules),
            Self::Bug(_) => true,
            Self::Colouring(ref colouring) => {
                gone.digit == colouring.digit && colouring.pairs.iter().any(|&(house, _)| within(house))
            }
            Self::SueDeCoq { core, arms: [one, other], .. } => {
                (core | one.cells | other.cells).contains(gone.cell)
            }
            Self::Blossom { stem, ref petals, .. } => {
                gone.cell == stem || petals.iter().any(|petal| petal.needs_gone(gone, rules))
            }
            Self::Chain(ref chain) => chain.links.iter().any(|link| link.needs_gone(gone, rules)),
            Self::Forcing(ref forcing) => forcing.stages().any(|(demand, mut earlier)| {
                demand.is_met_by(gone, rules) && !earlier.any(|placed| placed.excludes(gone, rules))
            }),
        }
    }
}
