//! The first sign of a grid: squarish regions of plain ground, and those that lie side by side.

use image::{GrayImage, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};

use super::projection::{Point, Sighting};
use super::pyramid::Level;

const SHORTEST_SIDE: f32 = 7.0;
/// The largest count. Linking them takes time by the square of their number.
const MAX_TILES: usize = 600;
/// Clockwise from the top left.
const CORNERS: [[f32; 2]; 4] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];

/// A cell, or a whole box whose thin lines do not show.
#[derive(Clone, Copy)]
struct Tile {
    middle: Point,
    across: Point,
    down: Point,
}

/// Tiles that lie in rows and columns, each with the lattice point of its top left corner.
pub struct Cluster(Vec<(Point, Tile)>);

/// The largest first. A pixel is part of a line if it is darker than `surroundings` by `contrast`, or
/// for a negative one, lighter.
pub fn clusters(level: Level, surroundings: &GrayImage, contrast: i16) -> Vec<Cluster> {
    let mut ground = level.image.clone();
    for (pixel, &around) in ground.iter_mut().zip(surroundings.iter()) {
        *pixel = u8::from((i16::from(around) - i16::from(*pixel)) * contrast.signum() < contrast.abs());
    }
    let mut tiles = tiles(&ground, level.pixel);
    tiles.sort_by(|one, other| one.area().total_cmp(&other.area()));
    tiles.drain(..tiles.len().saturating_sub(MAX_TILES));

    let mut clusters = Vec::new();
    while let Some(first) = tiles.pop() {
        let (mut members, mut next) = (vec![(Point::zeros(), first)], 0);
        while let Some(&(place, tile)) = members.get(next) {
            tiles.retain(|other| {
                tile.step_to(other).map(|step| members.push((place + step, *other))).is_none()
            });
            next += 1;
        }
        clusters.push(Cluster(members));
    }
    clusters.sort_by(|one, other| other.area().total_cmp(&one.area()));
    clusters
}

fn tiles(ground: &GrayImage, pixel: f32) -> Vec<Tile> {
    /// Its area, and its farthest pixel toward each corner, with how far that is.
    type Region = (f32, [(f32, Point); 4]);
    let labels = connected_components(ground, Connectivity::Four, Luma([0]));
    let mut regions: Vec<Region> = vec![
        (0.0, [(f32::MIN, Point::zeros()); 4]);
        labels.iter().max().map_or(0, |&last| last as usize + 1)
    ];
    for (row, y) in labels.chunks(ground.width() as usize).zip(0..) {
        let mut left = 0.0;
        for run in row.chunk_by(PartialEq::eq) {
            let ((area, corners), length) = (&mut regions[run[0] as usize], run.len() as f32);
            for (farthest, [across, down]) in corners.iter_mut().zip(CORNERS) {
                let point = Point::new(left + length * across.max(0.0), y as f32 + down.max(0.0));
                if across * point.x + down * point.y > farthest.0 {
                    *farthest = (across * point.x + down * point.y, point);
                }
            }
            (*area, left) = (*area + length, left + length);
        }
    }
    let tile = |(area, corners): Region| {
        let [a, b, c, d] = corners.map(|(_, point)| point * pixel);
        let tile = Tile {
            middle: (a + b + c + d) / 4.0,
            across: (b - a + c - d) / 2.0,
            down: (d - a + c - b) / 2.0,
        };
        let (width, height) = (tile.across.norm(), tile.down.norm());
        let is_square = (0.6..1.67).contains(&(width / height))
            && (a + c - b - d).norm() < 0.3 * width
            && tile.across.dot(&tile.down).abs() < 0.35 * width * height;
        (is_square
            && width >= SHORTEST_SIDE * pixel
            && (0.45..1.3).contains(&(area * pixel * pixel / tile.area())))
        .then_some(tile)
    };
    regions.into_iter().skip(1).filter(|&(area, _)| area > 20.0).filter_map(tile).collect()
}

impl Tile {
    fn area(&self) -> f32 {
        self.across.perp(&self.down)
    }

    /// To a tile of the same size that touches it, at a side or a corner.
    fn step_to(&self, other: &Self) -> Option<Point> {
        let gap = other.middle - self.middle;
        let step = Point::new(gap.perp(&self.down), self.across.perp(&gap)) / self.area();
        let is_whole = |length: &f32| length.abs() < 0.22 || (0.95..1.65).contains(&length.abs());
        let is_neighbour = step.iter().all(is_whole)
            && step.amax() > 0.5
            && (0.68..1.47).contains(&(other.area() / self.area()));
        is_neighbour.then(|| step.map(|length| length.clamp(-1.0, 1.0).round()))
    }
}

impl Cluster {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    fn area(&self) -> f32 {
        self.0.iter().map(|(_, tile)| tile.area()).sum()
    }

    /// If each tile is so many cells wide and high. Middles count for more than corners, which lines eat into.
    pub fn sightings(&self, cells: Point) -> Vec<Sighting> {
        let sightings = self.0.iter().flat_map(|&(place, Tile { middle, across, down })| {
            let centre = place.add_scalar(0.5);
            let corner = move |[x, y]: [f32; 2]| {
                (
                    (centre + Point::new(x, y) * 0.46).component_mul(&cells),
                    middle + (across * x + down * y) / 2.0,
                    0.03,
                )
            };
            CORNERS.map(corner).into_iter().chain([(centre.component_mul(&cells), middle, 1.0)])
        });
        sightings.collect()
    }
}
