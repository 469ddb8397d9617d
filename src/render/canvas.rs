//! An image of palette indices, and its encoding as a PNG.

use std::io;

use image::GrayImage;

use super::Theme;
use super::arrow::Curve;
use super::mask::Mask;
use super::palette::{self, Ramp};
use super::rect::Rect;

/// Holds indices as if they were greys, so that imageproc can draw in a solid colour on it.
pub struct Canvas(GrayImage);

impl Canvas {
    pub fn new(width: u32, height: u32, index: u8) -> Self {
        let indices = vec![index; (width * height) as usize];
        Self(GrayImage::from_raw(width, height, indices).expect("there is one index for each pixel"))
    }

    pub fn fill(&mut self, area: Rect, index: u8) {
        self.rows(area).for_each(|row| row.fill(index));
    }

    /// Draws a mask, ground and all, in the middle of an area.
    pub fn stamp(&mut self, area: Rect, mask: &Mask, ramp: Ramp) {
        for (row, coverages) in self.rows(area.centre(mask.width(), mask.height())).zip(mask.rows()) {
            for (index, &coverage) in row.iter_mut().zip(coverages) {
                *index = ramp.shade(coverage);
            }
        }
    }

    /// Replaces each index in an area with its entry in a table.
    pub fn recolour(&mut self, area: Rect, table: &[u8; 256]) {
        self.rows(area).flatten().for_each(|index| *index = table[usize::from(*index)]);
    }

    pub fn arrow(&mut self, curve: &Curve, is_dashed: bool, index: u8) {
        curve.draw(&mut self.0, is_dashed, index);
    }

    pub fn png(&self, theme: Theme) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.0.width(), self.0.height());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette::bytes(theme));
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_chunk(png::chunk::IDAT, &self.compressed()?))
            .expect("a whole image can be written to memory");
        bytes
    }

    /// Each row goes in as its difference from the one above, which is PNG's filter Up. Paeth would make the
    /// file a third smaller, and take a quarter longer. png would use the same compressor, but copies more.
    fn compressed(&self) -> io::Result<Vec<u8>> {
        const UP: u8 = 2;
        let width = self.0.width() as usize;
        let zeros = vec![0; width];
        let mut above = zeros.as_slice();
        let mut line = vec![UP; 1 + width];
        let mut compressor = fdeflate::Compressor::new(Vec::new())?;
        for row in self.0.chunks_exact(width) {
            for (difference, (index, above)) in line[1..].iter_mut().zip(row.iter().zip(above)) {
                *difference = index.wrapping_sub(*above);
            }
            compressor.write_data(&line)?;
            above = row;
        }
        compressor.finish()
    }

    fn rows(&mut self, area: Rect) -> impl Iterator<Item = &mut [u8]> {
        let width = self.0.width() as usize;
        let rows = self.0.chunks_exact_mut(width).skip(area.top as usize).take(area.height as usize);
        rows.map(move |row| &mut row[area.left as usize..area.right() as usize])
    }
}
