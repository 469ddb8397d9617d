//! Cells: alone, in sets and as the keys of a table.
//!
//! Smaller grids use the top left corner of the 9x9 numbering, so a cell means the same at every size.

use std::fmt;
use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

use super::Digit;

/// A position on a grid, written `r4c7`. In code, rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    pub fn new(row: usize, column: usize) -> Option<Self> {
        (row < 9 && column < 9).then(|| Self((row * 9 + column) as u8))
    }

    /// By the numbers that players use, from 1.
    pub fn at(row: Digit, column: Digit) -> Self {
        Self((row.index() * 9 + column.index()) as u8)
    }

    /// The inverse of `Display`.
    pub fn from_name(name: &str) -> Option<Self> {
        let &[b'r', row, b'c', column] = name.as_bytes() else { return None };
        Self::new(row.checked_sub(b'1')?.into(), column.checked_sub(b'1')?.into())
    }

    pub fn row(self) -> usize {
        self.index() / 9
    }

    pub fn column(self) -> usize {
        self.index() % 9
    }

    /// 0 to 80, for tables.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

/// A set of cells, one bit each. Iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells(pub(super) u128);

impl Cells {
    pub const NONE: Self = Self(0);

    pub(super) const fn block(top: usize, left: usize, height: usize, width: usize) -> Self {
        let (mut cells, mut row) = (0, top);
        while row < top + height {
            cells |= ((1 << width) - 1) << (9 * row + left);
            row += 1;
        }
        Self(cells)
    }

    pub fn contains(self, cell: Cell) -> bool {
        !(self & cell).is_empty()
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn first(self) -> Option<Cell> {
        (!self.is_empty()).then(|| Cell(self.0.trailing_zeros() as u8))
    }

    /// The cell, when there is exactly one.
    pub fn sole(self) -> Option<Cell> {
        self.first().filter(|_| self.0 & (self.0 - 1) == 0)
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || rest.first().inspect(|_| rest.0 &= rest.0 - 1))
    }

    pub fn filter(self, keep: impl Fn(Cell) -> bool) -> Self {
        self.iter().filter(|&cell| keep(cell)).collect()
    }

    /// The other cells of a 9x9 grid that share a side with one of these.
    pub fn neighbours(self) -> Self {
        const ALL: Cells = Cells::block(0, 0, 9, 9);
        const LEFT_EDGE: u128 = Cells::block(0, 0, 9, 1).0;
        let (left, right) = ((self.0 & !LEFT_EDGE) >> 1, (self.0 << 1) & !LEFT_EDGE);
        (Self(left | right | self.0 >> 9 | self.0 << 9) & ALL) - self
    }

    /// Its parts that do not touch each other.
    pub fn pieces(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let piece = self.reached_from(self.first()?);
            self = self - piece;
            Some(piece)
        })
    }

    /// Those that can be reached from this one, going from side to side.
    fn reached_from(self, start: Cell) -> Self {
        let mut reached = self & start;
        while !(reached.neighbours() & self).is_empty() {
            reached = reached | (reached.neighbours() & self);
        }
        reached
    }

    pub fn is_connected(self) -> bool {
        self.first().is_none_or(|first| self.reached_from(first) == self)
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

impl<T: Into<Cells>> FromIterator<T> for Cells {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        items.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl<T: Into<Cells>> BitOr<T> for Cells {
    type Output = Self;
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Cells>> BitAnd<T> for Cells {
    type Output = Self;
    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<Cells>> Sub<T> for Cells {
    type Output = Self;
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

/// A value for every cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellMap<T>([T; 81]);

impl<T: Copy + Default> Default for CellMap<T> {
    fn default() -> Self {
        Self([T::default(); 81])
    }
}

impl<T> CellMap<T> {
    #[inline]
    pub fn from_fn(mut value: impl FnMut(Cell) -> T) -> Self {
        Self(std::array::from_fn(|index| value(Cell(index as u8))))
    }

    /// All nine, each with nine values.
    pub fn rows(&self) -> &[[T; 9]] {
        self.0.as_chunks().0
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}
