//! What a player wants a cell to hold. Unlike a move it does not toggle, so it can be sent ahead of the board.

use super::{Board, Illegal, Layer, Move};
use crate::sudoku::{Cell, Digit, Digits};

/// `seen` is the digit that the sender saw in the cell.
#[derive(Clone, Copy, Debug)]
pub enum Change {
    Place { cell: Cell, digit: Digit, seen: Option<Digit> },
    Erase { cell: Cell, seen: Option<Digit> },
    Mark { cell: Cell, layer: Layer, digits: Digits, on: bool },
}

impl Change {
    /// The moves that make these changes. Those that are so already need none.
    pub fn moves(changes: &[Self], board: &Board) -> Result<Vec<Move>, Illegal> {
        let mut board = board.clone();
        let mut all = Vec::new();
        for change in changes {
            let moves = change.moves_on(&board)?;
            board = board.played(&moves)?;
            all.extend(moves);
        }
        Ok(all)
    }

    fn moves_on(self, board: &Board) -> Result<Vec<Move>, Illegal> {
        let held = |cell| board.grid()[cell];
        Ok(match self {
            Self::Place { cell, digit, .. } if held(cell) == Some(digit) => Vec::new(),
            Self::Erase { cell, seen: Some(_) } if held(cell).is_none() => Vec::new(),
            Self::Place { cell, seen, .. } | Self::Erase { cell, seen }
                if held(cell) != seen && board.entries().contains(cell) =>
            {
                return Err(Illegal::CellChanged(cell));
            }
            Self::Place { cell, digit, .. } => board.replacing(cell, digit),
            Self::Erase { cell, .. } if held(cell).is_none() && board.pencil_marks(cell).is_empty() => {
                Vec::new()
            }
            Self::Erase { cell, .. } => vec![Move::Erase(cell)],
            Self::Mark { cell, layer, digits, on } => {
                let marked = board.marks(cell, layer);
                let toggled = if on { digits - marked } else { digits & marked };
                if toggled.is_empty() { Vec::new() } else { vec![Move::Mark(cell, layer, toggled)] }
            }
        })
    }
}
