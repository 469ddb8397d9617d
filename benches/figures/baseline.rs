//! The yardstick for pictures: a board drawn the obvious way, in RGB with imageproc and the default encoder.

use std::io::Cursor;

use ab_glyph::FontRef;
use image::{ImageFormat, Rgb, RgbImage};
use imageproc::drawing::{draw_filled_rect_mut, draw_text_mut};
use imageproc::rect::Rect;

pub const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const MID_GAME: &str =
    "534678912672195348198342567859.6...34..8.3..17...2...6.6....28....419..5....8..79";

const SIDE: u32 = 768;
const MARGIN: i32 = 36;
const CELL: i32 = 80;

pub fn png() -> Vec<u8> {
    let regular = FontRef::try_from_slice(include_bytes!("../../fonts/Inter-Regular.otf")).unwrap();
    let bold = FontRef::try_from_slice(include_bytes!("../../fonts/Inter-Bold.otf")).unwrap();
    let mut image = RgbImage::from_pixel(SIDE, SIDE, Rgb([0xF7, 0xF8, 0xFA]));
    for ((symbol, given), index) in MID_GAME.chars().zip(PUZZLE.chars()).zip(0..) {
        let (left, top) = (MARGIN + index % 9 * CELL, MARGIN + index / 9 * CELL);
        let (ground, ink, font) = match given {
            '.' => ([0xFF; 3], [0x15, 0x53, 0xC4], &regular),
            _ => ([0xE9, 0xEC, 0xF1], [0x14, 0x18, 0x1F], &bold),
        };
        draw_filled_rect_mut(&mut image, Rect::at(left, top).of_size(CELL as u32, CELL as u32), Rgb(ground));
        if symbol != '.' {
            draw_text_mut(&mut image, Rgb(ink), left + 23, top + 7, 66.0, font, &symbol.to_string());
        }
    }
    for line in 0..=9 {
        let (at, width, length) =
            (MARGIN + line * CELL - 1, if line % 3 == 0 { 5 } else { 2 }, 9 * CELL as u32);
        for area in [Rect::at(at, MARGIN).of_size(width, length), Rect::at(MARGIN, at).of_size(length, width)]
        {
            draw_filled_rect_mut(&mut image, area, Rgb([0x2B, 0x31, 0x3B]));
        }
    }
    for (number, at) in (1..=9).zip((MARGIN + 33..).step_by(CELL as usize)) {
        for (left, top) in [(at, 4), (10, at - 8)] {
            draw_text_mut(
                &mut image,
                Rgb([0x4A, 0x52, 0x60]),
                left,
                top,
                30.0,
                &regular,
                &number.to_string(),
            );
        }
    }
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}
