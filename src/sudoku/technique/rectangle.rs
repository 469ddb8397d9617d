//! Unique rectangles. Four corners in two boxes cannot all come down to the same two digits: those could be
//! swapped, and the puzzle would have two solutions.

use itertools::Itertools;

use super::choose::tight_groups;
use super::{Pattern, Step, Technique};
use crate::sudoku::{Candidate, Candidates, Cell, Cells, Digit, Digits, House, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rectangle {
    pub corners: Cells,
    pub digits: Digits,
    /// The corners that have other candidates too.
    pub roof: Cells,
    pub way_out: WayOut,
}

/// How a rectangle must be broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOut {
    /// Type 1: the roof is one corner.
    OneCorner,
    /// Type 2 if the roof is one side, and else type 5: this is its only other digit.
    SharedExtra(Digit),
    /// Type 3: the roof's `extras` and these cells of the house have `digits`, one more than the cells.
    Subset { house: House, extras: Digits, cells: Cells, digits: Digits },
    /// Type 4: the house has this digit only in the roof.
    Locked(House, Digit),
    /// Type 6: the roof is a diagonal, and two parallel lines have this digit only in the corners.
    Diagonal([House; 2], Digit),
    /// Hidden: the lines through `corner` have `digit` only in the corners, and the one opposite is no roof.
    Hidden { corner: Cell, lines: [House; 2], digit: Digit },
}

pub fn all<'a>(candidates: &'a Candidates, technique: Technique) -> impl Iterator<Item = Step> + 'a {
    let rectangles = shapes(candidates).flat_map(move |(corners, digits)| {
        let roof = corners.filter(|cell| candidates.at(cell) != digits);
        let ways_out = ways_out(candidates, corners, digits, roof).into_iter();
        ways_out.map(move |way_out| Rectangle { corners, digits, roof, way_out })
    });
    let wanted = rectangles.filter(move |rectangle| rectangle.technique() == technique);
    wanted.filter_map(|rectangle| Step::of(Pattern::Rectangle(rectangle), candidates))
}

/// The rectangles in two boxes whose corners all have two digits, which are all that one of them has.
fn shapes<'a>(candidates: &'a Candidates) -> impl Iterator<Item = (Cells, Digits)> + 'a {
    let rules = candidates.rules();
    let shapes = candidates.bivalues().iter().flat_map(move |one| {
        let digits = candidates.at(one);
        let holders = digits.iter().fold(candidates.blanks(), |cells, digit| cells & candidates.cells(digit));
        holders.iter().filter_map(move |opposite| {
            let others = [Cell::new(one.row(), opposite.column())?, Cell::new(opposite.row(), one.column())?];
            let corners: Cells = others.into_iter().chain([one, opposite]).collect();
            (corners.is_within(holders) && corners.len() == 4 && can_swap(corners, rules))
                .then_some((corners, digits))
        })
    });
    shapes.unique()
}

/// Whether each box, diagonal and cage has a whole side of the rectangle or none of it, and so would keep its digits.
pub(super) fn can_swap(corners: Cells, rules: &Rules) -> bool {
    let houses = rules.boxes().chain(rules.diagonals()).map(|house| rules.cells_of(house));
    let mut parts = houses.chain(rules.cages().iter().map(|cage| cage.cells)).map(|group| group & corners);
    parts.all(|part| part.is_empty() || (part.len() == 2 && is_side(part)))
}

fn ways_out(candidates: &Candidates, corners: Cells, digits: Digits, roof: Cells) -> Vec<WayOut> {
    let rules = candidates.rules();
    if roof.len() <= 1 {
        return roof.iter().map(|_| WayOut::OneCorner).collect();
    }
    let extras = candidates.in_any(roof) - digits;
    let mut ways = Vec::from_iter(extras.sole().map(WayOut::SharedExtra));
    let is_confined = |house: House, digit| candidates.within(house, digit).is_within(corners);
    let lines = House::lines_of;

    if let Some([one, other]) = roof.iter().collect_array() {
        for house in rules.houses_with(roof) {
            ways.extend(
                digits
                    .iter()
                    .filter(|&digit| is_confined(house, digit))
                    .map(|digit| WayOut::Locked(house, digit)),
            );
            let rest = (rules.cells_of(house) & candidates.blanks()) - corners;
            for count in 1..=3 {
                let members = rest.iter().map(|cell| (Cells::from(cell), candidates.at(cell) | extras));
                let subsets = tight_groups(members, count, |digits| digits.len() <= count + 1).into_iter();
                ways.extend(subsets.map(|(cells, digits)| WayOut::Subset { house, extras, cells, digits }));
            }
        }
        for ((a, b), digit) in itertools::iproduct!(lines(one).into_iter().zip(lines(other)), digits.iter()) {
            if !is_side(roof) && is_confined(a, digit) && is_confined(b, digit) {
                ways.push(WayOut::Diagonal([a, b], digit));
            }
        }
    }
    for (corner, digit) in itertools::iproduct!(roof.iter(), digits.iter()) {
        let lines = lines(corner);
        let opposite = corners - rules.cells_of_all(&lines);
        if !opposite.is_within(roof) && lines.iter().all(|&line| is_confined(line, digit)) {
            ways.push(WayOut::Hidden { corner, lines, digit });
        }
    }
    ways
}

fn is_side(cells: Cells) -> bool {
    cells.iter().map(Cell::row).all_equal() || cells.iter().map(Cell::column).all_equal()
}

impl Rectangle {
    pub(super) fn technique(&self) -> Technique {
        match self.way_out {
            WayOut::SharedExtra(_) if !is_side(self.roof) => Technique::UniqueRectangle5,
            WayOut::OneCorner | WayOut::SharedExtra(_) | WayOut::Locked(..) => Technique::UniqueRectangle,
            WayOut::Subset { .. } => Technique::UniqueRectangle3,
            WayOut::Diagonal(..) => Technique::UniqueRectangle6,
            WayOut::Hidden { .. } => Technique::HiddenRectangle,
        }
    }

    pub(super) fn removals(&self, candidates: &Candidates) -> Vec<Candidate> {
        let rules = candidates.rules();
        match self.way_out {
            WayOut::OneCorner => candidates.among(self.roof, self.digits),
            WayOut::SharedExtra(digit) => candidates.among(rules.common_peers(self.roof.iter()), digit),
            WayOut::Subset { house, cells, digits, .. } => {
                candidates.among(rules.cells_of(house) - cells - self.roof, digits)
            }
            WayOut::Locked(_, digit) => candidates.among(self.roof, self.digits - digit),
            WayOut::Diagonal(_, digit) => candidates.among(self.roof, digit),
            WayOut::Hidden { corner, digit, .. } => candidates.among(corner.into(), self.digits - digit),
        }
    }

    pub(super) fn needs_gone(&self, gone: Candidate, rules: &Rules) -> bool {
        let is_in =
            |houses: &[House], digit| gone.digit == digit && rules.cells_of_all(houses).contains(gone.cell);
        (self.corners - self.roof).contains(gone.cell)
            || match self.way_out {
                WayOut::OneCorner => false,
                WayOut::SharedExtra(_) => self.roof.contains(gone.cell),
                WayOut::Subset { cells, .. } => (self.roof | cells).contains(gone.cell),
                WayOut::Locked(house, digit) => is_in(&[house], digit),
                WayOut::Diagonal(lines, digit) | WayOut::Hidden { lines, digit, .. } => is_in(&lines, digit),
            }
    }
}
