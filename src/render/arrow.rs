//! A chain's arrows. They cross cells of any ground, so they are drawn in one solid colour.

use image::{GrayImage, Luma};
use imageproc::drawing::{draw_filled_circle_mut, draw_polygon_mut};
use imageproc::point::Point;

use super::rect::Rect;

/// How far an arrow bows, as a share of its length. Straight ones would lie on top of each other.
const BOW: f32 = 0.14;
/// The multiples of that bow which an arrow tries, to get around the sums.
const DETOURS: [f32; 6] = [1.0, -1.0, 2.0, -2.0, 3.0, -3.0];

/// An arrow's way from the edge of one note to the edge of another. Distances count from the first's middle.
pub struct Curve {
    origin: (f32, f32),
    span: (f32, f32),
    length: f32,
    bow: f32,
    start: f32,
    tip: f32,
    /// The head, the line and its dashes are in proportion to this.
    scale: f32,
}

impl Curve {
    /// The one that runs under the least of these captions.
    pub fn new(from: Rect, to: Rect, scale: u32, captions: &[Rect]) -> Self {
        let middle =
            |area: Rect| ((area.left + area.right()) as f32 / 2.0, (area.top + area.bottom()) as f32 / 2.0);
        let (origin, end, note, scale) = (middle(from), middle(to), from.width as f32, scale as f32);
        let span = (end.0 - origin.0, end.1 - origin.1);
        let length = span.0.hypot(span.1);
        let bow = BOW.min(1.1 * scale / length);
        let usual = Self { origin, span, length, bow, start: 0.55 * note, tip: length - 0.55 * note, scale };
        let curves = DETOURS.map(|detour| Self { bow: detour * bow, ..usual });
        let mut curve = curves.into_iter().min_by_key(|curve| curve.hidden(captions)).unwrap_or(usual);
        // A head that would be lost under a sum stops short of it.
        while curve.tip - curve.start > curve.head() + 1.0
            && [0.0, curve.head()].iter().any(|back| curve.is_under(curve.tip - back, captions))
        {
            curve.tip -= 1.0;
        }
        curve
    }

    pub fn draw(&self, image: &mut GrayImage, is_dashed: bool, index: u8) {
        let (start, base) = (self.start, self.tip - self.head());
        if self.tip - start < self.head() {
            return;
        }
        let (dash, radius) = ((self.scale * 0.55).max(2.0) as u32, (self.scale / 12.0).round() as i32);
        for distance in (start as u32..base as u32).filter(|distance| !is_dashed || distance / dash % 2 == 1)
        {
            let (x, y) = self.at(distance as f32);
            draw_filled_circle_mut(image, (x as i32, y as i32), radius, Luma([index]));
        }
        let (tip, base) = (self.at(self.tip), self.at(base));
        let wing = ((base.1 - tip.1) * 0.5, (tip.0 - base.0) * 0.5);
        let corners = [tip, (base.0 + wing.0, base.1 + wing.1), (base.0 - wing.0, base.1 - wing.1)];
        let corners = corners.map(|(x, y)| Point::new(x as i32, y as i32));
        // imageproc refuses a polygon that ends where it began, as a tiny one can.
        if corners[0] != corners[2] {
            draw_polygon_mut(image, &corners, Luma([index]));
        }
    }

    fn head(&self) -> f32 {
        0.6 * self.scale
    }

    fn at(&self, distance: f32) -> (f32, f32) {
        let ((x, y), (dx, dy), along) = (self.origin, self.span, distance / self.length);
        let aside = 4.0 * self.bow * along * (1.0 - along);
        (x + dx * along - dy * aside, y + dy * along + dx * aside)
    }

    /// How many of its points, a few pixels apart, lie under captions.
    fn hidden(&self, captions: &[Rect]) -> usize {
        let distances = (self.start as u32..self.tip as u32).step_by(1 + self.scale as usize / 4);
        distances.filter(|&distance| self.is_under(distance as f32, captions)).count()
    }

    fn is_under(&self, distance: f32, captions: &[Rect]) -> bool {
        let (x, y) = self.at(distance);
        let point = Rect { left: x as u32, top: y as u32, width: 1, height: 1 };
        captions.iter().any(|caption| caption.overlaps(point))
    }
}
