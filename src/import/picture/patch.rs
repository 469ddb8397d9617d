//! One cell, cut out and brought to a standard look.

/// How a cell is cut out.
#[derive(Clone, Copy)]
pub struct Cut {
    /// In pixels.
    pub side: usize,
    /// In cells. A patch takes in a little of the cell's surroundings, in case the grid is slightly off.
    pub span: f32,
    /// The pixels on each side that may hold the grid's lines, and so say nothing of ground and ink.
    pub margin: usize,
    /// Ink that is fainter than this share of the grid's usual ink is not made any stronger.
    pub faintest: f32,
}

impl Cut {
    pub const DIGIT: Self = Self { side: 32, span: 1.1, margin: 7, faintest: 0.4 };
    pub const NOTES: Self = Self { side: 64, span: 1.28, margin: 13, faintest: 0.2 };
    /// Clear of lines, rings and the rims of tiles.
    pub const MIDDLE: Self = Self { side: 12, span: 0.5, margin: 0, faintest: 0.0 };

    /// In cells.
    pub fn pixel(self) -> f32 {
        self.span / self.side as f32
    }

    /// From a length in pixels from the patch's edge, to one in cells from its middle.
    pub fn place(self, pixels: f32) -> f32 {
        pixels * self.pixel() - self.span / 2.0
    }
}

#[derive(Clone)]
pub struct Patch {
    pub cut: Cut,
    /// Row by row.
    pub levels: Vec<f32>,
}

impl Patch {
    pub fn from_fn(cut: Cut, mut level: impl FnMut(usize, usize) -> f32) -> Self {
        let mut levels = Vec::with_capacity(cut.side * cut.side);
        for y in 0..cut.side {
            levels.extend((0..cut.side).map(|x| level(x, y)));
        }
        Self { cut, levels }
    }

    /// The level of the ground in the middle, and how far above or below it the ink is.
    pub fn ground_and_ink(&self) -> (f32, f32) {
        const SPECKS: usize = 4;
        let Cut { side, margin, .. } = self.cut;
        let rows = self.levels.chunks(side).skip(margin).take(side - 2 * margin);
        let mut levels: Vec<_> = rows.flat_map(|row| &row[margin..side - margin]).copied().collect();
        let [low, ground, high] = [SPECKS, levels.len() / 2, levels.len() - 1 - SPECKS]
            .map(|rank| *levels.select_nth_unstable_by(rank, f32::total_cmp).1);
        (ground, if high - ground > ground - low { high - ground } else { low - ground })
    }

    /// How much the ink stands out from the ground.
    pub fn contrast(&self) -> f32 {
        self.ground_and_ink().1.abs()
    }

    /// Ground at 0 and ink at 1, whichever is the darker. What is fainter than `faintest` stays faint.
    pub fn normalised(&self, faintest: f32) -> Self {
        let (ground, ink) = self.ground_and_ink();
        let scale = ink.abs().max(faintest).copysign(ink);
        let levels = self.levels.iter().map(|level| ((level - ground) / scale).clamp(-1.5, 1.5));
        Self { cut: self.cut, levels: levels.collect() }
    }
}
