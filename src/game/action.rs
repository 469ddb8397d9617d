//! What a player can do to a game, and why it may be refused.

use serde::{Deserialize, Serialize};

use crate::sudoku::{Cell, Clash, Digit, Digits, Grid, WrongSum};

/// A change to one cell. The names here are stored in logs: add to them, never rename.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Place(Cell, Digit),
    /// Clears the entry or, if there is none, the pencil marks.
    Erase(Cell),
    /// Toggles each of the digits as a picture shows them, where corner marks are notes like any other.
    Note(Cell, Digits),
    /// Toggles each of the digits in one layer.
    Mark(Cell, Layer, Digits),
}

impl Move {
    pub fn cell(self) -> Cell {
        match self {
            Self::Place(cell, _) | Self::Erase(cell) | Self::Note(cell, _) | Self::Mark(cell, ..) => cell,
        }
    }

    pub(super) fn digits(self) -> Digits {
        match self {
            Self::Place(_, digit) => digit.into(),
            Self::Erase(_) => Digits::NONE,
            Self::Note(_, digits) | Self::Mark(.., digits) => digits,
        }
    }
}

/// What a cell can be marked with. Stored like [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Layer {
    /// The notes: the cell's candidates.
    Centre,
    /// A digit's places in a box. These are no list of candidates, so no help reasons from them.
    Corner,
    /// Colours are numbered as the digits are, and go on any cell.
    Colour,
}

impl Layer {
    pub const ALL: [Self; 3] = [Self::Centre, Self::Corner, Self::Colour];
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
    /// A hint that writes in the notes.
    HintNotes(NotesHint),
    Solve(Grid),
    FillNotes,
    /// Turns every digit into a given.
    Lock,
    Restart,
    Undo,
    /// Undoes a turn that others have followed, by its place among the turns from 1.
    TakeBack(usize),
    /// Takes back this many turns, whoever made them. One redo brings them all back.
    Rewind(usize),
    Redo,
    Check,
    Nudge,
    /// The player pasted this game's puzzle to the bot.
    Consult,
    /// Nothing happened, but wrong entries were shown.
    Flag,
    /// Stops the clock until the next action.
    Pause,
    Unpause,
}

/// What a hint does to the notes, in this order. Stored like [`Move`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NotesHint {
    /// These get every candidate.
    pub filled: Vec<Cell>,
    /// From the notes and the corner marks.
    pub removed: Vec<(Cell, Digit)>,
    pub placed: Option<(Cell, Digit)>,
}

impl Action {
    pub(super) fn moves(&self) -> usize {
        match self {
            Self::Moves(moves) => moves.len(),
            Self::HintNotes(hint) => 1 + hint.filled.len() + hint.removed.len(),
            _ => 1,
        }
    }

    pub fn changes_the_board(&self) -> bool {
        !matches!(self, Self::Check | Self::Nudge | Self::Consult | Self::Flag | Self::Pause | Self::Unpause)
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
    /// On a shared board, all that is left to undo is other people's.
    NotYourTurn,
    /// The turn to undo has been built on in this cell.
    ChangedSince(Cell),
    /// The cell no longer holds what the player saw there.
    CellChanged(Cell),
    NothingToRedo,
    /// The last undo was of someone else's own move.
    NotYourRedo,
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
    WrongSum(WrongSum),
    NothingToErase,
}
