//! Typed text, as in a DM or the terminal: a command, a question, some moves or a pasted grid.

mod answer;
mod command;
mod moves;
mod question;

pub use answer::{TypedAnswer, answer};
pub use moves::moves;

use super::Command;
use crate::app::games::TypedMove;
use crate::import::{self, ReadError, Reading};
use crate::sudoku::Size;
use crate::text::Text;

#[derive(Debug)]
pub enum Typed {
    Command(Command),
    Moves(Vec<TypedMove>),
    Grid(Box<Reading>),
    /// Three-digit moves that also make a whole grid. They are moves if they fit the open board.
    GridOrMoves(Box<Reading>, Vec<TypedMove>),
    /// An attempt at a grid.
    Unreadable(ReadError),
    Other,
}

/// An error says why a command or a move could not be read.
pub fn read(text: &str) -> Result<Typed, Text> {
    if let Some(command) = command::command(text)? {
        return Ok(Typed::Command(command));
    }
    let unslashed = text.trim().trim_start_matches('/');
    let is_triple = |word: &str| word.len() == 3 && word.bytes().all(|byte| byte.is_ascii_digit());
    Ok(match (import::read_text(text), moves(unslashed)) {
        (Ok(reading), Ok(moves)) if TypedMove::words(text).all(is_triple) => {
            Typed::GridOrMoves(Box::new(reading), moves)
        }
        (Ok(reading), _) => Typed::Grid(Box::new(reading)),
        (Err(error), _) if is_spreadsheet(text) => Typed::Unreadable(error),
        (_, moves) if moves::starts_like_one(unslashed) => Typed::Moves(moves?),
        _ if let Some(topic) = question::topic(unslashed) => Typed::Command(Command::Learn(Some(topic))),
        (Err(ReadError::Empty), Ok(moves)) => Typed::Moves(moves),
        (_, Ok(moves)) if TypedMove::all_on(&moves, Size::Nine).is_ok() => Typed::Moves(moves),
        (Err(ReadError::Empty), Err(reason))
            if unslashed.starts_with(|first: char| first.is_ascii_digit()) =>
        {
            return Err(reason);
        }
        (Err(ReadError::Empty), _) => Typed::Other,
        (Err(error), _) => Typed::Unreadable(error),
    })
}

/// Rows of digits between tabs, with an empty cell among them. Nobody types moves so.
fn is_spreadsheet(text: &str) -> bool {
    let is_cells = text.chars().all(|symbol| symbol.is_ascii_digit() || symbol.is_whitespace());
    let has_empty_cell = ["\t\t", "\n\t", "\t\n", "\t\r"].iter().any(|gap| text.trim().contains(gap));
    is_cells && has_empty_cell && text.matches('\t').count() >= Size::Four.side() * 2
}

/// Whether a line is a row or a border of a grid, and no move: more lines should then be awaited.
pub fn is_part_of_grid(line: &str) -> bool {
    let has_empty_field = [",,", ";;", "\t\t"].iter().any(|gap| line.contains(gap));
    let is_moves =
        moves(line).is_ok_and(|moves| !has_empty_field && TypedMove::all_on(&moves, Size::Nine).is_ok());
    let is_request = is_moves
        || moves::starts_like_one(line.trim_start_matches('/'))
        || answer::by_name(line).is_some()
        || question::topic(line).is_some()
        || !matches!(command::command(line), Ok(None));
    let symbols = line
        .chars()
        .filter(|&symbol| symbol != ' ' && (!symbol.is_alphabetic() || symbol.eq_ignore_ascii_case(&'x')));
    !is_request && (has_empty_field || symbols.count() >= Size::Four.side())
}
