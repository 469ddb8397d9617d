//! Reading a grid from a screenshot or a photo.
//!
//! 1. [`decode`] gives grey pixels, and [`pyramid`] keeps them at several scales.
//! 2. [`locate`] finds the grid. [`tiles`] gathers cells that lie side by side, [`projection`] fits a
//!    perspective to them, and [`survey`] follows it out to the grid's lines.
//! 3. [`recognise`] cuts out each cell as a [`patch`], for the [`network`] to classify.
//! 4. [`settle`] lets the rules choose among doubtful readings.

mod decode;
mod jpeg;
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
use crate::sudoku::{Cells, Grid, Size};
use decode::Encoded;
use locate::Frame;
use pyramid::Pyramid;
use recognise::Odds;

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

/// The most bytes that [`read_picture`] holds at once for this file, by its headers.
pub fn memory_to_read(bytes: &[u8]) -> Result<usize, ReadError> {
    let picture = Encoded::new(bytes)?;
    let pyramid = picture.pixels() * 4 / 3;
    Ok(picture.memory()?.max(pyramid + locate::memory(picture.pixels())))
}

pub fn read_picture(bytes: &[u8]) -> Result<Scan, ReadError> {
    let pyramid = Pyramid::new(Encoded::new(bytes)?.grey()?);
    let (frame, odds) =
        best_reading(&pyramid).filter(|(frame, _)| frame.is_whole(&pyramid)).ok_or(ReadError::NoGridFound)?;
    Ok(settle::settle(frame.size, &odds))
}

/// Busy pictures have lines enough for a wrong frame too, so each is also judged by how well its cells read.
fn best_reading(pyramid: &Pyramid) -> Option<(Frame, Vec<Odds>)> {
    const MAX_READINGS: usize = 12;
    let (mut best, mut to_beat, mut is_clear, mut tried) = (None, 0.0, false, Vec::<Frame>::new());
    for level in locate::levels(pyramid) {
        for frame in locate::frames(pyramid, level) {
            if frame.merit <= to_beat || tried.iter().any(|earlier| earlier.is_same_as(&frame)) {
                continue;
            }
            tried.push(frame.clone());
            if let Some(odds) = recognise::cells(pyramid, &frame)
                && let legibility = recognise::legibility(&odds)
                && frame.merit * legibility > to_beat
            {
                is_clear = frame.size == Size::Nine && frame.clarity > 0.75 && legibility > 0.8;
                if is_clear && frame.fills(level) {
                    return Some((frame, odds));
                }
                (to_beat, best) = (frame.merit * legibility, Some((frame, odds)));
            }
            if tried.len() == MAX_READINGS {
                return best;
            }
        }
        // A larger grid would have shown by now.
        if is_clear {
            break;
        }
    }
    best
}
