//! Pointing and claiming: a digit that one house confines to its overlap with another.
//!
//! Two wider forms of it add nothing under the classic rules, and are looked for only in variants.

use itertools::Itertools;

use super::{Pattern, Step};
use crate::sudoku::{Candidates, House, Variant};

pub fn pointing(candidates: &Candidates) -> impl Iterator<Item = Step> {
    candidates.rules().boxes().flat_map(|base| confined(candidates, base))
}

pub fn claiming(candidates: &Candidates) -> impl Iterator<Item = Step> {
    let rules = candidates.rules();
    rules.lines().chain(rules.diagonals()).flat_map(|base| confined(candidates, base))
}

fn confined(candidates: &Candidates, base: House) -> impl Iterator<Item = Step> {
    let rules = candidates.rules();
    rules.digits().iter().filter_map(move |digit| {
        let cells = candidates.within(base, digit);
        let mut covers = rules.houses_with(cells).filter(|&cover| cover != base);
        covers.find_map(|cover| Step::of(Pattern::Intersection { digit, cells, base, cover }, candidates))
    })
}

/// A cell that sees all of a digit's places in a house, though not all through one other house.
pub fn crossover(candidates: &Candidates) -> impl Iterator<Item = Step> {
    let rules = candidates.rules();
    let houses = rules.houses().filter(|_| !rules.is_classic());
    itertools::iproduct!(houses, rules.digits().iter()).filter_map(|(house, digit)| {
        let cells = Some(candidates.within(house, digit)).filter(|cells| cells.len() > 1)?;
        Step::of(Pattern::Crossover { digit, house, cells }, candidates)
    })
}

/// Two regions that confine a digit to two parallel lines, or two such lines that confine it to two regions.
pub fn double_pointing(candidates: &Candidates) -> impl Iterator<Item = Step> {
    let rules = candidates.rules();
    let pairs = rules.boxes().tuple_combinations().chain(rules.lines().tuple_combinations());
    let pairs = pairs.filter(|&(one, other): &(House, House)| one.is_like(other));
    let pairs = rules.variants().has(Variant::Jigsaw).then_some(pairs).into_iter().flatten();
    itertools::iproduct!(pairs, rules.digits().iter()).flat_map(move |(bases, digit)| {
        let bases = <[House; 2]>::from(bases);
        let is_open = bases.iter().all(|&base| !candidates.within(base, digit).is_empty());
        let cells = candidates.cells(digit) & rules.cells_of_all(&bases);
        // A cell's first three houses are its row, its column and its region.
        let kinds = if matches!(bases[0], House::Region(..)) { 0..2 } else { 2..3 };
        kinds.filter(move |_| is_open).filter_map(move |kind| {
            let one = rules.houses_of(cells.first()?).nth(kind)?;
            let other = rules.houses_of((cells - rules.cells_of(one)).first()?).nth(kind)?;
            let covers = Some([one, other]).filter(|covers| cells.is_within(rules.cells_of_all(covers)))?;
            Step::of(Pattern::DoublePointing { digit, bases, covers }, candidates)
        })
    })
}
