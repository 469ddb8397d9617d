//! Glyphs from openly licensed fonts, as Debian installs them.

use std::error::Error;
use std::fs;

use ab_glyph::{Font as _, FontVec};
use image::{GrayImage, Luma};

/// Under `/usr/share/fonts`. The screenshots that the reader is measured on use other families.
const FOLDERS: [&str; 15] = [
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

/// Faces that no puzzle is set in, or that hold no plain digits.
const UNWANTED: [&str; 11] =
    ["D05", "Z003", "Symbols", "Math", "_K", "_I", "Thin", "Italic", "Oblique", "-It", "I."];

/// The digits, and then some marks that are none.
const SYMBOLS: &str = "123456789AEHKMNRW#X?";
pub const MARKS: usize = SYMBOLS.len();
pub const CROSS: usize = MARKS - 2;
pub const QUESTION: usize = MARKS - 1;

/// Coverage, cropped to the outline. The large one is drawn from at any size but a note's.
pub struct Glyph {
    pub large: GrayImage,
    pub small: GrayImage,
}

pub type Font = Vec<Glyph>;

/// The fonts of each folder, so that a large family counts no more than a small one.
pub fn load() -> Result<Vec<Vec<Font>>, Box<dyn Error>> {
    let family = |folder| -> Result<Vec<Font>, Box<dyn Error>> {
        let entries = fs::read_dir(format!("/usr/share/fonts/{folder}"))
            .map_err(|error| format!("{folder}: {error}"))?;
        let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
        paths.sort();
        paths.retain(|path| !UNWANTED.iter().any(|word| path.to_string_lossy().contains(word)));
        let faces = paths.iter().filter_map(|path| FontVec::try_from_vec(fs::read(path).ok()?).ok());
        Ok(faces.filter_map(|face| glyphs(&face)).collect())
    };
    FOLDERS.into_iter().map(family).collect()
}

fn glyphs(face: &FontVec) -> Option<Font> {
    let glyph =
        |symbol| Some(Glyph { large: raster(face, symbol, 56.0)?, small: raster(face, symbol, 22.0)? });
    SYMBOLS.chars().map(glyph).collect()
}

fn raster(face: &FontVec, symbol: char, size: f32) -> Option<GrayImage> {
    let outline = face.outline_glyph(face.glyph_id(symbol).with_scale(size))?;
    let bounds = outline.px_bounds();
    let mut image = GrayImage::new(bounds.width() as u32 + 2, bounds.height() as u32 + 2);
    outline.draw(|x, y, coverage| image.put_pixel(x + 1, y + 1, Luma([(coverage * 255.0) as u8])));
    Some(image)
}
