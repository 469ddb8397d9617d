//! The colours of a cell.

use itertools::Itertools;
use nalgebra::Vector3;

use super::patch::Cut;
use super::recognise::Sight;
use crate::sudoku::{Cell, CellMap};

/// Brightness, blueness and redness, in levels.
pub type Tint = Vector3<f32>;

#[derive(Clone, Copy, Default)]
pub struct Tints {
    pub ground: Tint,
    pub ink: Tint,
}

impl Tints {
    pub fn of(sight: &Sight, cell: Cell) -> Self {
        const CUT: Cut = Cut { side: 26, span: 0.66, margin: 0, faintest: 0.0 };
        /// Only the heart of a stroke has the ink's own colour.
        const HEART: usize = 9;
        let [red, green, blue] =
            sight.planes.colours.each_ref().map(|plane| sight.frame.patch(cell, plane, CUT));
        let tint = |(red, green, blue): (f32, f32, f32)| {
            let brightness = 0.3 * red + 0.6 * green + 0.1 * blue;
            Tint::new(brightness, blue - brightness, red - brightness)
        };
        let ground = tint([&red, &green, &blue].map(|patch| patch.ground_and_ink().0).into());
        let mut tints = itertools::izip!(red.levels, green.levels, blue.levels).map(tint).collect_vec();
        let contrast = |tint: &Tint| (tint - ground).component_mul(&Tint::new(1.0, 0.3, 0.3)).norm_squared();
        let (heart, ..) =
            tints.select_nth_unstable_by(HEART, |one, other| contrast(other).total_cmp(&contrast(one)));
        Self { ground, ink: heart.iter().sum::<Tint>() / HEART as f32 }
    }
}

/// 1 if a grid's ink is lighter than its ground, and -1 if it is darker.
pub fn ink_sign(tints: &CellMap<Tints>) -> f32 {
    tints.rows().as_flattened().iter().map(|tints| tints.ink.x - tints.ground.x).sum::<f32>().signum()
}
