//! A grid of digits and blanks.

use std::fmt;
use std::ops::Index;

use super::{Cell, CellMap, Cells, Digit, Digits, Size};

/// Its one-line text form, such as `4.1.....123.....`, is what `Display` writes and `from_line` reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    digits: CellMap<Option<Digit>>,
}

impl Grid {
    pub fn empty(size: Size) -> Self {
        Self { size, digits: CellMap::default() }
    }

    #[inline]
    pub fn from_fn(size: Size, digit: impl Fn(Cell) -> Option<Digit>) -> Self {
        let is_inside = |cell: Cell| size == Size::Nine || cell.row().max(cell.column()) < size.side();
        Self { size, digits: CellMap::from_fn(|cell| if is_inside(cell) { digit(cell) } else { None }) }
    }

    pub fn from_line(line: &str) -> Option<Self> {
        let mut grid = Self::empty(Size::with_area(line.len())?);
        for (cell, symbol) in grid.size.cells().iter().zip(line.chars()) {
            if symbol != '.' {
                let digit = Digit::from_char(symbol).filter(|&digit| grid.size.digits().contains(digit))?;
                grid.set(cell, Some(digit));
            }
        }
        Some(grid)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.digits[cell] = digit;
    }

    /// The same grid with these cells blank.
    pub fn without(mut self, cells: impl Into<Cells>) -> Self {
        cells.into().iter().for_each(|cell| self.set(cell, None));
        self
    }

    pub fn filled(&self) -> Cells {
        self.size.cells().filter(|cell| self[cell].is_some())
    }

    pub fn blanks(&self) -> Cells {
        self.size.cells() - self.filled()
    }

    pub fn is_full(&self) -> bool {
        self.size.cells().iter().all(|cell| self[cell].is_some())
    }

    /// Each filled cell with its digit, in reading order.
    pub fn placed(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.size.cells().iter().filter_map(|cell| Some((cell, self[cell]?)))
    }

    pub fn cells_with(&self, digit: Digit) -> Cells {
        self.size.cells().filter(|cell| self[cell] == Some(digit))
    }

    pub(super) fn digits_in(&self, cells: Cells) -> Digits {
        cells.iter().filter_map(|cell| self[cell]).collect()
    }

    /// Of the digits in up to 28 cells, which is more than any cage has.
    pub(super) fn sum_of(&self, cells: Cells) -> u8 {
        cells.iter().filter_map(|cell| self[cell]).map(Digit::get).sum()
    }

    /// The filled cells in which `other` has something else.
    pub fn differing_from(&self, other: &Self) -> Cells {
        self.filled().filter(|cell| self[cell] != other[cell])
    }

    /// Whether it has the other's size, and each of its digits.
    pub fn holds(&self, other: &Self) -> bool {
        self.size == other.size && other.differing_from(self).is_empty()
    }

    /// The same grid with all other cells blank.
    pub fn only(self, cells: Cells) -> Self {
        self.without(self.filled() - cells)
    }

    /// All nine, each of nine cells. A smaller grid is in their top left corner.
    pub fn rows(&self) -> &[[Option<Digit>; 9]] {
        self.digits.rows()
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;
    fn index(&self, cell: Cell) -> &Self::Output {
        &self.digits[cell]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mut line, side) = ([0; 81], self.size.side());
        for (symbols, row) in line.chunks_mut(side).zip(self.digits.rows()) {
            for (symbol, digit) in symbols.iter_mut().zip(row) {
                *symbol = digit.map_or(b'.', |digit| b'0' + digit.get());
            }
        }
        f.write_str(str::from_utf8(&line[..self.size.area()]).map_err(|_| fmt::Error)?)
    }
}
