//! Which of a day's dailies. Each has its own puzzle and its own leaderboards.

use crate::sudoku::{Level, PuzzleKind, Size, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Division {
    pub variant: Variant,
    pub level: Level,
}

impl Division {
    pub fn all() -> impl Iterator<Item = Self> {
        itertools::iproduct!(Variant::ALL, Level::ALL).map(|(variant, level)| Self { variant, level })
    }

    pub fn classic(level: Level) -> Self {
        Self { variant: Variant::Classic, level }
    }
}

impl From<Division> for PuzzleKind {
    fn from(Division { variant, level }: Division) -> Self {
        Self { variant, size: Size::Nine, level }
    }
}

impl From<PuzzleKind> for Division {
    fn from(PuzzleKind { variant, level, .. }: PuzzleKind) -> Self {
        Self { variant, level }
    }
}
