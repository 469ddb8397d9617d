//! The colours of each theme, and their places in the PNG's palette.
//!
//! An index means the same in every theme, so drawing knows nothing of themes.

use std::sync::LazyLock;

use super::Theme;

/// A colour, named for its job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Margin,
    OpenCell,
    GivenCell,
    FocusCell,
    FirstSet,
    SecondSet,
    ThirdSet,
    Diagonal,
    Chip,
    Cage,
    ThinLine,
    ThickLine,
    Frame,
    Arrow,
    Given,
    Entry,
    Hint,
    Error,
    Pencil,
    Dimmed,
}

impl Colour {
    pub fn rgb(self, theme: Theme) -> [u8; 3] {
        let (light, dark): (u32, u32) = match self {
            Self::Margin => (0xF7F8FA, 0x1A1C21),
            Self::OpenCell => (0xFFFFFF, 0x1E2127),
            Self::GivenCell => (0xE9ECF1, 0x30353F),
            Self::FocusCell => (0xFFF0B3, 0x453B12),
            Self::FirstSet => (0xDCEEFF, 0x173450),
            Self::SecondSet => (0xFFE6F1, 0x4F2438),
            Self::ThirdSet => (0xD7F5D3, 0x1A3B1F),
            Self::Diagonal => (0xD5CCF4, 0x55478C),
            Self::Cage => (0x4B5463, 0xA9B1BF),
            Self::Chip => (0xDFE8F8, 0x27344A),
            Self::ThinLine => (0x7E8796, 0x7E8798),
            Self::ThickLine => (0x2B313B, 0xB4BBC8),
            Self::Frame => (0xB87400, 0xFFCB3D),
            Self::Arrow => (0x8A2BC2, 0xD9A2FF),
            Self::Given => (0x14181F, 0xF4F6FA),
            Self::Entry => (0x1553C4, 0x84B9FF),
            Self::Hint => (0x00684A, 0x6FDDB0),
            Self::Error => (0xB3261E, 0xFF9484),
            Self::Pencil => (0x414956, 0xC3C9D4),
            Self::Dimmed => (0x6A7280, 0x7E8798),
        };
        let [_, rgb @ ..] = match theme {
            Theme::Light => light.to_be_bytes(),
            Theme::Dark => dark.to_be_bytes(),
        };
        rgb
    }

    /// A diagonal's band must be strong to show on every tint in greyscale, so ink is stronger there too.
    pub fn rgb_on(self, ground: Self, theme: Theme) -> [u8; 3] {
        let share = if ground == Self::Diagonal { 0.35 } else { 0.0 };
        blend(Self::Given.rgb(theme), self.rgb(theme), share)
    }
}

/// Every ink with every ground that it is drawn on. A new pairing needs only a line here.
///
/// The commonest come first, next to the lines' indices, which makes the edges of cells cheap to encode.
pub const PAIRS: &[(Colour, Colour)] = {
    use Colour::*;
    &[
        (Pencil, OpenCell),
        (Entry, OpenCell),
        (Given, GivenCell),
        (Hint, OpenCell),
        (Error, OpenCell),
        (Pencil, FocusCell),
        (Entry, FocusCell),
        (Given, FocusCell),
        (Hint, FocusCell),
        (Error, FocusCell),
        (Pencil, Margin),
        (Dimmed, Margin),
        (Chip, Margin),
        (Entry, Chip),
        (Pencil, Chip),
        (Error, GivenCell),
        (Hint, Margin),
        (Entry, Margin),
        (Pencil, FirstSet),
        (Entry, FirstSet),
        (Hint, FirstSet),
        (Error, FirstSet),
        (Arrow, FirstSet),
        (Pencil, SecondSet),
        (Entry, SecondSet),
        (Hint, SecondSet),
        (Error, SecondSet),
        (Arrow, SecondSet),
        (Pencil, ThirdSet),
        (Entry, ThirdSet),
        (Hint, ThirdSet),
        (Error, ThirdSet),
        (Arrow, ThirdSet),
        (Given, OpenCell),
        (Given, FirstSet),
        (Given, SecondSet),
        (Given, ThirdSet),
        (Pencil, Diagonal),
        (Entry, Diagonal),
        (Given, Diagonal),
        (Hint, Diagonal),
        (Error, Diagonal),
        (Arrow, Diagonal),
    ]
};

/// The grounds of almost locked sets, which take them in turn.
pub const SET_TINTS: [Colour; 3] = [Colour::FirstSet, Colour::SecondSet, Colour::ThirdSet];

/// Colours with hard edges, which need one index on any ground.
const SOLIDS: &[Colour] = &[Colour::Cage, Colour::Arrow, Colour::Frame, Colour::ThickLine, Colour::ThinLine];

const _: () = assert!(PAIRS.len() * Ramp::LEN as usize + SOLIDS.len() <= 256, "the palette is full");

/// A run of indices that fades from a ground to an ink.
///
/// Neighbouring shades have neighbouring indices, and small differences are what PNG compresses best.
#[derive(Clone, Copy)]
pub struct Ramp(u8);

impl Ramp {
    /// Enough for smooth edges; more shades only make a larger file.
    const LEN: u8 = 5;

    pub fn of(ink: Colour, ground: Colour) -> Self {
        let position = PAIRS.iter().position(|&pair| pair == (ink, ground));
        Self(
            SOLIDS.len() as u8 + position.expect("every pairing that is drawn is in PAIRS") as u8 * Self::LEN,
        )
    }

    pub fn ground(self) -> u8 {
        self.0
    }

    /// The index of a pixel that the ink covers this much, out of 255.
    pub fn shade(self, coverage: u8) -> u8 {
        self.0 + ((u16::from(coverage) * u16::from(Self::LEN - 1) + 128) >> 8) as u8
    }
}

pub fn solid(colour: Colour) -> u8 {
    let position = SOLIDS.iter().position(|&solid| solid == colour);
    position.expect("every line's colour is in SOLIDS") as u8
}

/// For each index, the one that has as much of the same ink on a diagonal's band. Lines stay as they are.
pub fn on_diagonal() -> &'static [u8; 256] {
    static INDICES: LazyLock<[u8; 256]> = LazyLock::new(|| {
        let mut indices = std::array::from_fn(|index| index as u8);
        for &(ink, ground) in PAIRS.iter().filter(|&&(ink, _)| PAIRS.contains(&(ink, Colour::Diagonal))) {
            let (from, to) = (Ramp::of(ink, ground), Ramp::of(ink, Colour::Diagonal));
            (0..Ramp::LEN).for_each(|step| indices[usize::from(from.0 + step)] = to.0 + step);
        }
        indices
    });
    &INDICES
}

/// Red, green and blue for each index.
pub fn bytes(theme: Theme) -> &'static [u8] {
    static PALETTES: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| [Theme::Light, Theme::Dark].map(mix));
    &PALETTES[theme as usize]
}

fn mix(theme: Theme) -> Vec<u8> {
    let ramps = PAIRS.iter().flat_map(|&(ink, ground)| {
        let shares = (0..Ramp::LEN).map(|step| f32::from(step) / f32::from(Ramp::LEN - 1));
        shares.flat_map(move |share| blend(ink.rgb_on(ground, theme), ground.rgb(theme), share))
    });
    SOLIDS.iter().flat_map(|colour| colour.rgb(theme)).chain(ramps).collect()
}

fn blend(ink: [u8; 3], ground: [u8; 3], share: f32) -> [u8; 3] {
    [0, 1, 2]
        .map(|part| (f32::from(ink[part]) * share + f32::from(ground[part]) * (1.0 - share)).round() as u8)
}
