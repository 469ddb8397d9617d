//! A killer's cages, and the combinations of digits that make a sum.

use std::sync::LazyLock;

use itertools::Itertools;

use super::{Cell, Cells, Digits, Grid, Size};

/// Cells that repeat no digit. It is no house, since it need not hold any given digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cage {
    pub cells: Cells,
    /// A setter may leave it out.
    pub sum: Option<u8>,
}

/// A cage whose digits add up to `total`, which is too much or, once it is full, not its sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongSum {
    pub cage: Cage,
    pub total: u8,
    pub blanks: usize,
}

impl Cage {
    /// The first cell of its top row, where its sum is written.
    pub fn corner(self) -> Cell {
        self.cells.first().expect("the rules take no empty cage")
    }

    /// What its blanks must add up to. None without a sum, or once that is exceeded.
    pub fn remainder(self, grid: &Grid) -> Option<u8> {
        self.sum?.checked_sub(grid.sum_of(self.cells))
    }

    /// The sets of digits that make its remainder, and repeat none that it holds.
    pub fn combinations(self, grid: &Grid) -> impl Iterator<Item = Digits> + use<> {
        let held = grid.digits_in(self.cells);
        let sets =
            self.remainder(grid).map(|sum| combinations(grid.size(), self.cells.len() - held.len(), sum));
        sets.into_iter().flatten().filter(move |&digits| (digits & held).is_empty())
    }

    /// Only what is plain from adding up. Whether the blanks can make the rest is for the player to see.
    pub fn wrong_sum(self, grid: &Grid) -> Option<WrongSum> {
        let (sum, total) = (self.sum?, grid.sum_of(self.cells));
        let blanks = self.cells.iter().filter(|&cell| grid[cell].is_none()).count();
        let is_wrong = if blanks == 0 { total != sum } else { total >= sum };
        is_wrong.then_some(WrongSum { cage: self, total, blanks })
    }
}

/// Each set of so many different digits that has this sum, in the order in which tables list them.
pub fn combinations(size: Size, count: usize, sum: u8) -> impl Iterator<Item = Digits> {
    type Table = [[Vec<Digits>; 46]; 10];
    static BY_COUNT_AND_SUM: LazyLock<Table> = LazyLock::new(|| {
        let mut table: Table = std::array::from_fn(|_| std::array::from_fn(|_| Vec::new()));
        for digits in Size::Nine.digits().iter().powerset().map(Digits::from_iter) {
            table[digits.len()][usize::from(digits.sum())].push(digits);
        }
        table
    });
    let sets = BY_COUNT_AND_SUM.get(count).and_then(|by_sum| by_sum.get(usize::from(sum)));
    sets.into_iter().flatten().copied().filter(move |&digits| (digits - size.digits()).is_empty())
}
