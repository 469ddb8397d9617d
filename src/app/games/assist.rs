//! Help that takes the solver: hints, checks, the way back from a mistake, and the solution.

use crate::app::error::refuse;
use crate::app::{Event, Policy, Refusal, Result, RewoundTo, policy};
use crate::game::{Action, Board, Game};
use crate::sudoku::{self, Cells, Grid, Hint, Nudge, Solutions};

/// What to add to the log, if anything, and what to tell of it.
#[derive(Default)]
pub struct Plan {
    pub action: Option<Action>,
    pub events: Vec<Event>,
}

impl Plan {
    pub fn new(action: Action, events: impl Into<Vec<Event>>) -> Self {
        Self { action: Some(action), events: events.into() }
    }

    fn stuck() -> Self {
        Self { action: None, events: vec![Event::Stuck] }
    }

    fn adding_if(mut self, applies: bool, event: Event) -> Self {
        self.events.extend(applies.then_some(event));
        self
    }
}

/// Whether a board can still be finished.
enum Prospect {
    Open {
        solution: Grid,
        is_unique: bool,
    },
    /// The puzzle has one solution, and these entries are not part of it.
    Wrong {
        solution: Grid,
        entries: Cells,
    },
    /// It cannot be finished, and there is no single solution to say which entry is to blame.
    Stuck,
}

fn prospect(board: &Board) -> Result<Prospect> {
    let of_position = sudoku::solve(board.rules(), board.grid());
    if let Some(solution) = of_position.any() {
        return Ok(Prospect::Open { solution, is_unique: of_position.unique().is_some() });
    }
    match sudoku::solve(board.rules(), &board.puzzle()) {
        Solutions::One(solution) => Ok(Prospect::Wrong { solution, entries: board.wrong_entries(&solution) }),
        Solutions::Several(..) => Ok(Prospect::Stuck),
        Solutions::None => refuse(Refusal::PuzzleUnsolvable),
    }
}

pub fn hint(game: &Game) -> Result<Plan> {
    let board = game.board();
    match prospect(board)? {
        Prospect::Open { is_unique, .. } => {
            let hint = next_hint(board)?;
            let action = Action::Hint(hint.place.cell, hint.place.digit);
            let hinted = Event::Hinted { hint: hint.into(), entry: game.log().revision() };
            Ok(Plan::new(action, [hinted]).adding_if(!is_unique, Event::OneOfSeveral))
        }
        Prospect::Wrong { entries, .. } => Ok(remove_first(board, entries)),
        Prospect::Stuck => Ok(Plan::stuck()),
    }
}

fn next_hint(board: &Board) -> Result<Hint> {
    Ok(sudoku::hint(board.rules(), board.grid(), board.grid()).ok_or(Refusal::BoardFull)?)
}

fn remove_first(board: &Board, wrong: Cells) -> Plan {
    let Some((cell, digit)) = board.grid().placed().find(|&(cell, _)| wrong.contains(cell)) else {
        return Plan::stuck();
    };
    Plan::new(Action::HintErase(cell), [Event::MistakeRemoved { cell, digit, others: wrong.len() - 1 }])
}

pub fn nudge(game: &Game) -> Result<Plan> {
    let board = game.board();
    match prospect(board)? {
        Prospect::Open { solution, is_unique } => {
            let nudge = Nudge::towards(&next_hint(board)?.beyond(|cell| board.notes(cell)));
            let has_wrong_notes = is_unique && !board.wrong_notes(&solution).is_empty();
            Ok(Plan::new(Action::Nudge, [Event::Nudged(nudge)])
                .adding_if(has_wrong_notes, Event::SomeNotesWrong))
        }
        Prospect::Wrong { .. } => check(game),
        Prospect::Stuck => Ok(Plan::new(Action::Nudge, [Event::Stuck])),
    }
}

pub fn solve(game: &Game) -> Result<Plan> {
    let showing = |solution| Plan::new(Action::Solve(solution), [Event::SolutionShown(solution)]);
    let plan = match prospect(game.board())? {
        Prospect::Open { solution, is_unique } => {
            showing(solution).adding_if(!is_unique, Event::OneOfSeveral)
        }
        Prospect::Wrong { solution, entries } => {
            showing(solution).adding_if(!entries.is_empty(), Event::Corrected(entries))
        }
        Prospect::Stuck => return Ok(Plan::stuck()),
    };
    Ok(plan.adding_if(Policy::of(game) == Policy::Ranked, Event::Unranked))
}

/// The wrong entries, and the cells whose notes leave out their digit. None when the board is stuck.
fn mistakes(board: &Board) -> Result<Option<(Cells, Cells)>> {
    Ok(match prospect(board)? {
        Prospect::Open { is_unique: false, .. } => Some((Cells::NONE, Cells::NONE)),
        Prospect::Open { solution, .. } | Prospect::Wrong { solution, .. } => {
            Some((board.wrong_entries(&solution), board.wrong_notes(&solution)))
        }
        Prospect::Stuck => None,
    })
}

pub fn check(game: &Game) -> Result<Plan> {
    let counted =
        |(entries, notes): (Cells, Cells)| Event::Checked { entries: entries.len(), notes: notes.len() };
    Ok(Plan::new(Action::Check, [mistakes(game.board())?.map_or(Event::Stuck, counted)]))
}

pub fn show_mistakes(game: &Game) -> Result<Plan> {
    match mistakes(game.board())? {
        None | Some((Cells::NONE, Cells::NONE)) => check(game),
        Some((entries, notes)) => Ok(Plan::new(Action::Check, [Event::MistakesShown { entries, notes }])),
    }
}

/// Wrong entries come first: notes are only gone back for when every entry is right.
pub fn rewind(game: &Game) -> Result<Plan> {
    let mut history = game.history();
    let (turns, to) = match prospect(game.board())? {
        Prospect::Stuck => (
            history.position(|old| sudoku::solve(old.rules(), old.grid()).any().is_some()),
            RewoundTo::Solvable,
        ),
        Prospect::Wrong { solution, .. } => {
            (history.position(|old| old.wrong_entries(&solution).is_empty()), RewoundTo::RightEntries)
        }
        Prospect::Open { solution, is_unique: true } => {
            (history.position(|old| old.wrong_notes(&solution).is_empty()), RewoundTo::RightNotes)
        }
        Prospect::Open { is_unique: false, .. } => return check(game),
    };
    match turns {
        Some(0) => check(game),
        Some(turns) => Ok(Plan::new(Action::Rewind(turns), [Event::Rewound(turns, to)])),
        None => refuse(Refusal::NotesCameWithPuzzle),
    }
}

pub fn lock(game: &Game) -> Result<Plan> {
    if !policy::takes_any_puzzle(game) {
        return refuse(Refusal::LockIsForGuests);
    }
    Ok(match sudoku::solve(game.board().rules(), game.board().grid()) {
        Solutions::None => Plan::stuck(),
        solutions => Plan::new(Action::Lock, [Event::Locked { is_unique: solutions.unique().is_some() }]),
    })
}
