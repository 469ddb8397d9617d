//! A grey picture at each halving of its size, so that a cell can be read at the scale that suits it.

use image::GrayImage;
use itertools::{Itertools, izip};

use super::projection::Point;

/// A picture with fewer is not halved again.
const FEWEST_PIXELS: usize = 60_000;

pub struct Pyramid {
    /// The largest first.
    images: Vec<GrayImage>,
    /// How many of the picture's pixels one of the largest's spans.
    pixel: u32,
}

/// One of the sizes. Places are always in pixels of the picture.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub image: &'a GrayImage,
    /// How many of the picture's pixels one of its own spans.
    pub pixel: f32,
}

impl Pyramid {
    pub fn new(image: GrayImage, pixel: u32) -> Self {
        let smaller = |image: &GrayImage| {
            (image.len() >= FEWEST_PIXELS && image.width().min(image.height()) > 1).then(|| halved(image))
        };
        Self { images: std::iter::successors(Some(image), smaller).collect(), pixel }
    }

    pub fn levels(&self) -> impl DoubleEndedIterator<Item = Level<'_>> {
        self.images
            .iter()
            .enumerate()
            .map(|(index, image)| Level { image, pixel: (self.pixel << index) as f32 })
    }

    /// The smallest in which a length still has so many pixels.
    pub fn level_for(&self, length: f32, pixels: f32) -> Level<'_> {
        self.levels()
            .rfind(|level| length / level.pixel >= pixels)
            .unwrap_or(Level { image: &self.images[0], pixel: self.pixel as f32 })
    }
}

fn halved(image: &GrayImage) -> GrayImage {
    let mut half = GrayImage::new(image.width() / 2, image.height() / 2);
    let (rows, width) = (image.chunks_exact(image.width() as usize), half.width() as usize);
    for (row, (upper, lower)) in half.chunks_exact_mut(width).zip(rows.tuples()) {
        for (level, [a, b], [c, d]) in izip!(row, upper.as_chunks().0, lower.as_chunks().0) {
            *level = (([a, b, c, d].map(|&level| u16::from(level)).iter().sum::<u16>() + 2) / 4) as u8;
        }
    }
    half
}

impl Level<'_> {
    #[inline]
    pub fn at(self, place: Point) -> f32 {
        between(self.image, self.fixed(place))
    }

    /// The levels at even steps along a straight line.
    pub fn along(self, start: Point, step: Point) -> impl Iterator<Item = f32> {
        let [start, step] = [start, step].map(|point| self.fixed(point));
        (0..).map(move |count| between(self.image, [start[0] + count * step[0], start[1] + count * step[1]]))
    }

    /// In 65,536ths of its own pixels, since whole numbers are much faster to split and to clamp.
    fn fixed(self, point: Point) -> [i64; 2] {
        [point.x, point.y].map(|length| i64::from((length / self.pixel * 1024.0) as i32) << 6)
    }

    pub fn contains(self, place: Point) -> bool {
        let (width, height) =
            (self.image.width() as f32 * self.pixel, self.image.height() as f32 * self.pixel);
        (0.0..width).contains(&place.x) && (0.0..height).contains(&place.y)
    }
}

/// Between the four nearest pixels. Past the edge, the picture goes on as it ends.
#[inline]
fn between(image: &GrayImage, [x, y]: [i64; 2]) -> f32 {
    let split = |place: i64, length: u32| {
        let place = (place - (1 << 15)).max(0).min((i64::from(length) - 1) << 16);
        let before = (place >> 16) as usize;
        (before, (before + 1).min(length as usize - 1), (place >> 8) as i32 & 255)
    };
    let ((left, right, across), (top, bottom, down)) = (split(x, image.width()), split(y, image.height()));
    let row = |y: usize| {
        let level = |x: usize| i32::from(image.as_raw()[y * image.width() as usize + x]);
        level(left) * (256 - across) + level(right) * across
    };
    (row(top) * (256 - down) + row(bottom) * down) as f32 / 65_536.0
}
