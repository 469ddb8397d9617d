//! The plain solver, for a classic grid of any size.
//!
//! Singles are filled in; then the search branches on the demand with the fewest options for the
//! number of times that it has failed. Counting failures is what keeps hostile grids quick: when
//! the contradiction lies in one corner, the search learns to go there first instead of meeting it
//! again under every arrangement of the rest.

use std::ops::ControlFlow;

use super::Visit;
use crate::sudoku::{Candidates, CellMap, Demand, Grid, House, Rules};

pub fn search(rules: &Rules, grid: &Grid, visit: &mut Visit) {
    search_from(rules.first_clash(grid).is_none().then(|| Candidates::new(rules, grid)), visit);
}

pub fn search_from<'r>(starts: impl IntoIterator<Item = Candidates<'r>>, visit: &mut Visit) {
    let mut failures = Failures::default();
    let _ = starts.into_iter().try_for_each(|start| failures.explore(start, visit));
}

#[derive(Default)]
struct Failures {
    cells: CellMap<u32>,
    houses: [[u32; 9]; House::COUNT],
}

impl Failures {
    fn of(&mut self, demand: Demand) -> &mut u32 {
        match demand {
            Demand::Cell(cell) => &mut self.cells[cell],
            Demand::House(house, digit) => &mut self.houses[house.index()][digit.index()],
        }
    }

    fn explore(&mut self, mut candidates: Candidates, visit: &mut Visit) -> ControlFlow<()> {
        if let Err(unmet) = candidates.fill_singles() {
            *self.of(unmet) += 1;
            return ControlFlow::Continue(());
        }
        let Some(demand) = self.tightest(&candidates) else {
            return visit(candidates.grid());
        };
        candidates.options(demand).into_iter().try_for_each(|guess| {
            let mut next = candidates;
            next.place(guess);
            self.explore(next, visit)
        })
    }

    /// None once the grid is full.
    fn tightest(&mut self, candidates: &Candidates) -> Option<Demand> {
        let rules = candidates.rules();
        let cells = candidates.blanks().iter().map(|cell| (Demand::Cell(cell), candidates.at(cell).len()));
        let houses = rules.digits().iter().flat_map(|digit| {
            rules
                .houses()
                .map(move |house| (Demand::House(house, digit), candidates.within(house, digit).len()))
        });
        let open = cells.chain(houses).filter(|&(_, options)| options > 0);
        open.min_by_key(|&(demand, options)| ((options as u32) << 16) / (1 + *self.of(demand)))
            .map(|(demand, _)| demand)
    }
}
