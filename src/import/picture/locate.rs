//! Finding the grid: each cluster of tiles is a guess, which the lines around it correct or refute.

use std::ops::Range;

use imageproc::filter::box_filter;
use itertools::Itertools;

use super::frame::Frame;
use super::projection::{Point, Projection, Sighting};
use super::pyramid::{Level, Pyramid};
use super::survey::{Survey, point};
use super::tiles;
use crate::sudoku::Size;

/// A size of the picture with more pixels shows no more of a grid.
const MAX_WORKING_PIXELS: u32 = 2_500_000;
pub const SHORTEST_SIDE: u32 = 48;
/// In grey levels: dark lines and light ones, plain and faint.
const CONTRASTS: [i16; 4] = [5, -5, 2, -2];
const CLUSTERS_TRIED: usize = 3;
/// What a cluster of so many tiles may be: how many cells wide and high each tile is, and of which sizes of grid.
const GUESSES: [(Range<usize>, [f32; 2], &[Size]); 4] = [
    (3..usize::MAX, [1.0, 1.0], &Size::ALL),
    (1..13, [3.0, 3.0], &[Size::Nine]),
    (3..7, [3.0, 2.0], &[Size::Six]),
    (2..5, [2.0, 2.0], &[Size::Four]),
];
const ROUNDS: usize = 4;

/// The sizes of the picture that are worth searching, the smallest first.
pub fn levels(pyramid: &Pyramid) -> impl Iterator<Item = Level<'_>> {
    let is_useful = |(width, height): (u32, u32)| {
        width * height <= MAX_WORKING_PIXELS && width.min(height) >= SHORTEST_SIDE
    };
    pyramid.levels().rev().filter(move |level| is_useful(level.image.dimensions()))
}

/// The most bytes that searching a picture takes. A chequered one, in which every pixel is a patch of its
/// own, was measured at 32 for each pixel searched.
pub fn memory(mut pixels: usize) -> usize {
    while pixels > MAX_WORKING_PIXELS as usize {
        pixels /= 4;
    }
    pixels * 33
}

/// The same grid may come many times.
pub fn frames(pyramid: &Pyramid, level: Level) -> impl Iterator<Item = Frame> {
    let surroundings = box_filter(level.image, 4, 4);
    let clusters = CONTRASTS.into_iter().flat_map(move |contrast| {
        tiles::clusters(level, &surroundings, contrast).into_iter().take(CLUSTERS_TRIED)
    });
    clusters.flat_map(move |cluster| {
        let guesses = GUESSES.into_iter().filter(|(tiles, ..)| tiles.contains(&cluster.len()));
        let frames =
            guesses.filter_map(|(_, cells, sizes)| follow(pyramid, &cluster.sightings(cells.into()), sizes));
        frames.sorted_by(|one, other| other.merit.total_cmp(&one.merit))
    })
}

/// Each round finds the lines near the projection's, and fits the next projection to those.
fn follow(pyramid: &Pyramid, sightings: &[Sighting], sizes: &[Size]) -> Option<Frame> {
    let mut projection = Projection::fitted(sightings)?;
    let middle =
        (sightings.iter().map(|sighting| sighting.0).sum::<Point>() / sightings.len() as f32).map(f32::round);
    let pitch = projection.pitch(middle);
    if pitch < 12.0 {
        return None;
    }
    let level = pyramid.level_for(pitch, 24.0);
    let mut area = [-9, 8].map(|reach| [middle.x as i32 + reach, middle.y as i32 + reach]);
    let mut frame = None;
    for round in 0..ROUNDS {
        let survey = Survey::new(level, &projection, area[0], area[1]);
        let window = survey
            .best_window(sizes)
            .filter(|window| window.support > if round == 0 { -3.0 } else { 0.0 })?;
        let (crossings, side) = (survey.crossings(&projection, window), window.size.side() as i32);
        projection = Projection::fitted(&crossings)?;
        area = [side - 11, 10].map(|reach| window.corner.map(|start| start + reach));
        let merit = window.merit() * projection.pitch(point(window.corner).add_scalar(side as f32 / 2.0));
        frame = Some(Frame {
            size: window.size,
            clarity: window.clarity(),
            merit,
            evenness: survey.evenness(window),
            is_complete: survey.is_complete(window),
            crossings: crossings.iter().map(|crossing| crossing.1).collect(),
        });
    }
    frame
}
