//! Drawing on a patch. Places and lengths are in cells, from the cell's middle.

use image::GrayImage;
use sudoku_bot::internals::Patch;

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
    /// Where a place in the cell is, from the middle of the patch.
    pub fn seen(&self, place: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| place[axis] * self.zoom[axis] + self.shift[axis])
    }

    /// Lays ink over each pixel within `reach` of `middle`, by how much of it is covered.
    fn cover(&mut self, ink: f32, middle: [f32; 2], reach: f32, coverage: impl Fn(f32, f32) -> f32) {
        let cut = self.patch.cut;
        let [(left, xs), (top, ys)] = [0, 1].map(|axis| {
            let place = |pixel| (cut.place(pixel as f32 + 0.5) - self.shift[axis]) / self.zoom[axis];
            let first = (0..cut.side).take_while(|&pixel| place(pixel) < middle[axis] - reach).count();
            let places = (first..cut.side).map(place).take_while(|&place| place < middle[axis] + reach);
            (first, places.collect::<Vec<_>>())
        });
        for (row, y) in self.patch.levels.chunks_exact_mut(cut.side).skip(top).zip(ys) {
            row[left..].iter_mut().zip(&xs).for_each(|(level, &x)| *level += (ink - *level) * coverage(x, y));
        }
    }

    /// Fills where `distance` is negative.
    pub fn shape(&mut self, ink: f32, distance: impl Fn(f32, f32) -> f32) {
        let sharpness = 1.0 / self.patch.cut.pixel();
        self.cover(ink, [0.0; 2], 1.0, |x, y| (0.5 - distance(x, y) * sharpness).clamp(0.0, 1.0));
    }

    pub fn glyph(&mut self, ink: f32, image: &GrayImage, pose: Pose) {
        let (width, height) = (image.width() as f32, image.height() as f32);
        let (scale, (sin, cos)) = ((height - 3.0) / pose.height, pose.turn.sin_cos());
        let at = |x: f32, y: f32| {
            let (across, down) = (x * cos + y * sin, y * cos - x * sin);
            let ([bow, taper, waist], depth) = (pose.bend, down / pose.height);
            let across = across * (1.0 + taper * depth) + bow * down * depth;
            let down = down + waist * (down * depth - pose.height / 4.0);
            let x = (across + down * pose.slant) * scale / pose.stretch + width / 2.0;
            let y = down * scale + height / 2.0;
            if (0.0..width).contains(&x) && (0.0..height).contains(&y) { sample(image, x, y) } else { 0.0 }
        };
        let quarter = self.patch.cut.pixel() / 4.0;
        self.cover(ink, pose.middle, pose.height * 0.7, |x, y| {
            let (x, y) = (x - pose.middle[0], y - pose.middle[1]);
            [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]
                .iter()
                .map(|(dx, dy)| at(x + dx * quarter, y + dy * quarter))
                .sum::<f32>()
                / 1020.0
        });
    }
}

/// Between the four nearest pixels.
fn sample(image: &GrayImage, x: f32, y: f32) -> f32 {
    let between = |place: f32, length: u32| {
        let place = (place - 0.5).max(0.0).min(length as f32 - 1.0);
        (place as usize, (place as usize + 1).min(length as usize - 1), place - place as u32 as f32)
    };
    let ((left, right, across), (top, bottom, down)) =
        (between(x, image.width()), between(y, image.height()));
    let row = |y: usize| {
        let [one, other] = [left, right].map(|x| f32::from(image.as_raw()[y * image.width() as usize + x]));
        one + (other - one) * across
    };
    row(top) + (row(bottom) - row(top)) * down
}

/// The distance from a square about the origin, which is a disc when its `roundness` is 1.
pub fn tile(x: f32, y: f32, radius: f32, roundness: f32) -> f32 {
    let [x, y] = [x, y].map(|along| along.abs() - radius * (1.0 - roundness));
    (x.max(0.0).powi(2) + y.max(0.0).powi(2)).sqrt() + x.max(y).min(0.0) - radius * roundness
}

/// The distance from the nearest dash, along a line that has one in each `period`.
pub fn dashes(along: f32, period: f32) -> f32 {
    let turns = along / period;
    ((turns - turns.round()).abs() - 0.29) * period
}

/// Gaussian, with a spread in pixels for each axis.
pub fn blurred(patch: Patch, spreads: [f32; 2]) -> Patch {
    const REACH: usize = 4;
    let side = patch.cut.side;
    spreads.into_iter().fold(patch, |patch, spread| {
        let weights: [f32; 2 * REACH + 1] =
            std::array::from_fn(|tap| (-0.5 * ((tap as f32 - REACH as f32) / spread).powi(2)).exp());
        let total: f32 = weights.iter().sum();
        let mut down = vec![0.0; side * side];
        for (y, row) in down.chunks_exact_mut(side).enumerate() {
            for (tap, weight) in weights.iter().enumerate().filter(|(_, weight)| **weight > 1e-3) {
                let source = &patch.levels[(y + tap).saturating_sub(REACH).min(side - 1) * side..];
                let share = weight / total;
                row.iter_mut().zip(source).for_each(|(level, other)| *level += other * share);
            }
        }
        // Transposed, so that the second pass goes along the other axis and puts it back.
        Patch::from_fn(patch.cut, |x, y| down[x * side + y])
    })
}

/// As hard compression leaves it: each block of pixels is flat, unless it has detail stronger than `faint`.
pub fn in_blocks(patch: &Patch, block: usize, faint: f32) -> Patch {
    let side = patch.cut.side;
    let mut result = patch.clone();
    for (top, left) in itertools::iproduct!((0..side).step_by(block), (0..side).step_by(block)) {
        let pixels = itertools::iproduct!(top..side.min(top + block), left..side.min(left + block));
        let pixels: Vec<_> = pixels.map(|(y, x)| y * side + x).collect();
        let mean = pixels.iter().map(|&pixel| patch.levels[pixel]).sum::<f32>() / pixels.len() as f32;
        if pixels.iter().all(|&pixel| (patch.levels[pixel] - mean).abs() < faint) {
            pixels.iter().for_each(|&pixel| result.levels[pixel] = mean);
        }
    }
    result
}
