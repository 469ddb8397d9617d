//! Areas: a few neighbouring houses of one kind, which between them hold each digit as many times.

use itertools::Itertools;

use crate::sudoku::{Cells, House, Rules};

/// More of them are more than a person adds up.
const MAX_LINES: usize = 4;
const MAX_BOXES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub cells: Cells,
    /// In the first places, and in their order.
    houses: [Option<House>; MAX_LINES],
}

impl Area {
    /// The smallest first.
    pub fn all(rules: &Rules) -> Vec<Self> {
        let single = |house| Self { cells: Cells::NONE, houses: [None; MAX_LINES] }.with(house, rules);
        let mut areas = rules.houses().map(single).collect_vec();
        let mut newest = 0..areas.len();
        for count in 2..=MAX_LINES {
            for index in newest.clone() {
                let area = areas[index];
                let last = area.houses().last();
                let more = rules.houses().skip_while(|&house| Some(house) != last).skip(1);
                areas.extend(
                    more.filter(|&house| area.may_take(house, count, rules))
                        .map(|house| area.with(house, rules)),
                );
            }
            newest = newest.end..areas.len();
        }
        areas.retain(|area| area.count() == 1 || area.cells.is_connected());
        areas
    }

    pub fn houses(self) -> impl Iterator<Item = House> + Clone {
        self.houses.into_iter().flatten()
    }

    pub fn count(self) -> usize {
        self.houses().count()
    }

    pub fn is_of_lines(self) -> bool {
        matches!(self.houses[0], Some(House::Row(_) | House::Column(_)))
    }

    /// Boxes are taken in any order, since the third may be what joins the first two.
    fn may_take(self, house: House, count: usize, rules: &Rules) -> bool {
        self.houses[0].is_some_and(|first| first.is_like(house))
            && match house {
                House::Row(_) | House::Column(_) => {
                    !(self.cells.neighbours() & rules.cells_of(house)).is_empty()
                }
                House::Box(..) | House::Region(..) => count <= MAX_BOXES,
                House::Diagonal(_) => false,
            }
    }

    fn with(mut self, house: House, rules: &Rules) -> Self {
        self.houses[self.count()] = Some(house);
        Self { cells: self.cells | rules.cells_of(house), ..self }
    }
}
