//! A grid of digits and blanks, and the rule that no digit repeats in a house.

use std::fmt;
use std::ops::Index;

use super::{Cell, CellMap, Cells, Digit, Digits, House, Size};

/// Its one-line text form, such as `4.1.....123.....`, is what `Display` writes and `from_line` reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    digits: CellMap<Option<Digit>>,
}

/// A digit in `cell` would repeat the one at `with`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub digit: Digit,
    pub house: House,
    pub cell: Cell,
    pub with: Cell,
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

    /// The filled cells in which `other` has something else.
    pub fn differing_from(&self, other: &Self) -> Cells {
        self.filled().filter(|cell| self[cell] != other[cell])
    }

    /// The digits that the rules allow in a blank cell; none in a filled one.
    pub fn candidates(&self, cell: Cell) -> Digits {
        if self[cell].is_some() {
            return Digits::NONE;
        }
        self.size.digits() - self.size.peers(cell).iter().filter_map(|peer| self[peer]).collect::<Digits>()
    }

    /// The blanks in which the rules allow this digit.
    pub fn places_for(&self, digit: Digit) -> Cells {
        self.cells_with(digit).iter().fold(self.blanks(), |places, cell| places - self.size.peers(cell))
    }

    /// What stands against this digit in this cell.
    pub fn clash(&self, cell: Cell, digit: Digit) -> Option<Clash> {
        self.size.houses_of(cell).into_iter().find_map(|house| {
            let with = (self.size.cells_of(house) - cell).iter().find(|&other| self[other] == Some(digit))?;
            Some(Clash { digit, house, cell, with })
        })
    }

    pub fn first_clash(&self) -> Option<Clash> {
        self.has_clash().then(|| self.placed().find_map(|(cell, digit)| self.clash(cell, digit)))?
    }

    /// Without a branch on what a cell holds, which makes it many times quicker than looking for one.
    fn has_clash(&self) -> bool {
        let (height, width) = (self.size.box_height(), self.size.box_width());
        let (mut columns, mut repeated) = ([Digits::NONE; 9], Digits::NONE);
        for band in self.digits.rows().chunks(height) {
            let mut boxes = [Digits::NONE; 3];
            for row in band {
                let mut in_row = Digits::NONE;
                for ((cells, columns), in_box) in
                    row.chunks(width).zip(columns.chunks_mut(width)).zip(&mut boxes)
                {
                    for (cell, in_column) in cells.iter().zip(columns) {
                        let digit = cell.map_or(Digits::NONE, Digits::from);
                        repeated = repeated | (digit & (in_row | *in_column | *in_box));
                        (in_row, *in_column, *in_box) = (in_row | digit, *in_column | digit, *in_box | digit);
                    }
                }
            }
        }
        !repeated.is_empty()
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
