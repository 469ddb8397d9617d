//! What the rules ask of some cells together.

use itertools::Itertools;

use super::state::{Links, State};
use super::sums;
use crate::sudoku::cage::combinations;
use crate::sudoku::{Balance, Candidates, Cell, Cells, Digits};

/// Longer balances narrow too little for their cost.
pub const MAX_BALANCE_CELLS: usize = 6;

/// Each has only the cells that were blank at the start.
pub enum Constraint {
    /// They hold these digits.
    House(Vec<Cell>, Digits),
    /// They hold one of these combinations.
    Cage(Vec<Cell>, Vec<Digits>),
    /// The first so many, less the rest, add up to the total.
    Balance { cells: Vec<Cell>, innies: usize, total: i32 },
}

impl Constraint {
    /// The cages come first, since they tell most.
    pub fn of_rules(start: &Candidates) -> impl Iterator<Item = Self> {
        let (rules, grid) = (start.rules(), start.grid());
        let blanks = |cells: Cells| (cells & start.blanks()).iter().collect();
        let cages = rules.cages().iter().filter(|cage| cage.sum.is_some());
        let cages = cages.map(move |cage| Self::Cage(blanks(cage.cells), cage.combinations(grid).collect()));
        let houses = rules.houses_with_cells().iter().map(move |&(_, cells)| {
            let held = grid.digits_in(cells - start.blanks());
            Self::House(blanks(cells), rules.digits() - held)
        });
        cages.chain(houses).filter(|constraint| !constraint.cells().is_empty())
    }

    /// What the rule of 45 adds, the shortest first. Cells that all see each other are as good as a cage.
    pub fn of_balances(start: &Candidates) -> impl Iterator<Item = Self> {
        let rules = start.rules();
        let balances = Balance::all(start, MAX_BALANCE_CELLS).into_iter();
        balances.sorted_by_key(|balance| balance.cells().len()).map(|balance| {
            let Balance { innies, outies, total, .. } = balance;
            let cells = innies.iter().chain(outies.iter()).collect_vec();
            let repeats_none =
                cells.iter().all(|&cell| (balance.cells() - cell).is_within(rules.peers(cell)));
            match u8::try_from(if outies.is_empty() { total } else { -total }) {
                Ok(sum) if repeats_none && !balance.is_difference() => {
                    let combinations = combinations(rules.size(), cells.len(), sum).collect();
                    Self::Cage(cells, combinations)
                }
                _ => Self::Balance { cells, innies: innies.len(), total },
            }
        })
    }

    pub fn cells(&self) -> &[Cell] {
        let (Self::House(cells, _) | Self::Cage(cells, _) | Self::Balance { cells, .. }) = self;
        cells
    }

    /// None if it can no longer be met.
    pub fn narrow(&self, state: &mut State, links: &Links) -> Option<()> {
        match self {
            Self::House(cells, digits) => find_hidden_singles(cells, *digits, state, links),
            Self::Cage(cells, combinations) => sums::narrow_cage(cells, combinations, state, links),
            Self::Balance { cells, innies, total } => {
                sums::narrow_balance(cells, *innies, *total, state, links)
            }
        }
    }
}

/// How often each digit is a candidate among some cells.
#[derive(Clone, Copy, Default)]
pub struct Census {
    pub anywhere: Digits,
    pub repeated: Digits,
    /// Those that are some cell's only one.
    pub decided: Digits,
}

impl Census {
    #[inline]
    pub fn with(self, digits: Digits) -> Self {
        Self {
            anywhere: self.anywhere | digits,
            repeated: self.repeated | (self.anywhere & digits),
            decided: self.decided | if digits.are_several() { Digits::NONE } else { digits },
        }
    }

    /// Those with one place, where there are others too.
    pub fn hidden(self) -> Digits {
        self.anywhere - self.repeated - self.decided
    }
}

fn find_hidden_singles(cells: &[Cell], needed: Digits, state: &mut State, links: &Links) -> Option<()> {
    let census = cells.iter().map(|&cell| state.digits[cell]).fold(Census::default(), Census::with);
    if !census.hidden().is_empty() {
        for &cell in cells {
            let hidden = state.digits[cell] & census.hidden();
            if !hidden.is_empty() {
                state.set(cell, hidden.sole()?.into(), links);
            }
        }
    }
    (census.anywhere == needed).then_some(())
}
