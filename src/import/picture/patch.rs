//! One cell, cut out and brought to a standard look.

use std::array;

pub const SIDE: usize = 32;
/// In cells. A patch takes in a little of the cell's surroundings, in case the grid is slightly off.
pub const SPAN: f32 = 1.1;

/// Ink that is fainter than this share of the grid's usual ink is not made any stronger.
pub const FAINTEST_SHARE: f32 = 0.4;

/// Grey levels, row by row.
#[derive(Clone, Copy)]
pub struct Patch(pub [f32; SIDE * SIDE]);

impl Patch {
    pub fn from_fn(mut level: impl FnMut(usize, usize) -> f32) -> Self {
        Self(array::from_fn(|index| level(index % SIDE, index / SIDE)))
    }

    /// By a quarter, clockwise.
    pub fn turned(&self) -> Self {
        Self::from_fn(|x, y| self.0[(SIDE - 1 - x) * SIDE + y])
    }

    /// The level of the ground in the middle, and how far above or below it the ink is.
    pub fn ground_and_ink(&self) -> (f32, f32) {
        const MARGIN: usize = 7;
        const SPECKS: usize = 4;
        let rows = self.0.chunks(SIDE).skip(MARGIN).take(SIDE - 2 * MARGIN);
        let mut levels: Vec<_> = rows.flat_map(|row| &row[MARGIN..SIDE - MARGIN]).copied().collect();
        let [low, ground, high] = [SPECKS, levels.len() / 2, levels.len() - 1 - SPECKS]
            .map(|rank| *levels.select_nth_unstable_by(rank, f32::total_cmp).1);
        (ground, if high - ground > ground - low { high - ground } else { low - ground })
    }

    /// Ground at 0 and ink at 1, whichever is the darker. What is fainter than `faintest` stays faint.
    pub fn normalised(&self, faintest: f32) -> Self {
        let (ground, ink) = self.ground_and_ink();
        let scale = ink.abs().max(faintest).copysign(ink);
        Self(self.0.map(|level| ((level - ground) / scale).clamp(-1.5, 1.5)))
    }
}
