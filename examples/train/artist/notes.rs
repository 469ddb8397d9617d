//! Pencil marks, in each of the ways that apps and people set them out.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use sudoku_bot::internals::OTHER;

use super::{Artist, Mark};
use crate::fonts::MARKS;
use crate::sketch::tile;

/// The corners and then the sides, in the order that they are filled.
const EDGES: [[f32; 2]; 8] =
    [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0], [0.0, -1.0], [0.0, 1.0], [-1.0, 0.0], [1.0, 0.0]];

/// A digit and where it goes.
type Spot = (usize, [f32; 2]);

impl Artist<'_> {
    pub fn notes(&mut self) -> Vec<Mark> {
        let ink = if self.chance(0.4) { self.backdrop() } else { self.any(0.4..1.2) } * self.any(0.6..1.0);
        if self.is_photo && self.chance(0.8) {
            return self.handwritten_notes(ink, 0.0);
        }
        let height = if self.chance(0.6) { self.any(0.13..0.24) } else { self.any(0.105..0.31) };
        let spots = match self.rng.random_range(0..20) {
            0..12 => self.table(height),
            12..17 => self.lines(height),
            17..19 => self.corners(height, 8),
            _ => [self.corners(height, 4), self.line(height, 0.0, None)].concat(),
        };
        self.finest = height;
        let is_motley = self.chance(0.12);
        let note = |(digit, middle)| {
            let ink = if is_motley { ink * self.any(0.4..1.3) } else { ink };
            self.note(digit, middle, height, ink)
        };
        spots.into_iter().map(note).collect()
    }

    /// None is nearer to the middle than `clear`.
    pub fn handwritten_notes(&mut self, ink: f32, clear: f32) -> Vec<Mark> {
        let height = self.any(0.2..0.38);
        let spots = match self.rng.random_range(0..4) {
            0 if height < 0.27 => self.table(height),
            0 | 1 => {
                let top = height * self.any(0.6..0.9) - 0.5;
                self.line(height * 1.15, top, None)
            }
            _ => {
                let (count, reach) = (self.rng.random_range(1..=3), 0.5 - height * self.any(0.6..0.85));
                let corners = EDGES[..4].sample(self.rng, count).collect::<Vec<_>>();
                self.digits(count)
                    .into_iter()
                    .zip(corners)
                    .map(|(digit, at)| (digit, at.map(|at| at * reach)))
                    .collect()
            }
        };
        let spots = spots.into_iter().filter(|(_, [x, y])| x.abs().max(y.abs()) >= clear);
        let note = |(digit, middle): Spot| {
            let (middle, height) =
                (middle.map(|at| at + self.any(-0.025..0.025)), height * self.any(0.88..1.1));
            self.write(digit, ink, middle, height)
        };
        spots.map(note).collect()
    }

    /// In rising order.
    fn digits(&mut self, count: usize) -> Vec<usize> {
        let mut digits = (1..=9).sample(self.rng, count);
        digits.sort_unstable();
        digits
    }

    /// Often each digit has its own place, but the network must not count on that.
    fn table(&mut self, height: f32) -> Vec<Spot> {
        let shapes = [(3, 3), (3, 3), (3, 3), (3, 3), (3, 3), (3, 3), (3, 2), (2, 2)];
        let (across, down) = shapes[self.rng.random_range(0..shapes.len())];
        let pitch = self.any((height * 1.08).clamp(0.21, 0.33)..0.345);
        let pitches = [pitch * self.any(0.8..1.15).min(1.0), pitch];
        let (share, is_in_order) = (self.any(0.1..0.95), self.chance(0.4));
        let along = |place: usize, of: usize, pitch: f32| {
            (place as f32 - (of - 1) as f32 / 2.0) * pitch * if of == 2 { 1.4 } else { 1.0 }
        };
        let spot = |index: usize| {
            let digit = if is_in_order { index + 1 } else { self.rng.random_range(1..=9) };
            let middle = [along(index % across, across, pitches[0]), along(index / across, down, pitches[1])];
            self.chance(share.into()).then_some((digit, middle))
        };
        (0..across * down).filter_map(spot).collect()
    }

    /// One or two: at the top, in the middle or at the bottom.
    fn lines(&mut self, height: f32) -> Vec<Spot> {
        let (count, gap) = (if self.chance(0.25) { 2 } else { 1 }, height * self.any(1.2..1.5));
        let room = (0.44 - (height + gap * (count - 1) as f32) / 2.0).max(0.0);
        let middle = room * self.any(0.6..1.0) * [-1.0, 0.0, 0.0, 1.0][self.rng.random_range(0..4)];
        let left = self.chance(0.3).then(|| self.any(-0.45..-0.35));
        let row = |row| self.line(height, middle + gap * (row as f32 - (count - 1) as f32 / 2.0), left);
        (0..count).flat_map(row).collect()
    }

    /// It is centred, unless it has a left end.
    fn line(&mut self, height: f32, y: f32, left: Option<f32>) -> Vec<Spot> {
        let pitch = height * if self.chance(0.75) { self.any(0.68..0.9) } else { self.any(0.9..1.3) };
        let count = self.rng.random_range(1..=((0.88 / pitch) as usize).clamp(1, 7));
        let left = left.unwrap_or(-pitch * count as f32 / 2.0);
        let spot = |(index, digit)| (digit, [left + pitch * (index as f32 + 0.5), y]);
        self.digits(count).into_iter().enumerate().map(spot).collect()
    }

    fn corners(&mut self, height: f32, most: usize) -> Vec<Spot> {
        let count = self.rng.random_range(1..=most).min(self.rng.random_range(1..=8));
        let reach = [(); 2].map(|()| self.any(0.39..0.46) - height / 2.0);
        let spot = |(digit, [x, y]): Spot| (digit, [x * reach[0], y * reach[1]]);
        self.digits(count).into_iter().zip(EDGES).map(spot).collect()
    }

    /// Perhaps on a disc or a square, as trainers point one out.
    fn note(&mut self, digit: usize, middle: [f32; 2], height: f32, mut ink: f32) -> Mark {
        if self.chance(0.09) {
            let (radius, roundness) =
                (height * self.any(0.58..0.8), if self.chance(0.6) { 1.0 } else { 0.1 });
            let outline = |x: f32, y: f32| tile(x - middle[0], y - middle[1], radius, roundness);
            let (tint, strong) = (ink * self.any(0.15..0.7), ink * self.any(0.8..1.6));
            match self.rng.random_range(0..6) {
                0 => self.sketch.shape(ink, |x, y| outline(x, y).abs() - 0.008),
                1 | 2 => {
                    self.sketch.shape(strong, outline);
                    ink = 0.0;
                }
                _ => {
                    self.sketch.shape(tint, outline);
                    ink = tint + ink * self.any(0.5..1.2);
                }
            }
        }
        let is_digit = self.chance(0.985);
        let symbol = if is_digit { digit - 1 } else { self.rng.random_range(9..MARKS) };
        let pose = self.pose(middle, height);
        self.print(symbol, ink, pose);
        self.mark(if is_digit { digit } else { OTHER }, pose, Some(self.font.weight))
    }
}
