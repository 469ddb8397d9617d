//! Why a text or a picture was refused, in one sentence that is safe to show anywhere.

use super::MAX_BYTES;
use super::picture::{MAX_PICTURE_BYTES, MAX_PIXELS};
use crate::sudoku::{Cell, Clash, Grid, Size};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// The text does not look like an attempt at a grid.
    #[error("There is no grid in that text.")]
    Empty,
    #[error("The grid has {}, not 81, 36 or 16.", counted(*found, "cell"))]
    CellCount { found: usize },
    #[error("The grid has {}, not {}.", counted(*found, "row"), size.side())]
    RowCount { found: usize, size: Size },
    /// `row` counts from 0.
    #[error("Row {} has {}, not {}.", row + 1, counted(*found, "cell"), size.side())]
    RowLength { row: usize, found: usize, size: Size },
    #[error("The rows or boxes are not all the same width.")]
    UnevenRows,
    #[error("Cell {cell} holds {}, which is neither a blank nor a digit from 1 to {}.", quoted(*symbol), size.side())]
    BadSymbol { cell: Cell, symbol: char, size: Size },
    #[error("Cell {cell} holds more than one digit.")]
    LongNumber { cell: Cell },
    #[error("Two {}s in {}: {} and {}.", clash.digit, clash.house, clash.cell, clash.with)]
    Duplicate { grid: Box<Grid>, clash: Clash },
    #[error("Nothing marks the blanks, so the digits' places cannot be known.")]
    BlanksLost,
    #[error("That text can be read as two different grids.")]
    TwoReadings,
    #[error("That holds more than one puzzle.")]
    SeveralGrids,
    #[error("That grid is {side}x{side}, and the largest size is 9x9.")]
    GridTooLarge { side: usize },
    #[error("That text is longer than {} KiB.", MAX_BYTES / 1024)]
    TextTooLong,
    #[error("That file is neither text nor a PNG, JPEG or WebP picture.")]
    NotReadable,
    #[error("That picture is damaged or cut short.")]
    DamagedPicture,
    #[error("No grid can be found in that picture.")]
    NoGridFound,
    #[error("That picture is larger than {} MiB.", MAX_PICTURE_BYTES >> 20)]
    PictureTooLong,
    #[error("That picture has more than {} megapixels.", MAX_PIXELS / 1_000_000)]
    TooManyPixels,
}

impl ReadError {
    /// The name that scripts see.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Empty | Self::NotReadable => "empty",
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

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Anything that could be markup, a mention or a control code is named by its code point.
fn quoted(symbol: char) -> String {
    if symbol.is_ascii_alphanumeric() || "$%^#".contains(symbol) {
        format!("\"{symbol}\"")
    } else {
        format!("U+{:04X}", u32::from(symbol))
    }
}
