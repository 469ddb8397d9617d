//! A random cell, as an app or a newspaper might show it and a camera might spoil it.
//!
//! The ground is at level 0, and the grid's usual ink at 1.

use std::f32::consts::FRAC_PI_2;
use std::ops::Range;

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use sudoku_bot::internals::{FAINTEST_SHARE, OTHER, Patch};

use crate::fonts::{CROSS, Font, MARKS, QUESTION};
use crate::sketch::{Pose, Sketch, blurred};

struct Artist<'a> {
    sketch: Sketch,
    font: &'a Font,
    rng: &'a mut StdRng,
    is_photo: bool,
}

/// A patch and its class. A digit that has faded to nothing would teach that any blank may hide one.
pub fn draw(families: &[Vec<Font>], rng: &mut StdRng) -> (Patch, usize) {
    loop {
        let (patch, class) = attempt(families, rng);
        if class == 0 || patch.ground_and_ink().1.abs() > 0.6 {
            return (patch, class);
        }
    }
}

fn attempt(families: &[Vec<Font>], rng: &mut StdRng) -> (Patch, usize) {
    let font = families.choose(rng).and_then(|family| family.choose(rng)).expect("every folder has fonts");
    let is_photo = rng.random_bool(0.55);
    let reach = if is_photo { 0.1 } else { 0.04 };
    let shift = [(); 2].map(|()| rng.random_range(-reach..reach) + rng.random_range(-reach..reach));
    let zoom = [(); 2].map(|()| rng.random_range(0.93..1.07));
    let mut artist =
        Artist { sketch: Sketch { patch: Patch::from_fn(|_, _| 0.0), shift, zoom }, font, rng, is_photo };

    artist.surroundings();
    let class = match artist.rng.random_range(0..100) {
        0..28 => artist.blank(),
        28..40 => artist.other(),
        _ => artist.digit(),
    };
    artist.clutter();
    (artist.spoiled(), class)
}

impl Artist<'_> {
    fn any(&mut self, range: Range<f32>) -> f32 {
        self.rng.random_range(range)
    }

    fn chance(&mut self, share: f64) -> bool {
        self.rng.random_bool(share)
    }

    fn pose(&mut self, middle: [f32; 2], height: f32) -> Pose {
        let slant = if self.chance(0.06) { self.any(0.0..0.25) } else { self.any(-0.05..0.05) };
        Pose {
            middle,
            height,
            stretch: self.any(0.82..1.2),
            turn: self.any(-0.06..0.06),
            slant,
            bend: [0.0; 3],
        }
    }

    /// On each side, perhaps a neighbour of another shade, and perhaps a line.
    fn surroundings(&mut self) {
        let polarity = if self.is_photo || self.chance(0.8) { 1.0 } else { -0.5 };
        let boldness = self.any(0.6..2.2);
        for (across, down) in [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)] {
            let tilt = if self.is_photo { self.any(-0.04..0.04) } else { 0.0 };
            let beyond = move |x: f32, y: f32| x * (across + tilt * down) + y * (down + tilt * across) - 0.5;
            if self.chance(0.2) {
                let shade = self.any(-0.6..0.9) * self.any(0.0..1.0);
                self.sketch.shape(shade, |x, y| -beyond(x, y));
            }
            if self.chance(0.92) {
                let half_width =
                    if self.chance(0.35) { self.any(0.02..0.07) } else { self.any(0.003..0.025) };
                let ink = polarity * self.any(0.1..1.0) * boldness;
                self.sketch.shape(ink, |x, y| beyond(x, y).abs() - half_width);
            }
        }
        if !self.is_photo && self.chance(0.08) {
            // The strokes of a highlighter.
            let ((sin, cos), shade) = (self.any(0.0..6.3).sin_cos(), self.any(0.05..0.25));
            let (gap, half_width, start) = (self.any(0.35..1.2), self.any(0.07..0.2), self.any(0.0..1.2));
            self.sketch.shape(shade, |x, y| {
                ((x * cos + y * sin + start).rem_euclid(gap) - gap / 2.0).abs() - half_width
            });
        }
        if self.is_photo && self.chance(0.15) {
            // A crease, lit on one side.
            let ((sin, cos), offset, shade) =
                (self.any(0.0..6.3).sin_cos(), self.any(-0.3..0.3), self.any(-0.12..0.12));
            self.sketch
                .shape(shade, |x, y| ((x * cos + y * sin - offset) / 3.0).max(x.abs().max(y.abs()) - 0.45));
        }
        if self.is_photo && self.chance(0.3) {
            // What shows through from the back of the page.
            let (middle, height) = ([self.any(-0.4..0.4), self.any(-0.4..0.4)], self.any(0.2..0.7));
            let (pose, ink) = (Pose { stretch: -1.0, ..self.pose(middle, height) }, self.any(0.02..0.13));
            self.sketch.glyph(ink, &self.font[self.rng.random_range(0..MARKS)].small, pose);
        }
    }

    /// Perhaps rings the cell, or fills it with a disc or a tile. Gives the ink to write with.
    fn backdrop(&mut self) -> f32 {
        let ink = self.any(0.4..1.2);
        if self.is_photo || self.chance(0.58) {
            return ink;
        }
        let (radius, roundness) =
            (self.any(0.36..0.49), if self.chance(0.6) { 1.0 } else { self.any(0.0..0.5) });
        let outline = move |x: f32, y: f32| {
            let [x, y] = [x, y].map(|along| (along.abs() - radius * (1.0 - roundness)).max(0.0));
            (x * x + y * y).sqrt() - radius * roundness - 0.001
        };
        let (kind, tint, stroke) = (self.rng.random_range(0..5), self.any(-0.3..0.3), self.any(0.008..0.04));
        match kind {
            0 => self.sketch.shape(ink, |x, y| (outline(x, y) + stroke).abs() - stroke),
            1 => self.sketch.shape(tint * ink, outline),
            4 => {
                // A bevelled tile.
                for rim in 0..self.rng.random_range(1..4) {
                    let (shade, inset) = (self.any(-0.6..0.7), rim as f32 * 0.05);
                    self.sketch.shape(shade * ink, |x, y| x.abs().max(y.abs()) - radius + inset);
                    self.sketch
                        .shape(tint * ink, |x, y| x.abs().max(y.abs()) - radius + inset + 1.5 * stroke);
                }
            }
            _ => self.sketch.shape(ink, outline),
        }
        if kind == 3 && self.chance(0.3) {
            self.sketch.shape(0.0, |x, y| ((x * x + y * y).sqrt() - radius + 0.06).abs() - 0.018);
        }
        if matches!(kind, 2 | 3) { tint * ink * 0.5 } else { ink }
    }

    fn large(&mut self, mark: usize, quarters: u8) {
        let ink = self.backdrop();
        let height = if self.chance(0.7) { self.any(0.36..0.6) } else { self.any(0.33..0.78) };
        let middle = [self.any(-0.04..0.04), self.any(-0.06..0.06)];
        let mut pose = self.pose(middle, height);
        pose.turn += f32::from(quarters) * FRAC_PI_2;
        if self.chance(0.3) {
            // No two families draw a digit quite alike, so the top and the bottom are bent apart.
            pose.bend = [(); 3].map(|()| self.any(-0.35..0.35));
        }
        self.sketch.glyph(ink, &self.font[mark].large, pose);
    }

    fn digit(&mut self) -> usize {
        let digit = self.rng.random_range(1..=9);
        self.large(digit - 1, 0);
        digit
    }

    fn other(&mut self) -> usize {
        loop {
            let mark =
                if self.chance(0.85) { self.rng.random_range(0..9) } else { self.rng.random_range(9..CROSS) };
            let quarters = self.rng.random_range(u8::from(mark < 9)..4);
            // On their heads, these are digits still.
            if quarters != 2 || ![1, 6, 8, 9].contains(&(mark + 1)) {
                self.large(mark, quarters);
                return OTHER;
            }
        }
    }

    fn blank(&mut self) -> usize {
        // Some programs cross out a cell that no digit can fill.
        if self.chance(0.03) {
            self.large(CROSS, 0);
            return 0;
        }
        let ink = self.backdrop();
        if self.is_photo || self.chance(0.25) {
            return 0;
        }
        let (across, down) = *[(3, 3), (3, 3), (3, 3), (3, 2), (2, 2), (2, 1), (3, 1), (4, 1), (1, 1)]
            .choose(self.rng)
            .unwrap_or(&(3, 3));
        let height = self.any(0.13..0.28);
        let pitch =
            if down == 1 { height * 0.8 } else { self.any(0.24..0.33) * if across == 2 { 1.4 } else { 1.0 } };
        let (share, top) = (self.any(0.1..1.1), if down == 1 && self.chance(0.3) { -0.3 } else { 0.0 });
        for index in 0..across * down {
            let along = |place: usize, of: usize| (place as f32 - (of - 1) as f32 / 2.0) * pitch;
            let middle = [along(index % across, across), along(index / across, down) + top];
            if down == 1 || self.any(0.0..1.0) < share {
                let mark = if down == 3 { index } else { self.rng.random_range(0..9) };
                self.note(mark, middle, height, ink);
            }
        }
        0
    }

    fn note(&mut self, mark: usize, middle: [f32; 2], height: f32, mut ink: f32) {
        if self.chance(0.07) {
            let radius = self.any(0.13..0.17);
            self.sketch.shape(ink, |x, y| (x - middle[0]).hypot(y - middle[1]) - radius);
            ink = 0.0;
        }
        let pose = self.pose(middle, height);
        self.sketch.glyph(ink, &self.font[mark].small, pose);
    }

    /// A fold, a speck, an arrow that passes by, or a small mark in a corner.
    fn clutter(&mut self) {
        let (ink, (sin, cos), offset) =
            (self.any(-0.2..0.8), self.any(0.0..6.3).sin_cos(), self.any(0.0..0.5));
        let size = self.any(0.004..0.028);
        match self.rng.random_range(0..40) {
            0 | 1 => self.sketch.shape(ink, |x, y| (x * cos + y * sin - offset).abs() - size),
            2 | 3 => self.sketch.shape(ink, |x, y| (x - offset * cos).hypot(y - offset * sin) - 2.0 * size),
            4 if !self.is_photo => {
                self.note(QUESTION, [0.33f32.copysign(cos), 0.33f32.copysign(sin)], 0.2, 1.0)
            }
            _ => {}
        }
    }

    fn spoiled(mut self) -> Patch {
        let (blur, grain, shadow) = match self.is_photo {
            true => (self.any(0.4..1.75), self.any(0.0..0.3).powi(2), self.any(0.0..0.12).powi(2)),
            false => (self.any(0.2..0.85), self.any(0.0..0.16).powi(2), self.any(0.0..0.5).powi(6)),
        };
        let spreads = [(); 2].map(|()| blur * self.any(0.8..1.2));
        let soft = blurred(self.sketch.patch, spreads);
        let noise = blurred(
            Patch::from_fn(|_, _| self.rng.random_range(-3.0..3.0)),
            [(); 2].map(|()| self.any(0.3..1.1)),
        );
        let (sin, cos) = self.any(0.0..6.3).sin_cos();
        // The other cells of the grid are as blurred as this one, so they are as much fainter.
        let usual = 1.0 / (1.0 + blur * blur * self.any(0.2..0.7));
        let mut patch = Patch::from_fn(|x, y| shadow * usual * (x as f32 * cos + y as f32 * sin));
        for ((level, soft), noise) in patch.0.iter_mut().zip(soft.0).zip(noise.0) {
            *level += soft + noise * grain * usual;
        }
        patch.normalised(FAINTEST_SHARE * usual * self.any(0.7..1.2))
    }
}
