//! Patterns that would give a puzzle two solutions, and so cannot arise in one that has only one.

use itertools::Itertools;

use super::{Pattern, Rectangle, Step};
use crate::sudoku::{Candidate, Candidates, Cell, Cells, Digits};

/// Four corners in two boxes cannot all come down to the same two digits, since those could be swapped.
pub fn rectangle(candidates: &Candidates) -> Option<Step> {
    let rules = candidates.rules();
    let bivalues = candidates.bivalues().iter().map(|cell| (cell, candidates.at(cell))).collect_vec();
    let floors = bivalues.into_iter().tuple_combinations().filter(|((_, ones), (_, others))| ones == others);
    let mut steps = floors.flat_map(|((one, digits), (other, _))| {
        (0..rules.size().side()).filter_map(move |line| {
            let roof = match (one.row() == other.row(), one.column() == other.column()) {
                (true, _) if line != one.row() => {
                    [Cell::new(line, one.column())?, Cell::new(line, other.column())?]
                }
                (_, true) if line != one.column() => {
                    [Cell::new(one.row(), line)?, Cell::new(other.row(), line)?]
                }
                _ => return None,
            };
            let corners: Cells = roof.into_iter().chain([one, other]).collect();
            let boxes = rules.boxes().filter(|&house| !(rules.cells_of(house) & corners).is_empty());
            if roof.iter().any(|&cell| candidates.at(cell) & digits != digits) || boxes.count() != 2 {
                return None;
            }
            way_out(candidates, corners, roof, digits)
        })
    });
    steps.next()
}

/// Two corners hold only the two digits. The other two, the roof, must break the pattern.
fn way_out(candidates: &Candidates, corners: Cells, roof: [Cell; 2], digits: Digits) -> Option<Step> {
    let (rules, both) = (candidates.rules(), roof.into_iter().collect::<Cells>());
    let step = |removals, kind| Step::removing(removals, Pattern::UniqueRectangle { corners, digits, kind });
    let extras = roof.map(|cell| candidates.at(cell) - digits);
    if let Some(cell) = both.filter(|cell| candidates.at(cell) != digits).sole() {
        return step(candidates.among(cell.into(), digits), Rectangle::OneCorner(cell));
    }
    let shared_extra = (extras[0] | extras[1]).sole().and_then(|digit| {
        step(candidates.among(rules.common_peers(roof), digit), Rectangle::SharedExtra { roof, digit })
    });
    shared_extra.or_else(|| {
        let mut demands = itertools::iproduct!(rules.houses_of(roof[0]), digits.iter());
        let (house, digit) = demands.find(|&(house, digit)| candidates.within(house, digit) == both)?;
        step(candidates.among(both, digits - digit), Rectangle::Locked { roof, house, digit })
    })
}

/// If every blank had two candidates, and every candidate two places in each house, there would be
/// no solution or several. So where one candidate alone prevents that, it is true.
pub fn bug(candidates: &Candidates) -> Option<Step> {
    let rules = candidates.rules();
    let cell = (candidates.blanks() - candidates.bivalues())
        .sole()
        .filter(|&cell| candidates.at(cell).len() == 3)?;
    let is_grave = |rest: Candidates| {
        itertools::iproduct!(rules.houses(), rules.digits().iter())
            .all(|(house, digit)| matches!(rest.within(house, digit).len(), 0 | 2))
    };
    let digit = candidates.at(cell).iter().find(|&digit| {
        let mut rest = *candidates;
        rest.remove(Candidate::new(cell, digit));
        is_grave(rest)
    })?;
    Step::removing(
        candidates.among(cell.into(), rules.digits() - digit),
        Pattern::Bug(Candidate::new(cell, digit)),
    )
}
