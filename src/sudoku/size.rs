//! The three sizes of grid.

use std::fmt;

use super::{Cells, Digits};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Size {
    Four,
    Six,
    #[default]
    Nine,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Nine, Self::Six, Self::Four];

    pub fn with_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    pub fn with_area(area: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.area() == area)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.name() == name)
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Four => "4x4",
            Self::Six => "6x6",
            Self::Nine => "9x9",
        }
    }

    pub const fn box_height(self) -> usize {
        match self {
            Self::Four | Self::Six => 2,
            Self::Nine => 3,
        }
    }

    pub const fn box_width(self) -> usize {
        match self {
            Self::Four => 2,
            Self::Six | Self::Nine => 3,
        }
    }

    pub const fn side(self) -> usize {
        self.box_height() * self.box_width()
    }

    pub const fn area(self) -> usize {
        self.side() * self.side()
    }

    pub const fn digits(self) -> Digits {
        Digits::up_to(self.side())
    }

    /// The top left corner of the 9x9 numbering.
    pub fn cells(self) -> Cells {
        const CORNERS: [Cells; 3] = [Cells::corner(4), Cells::corner(6), Cells::corner(9)];
        CORNERS[self as usize]
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
