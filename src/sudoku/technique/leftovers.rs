//! The law of leftovers. Some lines hold each digit as often as the same number of regions do. So the cells
//! that only the lines have hold the same digits as those that only the regions have.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Area, Pattern, Step};
use crate::sudoku::{Candidate, Candidates, Cells, Digit, Digits, House, Rules, Variant};

/// On each side. Between them, more cells can take nearly any digit.
const MAX_CELLS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leftovers {
    /// The lines.
    pub area: Area,
    /// The side that tells something.
    pub known: Cells,
    /// The side that it tells of.
    pub other: Cells,
    /// A digit that the known side holds, and so the other must. With none, it is about those that it lacks.
    pub held: Option<Digit>,
}

/// Those with the fewest cells first.
pub fn all(candidates: &Candidates) -> impl Iterator<Item = Step> {
    let rules = candidates.rules();
    let areas = if rules.variants().has(Variant::Jigsaw) { Area::all(rules) } else { Vec::new() };
    let both_ways = |area: Area| {
        let regions = rules.cells_of_all(&Leftovers::regions(area, rules));
        let [innies, outies] = [area.cells - regions, regions - area.cells];
        [(innies, outies), (outies, innies)].map(|(known, other)| Leftovers {
            area,
            known,
            other,
            held: None,
        })
    };
    let sides = areas.into_iter().filter(|area| area.is_of_lines()).flat_map(both_ways);
    let sides = sides.filter(|sides| (1..=MAX_CELLS).contains(&sides.known.len()));
    sides.sorted_by_key(|sides| sides.known.len()).flat_map(move |sides| {
        let held = |cells| candidates.grid().digits_in(cells);
        let reasons = [None].into_iter().chain((held(sides.known) - held(sides.other)).iter().map(Some));
        reasons.filter_map(move |held| Step::of(Pattern::Leftovers(Leftovers { held, ..sides }), candidates))
    })
}

impl Leftovers {
    /// Those that fill most of these lines, and as many.
    pub fn regions(lines: Area, rules: &Rules) -> Vec<House> {
        let fullest =
            rules.boxes().sorted_by_key(|&region| Reverse((rules.cells_of(region) & lines.cells).len()));
        fullest.take(lines.count()).sorted_by_key(|region| region.index()).collect()
    }

    pub(super) fn removals(&self, candidates: &Candidates) -> Vec<Candidate> {
        let rules = candidates.rules();
        let Some(digit) = self.held else {
            let is_lacking = |&digit: &Digit| (candidates.homes(digit) & self.known).is_empty();
            return candidates
                .among(self.other, rules.digits().iter().filter(is_lacking).collect::<Digits>());
        };
        candidates.excluded_by_all(&candidates.among(self.other, digit))
    }

    pub(super) fn needs_gone(&self, gone: Candidate) -> bool {
        match self.held {
            Some(digit) => gone.digit == digit && self.other.contains(gone.cell),
            None => self.known.contains(gone.cell),
        }
    }
}
