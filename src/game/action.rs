//! What a player can do to a game, and why it may be refused.

use serde::{Deserialize, Serialize};

use crate::sudoku::{Cell, Clash, Digit, Digits, Grid};

/// A change to one cell. The names here are stored in logs: add to them, never rename.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Place(Cell, Digit),
    /// Clears the entry or, if there is none, the notes.
    Erase(Cell),
    /// Toggles each of the digits.
    Note(Cell, Digits),
}

impl Move {
    pub fn cell(self) -> Cell {
        match self {
            Self::Place(cell, _) | Self::Erase(cell) | Self::Note(cell, _) => cell,
        }
    }

    pub(super) fn digits(self) -> Digits {
        match self {
            Self::Place(_, digit) => digit.into(),
            Self::Erase(_) => Digits::NONE,
            Self::Note(_, digits) => digits,
        }
    }
}

/// Each action holds what it changed, so that replaying it needs no solver. Stored like [`Move`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// All or none, and undone as one.
    Moves(Vec<Move>),
    Hint(Cell, Digit),
    /// A hint that takes out a wrong entry.
    HintErase(Cell),
    Solve(Grid),
    FillNotes,
    /// Turns every digit into a given.
    Lock,
    Restart,
    Undo,
    /// Takes back this many turns, whoever made them. One redo brings them all back.
    Rewind(usize),
    Redo,
    Check,
    Nudge,
    /// The player pasted this game's puzzle to the bot.
    Consult,
}

impl Action {
    pub(super) fn moves(&self) -> usize {
        if let Self::Moves(moves) = self { moves.len() } else { 1 }
    }

    pub fn changes_the_board(&self) -> bool {
        !matches!(self, Self::Check | Self::Nudge | Self::Consult)
    }
}

/// Why the rules do not allow an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// The move, and how many came before it in its batch.
    Move(usize, Move, Obstacle),
    Won,
    /// Solve has filled the board, and only going back is left.
    SolutionShown,
    NothingToUndo,
    /// On a shared board, the last turn was someone else's.
    NotYourTurn,
    NothingToRedo,
    NothingToLock,
    NothingToRestart,
    NotesAlreadyFull,
}

/// What stands in the way of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    OffBoard,
    Given,
    Filled(Digit),
    Clash(Clash),
    NothingToErase,
}
