//! Why a text or a picture was refused.

use std::sync::Arc;

use super::Reading;
use crate::sudoku::{Cell, Clash, Grid, Rules, Size, WrongSum};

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
    WordInCell {
        cell: Cell,
        word: String,
    },
    Duplicate {
        rules: Arc<Rules>,
        grid: Box<Grid>,
        clash: Clash,
    },
    /// Of the givens.
    WrongSum(WrongSum),
    BlanksLost,
    TwoReadings,
    /// Each in the order of the text, faulty ones too.
    SeveralGrids(Vec<Result<Reading, Self>>),
    GridTooLarge {
        side: usize,
    },
    /// No larger than 9x9, but of no size that is played.
    OtherSize {
        side: usize,
    },
    /// A 6x6 whose boxes are three high and two wide.
    TallBoxes,
    /// A variant, which would be another puzzle without its rules.
    OtherRules,
    /// It begins as some program's code does, but does not go on so.
    DamagedCode,
    /// It would unpack to far more than any puzzle takes.
    CodeTooLarge,
    UnknownLayout(Layout),
    TextTooLong,
    NotReadable,
    NotUtf8,
    DamagedPicture,
    NoGridFound,
    /// A grid in a picture, with no digit that could be read.
    NoDigits,
    /// A picture of a variant.
    Killer,
    Jigsaw,
    PictureTooLong,
    TooManyPixels,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Layout {
    Xml,
    Json,
}

impl ReadError {
    /// For a format that states its size.
    pub(super) fn check_side(side: usize) -> Result<Size, Self> {
        let is_large = side > Size::Nine.side();
        Size::with_side(side).ok_or(if is_large {
            Self::GridTooLarge { side }
        } else {
            Self::OtherSize { side }
        })
    }

    /// The puzzles to choose from, if that is the cause, each with its number from 1.
    pub fn choices(&self) -> Vec<(usize, Reading)> {
        /// Nobody looks through more.
        const MAX_OFFERED: usize = 100;
        let Self::SeveralGrids(puzzles) = self else { return Vec::new() };
        let readable = (1..).zip(puzzles).filter_map(|(number, read)| Some((number, read.clone().ok()?)));
        readable.take(MAX_OFFERED).collect()
    }

    /// The name that scripts see.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Empty | Self::NotReadable | Self::NotUtf8 => "empty",
            Self::DamagedPicture | Self::NoGridFound | Self::NoDigits => "no_grid_found",
            Self::CellCount { .. } | Self::RowCount { .. } | Self::RowLength { .. } | Self::UnevenRows => {
                "cell_count"
            }
            Self::BadSymbol { .. }
            | Self::LongNumber { .. }
            | Self::WordInCell { .. }
            | Self::DamagedCode => "bad_symbol",
            Self::Duplicate { .. } => "duplicate",
            Self::WrongSum(_) => "bad_rules",
            Self::BlanksLost | Self::TwoReadings => "ambiguous",
            Self::OtherSize { .. }
            | Self::TallBoxes
            | Self::OtherRules
            | Self::Killer
            | Self::Jigsaw
            | Self::UnknownLayout(_) => "unsupported",
            Self::SeveralGrids(_) => "several_grids",
            Self::GridTooLarge { .. }
            | Self::CodeTooLarge
            | Self::TextTooLong
            | Self::PictureTooLong
            | Self::TooManyPixels => "too_large",
        }
    }
}
