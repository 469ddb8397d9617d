//! A jigsaw's regions. They begin as the boxes of a full grid, and neighbours trade cells that hold the same
//! digit. So the grid stays a solution, which many layouts that are drawn freely do not have.

use itertools::Itertools;
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::sudoku::{Cell, Cells, Grid};

const TRADES: usize = 60;

/// None if they have not come out pleasant.
pub fn reshaped(solution: &Grid, rng: &mut impl Rng) -> Option<Vec<Cells>> {
    let size = solution.size();
    let copies = size.digits().iter().map(|digit| solution.cells_with(digit)).collect_vec();
    let mut regions = size.boxes().collect_vec();
    for _ in 0..TRADES {
        let pairs = (0..regions.len()).tuple_combinations();
        let trades = pairs.flat_map(|(one, other): (usize, usize)| {
            let [a, b] = [regions[one], regions[other]];
            let border = (a.neighbours() & b) | (b.neighbours() & a);
            let traded = copies
                .iter()
                .map(move |&copies| copies & (a | b))
                .filter(move |traded| traded.is_within(border));
            traded
                .map(move |traded| [(one, (a - traded) | (b & traded)), (other, (b - traded) | (a & traded))])
        });
        let trades = trades.filter(|trade| trade.iter().all(|(_, cells)| cells.is_connected())).collect_vec();
        for &(index, cells) in trades.choose(rng)? {
            regions[index] = cells;
        }
    }
    (!regions.iter().copied().any(is_rectangle)).then_some(regions)
}

/// It would be a box or a line over again.
fn is_rectangle(region: Cells) -> bool {
    region.iter().map(Cell::row).dedup().count() * region.iter().map(Cell::column).unique().count()
        == region.len()
}
