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
/// Or this likely, if the first readings of all the cells make a puzzle, which few misreadings would.
const PLAUSIBLE_IN_A_PUZZLE: f32 = 0.1;
const MAX_READINGS: usize = 256;

/// The likeliest reading that has exactly one solution, or else just the likeliest.
pub fn settle(size: Size, odds: impl Fn(Cell) -> Odds) -> Scan {
    let options = |cell| options(&odds(cell)[..=size.side()]);
    let doubtful = |least: f32| {
        size.cells().filter(|cell| options(cell).iter().filter(|option| option.0 >= least).count() > 1)
    };
    let readings = size
        .cells()
        .iter()
        .fold(vec![(1.0, Grid::empty(size))], |readings, cell| extended(&readings, cell, &options(cell)));
    let is_puzzle =
        |(_, grid): &(f32, Grid)| sudoku::count_solutions(sudoku::Rules::classic(size), grid, 2) == Some(1);
    let (rank, least) = match readings.iter().position(is_puzzle) {
        Some(0) => (0, PLAUSIBLE_IN_A_PUZZLE),
        rank => (rank.unwrap_or(0), PLAUSIBLE),
    };
    Scan { doubtful: doubtful(least), ..readings[rank].1.into() }
}

/// Most entries are right, and handwriting is often misread. So an entry that may be the solution's digit is
/// read as that, and one that disagrees with it is doubtful.
pub fn weigh_handwriting(scan: &mut Scan, entries: Cells, solution: &Grid, odds: impl Fn(Cell) -> Odds) {
    /// The least odds at which the solution's digit is taken.
    const POSSIBLE: f32 = 0.005;
    /// The least at which its agreeing with the solution ends a doubt.
    const LIKELY: f32 = 0.9;
    scan.uses_solution = !entries.is_empty();
    for (cell, digit) in solution.placed().filter(|&(cell, _)| entries.contains(cell)) {
        let odds = odds(cell)[usize::from(digit.get())];
        if odds > POSSIBLE {
            scan.grid.set(cell, Some(digit));
        }
        scan.doubtful = if odds > LIKELY { scan.doubtful - cell } else { scan.doubtful | cell };
    }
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
    use crate::sudoku::samples::{P, P_SOLVED, cell, grid};

    /// Reads this grid with confidence, but for one cell and its odds.
    fn settled(line: &str, index: usize, doubt: &[(usize, f32)]) -> Scan {
        let sure = |symbol: char| {
            std::array::from_fn(|class| f32::from(symbol.to_digit(10).unwrap_or(0) == class as u32))
        };
        let mut odds: Vec<Odds> = line.chars().map(sure).collect();
        odds[index] = [0.0; 10];
        doubt.iter().for_each(|&(class, chance)| odds[index][class] = chance);
        settle(Size::Four, |cell| odds[cell.row() * 4 + cell.column()])
    }

    #[test]
    fn a_doubtful_cell_takes_the_reading_that_makes_a_puzzle() {
        assert_eq!(
            settled(P, 0, &[(1, 0.9), (4, 0.1)]),
            Scan { doubtful: cell(1, 1).into(), ..grid(P).into() }
        );
    }

    #[test]
    fn handwriting_leans_to_the_solution_and_is_doubtful_where_it_had_to() {
        // The solution's top row is 4312. Each of these was read as a 4.
        let mut scan = Scan::from(grid("4414....123....."));
        let odds = |at: Cell| {
            std::array::from_fn(|class| match class {
                3 if at == cell(1, 2) => 0.01,
                4 => 0.99,
                _ => 0.0,
            })
        };
        let entries = Cells::from(cell(1, 2)) | cell(1, 4);
        weigh_handwriting(&mut scan, entries, &grid(P_SOLVED), odds);
        assert_eq!((scan.grid, scan.doubtful), (grid("4314....123....."), entries));
    }

    #[test]
    fn a_real_mistake_is_kept() {
        let wrong = "4.13....123.....";
        assert_eq!(settled(wrong, 3, &[(3, 0.999), (2, 0.001)]), grid(wrong).into());
        assert_eq!(settled(wrong, 15, &[(0, 0.7), (1, 0.3)]).grid, grid(wrong));
    }
}
