//! Help that takes the solver: hints, checks, the way back from a mistake, and the solution.

use super::problem::{Outcome, refuse};
use super::turn::Plan;
use super::view::Scene;
use super::words::count;
use super::{Op, narrate, teach};
use crate::game::{Action, Board, Game};
use crate::sudoku::{self, Cells, Grid, Hint, Solutions};

pub const ONE_OF_SEVERAL: &str = "This grid has several solutions, and this is from one of them.";

/// How a board stands.
enum Standing {
    /// It can be finished.
    Open { solution: Grid, several: bool },
    /// The puzzle has one solution, and these entries are not part of it.
    Wrong { solution: Grid, entries: Cells },
    /// It cannot be finished, and there is no single solution to say which entry is to blame.
    Stuck,
}

fn standing(board: &Board) -> Outcome<Standing> {
    match (sudoku::solve(board.rules(), board.grid()), sudoku::solve(board.rules(), &board.puzzle())) {
        (Solutions::One(solution), _) => Ok(Standing::Open { solution, several: false }),
        (Solutions::Several(solution, _), _) => Ok(Standing::Open { solution, several: true }),
        (_, Solutions::One(solution)) => {
            Ok(Standing::Wrong { solution, entries: board.wrong_entries(&solution) })
        }
        (_, Solutions::Several(..)) => Ok(Standing::Stuck),
        (_, Solutions::None) => refuse(
            "This puzzle has no solution, whatever is entered: one of its givens must be wrong. `/blank` can start over.",
        ),
    }
}

fn stuck() -> Scene {
    Scene::saying(
        "This grid has no solution as it stands. Rewind goes back to the last position that had one.",
    )
    .offering([Op::Rewind])
}

pub fn hint(game: &Game) -> Outcome<Plan> {
    let board = game.board();
    let several = match standing(board)? {
        Standing::Open { several, .. } => several,
        Standing::Wrong { entries, .. } => return Ok(take_out_first(board, entries)),
        Standing::Stuck => return Ok(Plan { action: None, scene: stuck() }),
    };
    let hint = next_hint(board)?;
    let why = (!hint.groundwork.is_empty()).then(|| game.log().revision());
    let mut scene =
        Scene { markup: teach::summary_markup(&hint), why, ..Scene::saying(teach::summary(&hint)) };
    if several {
        scene.add(ONE_OF_SEVERAL);
    }
    Ok(Plan { action: Some(Action::Hint(hint.place.cell, hint.place.digit)), scene })
}

fn next_hint(board: &Board) -> Outcome<Hint> {
    sudoku::hint(board.rules(), board.grid(), board.grid()).map_or_else(|| refuse("The board is full."), Ok)
}

fn take_out_first(board: &Board, wrong: Cells) -> Plan {
    let Some((cell, digit)) = board.grid().placed().find(|&(cell, _)| wrong.contains(cell)) else {
        return Plan { action: None, scene: stuck() };
    };
    let rest = match wrong.len() - 1 {
        0 => "The rest is right.".to_owned(),
        more => format!("{} wrong too.", count(more, "more entry is", "more entries are")),
    };
    Plan::new(
        Action::HintErase(cell),
        format!("First, a mistake: the {digit} at {cell} is wrong, so I took it out. {rest}"),
    )
}

pub fn nudge(game: &Game) -> Outcome<Plan> {
    let scene = match standing(game.board())? {
        Standing::Open { solution, several } => {
            let (text, markup) =
                teach::nudge(&next_hint(game.board())?.beyond(|cell| game.board().notes(cell)));
            let mut scene = Scene { markup, ..Scene::saying(text) };
            if !several && !game.board().wrong_notes(&solution).is_empty() {
                scene.add("Some of your notes leave out the true digit: Check can show where.");
            }
            scene
        }
        Standing::Wrong { .. } => return check(game),
        Standing::Stuck => stuck(),
    };
    Ok(Plan { action: Some(Action::Nudge), scene })
}

pub fn solve(game: &Game) -> Outcome<Plan> {
    let (solution, remark) = match standing(game.board())? {
        Standing::Open { solution, several } => {
            (solution, if several { ONE_OF_SEVERAL } else { "" }.to_owned())
        }
        Standing::Wrong { solution, entries } => {
            (solution, narrate::about(entries, "was wrong.", "were wrong."))
        }
        Standing::Stuck => return Ok(Plan { action: None, scene: stuck() }),
    };
    let mut plan = Plan::new(Action::Solve(solution), "Here is the solution. Undo takes it back.");
    plan.scene.add(remark);
    if game.is_ranked() {
        plan.scene.add(narrate::UNRANKED);
    }
    plan.scene.add(format!("\n`{solution}`"));
    Ok(plan)
}

/// The wrong entries, and the cells whose notes leave out their digit. None when the board is stuck.
fn mistakes(board: &Board) -> Outcome<Option<(Cells, Cells)>> {
    Ok(match standing(board)? {
        Standing::Open { several: true, .. } => Some((Cells::NONE, Cells::NONE)),
        Standing::Open { solution, .. } | Standing::Wrong { solution, .. } => {
            Some((board.wrong_entries(&solution), board.wrong_notes(&solution)))
        }
        Standing::Stuck => None,
    })
}

const ALL_RIGHT: &str = "Everything is right so far. Keep going!";

pub fn check(game: &Game) -> Outcome<Plan> {
    let found = |what: String| {
        Scene::saying(format!("Not quite: {what}. I can show where, or rewind to just before it went wrong."))
            .offering([Op::ShowMistakes, Op::Rewind])
    };
    let entries = |number| format!("{} wrong", count(number, "entry is", "entries are"));
    let notes = |number| format!("the notes of {} leave out the true digit", count(number, "cell", "cells"));
    let scene = match mistakes(game.board())?.map(|(entries, notes)| (entries.len(), notes.len())) {
        None => stuck(),
        Some((0, 0)) => Scene::saying(ALL_RIGHT),
        Some((wrong, 0)) => found(entries(wrong)),
        Some((0, lacking)) => found(notes(lacking)),
        Some((wrong, lacking)) => found(format!("{}, and {}", entries(wrong), notes(lacking))),
    };
    Ok(Plan { action: Some(Action::Check), scene })
}

pub fn show_mistakes(game: &Game) -> Outcome<Plan> {
    let Some((entries, notes)) =
        mistakes(game.board())?.filter(|&(entries, notes)| !(entries | notes).is_empty())
    else {
        return check(game);
    };
    let mut scene = Scene { wrong: entries, ..Scene::saying(narrate::wrong(entries)).offering([Op::Rewind]) };
    scene.add(narrate::about(
        notes,
        "has notes that leave out its digit.",
        "have notes that leave out their digit.",
    ));
    Ok(Plan { action: Some(Action::Check), scene })
}

/// Wrong entries come first: notes are only gone back for when every entry is right.
pub fn rewind(game: &Game) -> Outcome<Plan> {
    let (turns, place) = match standing(game.board())? {
        Standing::Stuck => (
            game.history().position(|old| sudoku::solve(old.rules(), old.grid()).any().is_some()),
            "the last position with a solution",
        ),
        Standing::Wrong { solution, .. } => (
            game.history().position(|old| old.wrong_entries(&solution).is_empty()),
            "just before the first wrong entry",
        ),
        Standing::Open { solution, several: false } => (
            game.history().position(|old| old.wrong_notes(&solution).is_empty()),
            "just before the notes went wrong",
        ),
        Standing::Open { several: true, .. } => return check(game),
    };
    match turns {
        Some(0) => check(game),
        Some(turns) => {
            let said =
                format!("Went back {}, to {place}. Redo brings it all back.", count(turns, "move", "moves"));
            Ok(Plan::new(Action::Rewind(turns), said))
        }
        None => refuse(
            "Those notes came with the puzzle, so there is nothing to go back to. Fill notes writes them afresh.",
        ),
    }
}

pub fn lock(game: &Game) -> Outcome<Plan> {
    if game.log().setup.answer.is_some() {
        return refuse("Lock is for a puzzle copied onto a guest grid. `/blank` opens one.");
    }
    let solutions = match sudoku::solve(game.board().rules(), game.board().grid()) {
        Solutions::None => return Ok(Plan { action: None, scene: stuck() }),
        Solutions::One(_) => "It has exactly one solution.",
        Solutions::Several(..) => "It has several solutions, so a digit may be missing. Undo unlocks it.",
    };
    Ok(Plan::new(Action::Lock, format!("Locked: these digits are now the puzzle. {solutions}")))
}
