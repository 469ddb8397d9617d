//! All that a pattern removes from some candidates.

use itertools::Itertools;

use super::Pattern;
use crate::sudoku::{Candidate, Candidates, Cells, House};

impl Pattern {
    /// In reading order.
    pub(super) fn removals(&self, candidates: &Candidates) -> Vec<Candidate> {
        let rules = candidates.rules();
        match *self {
            Self::Intersection { digit, base, cover, .. } => {
                candidates.among(rules.cells_of(cover) - rules.cells_of(base), digit)
            }
            // Cells that share a box and a line clear both.
            Self::NakedSubset { cells, digits, .. } => {
                let shared: Cells = rules.houses_with(cells).map(|house| rules.cells_of(house)).collect();
                candidates.among(shared - cells, digits)
            }
            Self::Crossover { digit, cells, .. } => candidates.among(rules.common_peers(cells.iter()), digit),
            Self::DoublePointing { digit, bases, covers } => {
                candidates.among(rules.cells_of_all(&covers) - rules.cells_of_all(&bases), digit)
            }
            Self::Leftovers(leftovers) => leftovers.removals(candidates),
            Self::Cage(cage, why) => why.removals(cage, candidates),
            Self::Balance(balance) => balance.removals(candidates),
            Self::HiddenSubset { cells, digits, .. } => candidates.among(cells, rules.digits() - digits),
            Self::Fish { digit, ref bases, ref covers, fins, .. } => {
                let rest = rules.cells_of_all(covers) - rules.cells_of_all(bases);
                candidates.among(rest & rules.common_peers(fins.iter()), digit)
            }
            Self::TwoLines { digit, cells: [one, a, b, other], .. } => {
                candidates.among(rules.common_peers([one, other]) - a - b, digit)
            }
            Self::EmptyRectangle { digit, house, exit, far, .. } => {
                let lines = rules.cells_of_all(&House::lines_of(far));
                candidates.among((rules.cells_of(exit) & lines) - rules.cells_of(house), digit)
            }
            Self::Wing { digit, pivot, pivot_digits, pincers: [(one, _), (other, _)] } => {
                let holders = [one, other].into_iter().chain(pivot_digits.contains(digit).then_some(pivot));
                candidates.among(rules.common_peers(holders), digit)
            }
            Self::WWing { digit, ends, .. } => candidates.among(rules.common_peers(ends), digit),
            Self::Rectangle(rectangle) => rectangle.removals(candidates),
            Self::Bug(Candidate { cell, digit }) => candidates.among(cell.into(), rules.digits() - digit),
            Self::Colouring(ref colouring) => {
                candidates.among(colouring.targets(candidates), colouring.digit)
            }
            Self::SueDeCoq { core, digits, arms: [one, other] } => {
                let gone = [(one, other), (other, one)].into_iter().flat_map(|(arm, other)| {
                    candidates.among(rules.cells_of(arm.house) - core - arm.cells, digits - other.digits)
                });
                gone.sorted().dedup().collect()
            }
            Self::Blossom { digit, ref petals, .. } => candidates
                .among(rules.common_peers(petals.iter().flat_map(|petal| petal.on.cells.iter())), digit),
            Self::Chain(ref chain) => chain.removals(candidates),
            Self::Forcing(ref forcing) => {
                candidates.among(forcing.assumed.cell.into(), forcing.assumed.digit)
            }
        }
    }
}
