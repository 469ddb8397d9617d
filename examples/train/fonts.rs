//! Glyphs from openly licensed fonts, as Debian installs them.

use std::error::Error;
use std::fs;

use ab_glyph::{Font as _, FontVec};
use image::{GrayImage, Luma};

/// Under `/usr/share/fonts`. The screenshots that the reader is measured on use other families.
pub const PRINT: [&str; 15] = [
    "opentype/inter",
    "opentype/urw-base35",
    "opentype/freefont",
    "opentype/comic-neue",
    "opentype/linux-libertine",
    "opentype/dosis",
    "opentype/league-spartan",
    "opentype/jura",
    "truetype/liberation2",
    "truetype/dejavu",
    "truetype/crosextra",
    "truetype/paratype",
    "truetype/manrope",
    "truetype/andika",
    "truetype/cmu",
];

pub const HANDWRITING: [&str; 7] = [
    "opentype/bwht",
    "opentype/dancingscript",
    "truetype/breip",
    "truetype/humor-sans",
    "truetype/kristi",
    "truetype/seto",
    "truetype/yusei-magic",
];

/// Faces that no puzzle is set in, or that hold no plain digits.
const UNWANTED: [&str; 12] =
    ["D05", "Z003", "Symbols", "Math", "_K", "_I", "Thin", "Italic", "Oblique", "-It", "I.", "-ex"];

/// The digits, and then some marks that are none.
const SYMBOLS: &str = "123456789AEHKMNRW#X?";
pub const MARKS: usize = SYMBOLS.len();
pub const CROSS: usize = MARKS - 2;
pub const QUESTION: usize = MARKS - 1;

/// Coverage, cropped to the outline, at two sizes.
pub struct Glyph {
    pub large: GrayImage,
    pub small: GrayImage,
}

pub struct Font {
    pub glyphs: Vec<Glyph>,
    /// The width of its digits' strokes, next to their height.
    pub weight: f32,
}

/// The fonts of each folder, so that a large family counts no more than a small one.
pub fn load(folders: &[&str]) -> Result<Vec<Vec<Font>>, Box<dyn Error>> {
    let family = |folder| -> Result<Vec<Font>, Box<dyn Error>> {
        let entries = fs::read_dir(format!("/usr/share/fonts/{folder}"))
            .map_err(|error| format!("{folder}: {error}"))?;
        let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
        paths.sort();
        paths.retain(|path| !UNWANTED.iter().any(|word| path.to_string_lossy().contains(word)));
        let faces = paths.iter().filter_map(|path| FontVec::try_from_vec(fs::read(path).ok()?).ok());
        Ok(faces.filter_map(|face| font(&face)).collect())
    };
    folders.iter().map(family).collect()
}

fn font(face: &FontVec) -> Option<Font> {
    let glyph =
        |symbol| Some(Glyph { large: raster(face, symbol, 56.0)?, small: raster(face, symbol, 22.0)? });
    let glyphs: Vec<_> = SYMBOLS.chars().map(glyph).collect::<Option<_>>()?;
    let weight = glyphs[..9].iter().map(|glyph| weight(&glyph.large)).sum::<f32>() / 9.0;
    Some(Font { glyphs, weight })
}

/// A stroke's width is twice its area over its outline.
fn weight(image: &GrayImage) -> f32 {
    let level = |x, y| f32::from(image[(x, y)].0[0]);
    let (mut area, mut outline) = (0.0, 0.0);
    for (x, y) in itertools::iproduct!(1..image.width(), 1..image.height()) {
        area += level(x, y);
        outline += (level(x, y) - level(x - 1, y)).hypot(level(x, y) - level(x, y - 1));
    }
    2.0 * area / outline / (image.height() - 3) as f32
}

fn raster(face: &FontVec, symbol: char, size: f32) -> Option<GrayImage> {
    let outline = face.outline_glyph(face.glyph_id(symbol).with_scale(size))?;
    let bounds = outline.px_bounds();
    let mut image = GrayImage::new(bounds.width() as u32 + 2, bounds.height() as u32 + 2);
    outline.draw(|x, y, coverage| image.put_pixel(x + 1, y + 1, Luma([(coverage * 255.0) as u8])));
    Some(image)
}
