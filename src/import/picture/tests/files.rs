//! Formats and limits.

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{GrayAlphaImage, ImageEncoder, LumaA};

use super::*;

#[test]
fn every_format_and_every_rotation_gives_the_same_grid() {
    let mut image = classic();
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif] {
        assert_eq!(
            read_picture(&file(image.clone(), format)).map(|scan| scan.grid),
            Ok(grid(CLASSIC)),
            "{format:?}"
        );
        image = imageops::rotate90(&image);
    }
}

#[test]
fn a_truncated_file_is_refused() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif] {
        let bytes = file(classic(), format);
        for length in [12, 40, bytes.len() / 3, bytes.len() * 4 / 5] {
            assert_eq!(
                read_picture(&bytes[..length]),
                Err(ReadError::DamagedPicture),
                "{format:?} at {length}"
            );
        }
    }
}

#[test]
fn limits_are_checked_before_decoding() {
    let mut padded = file(classic(), ImageFormat::Png);
    padded.resize(MAX_PICTURE_BYTES + 1, 0);
    assert_eq!(read_picture(&padded), Err(ReadError::PictureTooLong));

    // It has no pixels, so decoding it would say that it is damaged.
    let mut huge = Vec::new();
    png::Encoder::new(&mut huge, 10_000, 5_001)
        .write_header()
        .unwrap()
        .write_chunk(png::chunk::IDAT, &[0])
        .unwrap();
    assert_eq!(read_picture(&huge), Err(ReadError::TooManyPixels));
}

#[test]
fn every_depth_of_png_is_read() {
    let image = DynamicImage::from(classic());
    let forms: [DynamicImage; _] = [
        image.to_rgba16().into(),
        image.to_rgb16().into(),
        image.to_luma16().into(),
        image.to_luma_alpha8().into(),
    ];
    for form in forms {
        assert_eq!(read_picture(&file(form, ImageFormat::Png)).map(|scan| scan.grid), Ok(grid(CLASSIC)));
    }
}

#[test]
fn the_memory_that_a_picture_needs_is_told_from_its_headers() {
    let mib = |bytes: &[u8]| memory_to_read(bytes).unwrap() >> 20;
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, 7000, 7000);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_depth(png::BitDepth::Sixteen);
    drop(encoder.write_header().unwrap());
    assert_eq!(mib(&png), 239);

    let mut jpeg = file(classic(), ImageFormat::Jpeg);
    let frame = memchr::memmem::find(&jpeg, &[0xFF, 0xC0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[7000_u16.to_be_bytes(); 2].concat());
    assert_eq!(mib(&jpeg), 193);
    // A progressive one keeps two bytes for each sample until its last scan.
    jpeg[frame + 1] = 0xC2;
    assert_eq!(mib(&jpeg), 447);
}

#[test]
fn a_png_of_one_bit_is_read() {
    let image = DynamicImage::from(Sheet::classic(&grid(CLASSIC)).0).into_luma8();
    let byte = |levels: &[u8]| levels.iter().zip(0..).map(|(&level, bit)| (level & 128) >> bit).sum();
    let bits: Vec<u8> =
        image.chunks(image.width() as usize).flat_map(|row| row.chunks(8).map(byte)).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width(), image.height());
    encoder.set_depth(png::BitDepth::One);
    encoder.write_header().unwrap().write_image_data(&bits).unwrap();
    assert_eq!(read_picture(&bytes), Ok(grid(CLASSIC).into()));
}

#[test]
fn a_grid_that_has_lost_its_thin_lines_is_read() {
    let mut sheet = Sheet::classic(&grid(CLASSIC));
    for cell in Size::Nine.cells().iter() {
        if cell.column() % 3 < 2 {
            sheet.fill(cell, [59, 2, 1, 57], [255; 3]);
        }
        if cell.row() % 3 < 2 {
            sheet.fill(cell, [2, 59, 57, 1], [255; 3]);
        }
    }
    assert_eq!(sheet.scan(), Ok(grid(CLASSIC).into()));
}

#[test]
fn ink_of_any_grey_shows_on_transparency() {
    let page = Sheet::classic(&grid(CLASSIC)).0;
    for ink in [0, 128, 160, 255] {
        let image =
            GrayAlphaImage::from_fn(page.width(), page.height(), |x, y| LumaA([ink, 255 - page[(x, y)][0]]));
        assert_eq!(read_picture(&file(image, ImageFormat::Png)), Ok(grid(CLASSIC).into()), "{ink}");
    }
}

#[test]
fn a_picture_that_its_exif_mirrors_is_read_as_it_is_shown() {
    fn tagged(mut encoder: impl ImageEncoder, orientation: u8, image: RgbImage) {
        let exif = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0".as_slice(), &[orientation], &[0; 7]];
        encoder.set_exif_metadata(exif.concat()).unwrap();
        DynamicImage::from(image).write_with_encoder(encoder).unwrap();
    }
    let (mut jpeg, mut png) = (Vec::new(), Vec::new());
    tagged(JpegEncoder::new(&mut jpeg), 2, imageops::flip_horizontal(&classic()));
    tagged(PngEncoder::new(&mut png), 4, imageops::flip_vertical(&classic()));
    for bytes in [jpeg, png] {
        assert_eq!(read_picture(&bytes).map(|scan| scan.grid), Ok(grid(CLASSIC)));
    }
}

#[test]
fn a_gif_whose_frame_is_far_larger_than_its_picture_is_refused() {
    let mut gif = file(RgbImage::new(64, 64), ImageFormat::Gif);
    let frame = memchr::memmem::find(&gif, b",\0\0\0\0\x40\0\x40\0").unwrap();
    gif[frame + 5..frame + 9].fill(0x27);
    assert_eq!(read_picture(&gif), Err(ReadError::TooManyPixels));
}
