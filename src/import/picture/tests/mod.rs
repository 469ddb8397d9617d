mod cells;
mod files;
mod finding;

use std::io::Cursor;

use ab_glyph::FontRef;
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use imageproc::drawing::{draw_filled_rect_mut, draw_text_mut};
use imageproc::rect::Rect;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::render::{Picture, Renderer, Theme};
use crate::sudoku::samples::{CLASSIC, grid, rules};
use crate::sudoku::{Cell, Grid, Level, Size, generate};

fn board(picture: &Picture, width: u32, theme: Theme) -> RgbImage {
    image::load_from_memory(&Renderer::new(width).png(picture, theme)).unwrap().into_rgb8()
}

fn classic() -> RgbImage {
    board(&Picture::classic(&grid(CLASSIC), grid(CLASSIC).filled()), 480, Theme::Light)
}

fn file(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn read(image: RgbImage) -> Result<Grid, ReadError> {
    read_picture(&file(image, ImageFormat::Png)).map(|scan| scan.grid)
}

/// A board in another app's style, with cells of 60 pixels.
struct Sheet(RgbImage);

const BLACK: [u8; 3] = [20; 3];
const FONT: &[u8] = include_bytes!("../../../../fonts/Inter-Regular.otf");

impl Sheet {
    /// Thick lines part the regions, and every digit is half a cell high.
    fn new<R: PartialEq>(grid: &Grid, region: impl Fn(Cell) -> R) -> Self {
        let length = 60 * grid.size().side() as u32 + 40;
        let mut sheet = Self(RgbImage::from_pixel(length, length + 240, Rgb([255; 3])));
        for cell in grid.size().cells().iter() {
            let width = |down: usize, across: usize| {
                let other = Cell::new(cell.row() + down, cell.column() + across);
                let is_inside = other.is_some_and(|other| {
                    grid.size().cells().contains(other) && region(other) == region(cell)
                });
                if is_inside { 1 } else { 3 }
            };
            sheet.fill(cell, [59, -1, width(0, 1), 62], BLACK);
            sheet.fill(cell, [-1, 59, 62, width(1, 0)], BLACK);
        }
        let (corner, length) = (Cell::new(0, 0).unwrap(), length as i32 - 38);
        sheet.fill(corner, [-1, -1, 3, length], BLACK);
        sheet.fill(corner, [-1, -1, length, 3], BLACK);
        grid.placed().for_each(|(cell, digit)| sheet.write(cell, &digit.to_string(), [30, 30], 30, BLACK));
        sheet
    }

    fn classic(grid: &Grid) -> Self {
        Self::new(grid, |cell| rules(grid).box_of(cell))
    }

    fn fill(&mut self, cell: Cell, [x, y, width, height]: [i32; 4], colour: [u8; 3]) {
        let area = Rect::at(20 + 60 * cell.column() as i32 + x, 20 + 60 * cell.row() as i32 + y);
        draw_filled_rect_mut(&mut self.0, area.of_size(width as u32, height as u32), Rgb(colour));
    }

    /// Centred on a place in the cell.
    fn write(&mut self, cell: Cell, text: &str, [x, y]: [i32; 2], height: i32, colour: [u8; 3]) {
        let (font, scale) = (FontRef::try_from_slice(FONT).unwrap(), 1.7 * height as f32);
        let width = imageproc::drawing::text_size(scale, &font, text).0 as i32;
        let (left, top) = (20 + 60 * cell.column() as i32 + x, 20 + 60 * cell.row() as i32 + y);
        draw_text_mut(&mut self.0, Rgb(colour), left - width / 2, top - scale as i32 / 2, scale, &font, text);
    }

    fn scan(self) -> Result<Scan, ReadError> {
        read_picture(&file(self.0, ImageFormat::Png))
    }
}
