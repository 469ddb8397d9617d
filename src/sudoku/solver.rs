//! Solving by propagation and search.
//!
//! Singles are filled in; then the search branches on the demand with the fewest options for the
//! number of times that it has failed. Counting failures is what keeps hostile grids quick: when
//! the contradiction lies in one corner, the search learns to go there first instead of meeting it
//! again under every arrangement of the rest.

use std::ops::ControlFlow;

use super::{Candidates, CellMap, Demand, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Grid),
    /// Two of them.
    Several(Grid, Grid),
}

impl Solutions {
    pub fn any(self) -> Option<Grid> {
        match self {
            Self::None => None,
            Self::One(solution) | Self::Several(solution, _) => Some(solution),
        }
    }

    pub fn unique(self) -> Option<Grid> {
        match self {
            Self::One(solution) => Some(solution),
            Self::None | Self::Several(..) => None,
        }
    }
}

pub fn solve(grid: &Grid) -> Solutions {
    let mut found = Solutions::None;
    search(grid, &mut |solution| match found.any() {
        None => {
            found = Solutions::One(*solution);
            ControlFlow::Continue(())
        }
        Some(first) => {
            found = Solutions::Several(first, *solution);
            ControlFlow::Break(())
        }
    });
    found
}

/// The number of solutions, or `limit` if there are that many.
pub fn count_solutions(grid: &Grid, limit: usize) -> usize {
    let mut count = 0;
    search(grid, &mut |_| {
        count += 1;
        if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    count
}

type Visit<'a> = dyn FnMut(&Grid) -> ControlFlow<()> + 'a;

fn search(grid: &Grid, visit: &mut Visit) {
    if grid.first_clash().is_none() {
        let _ = Failures::default().explore(Candidates::new(grid), visit);
    }
}

#[derive(Default)]
struct Failures {
    cells: CellMap<u32>,
    houses: [[u32; 9]; 27],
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
        let size = candidates.size();
        let cells = candidates.blanks().iter().map(|cell| (Demand::Cell(cell), candidates.at(cell).len()));
        let houses = size.digits().iter().flat_map(|digit| {
            size.houses()
                .map(move |house| (Demand::House(house, digit), candidates.within(house, digit).len()))
        });
        let open = cells.chain(houses).filter(|&(_, options)| options > 0);
        open.min_by_key(|&(demand, options)| ((options as u32) << 16) / (1 + *self.of(demand)))
            .map(|(demand, _)| demand)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::Size;
    use crate::sudoku::samples::{P, P_SOLVED, grid};

    #[test]
    fn none_one_and_several_are_told_apart() {
        assert_eq!(solve(&grid(P)), Solutions::One(grid(P_SOLVED)));
        assert_eq!(solve(&grid("4.13....123.....")), Solutions::None);
        assert!(matches!(solve(&grid("4.1.....12......")), Solutions::Several(one, other) if one != other));
    }

    #[test]
    fn a_grid_with_a_clash_has_no_solution_even_when_full() {
        assert_eq!(solve(&grid("44..............")), Solutions::None);
        assert_eq!(solve(&grid("1111111111111111")), Solutions::None);
    }

    #[test]
    fn there_are_288_grids_of_4x4() {
        assert_eq!(count_solutions(&Grid::empty(Size::Four), 1000), 288);
        assert_eq!(count_solutions(&Grid::empty(Size::Nine), 50), 50);
    }
}
