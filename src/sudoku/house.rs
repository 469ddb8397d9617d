//! Rows, columns and boxes.

use std::fmt;

/// A group of cells that holds each digit once. Boxes count left to right, then down; all from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum House {
    Row(u8),
    Column(u8),
    Box(u8),
}

impl House {
    /// 0 to 26, for tables.
    pub const fn index(self) -> usize {
        match self {
            Self::Row(row) => row as usize,
            Self::Column(column) => 9 + column as usize,
            Self::Box(number) => 18 + number as usize,
        }
    }

    pub fn is_box(self) -> bool {
        matches!(self, Self::Box(_))
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "row {}", row + 1),
            Self::Column(column) => write!(f, "column {}", column + 1),
            Self::Box(number) => write!(f, "box {}", number + 1),
        }
    }
}
