//! A plain description of a board in, a PNG or text out.
//!
//! The slow work happens once per form of board: `layout` decides where things go, and `sprites` rasterises every
//! mark as a `mask`. After that, `painter` only copies bytes onto a `canvas` of `palette` indices.

mod arrow;
mod canvas;
mod caption;
mod card;
mod chain;
mod flaw;
mod layout;
mod mask;
mod outline;
mod painter;
mod palette;
mod pattern;
mod picture;
mod rect;
#[cfg(test)]
pub mod samples;
mod sprites;
mod step;
#[cfg(test)]
mod tests;
mod text;

use std::sync::OnceLock;

pub use caption::{captions, letters};
pub use card::{Card, Solve};
use layout::Form;
use painter::Painter;
pub use picture::{Arrow, Ink, Mark, Markup, Picture, Square, Theme};
pub use text::{notes_text, plain_text, styled_text};

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Board(Box<Picture>),
    Card(Box<Card>),
}

impl From<Picture> for Subject {
    fn from(picture: Picture) -> Self {
        Self::Board(picture.into())
    }
}

/// Draws boards at one width. Keep it and share it: only its first picture of each size and variant is slow.
pub struct Renderer {
    width: u32,
    painters: [OnceLock<Painter>; Form::COUNT],
}

impl Renderer {
    pub const MIN_WIDTH: u32 = 100;
    pub const MAX_WIDTH: u32 = 2000;
    pub const DEFAULT_WIDTH: u32 = 768;

    /// A width in pixels that is out of range becomes the nearest one in range.
    pub fn new(width: u32) -> Self {
        Self { width: width.clamp(Self::MIN_WIDTH, Self::MAX_WIDTH), painters: Default::default() }
    }

    pub fn draw(&self, subject: &Subject, theme: Theme) -> Vec<u8> {
        match subject {
            Subject::Board(picture) => self.png(picture, theme),
            Subject::Card(card) => card.paint().png(theme),
        }
    }

    /// A square picture, or a slightly taller one if it has a tally.
    pub fn png(&self, picture: &Picture, theme: Theme) -> Vec<u8> {
        let form = Form::of(&picture.rules);
        let painter = self.painters[form.index()].get_or_init(|| Painter::new(form, self.width));
        painter.paint(picture).png(theme)
    }
}
