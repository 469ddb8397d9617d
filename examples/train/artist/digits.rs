//! What stands in the middle of a cell.

use std::f32::consts::FRAC_PI_2;

use rand::RngExt;
use sudoku_bot::internals::OTHER;

use super::{Artist, Mark};
use crate::fonts::CROSS;
use crate::pen;
use crate::sketch::tile;

impl Artist<'_> {
    fn large(&mut self, class: usize, symbol: usize, quarters: u8, height: f32) -> Mark {
        let ink = self.backdrop();
        let middle = [self.any(-0.04..0.04), self.any(-0.06..0.06)];
        let mut pose = self.pose(middle, height);
        pose.turn += f32::from(quarters) * FRAC_PI_2;
        self.print(symbol, ink, pose);
        self.finest = height;
        self.mark(class, pose, Some(self.font.weight * pose.stretch.sqrt()))
    }

    fn usual_height(&mut self) -> f32 {
        if self.chance(0.7) { self.any(0.36..0.6) } else { self.any(0.33..0.78) }
    }

    pub fn printed_digit(&mut self) -> Mark {
        let digit = self.rng.random_range(1..=9);
        let is_small = !self.is_photo && self.chance(0.25);
        let height = if is_small { self.any(0.13..0.36) } else { self.usual_height() };
        self.large(digit, digit - 1, 0, height)
    }

    /// Perhaps over the notes that led to it, or over what an eraser left.
    pub fn handwritten_digit(&mut self) -> Mark {
        let ink = self.backdrop() * self.any(0.7..1.0);
        if self.chance(0.25) {
            // Some people count with dots.
            for _ in 0..self.rng.random_range(1..5) {
                let ([left, top], radius) = ([(); 2].map(|()| self.any(-0.42..0.42)), self.any(0.01..0.035));
                self.sketch.shape(ink, |x, y| tile(x - left, y - top, radius, 1.0));
            }
        }
        if self.chance(0.15) {
            self.handwritten_notes(ink, 0.3);
        }
        if self.chance(0.08) {
            let trace = ink * self.any(0.1..0.3);
            self.write_large(trace);
        }
        self.write_large(ink)
    }

    fn write_large(&mut self, ink: f32) -> Mark {
        let (digit, height) = (self.rng.random_range(1..=9), self.any(0.14..0.44) + self.any(0.14..0.46));
        let middle = [self.any(-0.08..0.08), self.any(-0.06..0.06)].map(|near| near + self.any(-0.07..0.07));
        self.write(digit, ink, middle, height)
    }

    /// A letter, a digit that is not upright, or a scribble.
    pub fn other(&mut self) -> Mark {
        let height = self.usual_height();
        if self.is_photo && self.chance(0.06) {
            let (pose, ink) = (self.pose([0.0; 2], height), self.any(0.4..1.2));
            self.sketch.glyph(ink, &pen::scribble(self.rng), pose);
            return self.mark(OTHER, pose, None);
        }
        loop {
            let symbol =
                if self.chance(0.85) { self.rng.random_range(0..9) } else { self.rng.random_range(9..CROSS) };
            let quarters = self.rng.random_range(u8::from(symbol < 9)..4);
            // On their heads, these are digits still.
            if quarters != 2 || ![1, 6, 8, 9].contains(&(symbol + 1)) {
                return self.large(OTHER, symbol, quarters, height);
            }
        }
    }

    /// Some programs cross out a cell that no digit can fill.
    pub fn cross(&mut self) {
        let height = self.usual_height();
        self.large(0, CROSS, 0, height);
    }
}
