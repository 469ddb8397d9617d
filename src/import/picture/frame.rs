//! Where a grid is in a picture, and cutting its cells out.

use super::patch::{Cut, Patch};
use super::projection::Point;
use super::pyramid::{Level, Pyramid};
use crate::sudoku::{Cell, Size};

#[derive(Clone)]
pub struct Frame {
    pub size: Size,
    /// From 0 to 1: how much of its lines was seen.
    pub clarity: f32,
    /// Grows with its size too, so that a puzzle beats the small solution printed beside it.
    pub merit: f32,
    /// How much of the lines was seen in the worst row or column, next to the whole.
    pub evenness: f32,
    pub is_complete: bool,
    /// Row by row. Each is where it was seen, so that the cells follow a bent page.
    pub crossings: Vec<Point>,
}

impl Frame {
    /// An uneven one may be a grid's lower rows and the keypad under them.
    pub fn is_clear(&self) -> bool {
        self.size == Size::Nine && self.clarity > 0.75 && self.evenness > 0.65
    }

    /// Whether it takes up so much of the picture that no larger grid has room beside it.
    pub fn fills(&self, level: Level) -> bool {
        let [width, height] =
            [level.image.width(), level.image.height()].map(|side| side as f32 * level.pixel);
        let side = (self.crossings[self.size.side()] - self.crossings[0]).norm();
        side > 0.5 * width.max(height) || side > 0.85 * width.min(height)
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        let tolerance = 0.1 * (self.crossings[1] - self.crossings[0]).norm();
        self.size == other.size
            && self
                .crossings
                .iter()
                .zip(&other.crossings)
                .all(|(one, other)| (one - other).norm() < tolerance)
    }

    /// False if it is part of a larger grid, or if the picture cuts off cells, whose digits would then be lost in silence.
    pub fn is_whole(&self, pyramid: &Pyramid) -> bool {
        let diagonals = self.crossings.iter().zip(&self.crossings[self.size.side() + 2..]).enumerate();
        let mut middles = diagonals
            .filter(|(index, _)| index % (self.size.side() + 1) < self.size.side())
            .map(|(_, (one, other))| (one + other) / 2.0);
        self.is_complete && middles.all(|middle| pyramid.levels().all(|level| level.contains(middle)))
    }

    /// Numbered as if the picture had been turned by a quarter, clockwise.
    pub fn turned(&self) -> Self {
        Self { crossings: turned(&self.crossings), ..*self }
    }

    /// With as many pixels from the pyramid as the patch has, or a few more.
    pub fn patch(&self, cell: Cell, pyramid: &Pyramid, cut: Cut) -> Patch {
        let [a, b, c, d] = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, across)| {
            self.crossings[(cell.row() + down) * (self.size.side() + 1) + cell.column() + across]
        });
        let level = pyramid.level_for((b - a).norm(), 0.96 / cut.pixel());
        let mut levels = vec![0.0; cut.side * cut.side];
        // Each pixel is the mean of two points on its diagonal.
        for (y, row) in levels.chunks_exact_mut(cut.side).enumerate() {
            for part in [0.3, 0.7] {
                let down = cut.place(y as f32 + part) + 0.5;
                let (left, right) = (a.lerp(&c, down), b.lerp(&d, down));
                let seen =
                    level.along(left.lerp(&right, cut.place(part) + 0.5), (right - left) * cut.pixel());
                row.iter_mut().zip(seen).for_each(|(level, seen)| *level += seen / 2.0);
            }
        }
        Patch { cut, levels }
    }
}

/// A square of things in reading order, turned by a quarter, clockwise.
pub fn turned<T: Copy>(square: &[T]) -> Vec<T> {
    let side = square.len().isqrt();
    (0..square.len()).map(|index| square[(side - 1 - index % side) * side + index / side]).collect()
}
