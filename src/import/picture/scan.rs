//! What was seen in a picture, and how much of it can be relied on.

use crate::import::{ReadError, Reading};
use crate::sudoku::{CellMap, Cells, Digits, Grid, Rules};

/// A position as it was seen, which may hold a clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scan {
    /// Every large digit.
    pub grid: Grid,
    /// The digits that look like the player's own.
    pub entries: Cells,
    pub doubtful: Cells,
    /// As they are drawn.
    pub notes: CellMap<Digits>,
    pub doubtful_notes: Cells,
    /// Whether handwriting was held against the solution, so that the scan tells something of it.
    pub uses_solution: bool,
}

impl From<Reading> for Scan {
    fn from(reading: Reading) -> Self {
        Self { entries: reading.entries(), notes: reading.notes, ..reading.position().into() }
    }
}

impl From<Grid> for Scan {
    fn from(grid: Grid) -> Self {
        let none = Cells::NONE;
        Self {
            grid,
            entries: none,
            doubtful: none,
            notes: CellMap::default(),
            doubtful_notes: none,
            uses_solution: false,
        }
    }
}

impl Scan {
    pub fn noted(&self) -> Cells {
        self.grid.blanks().filter(|cell| !self.notes[cell].is_empty())
    }

    /// Many players mark only a digit's last places in a box, or a cell's last two digits. Notes are taken
    /// for all the candidates only if nearly every blank has some, most were read surely, and no digit lacks a place.
    pub fn has_full_notes(&self) -> bool {
        let (rules, sure) = (Rules::classic(self.grid.size()), self.noted() - self.doubtful_notes);
        let blanks = self.grid.blanks().len();
        let may_hold = |cell| match self.grid[cell] {
            Some(digit) => digit.into(),
            None if sure.contains(cell) => self.notes[cell],
            None => rules.digits(),
        };
        let lacks_none =
            |house| rules.cells_of(house).iter().map(may_hold).collect::<Digits>() == rules.digits();
        10 * self.noted().len() >= 9 * blanks
            && 4 * sure.len() >= 3 * blanks
            && rules.houses().all(lacks_none)
    }

    /// The same digits, with no notes but those that a hint may reason from.
    pub fn reliable(self) -> Self {
        let kept = if self.has_full_notes() { self.noted() - self.doubtful_notes } else { Cells::NONE };
        self.with_notes_in(kept)
    }

    fn with_notes_in(self, cells: Cells) -> Self {
        let notes =
            CellMap::from_fn(|cell| if cells.contains(cell) { self.notes[cell] } else { Digits::NONE });
        Self { notes, ..self }
    }

    /// With the digits that its player typed in their place. What was a given stays one.
    pub fn corrected(self, grid: Grid) -> Self {
        if grid.size() != self.grid.size() {
            return grid.into();
        }
        let givens = if self.entries.is_empty() { grid.filled() } else { self.grid.filled() - self.entries };
        Self { entries: grid.filled() - givens, notes: self.notes, ..grid.into() }
            .with_notes_in(grid.blanks())
    }

    /// With every note as it is drawn. Only [`Self::checked`] vouches for the digits.
    pub fn unchecked(self) -> Reading {
        Reading { notes: self.notes, ..Reading::from(self.grid.without(self.entries)).at(self.grid) }
    }

    pub fn checked(self) -> Result<Reading, ReadError> {
        self.unchecked().checked()
    }

    /// What a hint or a game starts from.
    pub fn reading(self) -> Result<Reading, ReadError> {
        self.reliable().checked()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::samples::{CLASSIC, cell, grid, rules};

    fn noted(keep: impl Fn(Digits) -> Digits) -> Scan {
        let grid = grid(CLASSIC);
        let candidates = |cell| {
            if grid.blanks().contains(cell) { rules(&grid).candidates(&grid, cell) } else { Digits::NONE }
        };
        Scan { notes: CellMap::from_fn(|cell| keep(candidates(cell))), ..grid.into() }
    }

    #[test]
    fn full_notes_are_relied_on_except_where_they_are_doubtful() {
        let scan = Scan { doubtful_notes: cell(1, 3).into(), ..noted(|all| all) };
        let mut expected = scan.notes;
        expected[cell(1, 3)] = Digits::NONE;
        assert_eq!(scan.reading().unwrap().notes, expected);
    }

    #[test]
    fn partial_notes_are_never_relied_on() {
        let only_pairs = noted(|all| if all.len() == 2 { all } else { Digits::NONE });
        let one_in_each = noted(|all| all.first().into_iter().collect());
        for scan in [only_pairs, one_in_each] {
            assert!(scan.checked().unwrap().has_notes() && !scan.reading().unwrap().has_notes());
        }
    }

    #[test]
    fn a_correction_keeps_the_entries_and_the_notes() {
        let typed = |row| grid(&CLASSIC.replacen("53..", row, 1));
        let scan = Scan { grid: typed("531."), entries: cell(1, 3).into(), ..noted(|all| all) };
        let reading = scan.corrected(typed("5346")).checked().unwrap();
        assert_eq!((reading.grid, reading.position()), (grid(CLASSIC), typed("5346")));
        assert_eq!(
            (reading.notes[cell(1, 4)], reading.notes[cell(2, 2)]),
            (Digits::NONE, scan.notes[cell(2, 2)])
        );
    }
}
