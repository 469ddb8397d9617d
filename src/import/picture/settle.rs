//! Letting the rules settle doubtful cells.
//!
//! A cell that was read with confidence is never changed: a stuck player's screenshot often holds a
//! real mistake, and finding it is the help that they need.

use itertools::Itertools;

use super::Scan;
use super::recognise::Odds;
use crate::sudoku::{self, Cell, Cells, Digit, Grid, Size};

/// A cell is doubtful when a second reading of it is at least this likely, next to the first.
const PLAUSIBLE: f32 = 0.02;
const MAX_READINGS: usize = 256;

/// The likeliest reading that has exactly one solution, or else just the likeliest.
pub fn settle(size: Size, odds: &[Odds]) -> Scan {
    let (mut readings, mut doubtful) = (vec![(1.0, Grid::empty(size))], Cells::NONE);
    for (cell, odds) in size.cells().iter().zip(odds) {
        let options = options(&odds[..=size.side()]);
        if options.len() > 1 {
            doubtful = doubtful | cell;
        }
        readings = extended(&readings, cell, &options);
    }
    let mut grids = readings.iter().map(|&(_, grid)| grid);
    let grid = grids.find(|grid| {
        doubtful.is_empty() || sudoku::count_solutions(sudoku::Rules::classic(grid.size()), grid, 2) == 1
    });
    Scan { grid: grid.unwrap_or(readings[0].1), doubtful }
}

/// Each with its likelihood next to the best's.
fn options(odds: &[f32]) -> Vec<(f32, Option<Digit>)> {
    // Were all the odds on digits too large for this size, any reading is as good as another.
    let odds = odds.iter().map(|odds| odds.max(0.002));
    let best = odds.clone().fold(0.0, f32::max);
    odds.zip(0..)
        .map(|(odds, number)| (odds / best, Digit::new(number)))
        .filter(|&(odds, _)| odds >= PLAUSIBLE)
        .collect()
}

/// The likeliest first.
fn extended(readings: &[(f32, Grid)], cell: Cell, options: &[(f32, Option<Digit>)]) -> Vec<(f32, Grid)> {
    let readings = readings.iter().cartesian_product(options).map(|(&(so_far, mut grid), &(odds, digit))| {
        grid.set(cell, digit);
        (so_far * odds, grid)
    });
    readings.sorted_by(|one, other| other.0.total_cmp(&one.0)).take(MAX_READINGS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::samples::{P, cell, grid};

    /// Reads this grid with confidence, but for one cell and its odds.
    fn settled(line: &str, index: usize, doubt: &[(usize, f32)]) -> Scan {
        let sure = |symbol: char| {
            std::array::from_fn(|class| f32::from(symbol.to_digit(10).unwrap_or(0) == class as u32))
        };
        let mut odds: Vec<Odds> = line.chars().map(sure).collect();
        odds[index] = [0.0; 10];
        doubt.iter().for_each(|&(class, chance)| odds[index][class] = chance);
        settle(Size::Four, &odds)
    }

    #[test]
    fn a_doubtful_cell_takes_the_reading_that_makes_a_puzzle() {
        assert_eq!(settled(P, 0, &[(1, 0.9), (4, 0.1)]), Scan { grid: grid(P), doubtful: cell(1, 1).into() });
    }

    #[test]
    fn a_real_mistake_is_kept() {
        let wrong = "4.13....123.....";
        assert_eq!(
            settled(wrong, 3, &[(3, 0.999), (2, 0.001)]),
            Scan { grid: grid(wrong), doubtful: Cells::NONE }
        );
        assert_eq!(settled(wrong, 15, &[(0, 0.7), (1, 0.3)]).grid, grid(wrong));
    }
}
