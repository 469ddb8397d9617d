//! A grey picture at each halving of its size, so that a cell can be read at the scale that suits it.

use image::{GrayImage, Luma};

/// A picture with fewer is not halved again.
const FEWEST_PIXELS: usize = 60_000;

/// The largest first.
pub struct Pyramid(Vec<GrayImage>);

/// One of the sizes. Places are always in pixels of the largest.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub image: &'a GrayImage,
    /// How many of the largest's pixels one of its own spans.
    pub pixel: f32,
}

impl Pyramid {
    pub fn new(image: GrayImage) -> Self {
        let smaller = |image: &GrayImage| {
            (image.len() >= FEWEST_PIXELS && image.width().min(image.height()) > 1).then(|| halved(image))
        };
        Self(std::iter::successors(Some(image), smaller).collect())
    }

    pub fn levels(&self) -> impl DoubleEndedIterator<Item = Level<'_>> {
        self.0.iter().enumerate().map(|(index, image)| Level { image, pixel: (1 << index) as f32 })
    }

    /// The smallest in which a length still has so many pixels.
    pub fn level_for(&self, length: f32, pixels: f32) -> Level<'_> {
        self.levels()
            .rfind(|level| length / level.pixel >= pixels)
            .unwrap_or(Level { image: &self.0[0], pixel: 1.0 })
    }
}

fn halved(image: &GrayImage) -> GrayImage {
    GrayImage::from_fn(image.width() / 2, image.height() / 2, |x, y| {
        let level = |dx, dy| u16::from(image[(2 * x + dx, 2 * y + dy)].0[0]);
        Luma([((level(0, 0) + level(1, 0) + level(0, 1) + level(1, 1) + 2) / 4) as u8])
    })
}

impl Level<'_> {
    pub fn at(self, place: nalgebra::Vector2<f32>) -> f32 {
        sample(self.image, place.x / self.pixel, place.y / self.pixel)
    }

    pub fn contains(self, place: nalgebra::Vector2<f32>) -> bool {
        let (width, height) =
            (self.image.width() as f32 * self.pixel, self.image.height() as f32 * self.pixel);
        (0.0..width).contains(&place.x) && (0.0..height).contains(&place.y)
    }
}

/// Between the four nearest pixels. Past the edge, the picture goes on as it ends.
pub fn sample(image: &GrayImage, x: f32, y: f32) -> f32 {
    let between = |place: f32, length: u32| {
        let place = (place - 0.5).max(0.0).min(length as f32 - 1.0);
        (place as usize, (place as usize + 1).min(length as usize - 1), place - place as u32 as f32)
    };
    let ((left, right, across), (top, bottom, down)) =
        (between(x, image.width()), between(y, image.height()));
    let row = |y: usize| {
        let [one, other] = [left, right].map(|x| f32::from(image.as_raw()[y * image.width() as usize + x]));
        one + (other - one) * across
    };
    row(top) + (row(bottom) - row(top)) * down
}
