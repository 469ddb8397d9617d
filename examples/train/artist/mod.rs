//! A random cell, as an app or a newspaper might show it and a camera might spoil it.
//!
//! The ground is at level 0, and the grid's usual ink at 1.

mod digits;
mod notes;
mod scenery;

use std::ops::Range;

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use sudoku_bot::internals::{Cut, Patch};

use crate::fonts::Font;
use crate::pen;
use crate::sketch::{Pose, Sketch, blurred, in_blocks};

/// Each by its families.
pub struct Fonts {
    pub print: Vec<Vec<Font>>,
    pub handwriting: Vec<Vec<Font>>,
}

/// Something that was written in the cell.
#[derive(Clone, Copy)]
pub struct Mark {
    pub class: usize,
    /// From the middle of the patch.
    pub place: [f32; 2],
    /// From the middle of the cell, along the farther axis.
    pub offset: f32,
    pub height: f32,
    /// None for handwriting.
    pub weight: Option<f32>,
}

pub struct Artist<'a> {
    sketch: Sketch,
    font: &'a Font,
    hand_font: &'a Font,
    rng: &'a mut StdRng,
    pub is_photo: bool,
    /// The height of the smallest mark that must stay legible.
    finest: f32,
}

impl<'a> Artist<'a> {
    /// Starts with the cell's lines and ground.
    pub fn new(cut: Cut, is_photo: bool, fonts: &'a Fonts, rng: &'a mut StdRng) -> Self {
        let [font, hand_font] = [&fonts.print, &fonts.handwriting].map(|families| {
            families.choose(rng).and_then(|family| family.choose(rng)).expect("every folder has fonts")
        });
        let reach = if is_photo { 0.1 } else { 0.04 };
        let shift = [(); 2].map(|()| rng.random_range(-reach..reach) + rng.random_range(-reach..reach));
        let zoom = [(); 2].map(|()| rng.random_range(0.93..1.07));
        let sketch = Sketch { patch: Patch::from_fn(cut, |_, _| 0.0), shift, zoom };
        let mut artist = Self { sketch, font, hand_font, rng, is_photo, finest: 1.0 };
        artist.surroundings();
        artist
    }

    pub fn any(&mut self, range: Range<f32>) -> f32 {
        self.rng.random_range(range)
    }

    pub fn chance(&mut self, share: f64) -> bool {
        self.rng.random_bool(share)
    }

    fn pose(&mut self, middle: [f32; 2], height: f32) -> Pose {
        let slant = if self.chance(0.06) { self.any(0.0..0.25) } else { self.any(-0.05..0.05) };
        // No two families draw a digit quite alike, so the top and the bottom are bent apart.
        let bend = if self.chance(0.22) { [(); 3].map(|()| self.any(-0.35..0.35)) } else { [0.0; 3] };
        Pose { middle, height, stretch: self.any(0.82..1.2), turn: self.any(-0.06..0.06), slant, bend }
    }

    /// `symbol` is an index into the font.
    fn print(&mut self, symbol: usize, ink: f32, pose: Pose) {
        let glyph = &self.font.glyphs[symbol];
        let is_small = pose.height < 10.0 * self.sketch.patch.cut.pixel();
        self.sketch.glyph(ink, if is_small { &glyph.small } else { &glyph.large }, pose);
    }

    fn mark(&self, class: usize, pose: Pose, weight: Option<f32>) -> Mark {
        let (offset, height) = (pose.middle[0].abs().max(pose.middle[1].abs()), pose.height);
        Mark {
            class,
            place: self.sketch.seen(pose.middle),
            offset,
            height: height * self.sketch.zoom[1],
            weight,
        }
    }

    fn write(&mut self, digit: usize, ink: f32, middle: [f32; 2], height: f32) -> Mark {
        let pose = Pose {
            stretch: self.any(0.6..1.1) + self.any(0.0..0.55),
            turn: self.any(-0.15..0.15),
            slant: self.any(-0.18..0.18) + self.any(0.0..0.25),
            ..self.pose(middle, height)
        };
        if self.chance(0.15) {
            self.sketch.glyph(ink, &self.hand_font.glyphs[digit - 1].large, pose);
        } else {
            self.sketch.glyph(ink, &pen::digit(digit, self.rng), pose);
        }
        // Thin strokes are lost to blur sooner than print is.
        self.finest = self.finest.min(0.7 * height);
        self.mark(digit, pose, None)
    }

    /// With blur, grain, shadow and compression, and normalised as the reader does it.
    pub fn finish(mut self) -> Patch {
        self.clutter();
        let cut = self.sketch.patch.cut;
        let (blur, grain, shadow) = match self.is_photo {
            true => (self.any(0.012..0.06), self.any(0.0..0.3).powi(2), self.any(0.0..0.64).powi(2)),
            false => (self.any(0.005..0.03), self.any(0.0..0.18).powi(2), self.any(0.0..0.88).powi(6)),
        };
        let (blur, grain) = match self.finest {
            finest @ ..0.33 => (blur.min(finest * self.any(0.04..0.13)), grain.min(0.15 * finest)),
            // A blank in a poor photo must not grow marks.
            1.0 if self.is_photo => (blur * self.any(1.0..1.4), grain * self.any(1.0..1.6)),
            _ => (blur, grain),
        };
        let spreads = [(); 2].map(|()| blur / cut.pixel() * self.any(0.8..1.2));
        let coarseness = [(); 2].map(|()| self.any(0.01..0.038) / cut.pixel());
        let noise = blurred(Patch::from_fn(cut, |_, _| self.any(-3.0..3.0)), coarseness);
        let (sin, cos) = self.any(0.0..6.3).sin_cos();
        // The other cells of the grid are as blurred as this one, so they are as much fainter.
        let usual = 1.0 / (1.0 + blur * blur * self.any(170.0..600.0));
        let faintest = cut.faintest * usual * self.any(0.7..1.2);
        let block = (self.finest > 0.33 && self.chance(0.15)).then(|| self.any(0.1..0.3) / cut.pixel());
        let mut patch =
            Patch::from_fn(cut, |x, y| shadow * usual * cut.pixel() * (x as f32 * cos + y as f32 * sin));
        let soft = blurred(self.sketch.patch, spreads);
        for ((level, soft), noise) in patch.levels.iter_mut().zip(soft.levels).zip(noise.levels) {
            *level += soft + noise * grain * usual;
        }
        if let Some(block) = block {
            patch = in_blocks(&patch, block as usize, 0.15 * usual);
        }
        patch.normalised(faintest)
    }
}
