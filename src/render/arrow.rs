//! A chain's arrows. They cross cells of any ground, so they are drawn in one solid colour.

use image::{GrayImage, Luma};
use imageproc::drawing::{draw_filled_circle_mut, draw_polygon_mut};
use imageproc::point::Point;

use super::layout::Rect;

/// How far an arrow bows, as a share of its length. Straight ones would lie on top of each other.
const BOW: f32 = 0.14;

/// From the edge of one note to the edge of another.
pub fn draw(image: &mut GrayImage, from: Rect, to: Rect, is_dashed: bool, index: u8) {
    let middle =
        |area: Rect| ((area.left + area.right()) as f32 / 2.0, (area.top + area.bottom()) as f32 / 2.0);
    let ((x, y), end, note) = (middle(from), middle(to), from.width as f32);
    let (dx, dy) = (end.0 - x, end.1 - y);
    let length = dx.hypot(dy);
    let bow = BOW.min(1.1 * note / length);
    let at = |distance: f32| {
        let along = distance / length;
        let aside = 4.0 * bow * along * (1.0 - along);
        (x + dx * along - dy * aside, y + dy * along + dx * aside)
    };
    let (start, tip, head) = (0.55 * note, length - 0.55 * note, 0.6 * note);
    if tip - start < head {
        return;
    }
    let dash = (note * 0.55).max(2.0) as u32;
    for distance in
        (start as u32..(tip - head) as u32).filter(|distance| !is_dashed || distance / dash % 2 == 1)
    {
        let (x, y) = at(distance as f32);
        draw_filled_circle_mut(image, (x as i32, y as i32), (note / 12.0).round() as i32, Luma([index]));
    }
    let (tip, base) = (at(tip), at(tip - head));
    let wing = ((base.1 - tip.1) * 0.5, (tip.0 - base.0) * 0.5);
    let corners = [tip, (base.0 + wing.0, base.1 + wing.1), (base.0 - wing.0, base.1 - wing.1)];
    let corners = corners.map(|(x, y)| Point::new(x as i32, y as i32));
    // imageproc refuses a polygon that ends where it began, as a tiny one can.
    if corners[0] != corners[2] {
        draw_polygon_mut(image, &corners, Luma([index]));
    }
}
