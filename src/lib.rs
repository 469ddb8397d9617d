//! Sudoku for Discord and the terminal.

pub mod import;
pub mod render;
pub mod sudoku;
