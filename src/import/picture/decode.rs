//! From a file to pixels, within limits that are checked first.

use std::io::Cursor;

use image::codecs::webp::WebPDecoder;
use image::metadata::Orientation;
use image::{ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use super::jpeg::Jpeg;
use super::locate::SHORTEST_SIDE;
use super::planes::Samples;
use super::{MAX_PICTURE_BYTES, MAX_PIXELS};
use crate::import::ReadError;

/// By its content, whatever its name.
pub fn format(bytes: &[u8]) -> Option<ImageFormat> {
    image::guess_format(bytes).ok().filter(|format| {
        matches!(format, ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP | ImageFormat::Gif)
    })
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

    /// The most bytes that decoding and greying hold at once. The factors follow the decoders' buffers.
    pub fn memory(&self) -> Result<usize, ReadError> {
        // Decoders work in whole blocks.
        let padded = (self.width as usize + 32) * (self.height as usize + 32);
        let decoding = match self.format {
            ImageFormat::Png => self.pixels() * 5 + self.width as usize * 64,
            ImageFormat::Gif => padded * 10,
            ImageFormat::Jpeg => padded * 3 + Jpeg::new(self.bytes).scratch(padded).max(padded),
            _ => match WebPDecoder::new(Cursor::new(self.bytes))? {
                webp if webp.has_animation() => padded * 19,
                webp if webp.color_type().has_alpha() => padded * 11,
                _ => padded * 8,
            },
        };
        Ok(decoding + self.bytes.len())
    }

    /// Of an animation, the first frame.
    pub fn samples(&self) -> Result<Samples, ReadError> {
        let (mut samples, orientation) =
            if self.format == ImageFormat::Png { self.decode_png()? } else { self.decode()? };
        // Cameras' tags cannot be trusted on which way is up, but no camera mirrors by accident.
        use Orientation::{FlipHorizontal, FlipVertical, Rotate90FlipH, Rotate270FlipH};
        if matches!(orientation, Some(FlipHorizontal | FlipVertical | Rotate90FlipH | Rotate270FlipH)) {
            samples.mirror();
        }
        Ok(samples)
    }

    fn decode(&self) -> Result<(Samples, Option<Orientation>), ReadError> {
        let mut reader = ImageReader::with_format(Cursor::new(self.bytes), self.format);
        // A GIF's frame may claim to be larger than its picture.
        let mut limits = Limits::default();
        limits.max_alloc = Some((self.memory()? - self.pixels() * 4) as u64);
        reader.limits(limits);
        let mut decoder = reader.into_decoder()?;
        let orientation = decoder.orientation().ok();
        let mut samples = Samples::new(decoder.dimensions(), decoder.color_type().channel_count().into());
        decoder.read_image(&mut samples.bytes)?;
        Ok((samples, orientation))
    }

    /// At 8 bits, since 16 would take twice the memory.
    fn decode_png(&self) -> Result<(Samples, Option<Orientation>), ReadError> {
        let mut reader = png_decoder(self.bytes).read_info()?;
        let size = (self.width, self.height);
        // An animation may begin with a frame that is smaller than the picture.
        if reader.info().frame_control.is_some_and(|frame| (frame.width, frame.height) != size) {
            return Err(ReadError::DamagedPicture);
        }
        let mut samples = Samples::new(size, reader.output_color_type().0.samples());
        reader.next_frame(&mut samples.bytes)?;
        Ok((samples, reader.info().exif_metadata.as_deref().and_then(Orientation::from_exif_chunk)))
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
