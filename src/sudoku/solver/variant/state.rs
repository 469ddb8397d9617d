//! Where a search stands: each cell's candidates, and what is yet to be followed up.

use crate::sudoku::{Candidates, Cell, CellMap, Cells, Digits, Rules};

/// What a change to a cell bears on.
pub struct Links<'r> {
    pub rules: &'r Rules,
    /// One bit for each constraint, by its place in the search's list.
    pub constraints_of: CellMap<u128>,
}

#[derive(Clone, Copy)]
pub struct State {
    /// A filled cell has just its own.
    pub digits: CellMap<Digits>,
    /// The cells whose digit has not yet been taken from their peers.
    pub open: Cells,
    /// Those of them that have only one digit left.
    pub singles: Cells,
    /// The constraints whose cells have changed since they were looked at.
    pub waiting: u128,
}

impl State {
    /// None if a blank has no candidate.
    pub fn new(start: &Candidates) -> Option<Self> {
        let digits = CellMap::from_fn(|cell| start.grid()[cell].map_or_else(|| start.at(cell), Digits::from));
        let [one, two, _] = start.crowding();
        (one == start.blanks()).then_some(Self { digits, open: one, singles: one - two, waiting: 0 })
    }

    /// To fewer digits than it has, but at least one.
    #[inline]
    pub fn set(&mut self, cell: Cell, digits: Digits, links: &Links) {
        self.digits[cell] = digits;
        self.waiting |= links.constraints_of[cell];
        if !digits.are_several() {
            self.singles = self.singles | cell;
        }
    }

    /// Removes all but these digits. None if that would leave none.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: Digits, links: &Links) -> Option<()> {
        let kept = self.digits[cell] & digits;
        if kept.is_empty() {
            return None;
        }
        if kept != self.digits[cell] {
            self.set(cell, kept, links);
        }
        Some(())
    }

    /// Fails with two cells that need the same digit.
    pub fn place_singles(&mut self, links: &Links) -> Result<(), [Cell; 2]> {
        while let Some(cell) = self.singles.first() {
            self.singles = self.singles - cell;
            self.open = self.open - cell;
            let others = links.rules.digits() - self.digits[cell];
            for peer in (links.rules.peers(cell) & self.open).iter() {
                self.keep(peer, others, links).ok_or([cell, peer])?;
            }
        }
        Ok(())
    }
}
