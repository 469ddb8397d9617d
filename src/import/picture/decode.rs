//! From a file to grey pixels, within limits that are checked first.

use std::io::Cursor;

use image::{DynamicImage, GenericImageView, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::{MAX_PICTURE_BYTES, MAX_PIXELS};
use crate::import::ReadError;

/// By its content, whatever its name.
pub fn format(bytes: &[u8]) -> Option<ImageFormat> {
    image::guess_format(bytes)
        .ok()
        .filter(|format| matches!(format, ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP))
}

pub fn grey(bytes: &[u8]) -> Result<GrayImage, ReadError> {
    if bytes.len() > MAX_PICTURE_BYTES {
        return Err(ReadError::PictureTooLong);
    }
    let decoder = ImageReader::with_format(Cursor::new(bytes), format(bytes).ok_or(ReadError::NotReadable)?)
        .into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(ReadError::TooManyPixels);
    }
    if format(bytes) == Some(ImageFormat::Jpeg) && !has_jpeg_ending(bytes) {
        return Err(ReadError::DamagedPicture);
    }
    let luma = |[red, green, blue]: [u8; 3]| {
        ((u32::from(red) * 60 + u32::from(green) * 170 + u32::from(blue) * 26) >> 8) as u8
    };
    // On a mid grey, both black and white ink show.
    let flattened = |[red, green, blue, alpha]: [u8; 4]| {
        ((u32::from(luma([red, green, blue])) * u32::from(alpha) + 160 * u32::from(255 - alpha)) / 255) as u8
    };
    let levels = match DynamicImage::from_decoder(decoder)? {
        DynamicImage::ImageRgb8(image) => image.as_chunks().0.iter().copied().map(luma).collect(),
        DynamicImage::ImageRgba8(image) => image.as_chunks().0.iter().copied().map(flattened).collect(),
        DynamicImage::ImageLuma8(image) => image.into_raw(),
        other => other.pixels().map(|(_, _, pixel)| flattened(pixel.0)).collect(),
    };
    GrayImage::from_raw(width, height, levels)
        .filter(|image| !image.is_empty())
        .ok_or(ReadError::DamagedPicture)
}

/// The decoder would fill in what is missing with grey. The headers are skipped, since they may hold a
/// thumbnail with an ending of its own.
fn has_jpeg_ending(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    let mut rest = &bytes[2..];
    while let [0xFF, marker @ 0xC0..=0xFE, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    memchr::memmem::find(rest, &[0xFF, 0xD9]).is_some()
}

impl From<ImageError> for ReadError {
    fn from(error: ImageError) -> Self {
        if matches!(error, ImageError::Limits(_)) { Self::TooManyPixels } else { Self::DamagedPicture }
    }
}
