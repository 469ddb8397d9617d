//! What a picture shows, with no word on how it is drawn.

use std::sync::Arc;

use crate::sudoku::{Candidate, Cell, CellMap, Cells, Digit, Digits, Grid, Rules, Size};

/// A board as it is to be shown, whether as a PNG or as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub rules: Arc<Rules>,
    pub squares: CellMap<Square>,
    /// A cell or a box that is framed and tinted: the last move, or the player's selection.
    pub focus: Cells,
    /// A digit whose every copy stands out, notes included.
    pub highlight: Option<Digit>,
    /// Whether a strip under the board counts how many of each digit are left to place.
    pub tally: bool,
    /// Open cells that can take no digit. Each is crossed out.
    pub dead_ends: Cells,
    pub markup: Markup,
}

/// What a hint draws on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Markup {
    pub shaded: Cells,
    /// Filled cells whose digits stand out.
    pub blockers: Cells,
    /// Drawn in a note's place, whether or not there is a note. The last for a candidate counts.
    pub marks: Vec<(Candidate, Mark)>,
    pub arrows: Vec<Arrow>,
    /// Almost locked sets. The cells of each share a tint and its letter.
    pub sets: Vec<(char, Cells)>,
    /// Each gets a question mark in its corner.
    pub doubtful: Cells,
}

/// Each has its own shape as well as its own colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Solid: part of the pattern, or true in a chain.
    Pattern,
    /// Ringed: a fin or a link, or false in a chain.
    Other,
    /// Struck out.
    Removed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub from: Candidate,
    pub to: Candidate,
    /// Solid if it leads to something true, and dashed if to something false.
    pub is_strong: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Digit(Digit, Ink),
    /// An open cell and its notes, if any.
    Open(Digits),
}

/// Where a digit came from. Each differs in weight or shape as well as in colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Given,
    Entry,
    Hint,
    Error,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

impl Picture {
    /// A grid whose digits in `givens` came with the puzzle, and whose others are entries.
    pub fn new(rules: &Arc<Rules>, grid: &Grid, givens: Cells) -> Self {
        let square = |cell| match grid[cell] {
            Some(digit) if givens.contains(cell) => Square::Digit(digit, Ink::Given),
            Some(digit) => Square::Digit(digit, Ink::Entry),
            None => Square::Open(Digits::NONE),
        };
        Self {
            rules: rules.clone(),
            squares: CellMap::from_fn(square),
            focus: Cells::NONE,
            highlight: None,
            tally: false,
            dead_ends: Cells::NONE,
            markup: Markup::default(),
        }
    }

    pub fn size(&self) -> Size {
        self.rules.size()
    }

    /// Changes the ink of the digits in these cells.
    pub fn inked(mut self, cells: Cells, ink: Ink) -> Self {
        for cell in cells.iter() {
            if let Square::Digit(_, old) = &mut self.squares[cell] {
                *old = ink;
            }
        }
        self
    }

    /// Writes notes into the open cells.
    pub fn noted(mut self, notes: impl Fn(Cell) -> Digits) -> Self {
        for cell in self.size().cells().iter() {
            if let Square::Open(old) = &mut self.squares[cell] {
                *old = notes(cell);
            }
        }
        self
    }

    /// Whether it has this grid's size, and each of its digits.
    pub fn holds(&self, grid: &Grid) -> bool {
        let is_shown =
            |(cell, digit)| matches!(self.squares[cell], Square::Digit(shown, _) if shown == digit);
        self.size() == grid.size() && grid.placed().all(is_shown)
    }
}

#[cfg(test)]
impl Picture {
    pub fn classic(grid: &Grid, givens: Cells) -> Self {
        Self::new(Rules::classic(grid.size()), grid, givens)
    }
}
