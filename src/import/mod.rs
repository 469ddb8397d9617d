//! Pasted text in, a grid out.
//!
//! Knows nothing of games or Discord, and never calls the solver.

mod error;
mod text;

pub use error::ReadError;
pub use text::read_text;

use crate::sudoku::{CellMap, Digits, Grid};

/// The longest text that is read.
pub const MAX_BYTES: usize = 64 * 1024;

/// A grid in which no digit repeats. It may have any number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub grid: Grid,
    /// A pencil-mark grid's candidates; empty for any other.
    pub notes: CellMap<Digits>,
}
