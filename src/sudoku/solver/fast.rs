//! The 9x9 solver: all nine boxes at once, in vector registers.
//!
//! The candidates of a cell are nine bits of a 16-bit lane. A vector has a lane for each box, and
//! nine vectors make the board, one for each place within a box:
//!
//! ```text
//!   vectors, by place in a box      lanes, by box
//!           0 1 2                     1 2 3 (1)
//!           3 4 5                     4 5 6 (4)
//!           6 7 8                     7 8 9 (7)
//!                                    (1 2 3  1)   The spare lanes repeat real ones, so none needs masking.
//! ```
//!
//! So whatever happens within a box is plain logic between vectors, and a neighbouring box is one
//! shuffle away. Nothing is ever placed. Each round sums the cells up into [`Triads`], narrows those,
//! and narrows the cells to match. That one sweep, with no branch in it, finds naked and hidden
//! singles, pointing and claiming, everywhere at once.
//!
//! Everything is inlined into [`search`], which is compiled once for each instruction set.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::Visit;
use super::triads::{ALL_DIGITS, Boxes, Direction, Triads, box_of_lane};
use crate::sudoku::{Candidates, Cell, Digit, Grid, Rules, Size};

#[derive(Clone, Copy)]
struct Board<S: Simd>([Boxes<S>; 9]);

/// Gives up after `max_guesses` guesses in a row that find no solution, and gives what it has left unsearched.
pub fn search(
    instructions: Level,
    grid: &Grid,
    max_guesses: usize,
    visit: &mut Visit,
) -> Vec<Candidates<'static>> {
    dispatch!(instructions, simd => explore(Board::new(simd, grid), max_guesses, visit))
}

/// Depth first. Each guess tries one digit in one cell, and leaves the board without it for later.
#[inline(always)]
fn explore<S: Simd>(mut board: Board<S>, max_guesses: usize, visit: &mut Visit) -> Vec<Candidates<'static>> {
    let (mut later, mut guesses) = (Vec::new(), 0);
    while guesses < max_guesses {
        if board.propagate() {
            if let Some((place, lane)) = board.best_guess() {
                later.push(board.split(place, lane));
                guesses += 1;
                continue;
            }
            if visit(&board.grid()).is_break() {
                return Vec::new();
            }
            guesses = 0;
        }
        let Some(next) = later.pop() else { return Vec::new() };
        board = next;
    }
    later.iter().chain([&board]).map(Board::candidates).collect()
}

fn place_and_lane(cell: Cell) -> (usize, usize) {
    (cell.row() % 3 * 3 + cell.column() % 3, cell.row() / 3 * 4 + cell.column() / 3)
}

/// Whether a cell is down to one candidate.
#[inline(always)]
fn is_decided<S: Simd>(cells: Boxes<S>) -> <Boxes<S> as SimdBase<S>>::Mask {
    (cells & (cells - 1)).simd_eq(0)
}

impl<S: Simd> Board<S> {
    #[inline(always)]
    fn new(simd: S, grid: &Grid) -> Self {
        let mut board = Self([Boxes::splat(simd, 0); 9]);
        for (place, cells) in board.0.iter_mut().enumerate() {
            let mut lanes = [ALL_DIGITS; 16];
            for (band, stack) in (0..9).map(|number| (number / 3, number % 3)) {
                let given =
                    Cell::new(band * 3 + place / 3, stack * 3 + place % 3).and_then(|cell| grid[cell]);
                lanes[band * 4 + stack] = given.map_or(ALL_DIGITS, |digit| 1 << digit.index());
            }
            *cells = array::from_fn(|lane| lanes[box_of_lane(lane)]).simd_into(simd);
        }
        board
    }

    #[inline(always)]
    fn grid(&self) -> Grid {
        Grid::from_fn(Size::Nine, |cell| {
            let (place, lane) = place_and_lane(cell);
            Digit::new(self.0[place][lane].trailing_zeros() as u8 + 1)
        })
    }

    fn candidates(&self) -> Candidates<'static> {
        let mut candidates = Candidates::new(Rules::classic(Size::Nine), &Grid::empty(Size::Nine));
        for candidate in candidates.all() {
            let (place, lane) = place_and_lane(candidate.cell);
            if self.0[place][lane] >> candidate.digit.index() & 1 == 0 {
                candidates.remove(candidate);
            }
        }
        candidates
    }

    #[inline(always)]
    fn splat(&self, value: u16) -> Boxes<S> {
        Boxes::splat(self.0[0].simd, value)
    }

    /// Narrows the cells until nothing changes. False if the board has no solution.
    #[inline(always)]
    fn propagate(&mut self) -> bool {
        let mut before = self.splat(u16::MAX);
        loop {
            let mut decided = self.0;
            for cells in &mut decided {
                *cells = is_decided(*cells).select(*cells, self.splat(0));
            }
            let mut across = Triads::of(&self.0, &decided, Direction::Across);
            let mut down = Triads::of(&self.0, &decided, Direction::Down);
            // Triads only lose digits, so their sum stands still only when they all do.
            if (across.sum() + down.sum()).simd_eq(before).all_true() {
                (across, down) = (across.counted(), down.counted());
                if (across.sum() + down.sum()).simd_eq(before).all_true() {
                    return true;
                }
            }
            before = across.sum() + down.sum();
            if !self.narrow_to(across, down) {
                return false;
            }
        }
    }

    /// False if that leaves a cell without a digit, or a digit without a place in a box.
    #[inline(always)]
    fn narrow_to(&mut self, across: Triads<S>, down: Triads<S>) -> bool {
        let (only_across, only_down) = (across.exclusive(), down.exclusive());
        let mut emptiest =
            (across.union() & down.union()).simd_eq(ALL_DIGITS).select(self.splat(1), self.splat(0));
        for place in 0..9 {
            let (row, column) = (place / 3, place % 3);
            let hidden_single = only_across[row] & only_down[column];
            self.0[place] &= hidden_single.simd_eq(0).select(across.0[row] & down.0[column], hidden_single);
            emptiest = emptiest.min(self.0[place]);
        }
        !emptiest.simd_eq(0).any_true()
    }

    /// Of the cells with the fewest candidates, the one whose houses have the most open cells: a guess
    /// there has the most consequences. None when the board is full.
    #[inline(always)]
    fn best_guess(&self) -> Option<(usize, usize)> {
        let mut open = self.0;
        for cells in &mut open {
            *cells = is_decided(*cells).select(self.splat(0), self.splat(1));
        }
        let (in_rows, in_columns) = (Direction::Across.line_sums(&open), Direction::Down.line_sums(&open));
        let in_box = open[0] + open[1] + open[2] + open[3] + open[4] + open[5] + open[6] + open[7] + open[8];
        let mut best = self.splat(0);
        for place in 0..9 {
            let fewness = self.splat(10) - self.0[place].count_ones();
            let reach = in_rows[place / 3] + in_columns[place % 3] + in_box;
            best = best.max((fewness << 9 | reach << 4 | place as u16) * open[place]);
        }
        let score = best.reduce_max();
        let lane = best.simd_eq(score).to_bitmask().trailing_zeros();
        (score > 0).then_some((usize::from(score & 15), lane as usize))
    }

    /// Leaves the cell with its lowest candidate, and gives the board in which it has the others.
    #[inline(always)]
    fn split(&mut self, place: usize, lane: usize) -> Self {
        let (mut other, cells) = (*self, self.0[place]);
        let is_chosen = Boxes::from_fn(cells.simd, |lane| box_of_lane(lane) as u16).simd_eq(lane as u16);
        let higher = cells & (cells - 1);
        other.0[place] = is_chosen.select(higher, cells);
        self.0[place] = is_chosen.select(cells ^ higher, cells);
        other
    }
}
