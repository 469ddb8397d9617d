//! Drawing on a patch. Places and lengths are in cells, from the cell's middle.

use image::GrayImage;
use sudoku_bot::internals::{Patch, SIDE, SPAN, sample};

pub struct Sketch {
    pub patch: Patch,
    /// How far the cell's middle is from the patch's.
    pub shift: [f32; 2],
    pub zoom: [f32; 2],
}

/// Where a glyph goes, and how it is bent.
#[derive(Clone, Copy)]
pub struct Pose {
    pub middle: [f32; 2],
    pub height: f32,
    pub stretch: f32,
    pub turn: f32,
    pub slant: f32,
    /// How much it bows sideways, tapers, and has its waist moved.
    pub bend: [f32; 3],
}

impl Sketch {
    const PIXEL: f32 = SPAN / SIDE as f32;

    /// Lays ink over each pixel by how much of it is covered.
    fn cover(&mut self, ink: f32, coverage: impl Fn(f32, f32) -> f32) {
        let place = |pixel: usize, axis: usize| {
            ((pixel as f32 + 0.5) * Self::PIXEL - SPAN / 2.0 - self.shift[axis]) / self.zoom[axis]
        };
        let [xs, ys]: [[f32; SIDE]; 2] = [0, 1].map(|axis| std::array::from_fn(|pixel| place(pixel, axis)));
        for (row, y) in self.patch.0.chunks_exact_mut(SIDE).zip(ys) {
            row.iter_mut().zip(xs).for_each(|(level, x)| *level += (ink - *level) * coverage(x, y));
        }
    }

    /// Fills where `distance` is negative.
    pub fn shape(&mut self, ink: f32, distance: impl Fn(f32, f32) -> f32) {
        self.cover(ink, |x, y| (0.5 - distance(x, y) / Self::PIXEL).clamp(0.0, 1.0));
    }

    pub fn glyph(&mut self, ink: f32, image: &GrayImage, pose: Pose) {
        let (width, height) = (image.width() as f32, image.height() as f32);
        let (scale, (sin, cos)) = ((height - 3.0) / pose.height, pose.turn.sin_cos());
        let at = |x: f32, y: f32| {
            let (across, down) = (x * cos + y * sin, y * cos - x * sin);
            let ([bow, taper, waist], depth) = (pose.bend, down / pose.height);
            let across = across * (1.0 + taper * depth) + bow * down * depth;
            let down = down + waist * (down * depth - pose.height / 4.0);
            sample(
                image,
                (across + down * pose.slant) * scale / pose.stretch + width / 2.0,
                down * scale + height / 2.0,
            )
        };
        let quarter = Self::PIXEL / 4.0;
        self.cover(ink, |x, y| {
            let (x, y) = (x - pose.middle[0], y - pose.middle[1]);
            if x.abs().max(y.abs()) > pose.height * 0.7 {
                return 0.0;
            }
            [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]
                .iter()
                .map(|(dx, dy)| at(x + dx * quarter, y + dy * quarter))
                .sum::<f32>()
                / 1020.0
        });
    }
}

/// Gaussian, with a spread in pixels for each axis.
pub fn blurred(patch: Patch, spreads: [f32; 2]) -> Patch {
    const REACH: usize = 4;
    spreads.into_iter().fold(patch, |patch, spread| {
        let weights: [f32; 2 * REACH + 1] =
            std::array::from_fn(|tap| (-0.5 * ((tap as f32 - REACH as f32) / spread).powi(2)).exp());
        let total: f32 = weights.iter().sum();
        let mut down = [0.0; SIDE * SIDE];
        for (y, row) in down.chunks_exact_mut(SIDE).enumerate() {
            for (tap, weight) in weights.iter().enumerate() {
                let source = &patch.0[(y + tap).saturating_sub(REACH).min(SIDE - 1) * SIDE..];
                row.iter_mut().zip(source).for_each(|(level, other)| *level += other * weight / total);
            }
        }
        // Transposed, so that the second pass goes along the other axis and puts it back.
        Patch::from_fn(|x, y| down[x * SIDE + y])
    })
}
