//! The rule of 45. An area's sum is known, and so are its cages'. What is left over belongs to the blanks
//! that those cages leave out, the innies, or to those by which they stick out, the outies.

use itertools::Itertools;

use super::{Area, Pattern, Single, Step};
use crate::sudoku::{Cage, Candidate, Candidates, Cell, Cells, Digit, Digits, House, Rules};

/// The sum of more blanks seldom tells anything.
const MAX_CELLS: usize = 4;

/// The innies, less the outies, add up to `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Balance {
    pub area: Area,
    pub innies: Cells,
    pub outies: Cells,
    pub total: i32,
}

/// One innie, or one outie.
pub fn singles(candidates: &Candidates) -> impl Iterator<Item = Step> {
    Balance::all(candidates, 1).into_iter().filter_map(|balance| {
        let place = Candidate::new(
            balance.cells().sole()?,
            Digit::new(balance.total.unsigned_abs().try_into().ok()?)?,
        );
        candidates.allows(place).then_some(Step::Place(place, Single::RuleOf45(balance)))
    })
}

/// A few innies, or a few outies. The fewest come first.
pub fn groups(candidates: &Candidates) -> impl Iterator<Item = Step> {
    let balances = Balance::all(candidates, MAX_CELLS).into_iter();
    let groups = balances.filter(|balance| balance.cells().len() > 1 && !balance.is_difference());
    let groups = groups.sorted_by_key(|balance| balance.cells().len());
    groups.filter_map(|balance| Step::of(Pattern::Balance(balance), candidates))
}

/// One innie and one outie.
pub fn differences(candidates: &Candidates) -> impl Iterator<Item = Step> {
    let balances = Balance::all(candidates, 2).into_iter().filter(Balance::is_difference);
    balances.filter_map(|balance| Step::of(Pattern::Balance(balance), candidates))
}

impl Balance {
    /// Those of up to so many blanks, the smallest areas first. Of several for the same blanks, only the first.
    pub(in crate::sudoku) fn all(candidates: &Candidates, max_cells: usize) -> Vec<Self> {
        let (rules, grid, blanks) = (candidates.rules(), candidates.grid(), candidates.blanks());
        let open = |cage: &Cage| Some((cage.cells & blanks, i32::from(cage.remainder(grid)?)));
        let cages =
            rules.cages().iter().filter_map(open).filter(|(cells, _)| !cells.is_empty()).collect_vec();
        if cages.is_empty() {
            return Vec::new();
        }
        let to_place = |house| i32::from(rules.size().house_sum() - grid.sum_of(rules.cells_of(house)));
        let mut lacking = [0; House::COUNT];
        rules.houses().for_each(|house| lacking[house.index()] = to_place(house));

        let mut found: Vec<Self> = Vec::new();
        let mut crossing = Vec::new();
        for area in Area::all(rules) {
            let total = area.houses().map(|house| lacking[house.index()]).sum();
            let mut inner = Self { area, innies: area.cells & blanks, outies: Cells::NONE, total };
            crossing.clear();
            for &(cells, sum) in cages.iter().filter(|(cells, _)| !(*cells & area.cells).is_empty()) {
                if cells.is_within(area.cells) {
                    inner = inner.less((cells, sum));
                } else {
                    crossing.push((cells, sum));
                }
            }
            let outer = crossing.iter().copied().fold(inner, Self::less);
            let one_of_each = crossing.iter().filter(|_| crossing.len() == 2).map(|&cage| inner.less(cage));
            let is_mostly_inside =
                |&(cells, _): &(Cells, i32)| (cells & area.cells).len() > (cells - area.cells).len();
            let smallest = crossing.iter().copied().filter(is_mostly_inside).fold(inner, Self::less);
            let balances = [inner, outer, smallest].into_iter().chain(one_of_each);
            for balance in balances.filter(|balance| (1..=max_cells).contains(&balance.cells().len())) {
                if !found.iter().any(|earlier| earlier.cells() == balance.cells()) {
                    found.push(balance);
                }
            }
        }
        found
    }

    pub fn cells(&self) -> Cells {
        self.innies | self.outies
    }

    pub fn is_difference(&self) -> bool {
        !self.innies.is_empty() && !self.outies.is_empty()
    }

    /// Those whose sums it counts: each has a blank in the area, and none of them is an innie.
    pub fn cages(&self, candidates: &Candidates) -> Vec<Cage> {
        let counted = (self.area.cells & candidates.blanks()) - self.innies;
        candidates.rules().cages().iter().copied().filter(|cage| !(cage.cells & counted).is_empty()).collect()
    }

    /// The candidates that are in no way of making the total.
    pub(super) fn removals(&self, candidates: &Candidates) -> Vec<Candidate> {
        let term = |cell| Term {
            cell,
            sign: if self.innies.contains(cell) { 1 } else { -1 },
            digits: candidates.at(cell),
            used: Digits::NONE,
        };
        let mut terms = self.cells().iter().map(term).collect_vec();
        try_all(&mut terms, self.total, &mut Vec::new(), candidates.rules());
        let unused =
            |term: Term| (term.digits - term.used).iter().map(move |digit| Candidate::new(term.cell, digit));
        terms.into_iter().flat_map(unused).collect()
    }

    /// With a cage's blanks, and what they add up to, taken into account.
    fn less(self, (cells, sum): (Cells, i32)) -> Self {
        let outies = self.outies | (cells - self.area.cells);
        Self { innies: self.innies - cells, outies, total: self.total - sum, ..self }
    }
}

/// One blank of a balance.
struct Term {
    cell: Cell,
    sign: i32,
    digits: Digits,
    /// Those of its digits that are in some way of making the total.
    used: Digits,
}

/// Whether the terms can make the total. Unlike a cage's cells, they may repeat a digit unless they see each other.
fn try_all(terms: &mut [Term], total: i32, chosen: &mut Vec<Candidate>, rules: &Rules) -> bool {
    let Some((term, rest)) = terms.split_first_mut() else { return total == 0 };
    let seen = chosen.iter().filter(|other| rules.peers(term.cell).contains(other.cell));
    let mut digits = term.digits - seen.map(|other| other.digit).collect::<Digits>();
    if rest.is_empty() {
        let needed = u8::try_from(total * term.sign).ok().and_then(Digit::new);
        digits = digits & Digits::from_iter(needed);
    }
    let mut can = false;
    for digit in digits.iter() {
        chosen.push(Candidate::new(term.cell, digit));
        if try_all(rest, total - term.sign * i32::from(digit.get()), chosen, rules) {
            term.used = term.used | digit;
            can = true;
        }
        chosen.pop();
    }
    can
}
