//! From a file to grey pixels, within limits that are checked first.

use std::io::Cursor;

use image::{DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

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
    let image = match DynamicImage::from_decoder(decoder)? {
        image @ (DynamicImage::ImageLuma8(_) | DynamicImage::ImageRgb8(_) | DynamicImage::ImageRgba8(_)) => {
            image
        }
        other => other.into_rgba8().into(),
    };
    let luma = |[red, green, blue]: [u8; 3]| {
        ((u32::from(red) * 60 + u32::from(green) * 170 + u32::from(blue) * 26) >> 8) as u8
    };
    // On a mid grey, both black and white ink show.
    let flattened = |[red, green, blue, alpha]: [u8; 4]| {
        ((u32::from(luma([red, green, blue])) * u32::from(alpha) + 160 * u32::from(255 - alpha)) / 255) as u8
    };
    let levels = match image {
        DynamicImage::ImageRgb8(image) => image.as_chunks().0.iter().copied().map(luma).collect(),
        DynamicImage::ImageRgba8(image) => image.as_chunks().0.iter().copied().map(flattened).collect(),
        grey => grey.into_bytes(),
    };
    GrayImage::from_raw(width, height, levels)
        .filter(|image| !image.is_empty())
        .ok_or(ReadError::DamagedPicture)
}

impl From<ImageError> for ReadError {
    fn from(error: ImageError) -> Self {
        if matches!(error, ImageError::Limits(_)) { Self::TooManyPixels } else { Self::DamagedPicture }
    }
}
