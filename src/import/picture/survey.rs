//! Looking for a grid's lines where a projection says that they should be.

use std::array;

use super::projection::{Point, Projection, Sighting};
use super::pyramid::Level;
use crate::sudoku::Size;

/// How far to each side of its expected place a line is looked for, in steps.
const REACH: usize = 8;
const STEP: f32 = 1.0 / 40.0;
/// A change of grey across a line that is as likely noise as not.
const FAINT: f32 = 3.0;
/// A stroke with less evidence counts against a grid. It is low, since blur can wipe out every thin line.
const EVEN: f32 = 0.3;
const RUNNING_ON: f32 = 0.7;

/// One side of one cell.
#[derive(Clone, Copy)]
struct Stroke {
    /// From 0 to 1.
    evidence: f32,
    /// From where it was expected, in cells.
    offset: f32,
}

/// A square part of the lattice.
#[derive(Clone, Copy)]
pub struct Window {
    pub corner: [i32; 2],
    pub size: Size,
    /// The evidence of its strokes, beyond what chance would give.
    pub support: f32,
}

/// The strokes that run right and down from each lattice point of an area.
pub struct Survey {
    first: [i32; 2],
    last: [i32; 2],
    strokes: Vec<[Stroke; 2]>,
}

pub fn point([x, y]: [i32; 2]) -> Point {
    Point::new(x as f32, y as f32)
}

impl Stroke {
    /// What is out of the picture counts against a grid less than what is plainly not there.
    const UNSEEN: Self = Self { evidence: EVEN / 3.0, offset: 0.0 };

    /// A line or an edge has the same slope at the same offset all along, which print and noise do not.
    fn seen(level: Level, projection: &Projection, start: Point, along: Point) -> Self {
        let (from, to) = (projection.apply(start), projection.apply(start + along));
        let aside = projection.apply(start + along.yx() * STEP) - from;
        if !level.contains((from + to) / 2.0) {
            return Self::UNSEEN;
        }
        let profiles: [[f32; 2 * REACH + 1]; 4] = array::from_fn(|quarter| {
            let places = [0, 1, 2].map(|third| from.lerp(&to, 0.14 + 0.065 * (3 * quarter + third) as f32));
            array::from_fn(|step| {
                places.iter().map(|place| level.at(place + aside * (step as f32 - REACH as f32))).sum::<f32>()
                    / 3.0
            })
        });
        let (mut strongest, mut total, mut moment) = (0.0_f32, f32::EPSILON, 0.0);
        for step in 1..2 * REACH {
            let slopes = profiles.map(|profile| profile[step + 1] - profile[step - 1]);
            let (least, most) = slopes
                .into_iter()
                .fold((f32::MAX, f32::MIN), |(least, most), slope| (least.min(slope), most.max(slope)));
            let energy = least.max(-most).max(0.0).powi(2);
            (strongest, total, moment) =
                (strongest.max(energy), total + energy, moment + energy * (step as f32 - REACH as f32));
        }
        Self { evidence: strongest / (strongest + FAINT * FAINT), offset: moment / total * STEP }
    }
}

impl Survey {
    pub fn new(level: Level, projection: &Projection, first: [i32; 2], last: [i32; 2]) -> Self {
        let points = itertools::iproduct!(first[1]..=last[1], first[0]..=last[0]).map(|(y, x)| point([x, y]));
        let strokes = points
            .map(|start| [Point::x(), Point::y()].map(|along| Stroke::seen(level, projection, start, along)));
        Self { first, last, strokes: strokes.collect() }
    }

    fn strokes(&self, [x, y]: [i32; 2]) -> [Stroke; 2] {
        self.strokes[((y - self.first[1]) * (self.last[0] - self.first[0] + 1) + x - self.first[0]) as usize]
    }

    pub fn best_window(&self, sizes: &[Size]) -> Option<Window> {
        let windows = sizes.iter().flat_map(|&size| {
            let side = size.side() as i32;
            let corners = itertools::iproduct!(
                self.first[0] + 1..=self.last[0] - side,
                self.first[1] + 1..=self.last[1] - side
            );
            corners.map(move |(left, top)| Window {
                corner: [left, top],
                size,
                support: self.support([left, top], side),
            })
        });
        windows.max_by(|one, other| one.merit().total_cmp(&other.merit()))
    }

    fn support(&self, [left, top]: [i32; 2], side: i32) -> f32 {
        let evidence = |(line, along)| {
            [
                self.strokes([left + along, top + line])[0].evidence,
                self.strokes([left + line, top + along])[1].evidence,
            ]
        };
        let within = itertools::iproduct!(0..=side, 0..side).flat_map(evidence).map(|seen| seen - EVEN);
        // Lines that plainly run on show that this is only part of a grid.
        let beyond = itertools::iproduct!(0..=side, [-1, side])
            .flat_map(evidence)
            .map(|seen| (seen - RUNNING_ON).max(0.0));
        within.sum::<f32>() - 2.0 * beyond.sum::<f32>()
    }

    /// The mean evidence of the strokes that cross a column of a window, and of those that cross a row.
    fn bands(&self, window: Window, along: i32) -> [f32; 2] {
        let ([left, top], side) = (window.corner, window.size.side() as i32);
        let mean = |stroke: &dyn Fn(i32) -> Stroke| {
            (0..=side).map(|line| stroke(line).evidence).sum::<f32>() / (side + 1) as f32
        };
        [
            mean(&|line| self.strokes([left + along, top + line])[0]),
            mean(&|line| self.strokes([left + line, top + along])[1]),
        ]
    }

    pub fn evenness(&self, window: Window) -> f32 {
        let bands = (0..window.size.side() as i32).flat_map(|along| self.bands(window, along));
        bands.fold(1.0, f32::min) / window.clarity()
    }

    /// Whether a window is a whole grid: neither part of a larger one, nor a smaller one with its margin.
    /// On one side lines may run on, as they do into a number pad.
    pub fn is_complete(&self, window: Window) -> bool {
        let side = window.size.side() as i32;
        let [mut outermost, beyond] = [[0, side - 1], [-1, side]]
            .map(|ends| ends.into_iter().flat_map(|along| self.bands(window, along)));
        outermost.all(|seen| seen > 0.3 * window.clarity())
            && beyond.filter(|&seen| seen > RUNNING_ON).count() < 2
    }

    /// Where the lines of a window really cross, row by row.
    pub fn crossings(
        &self,
        projection: &Projection,
        Window { corner: [left, top], size, .. }: Window,
    ) -> Vec<Sighting> {
        let side = size.side() as i32;
        let crossing = |(y, x): (i32, i32)| {
            let mean = |strokes: [Stroke; 2]| {
                let weight: f32 = strokes.iter().map(|stroke| stroke.evidence.powi(2)).sum();
                (
                    strokes.iter().map(|stroke| stroke.offset * stroke.evidence.powi(2)).sum::<f32>()
                        / (weight + 0.1),
                    weight,
                )
            };
            let beside = |place: i32| [(place - 1).max(0), place.min(side - 1)];
            let (down, one) = mean(beside(x).map(|x| self.strokes([left + x, top + y])[0]));
            let (across, other) = mean(beside(y).map(|y| self.strokes([left + x, top + y])[1]));
            let expected = point([left + x, top + y]);
            (expected, projection.apply(expected + Point::new(across, down)), one.min(other) + 0.02)
        };
        itertools::iproduct!(0..=side, 0..=side).map(crossing).collect()
    }
}

impl Window {
    /// A whole grid beats part of it, and a clear grid beats a larger one that takes in its surroundings.
    pub fn merit(self) -> f32 {
        self.support * self.clarity().powi(2)
    }

    /// From 0 to 1: how much of its lines was seen.
    pub fn clarity(self) -> f32 {
        EVEN + self.support / (2 * self.size.side() * (self.size.side() + 1)) as f32
    }
}
