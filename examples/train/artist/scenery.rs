//! What a cell shows besides its digit and its notes.

use rand::RngExt;

use super::Artist;
use crate::fonts::{MARKS, QUESTION};
use crate::sketch::{Pose, dashes, tile};

/// Which way each side of a cell faces.
const SIDES: [(f32, f32); 4] = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)];

impl Artist<'_> {
    pub(super) fn surroundings(&mut self) {
        match self.rng.random_range(0..100) {
            // A small digit is read a second time from close by, where no line shows.
            0..5 => {}
            5..15 if !self.is_photo => {
                // A tile, with gaps for lines.
                let (radius, roundness, gap) = (self.any(0.4..0.49), self.any(0.0..0.4), self.any(-0.9..0.9));
                self.sketch.shape(gap, |x, y| -tile(x - x.round(), y - y.round(), radius, roundness));
            }
            _ => self.borders(),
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
            let (pose, ink) = (Pose { stretch: -1.0, ..self.pose(middle, height) }, self.any(0.02..0.15));
            let symbol = self.rng.random_range(0..MARKS);
            self.sketch.glyph(ink, &self.font.glyphs[symbol].small, pose);
        }
    }

    /// On each side, perhaps a neighbour of another shade, and perhaps a line.
    fn borders(&mut self) {
        let polarity = if self.is_photo || self.chance(0.8) { 1.0 } else { -0.5 };
        let boldness = self.any(0.6..2.2);
        let period = self.chance(0.06).then(|| self.any(0.06..0.25));
        for (across, down) in SIDES {
            let tilt = if self.is_photo { self.any(-0.04..0.04) } else { 0.0 };
            let beyond = move |x: f32, y: f32| x * (across + tilt * down) + y * (down + tilt * across) - 0.5;
            if self.chance(0.2) {
                let shade = self.any(-0.6..0.9) * self.any(0.0..1.0);
                self.sketch.shape(shade, |x, y| -beyond(x, y));
            }
            if self.chance(0.92) {
                let is_thick = self.chance(0.35);
                let half_width = if is_thick { self.any(0.02..0.07) } else { self.any(0.003..0.025) };
                let ink = polarity * self.any(0.1..1.0) * boldness;
                let line = |x, y| beyond(x, y).abs() - half_width;
                match period.filter(|_| !is_thick) {
                    Some(period) => {
                        self.sketch.shape(ink, |x, y| line(x, y).max(dashes(x * down + y * across, period)))
                    }
                    None => self.sketch.shape(ink, line),
                }
            }
            if self.chance(0.12) {
                // A neighbour's pencil mark.
                let (along, away, height) =
                    (self.any(-0.35..0.35), self.any(0.64..0.72), self.any(0.15..0.26));
                let pose = self.pose([away * across + along * down, away * down + along * across], height);
                let (symbol, ink) = (self.rng.random_range(0..9), self.any(0.3..1.0));
                self.print(symbol, ink, pose);
            }
        }
    }

    /// A killer's cage: an outline just inside some sides, which runs on through the others, and perhaps a sum.
    pub fn cage(&mut self) {
        let (edge, half_width, ink) = (self.any(0.37..0.45), self.any(0.005..0.016), self.any(0.25..1.1));
        let (period, start) = (self.chance(0.8).then(|| self.any(0.08..0.22)), self.any(0.0..1.0));
        let is_outlined = self.chance(0.93);
        let open = self.rng.random_range(0..4);
        let closed = [0, 1, 2, 3].map(|side| side == (open + 1) % 4 || (side != open && self.chance(0.7)));
        let outline = |x: f32, y: f32, edge: f32| {
            let sides = SIDES.iter().zip(closed).filter(|(_, is_closed)| *is_closed);
            sides.map(|((across, down), _)| x * across + y * down - edge).fold(f32::MIN, f32::max)
        };
        if is_outlined {
            // The neighbouring cage has an outline too.
            for edge in [edge, 1.0 - edge] {
                self.sketch.shape(ink, |x, y| {
                    let line = outline(x, y, edge).abs() - half_width;
                    period.map_or(line, |period| line.max(dashes(x + y + start, period)))
                });
            }
        }
        if !is_outlined || self.chance(0.4) {
            let (height, ink) = (self.any(0.13..0.24), self.any(0.5..1.2));
            let corner = [(); 2].map(|()| self.any(-0.47..-0.38) + height / 2.0);
            let (units, tens) = (self.rng.random_range(0..9), self.rng.random_range(0..3));
            let symbols = if is_outlined && self.chance(0.3) { vec![units] } else { vec![tens, units] };
            for (index, symbol) in symbols.into_iter().enumerate() {
                let middle = [corner[0] + height * 0.78 * index as f32, corner[1]];
                self.sketch.shape(0.0, |x, y| tile(x - middle[0], y - middle[1], height * 0.4, 0.0));
                let pose = self.pose(middle, height);
                self.print(symbol, ink, pose);
            }
        }
    }

    /// Perhaps rings the cell, or fills it with a disc, a tile or a glow. Gives the ink to write with.
    pub fn backdrop(&mut self) -> f32 {
        let ink = self.any(0.4..1.2);
        if self.is_photo || self.chance(0.62) {
            return ink;
        }
        let (radius, roundness) =
            (self.any(0.34..0.49), if self.chance(0.6) { 1.0 } else { self.any(0.0..0.5) });
        let outline = move |x: f32, y: f32| tile(x, y, radius, roundness);
        let (kind, tint, stroke) = (self.rng.random_range(0..7), self.any(-0.3..0.3), self.any(0.008..0.04));
        match kind {
            0 | 5 => {
                let ring = ink * if kind == 0 { 1.0 } else { self.any(-2.0..2.0) };
                self.sketch.shape(ring, |x, y| (outline(x, y) + stroke).abs() - stroke);
            }
            1 => self.sketch.shape(tint * ink, outline),
            4 => {
                // A bevelled tile.
                for rim in 0..self.rng.random_range(1..4) {
                    let (shade, inset) = (self.any(-0.6..0.7), rim as f32 * 0.05);
                    self.sketch.shape(shade * ink, |x, y| tile(x, y, radius - inset, 0.0));
                    self.sketch.shape(tint * ink, |x, y| tile(x, y, radius - inset - 1.5 * stroke, 0.0));
                }
            }
            6 => {
                let (glow, softness) = (ink * self.any(-0.5..0.65), self.any(6.0..16.0));
                self.sketch.shape(glow, |x, y| tile(x, y, radius, 1.0) / softness);
            }
            _ => self.sketch.shape(ink, outline),
        }
        if kind == 3 && self.chance(0.3) {
            self.sketch.shape(0.0, |x, y| (tile(x, y, radius, 1.0) + 0.06).abs() - 0.018);
        }
        if matches!(kind, 2 | 3) { tint * ink * 0.5 } else { ink }
    }

    /// A fold, a speck, an arrow that passes by, or the mark of a doubtful cell.
    pub(super) fn clutter(&mut self) {
        let (ink, (sin, cos), offset) =
            (self.any(-0.2..1.0), self.any(0.0..6.3).sin_cos(), self.any(0.0..0.5));
        let size = self.any(0.004..0.028).min(0.07 * self.finest);
        let (period, end) = (self.any(0.1..0.25), self.any(-1.0..0.4));
        let line = |x: f32, y: f32| ((x * cos + y * sin - offset).abs() - size).max(end + x * sin - y * cos);
        match self.rng.random_range(0..40) {
            0..3 => self.sketch.shape(ink, line),
            3 => self.sketch.shape(ink, |x, y| line(x, y).max(dashes(x * sin - y * cos, period))),
            4 | 5 => self.sketch.shape(ink, |x, y| tile(x - offset * cos, y - offset * sin, 2.0 * size, 1.0)),
            6 if !self.is_photo && self.finest > 0.33 => {
                let pose = self.pose([0.33f32.copysign(cos), 0.33f32.copysign(sin)], 0.2);
                self.print(QUESTION, 1.0, pose);
            }
            _ => {}
        }
    }
}
