//! Rows, columns and boxes, and the regions and diagonals of the variants.

use strum::{EnumString, IntoStaticStr};

use super::{Cell, Cells, Size};

/// A group of cells that holds each digit once. Boxes count left to right, then down; all from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum House {
    Row(u8),
    Column(u8),
    /// With the size of its grid, which tells where it lies.
    Box(u8, Size),
    /// What a jigsaw has for a box. With its first cell, since no picture numbers it.
    Region(u8, Cell),
    Diagonal(Diagonal),
}

/// From left to right. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Diagonal {
    Falling,
    Rising,
}

impl House {
    /// The most that a grid has.
    pub const COUNT: usize = 29;

    /// The cell's row and its column.
    pub fn lines_of(cell: Cell) -> [Self; 2] {
        [Self::Row(cell.row() as u8), Self::Column(cell.column() as u8)]
    }

    /// Below [`Self::COUNT`], for tables.
    pub const fn index(self) -> usize {
        match self {
            Self::Row(row) => row as usize,
            Self::Column(column) => 9 + column as usize,
            Self::Box(number, _) | Self::Region(number, _) => 18 + number as usize,
            Self::Diagonal(diagonal) => 27 + diagonal as usize,
        }
    }

    /// Among those of its kind, and as players count: from 1.
    pub fn number(self) -> u8 {
        (self.index() % 9) as u8 + 1
    }

    pub fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

impl Diagonal {
    pub const BOTH: [Self; 2] = [Self::Falling, Self::Rising];

    pub fn cells(self, size: Size) -> Cells {
        let column = |row| if self == Self::Falling { row } else { size.side() - 1 - row };
        (0..size.side()).filter_map(|row| Cell::new(row, column(row))).collect()
    }
}
