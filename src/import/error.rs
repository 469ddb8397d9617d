//! Why a text or a picture was refused.

use crate::sudoku::{Cell, Clash, Grid, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// The text does not look like an attempt at a grid.
    Empty,
    CellCount {
        found: usize,
    },
    RowCount {
        found: usize,
        size: Size,
    },
    /// `row` counts from 0.
    RowLength {
        row: usize,
        found: usize,
        size: Size,
    },
    UnevenRows,
    BadSymbol {
        cell: Cell,
        symbol: char,
        size: Size,
    },
    LongNumber {
        cell: Cell,
    },
    Duplicate {
        grid: Box<Grid>,
        clash: Clash,
    },
    BlanksLost,
    TwoReadings,
    SeveralGrids,
    GridTooLarge {
        side: usize,
    },
    TextTooLong,
    NotReadable,
    NotUtf8,
    DamagedPicture,
    NoGridFound,
    PictureTooLong,
    TooManyPixels,
}

impl ReadError {
    /// The name that scripts see.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Empty | Self::NotReadable | Self::NotUtf8 => "empty",
            Self::DamagedPicture | Self::NoGridFound => "no_grid_found",
            Self::CellCount { .. } | Self::RowCount { .. } | Self::RowLength { .. } | Self::UnevenRows => {
                "cell_count"
            }
            Self::BadSymbol { .. } | Self::LongNumber { .. } => "bad_symbol",
            Self::Duplicate { .. } => "duplicate",
            Self::BlanksLost | Self::TwoReadings => "ambiguous",
            Self::SeveralGrids => "several_grids",
            Self::GridTooLarge { .. } | Self::TextTooLong | Self::PictureTooLong | Self::TooManyPixels => {
                "too_large"
            }
        }
    }
}
