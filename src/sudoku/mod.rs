//! Cells, digits, grids and their rules; the solver, the techniques and the generator.
//!
//! Knows nothing of players, time or I/O.

mod cell;
mod digit;
mod grid;
mod house;
mod size;

pub use cell::{Cell, CellMap, Cells};
pub use digit::{Digit, Digits};
pub use grid::{Clash, Grid};
pub use house::House;
pub use size::Size;
