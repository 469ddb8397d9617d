//! Finding the grid: each cluster of tiles is a guess, which the lines around it correct or refute.

use std::ops::Range;

use imageproc::filter::box_filter;

use super::patch::{Patch, SIDE, SPAN};
use super::projection::{Point, Projection, Sighting};
use super::pyramid::Pyramid;
use super::survey::{Survey, point};
use super::tiles;
use crate::sudoku::{Cell, Size};

/// Larger sizes of the picture show no more of a grid, and take longer.
const LONGEST_SIDE: u32 = 1700;
/// In grey levels: dark lines and light ones, plain and faint.
const CONTRASTS: [i16; 4] = [5, -5, 2, -2];
const CLUSTERS_TRIED: usize = 3;
/// What a cluster of so many tiles may be: how many cells wide each tile is, and of which sizes of grid.
const GUESSES: [(Range<usize>, f32, &[Size]); 3] =
    [(3..usize::MAX, 1.0, &Size::ALL), (1..13, 3.0, &[Size::Nine]), (2..5, 2.0, &[Size::Four])];
const ROUNDS: usize = 3;
/// A 9x9 this clear ends the search.
const CLEAR: f32 = 0.8;

pub struct Frame {
    pub size: Size,
    /// From 0 to 1: how much of its lines was seen.
    pub clarity: f32,
    /// A whole grid beats part of one, and a puzzle beats the small solution printed beside it.
    merit: f32,
    /// Row by row. Each is where it was seen, so that the cells follow a bent page.
    crossings: Vec<Point>,
}

pub fn frame(pyramid: &Pyramid) -> Option<Frame> {
    let mut best: Option<Frame> = None;
    for level in pyramid
        .levels()
        .rev()
        .take_while(|level| level.image.width().max(level.image.height()) <= LONGEST_SIDE)
    {
        let surroundings = box_filter(level.image, 4, 4);
        for contrast in CONTRASTS {
            for cluster in tiles::clusters(level, &surroundings, contrast).iter().take(CLUSTERS_TRIED) {
                let to_beat = best.as_ref().map_or(0.0, |best| best.merit);
                let guesses = GUESSES.iter().filter(|(tiles, ..)| tiles.contains(&cluster.len()));
                let frames = guesses.filter_map(|&(_, cells, sizes)| {
                    follow(pyramid, &cluster.sightings(cells), sizes, to_beat)
                });
                best = best.into_iter().chain(frames).max_by(|one, other| one.merit.total_cmp(&other.merit));
            }
            if best.as_ref().is_some_and(|best| best.size == Size::Nine && best.clarity > CLEAR) {
                return best;
            }
        }
    }
    best
}

/// Each round finds the lines near the projection's, and fits the next projection to those.
fn follow(pyramid: &Pyramid, sightings: &[Sighting], sizes: &[Size], to_beat: f32) -> Option<Frame> {
    let mut projection = Projection::fitted(sightings)?;
    let middle =
        (sightings.iter().map(|sighting| sighting.0).sum::<Point>() / sightings.len() as f32).map(f32::round);
    let pitch = projection.pitch(middle);
    let best_possible = 126.0 * pitch;
    if pitch < 12.0 || best_possible < to_beat {
        return None;
    }
    let level = pyramid.level_for(pitch, 24.0);
    let mut area = [-8, 8].map(|reach| [middle.x as i32 + reach, middle.y as i32 + reach]);
    let mut frame = None;
    for round in 0..ROUNDS {
        let survey = Survey::new(level, &projection, area[0], area[1]);
        let window = survey
            .best_window(sizes)
            .filter(|window| window.support > if round == 0 { -3.0 } else { 0.0 })?;
        let (crossings, side) = (survey.crossings(&projection, window), window.size.side() as i32);
        projection = Projection::fitted(&crossings)?;
        area = [side - 10, 10].map(|reach| window.corner.map(|start| start + reach));
        let merit = window.support * projection.pitch(point(window.corner).add_scalar(side as f32 / 2.0));
        frame = Some(Frame {
            size: window.size,
            clarity: window.clarity(),
            merit,
            crossings: crossings.iter().map(|crossing| crossing.1).collect(),
        });
    }
    frame
}

impl Frame {
    /// False if the picture cuts off cells, whose digits would then be lost in silence.
    pub fn is_whole(&self, pyramid: &Pyramid) -> bool {
        let diagonals = self.crossings.iter().zip(&self.crossings[self.size.side() + 2..]).enumerate();
        let mut middles = diagonals
            .filter(|(index, _)| index % (self.size.side() + 1) < self.size.side())
            .map(|(_, (one, other))| (one + other) / 2.0);
        middles.all(|middle| pyramid.levels().all(|level| level.contains(middle)))
    }

    pub fn patch(&self, pyramid: &Pyramid, cell: Cell) -> Patch {
        let corner = |down, across| {
            self.crossings[(cell.row() + down) * (self.size.side() + 1) + cell.column() + across]
        };
        let level = pyramid.level_for((corner(0, 1) - corner(0, 0)).norm(), 28.0);
        let share = |half_pixel: usize| ((half_pixel as f32 + 0.5) / (2 * SIDE) as f32 - 0.5) * SPAN + 0.5;
        let at = |x, y| {
            level.at(corner(0, 0)
                .lerp(&corner(0, 1), share(x))
                .lerp(&corner(1, 0).lerp(&corner(1, 1), share(x)), share(y)))
        };
        Patch::from_fn(|x, y| {
            (at(2 * x, 2 * y) + at(2 * x + 1, 2 * y + 1) + at(2 * x + 1, 2 * y) + at(2 * x, 2 * y + 1)) / 4.0
        })
    }
}
