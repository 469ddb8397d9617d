//! Sentences about moves and what came of them. An empty one means that there is nothing to say.

use super::TypedMove;
use super::words::{all_of, capitalised, clock, count, quoted};
use crate::game::{Board, Game, Move, Obstacle, Refusal};
use crate::sudoku::{Cells, House};

pub const UNRANKED: &str = "A game whose solution was shown does not rank or add to a streak.";

/// Said of moves that are about to be made on this board.
pub fn moves(board: &Board, moves: &[Move]) -> String {
    match *moves {
        [Move::Place(cell, digit)] => format!("Placed {digit} at {cell}."),
        [Move::Erase(cell)] => match board.grid()[cell] {
            Some(digit) => format!("Erased the {digit} at {cell}."),
            None => format!("Cleared the notes at {cell}."),
        },
        [Move::Note(cell, digits)] => match board.notes(cell) ^ digits {
            left if left.is_empty() => format!("No notes are left at {cell}."),
            left => format!("Notes at {cell}: {}.", all_of(left.iter())),
        },
        [Move::Erase(erased), Move::Place(cell, digit)] if erased == cell => {
            format!("Changed {cell} to {digit}.")
        }
        _ => format!("Made {} moves.", moves.len()),
    }
}

pub fn undo(board: &Board) -> String {
    match board.touched().sole() {
        Some(cell) => format!("Undid the move at {cell}."),
        None => "Undone.".to_owned(),
    }
}

pub fn completed(houses: &[House]) -> String {
    match houses {
        [] => String::new(),
        [house] => format!("{} is complete!", capitalised(house)),
        _ => format!("{} are complete!", capitalised(all_of(houses))),
    }
}

pub fn wrong(cells: Cells) -> String {
    about(cells, "is wrong.", "are wrong.")
}

pub fn dead_ends(cells: Cells) -> String {
    let advice = "so an entry is wrong: Check can take you back.";
    about(cells, &format!("has no candidate left, {advice}"), &format!("have no candidate left, {advice}"))
}

/// A sentence with some cells as its subject, of which only the first few are named.
pub fn about(cells: Cells, one: &str, many: &str) -> String {
    const MOST_NAMED: usize = 8;
    let names = cells.iter().take(MOST_NAMED).map(|cell| cell.to_string());
    match cells.len() {
        0 => String::new(),
        1 => format!("{} {one}", all_of(names)),
        2..=MOST_NAMED => format!("{} {many}", all_of(names)),
        total => format!("{} {many}", all_of(names.chain([format!("{} more", total - MOST_NAMED)]))),
    }
}

pub fn win(game: &Game) -> String {
    format!("🎉 **You win!** Solved in {} with {}.", clock(game.time_played()), help_used(game))
}

pub fn help_used(game: &Game) -> String {
    let help = game.help();
    let kinds = [
        (help.hints, "hint", "hints"),
        (help.nudges, "nudge", "nudges"),
        (help.checks, "check", "checks"),
        (help.solves, "look at the solution", "looks at the solution"),
        (help.pastes, "paste of the puzzle", "pastes of the puzzle"),
    ];
    let used =
        all_of(kinds.iter().filter(|kind| kind.0 > 0).map(|&(number, one, many)| count(number, one, many)));
    if used.is_empty() { "no help".to_owned() } else { used }
}

pub fn refusal(refusal: Refusal) -> String {
    let sentence = match refusal {
        Refusal::Move(_, one, obstacle) => return obstacle_to(one, obstacle),
        Refusal::Won => {
            "That game is finished. `/new`, `/coop` or `/blank` starts another, and `/games` lists your others."
        }
        Refusal::Solved => {
            "This board has been solved for you. Undo takes that back, and `/new` starts another game."
        }
        Refusal::NothingToUndo => "There is nothing to undo: the board is as it began.",
        Refusal::NotYourTurn => {
            "The last move was someone else's, so you can't undo it. Erase, on the Pad, clears any entry."
        }
        Refusal::NothingToRedo => "There is nothing to redo. Redo works right after an undo or a rewind.",
        Refusal::NothingToLock => "There are no new digits to lock. Enter the puzzle's digits first.",
        Refusal::NothingToRestart => "The puzzle is at its start already.",
        Refusal::NotesAlreadyFull => "Every candidate is a note already.",
    };
    sentence.to_owned()
}

fn obstacle_to(one: Move, obstacle: Obstacle) -> String {
    let cell = one.cell();
    match (obstacle, one) {
        (Obstacle::OffBoard, _) => "That move does not fit this board.".to_owned(),
        (Obstacle::Given, _) => {
            format!("{cell} is a given, part of the puzzle, so it can't change. Pick an empty cell.")
        }
        (Obstacle::Filled(held), Move::Place(_, digit)) if held == digit => {
            format!("{cell} already holds {held}.")
        }
        (Obstacle::Filled(held), _) => format!("{cell} already holds {held}. Erase it first."),
        (Obstacle::Clash(clash), _) => {
            format!("{} is already in {}, at {}.", clash.digit, clash.house, clash.with)
        }
        (Obstacle::NothingToErase, _) => format!("{cell} is empty already."),
    }
}

pub fn in_batch(index: usize, one: TypedMove, cause: &str) -> String {
    format!("Move {}, {}: {cause} None of the moves was made.", index + 1, quoted(&one.to_string()))
}
