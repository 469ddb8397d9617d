//! A plain description of a board in, a PNG out.

mod picture;

pub use picture::{Ink, Picture, Square, Theme};
