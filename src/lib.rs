//! Sudoku for Discord and the terminal.

pub mod render;
pub mod sudoku;
