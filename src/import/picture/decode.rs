//! From a file to grey pixels, within limits that are checked first.

use std::io::Cursor;

use image::codecs::webp::WebPDecoder;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::jpeg::Jpeg;
use super::locate::SHORTEST_SIDE;
use super::{MAX_PICTURE_BYTES, MAX_PIXELS};
use crate::import::ReadError;

/// By its content, whatever its name.
pub fn format(bytes: &[u8]) -> Option<ImageFormat> {
    image::guess_format(bytes)
        .ok()
        .filter(|format| matches!(format, ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP))
}

/// A picture that is within the limits, by its headers.
pub struct Encoded<'a> {
    bytes: &'a [u8],
    format: ImageFormat,
    width: u32,
    height: u32,
}

impl<'a> Encoded<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, ReadError> {
        if bytes.len() > MAX_PICTURE_BYTES {
            return Err(ReadError::PictureTooLong);
        }
        let format = format(bytes).ok_or(ReadError::NotReadable)?;
        let (width, height) = match format {
            ImageFormat::Png => png_decoder(bytes).read_header_info()?.size(),
            _ => ImageReader::with_format(Cursor::new(bytes), format).into_dimensions()?,
        };
        if u64::from(width) * u64::from(height) > MAX_PIXELS {
            return Err(ReadError::TooManyPixels);
        }
        if format == ImageFormat::Jpeg && !Jpeg::new(bytes).is_whole() {
            return Err(ReadError::DamagedPicture);
        }
        // A sliver of millions of rows would take seconds to decode.
        if width.min(height) < SHORTEST_SIDE {
            return Err(ReadError::NoGridFound);
        }
        Ok(Self { bytes, format, width, height })
    }

    pub fn pixels(&self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The most bytes that [`Self::grey`] holds at once. The factors follow the decoders' buffers.
    pub fn memory(&self) -> Result<usize, ReadError> {
        // Decoders work in whole blocks.
        let padded = (self.width as usize + 32) * (self.height as usize + 32);
        let decoding = match self.format {
            ImageFormat::Png => self.pixels() + self.width as usize * 64,
            ImageFormat::Jpeg => padded * 3 + Jpeg::new(self.bytes).scratch(padded).max(padded),
            _ => match WebPDecoder::new(Cursor::new(self.bytes))? {
                webp if webp.has_animation() => padded * 19,
                webp if webp.color_type().has_alpha() => padded * 11,
                _ => padded * 8,
            },
        };
        Ok(decoding + self.bytes.len())
    }

    pub fn grey(&self) -> Result<GrayImage, ReadError> {
        let levels = if self.format == ImageFormat::Png {
            self.png_levels()?
        } else {
            let image: DynamicImage =
                ImageReader::with_format(Cursor::new(self.bytes), self.format).decode()?;
            levels(image.as_bytes(), image.color().channel_count().into())
        };
        GrayImage::from_raw(self.width, self.height, levels).ok_or(ReadError::DamagedPicture)
    }

    /// Row by row: in colour and 16 bits, the whole of it would take eight times the memory.
    fn png_levels(&self) -> Result<Vec<u8>, ReadError> {
        let mut reader = png_decoder(self.bytes).read_info()?;
        // An animation may begin with a frame that is smaller than the picture.
        if reader
            .info()
            .frame_control
            .is_some_and(|frame| (frame.width, frame.height) != (self.width, self.height))
        {
            return Err(ReadError::DamagedPicture);
        }
        let channels = reader.output_color_type().0.samples();
        let mut picture = Vec::with_capacity(self.pixels());
        while let Some(row) = reader.next_interlaced_row()? {
            let levels = levels(row.data(), channels);
            if let png::InterlaceInfo::Adam7(pass) = row.interlace() {
                picture.resize(self.pixels(), 0);
                png::expand_interlaced_row(&mut picture, self.width as usize, &levels, pass, 8);
            } else {
                picture.extend(levels);
            }
        }
        Ok(picture)
    }
}

/// Text and colour profiles are skipped, since they can unpack to any size.
fn png_decoder(bytes: &[u8]) -> png::Decoder<Cursor<&[u8]>> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder
}

/// One grey level for each pixel of 8-bit samples: grey or colour, with or without alpha.
fn levels(samples: &[u8], channels: usize) -> Vec<u8> {
    let luma = |red: u8, green: u8, blue: u8| {
        ((u32::from(red) * 60 + u32::from(green) * 170 + u32::from(blue) * 26) >> 8) as u8
    };
    // On a mid grey, both black and white ink show.
    let flattened = |level: u8, alpha: u8| {
        ((u32::from(level) * u32::from(alpha) + 160 * u32::from(255 - alpha)) / 255) as u8
    };
    match channels {
        1 => samples.to_vec(),
        2 => samples.as_chunks().0.iter().map(|&[level, alpha]| flattened(level, alpha)).collect(),
        3 => samples.as_chunks().0.iter().map(|&[red, green, blue]| luma(red, green, blue)).collect(),
        _ => samples
            .as_chunks()
            .0
            .iter()
            .map(|&[red, green, blue, alpha]| flattened(luma(red, green, blue), alpha))
            .collect(),
    }
}

impl From<ImageError> for ReadError {
    fn from(error: ImageError) -> Self {
        if matches!(error, ImageError::Limits(_)) { Self::TooManyPixels } else { Self::DamagedPicture }
    }
}

impl From<png::DecodingError> for ReadError {
    fn from(error: png::DecodingError) -> Self {
        if matches!(error, png::DecodingError::LimitsExceeded) {
            Self::TooManyPixels
        } else {
            Self::DamagedPicture
        }
    }
}
