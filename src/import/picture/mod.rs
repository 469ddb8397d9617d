//! Reading a grid from a screenshot or a photo.
//!
//! 1. [`decode`] gives grey pixels, and [`pyramid`] keeps them at several scales.
//! 2. [`locate`] finds the grid. [`tiles`] gathers cells that lie side by side, [`projection`] fits a
//!    perspective to them, and [`survey`] follows it out to the grid's lines.
//! 3. [`recognise`] cuts out each cell as a [`patch`], for the [`network`] to classify.
//! 4. [`settle`] lets the rules choose among doubtful readings.

mod decode;
mod locate;
pub mod network;
pub mod patch;
mod projection;
pub mod pyramid;
mod recognise;
mod settle;
mod survey;
#[cfg(test)]
mod tests;
mod tiles;

use super::{ReadError, Reading};
use crate::sudoku::{Cells, Grid};
use pyramid::Pyramid;

pub const MAX_PICTURE_BYTES: usize = 10 << 20;
pub const MAX_PIXELS: u64 = 50_000_000;

/// A grid as it was seen, which may hold a clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scan {
    pub grid: Grid,
    pub doubtful: Cells,
}

impl Scan {
    pub fn reading(self) -> Result<Reading, ReadError> {
        Reading::from(self.grid).checked()
    }
}

pub fn is_picture(bytes: &[u8]) -> bool {
    decode::format(bytes).is_some()
}

pub fn read_picture(bytes: &[u8]) -> Result<Scan, ReadError> {
    let pyramid = Pyramid::new(decode::grey(bytes)?);
    let frame =
        locate::frame(&pyramid).filter(|frame| frame.is_whole(&pyramid)).ok_or(ReadError::NoGridFound)?;
    let odds = recognise::cells(&pyramid, &frame).ok_or(ReadError::NoGridFound)?;
    Ok(settle::settle(frame.size, &odds))
}
