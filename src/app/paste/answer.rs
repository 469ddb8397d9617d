//! Solving and hinting pasted grids. The paste is not stored; only one of a ranked puzzle leaves a mark.

use crate::app::error::refuse;
use crate::app::ranked::fairness::{Guarded, guard_ranked};
use crate::app::workers::work;
use crate::app::{HintKind, Refusal, Result, Session};
use crate::import::Reading;
use crate::render::{Ink, Markup, Picture};
use crate::sudoku::{
    self, Cell, CellMap, Digits, Flaw, Grid, Hint, Level, Position, Rating, Size, Variants, WrongNotes,
};

/// A paste, and how far hints have taken it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PasteState {
    pub paste: Reading,
    /// The givens, the entries, and the digits that hints have placed.
    pub grid: Grid,
}

impl From<Reading> for PasteState {
    fn from(paste: Reading) -> Self {
        Self { grid: paste.position(), paste }
    }
}

impl PasteState {
    /// None unless the entries add to the givens and the hints add to both, and only entries clash.
    pub fn checked(self) -> Option<Self> {
        let Self { ref paste, grid } = self;
        let extends = grid.holds(&paste.position()) && paste.position().holds(&paste.grid);
        (extends && paste.rules.allows(&grid.without(paste.entries()))).then_some(self)
    }

    /// Those that no digit rules out.
    pub fn notes(&self, cell: Cell) -> Digits {
        self.paste.notes[cell] & self.paste.rules.candidates(&self.grid, cell)
    }

    /// Notes that hints have taken further than the pasted digits would make no sense in a new game.
    pub fn to_play(&self) -> Reading {
        let Self { paste, grid } = self.clone();
        if grid == paste.position() { paste } else { Reading { notes: CellMap::default(), ..paste } }
    }

    pub fn picture(&self) -> Picture {
        Picture::new(&self.paste.rules, &self.grid, self.paste.grid.filled()).noted(|cell| self.notes(cell))
    }

    pub fn picture_of(&self, mistake: Mistake) -> Picture {
        match mistake {
            Mistake::Entries(wrong) => self.picture().inked(wrong.filled(), Ink::Error),
            Mistake::Notes(WrongNotes(cells)) => Picture { markup: Markup::shading(cells), ..self.picture() },
        }
    }

    /// With what hints have placed. That is what gets the next one, and a browser may send any that holds the paste.
    fn as_it_stands(&self) -> Reading {
        self.paste.clone().at(self.grid)
    }

    fn after(mut self, hint: &Result<Hint, Mistake>) -> Self {
        let filled = match hint {
            Ok(hint) => hint.noted_cells().filter(|cell| self.notes(cell).is_empty()),
            Err(Mistake::Notes(WrongNotes(cells))) => *cells,
            Err(Mistake::Entries(wrong)) => return self.without(wrong),
        };
        for cell in filled.iter() {
            self.paste.notes[cell] = self.paste.rules.candidates(&self.grid, cell);
        }
        if let Ok(hint) = hint {
            hint.removals()
                .for_each(|gone| self.paste.notes[gone.cell] = self.paste.notes[gone.cell] - gone.digit);
            hint.placement().into_iter().for_each(|placed| self.grid.set(placed.cell, Some(placed.digit)));
        }
        self
    }

    /// A wrong entry has kept its digit out of its peers' notes, so that goes back in.
    fn without(self, wrong: &Grid) -> Self {
        let position = self.paste.position().without(wrong.filled());
        let mut paste = self.paste.at(position);
        for (cell, digit) in wrong.placed() {
            for peer in paste.rules.peers(cell).filter(|peer| !paste.notes[peer].is_empty()).iter() {
                paste.notes[peer] = paste.notes[peer] | digit;
            }
        }
        Self { paste, grid: self.grid.without(wrong.filled()) }
    }
}

/// What must be put right before a hint has anything to build on.
#[derive(Clone, Copy, Debug)]
pub enum Mistake {
    /// A grid of just the wrong ones.
    Entries(Grid),
    Notes(WrongNotes),
}

#[derive(Clone, Copy, Debug)]
pub struct Grade {
    pub size: Size,
    pub variants: Variants,
    pub level: Level,
    pub rating: Option<Rating>,
}

impl Grade {
    /// For a puzzle with exactly one solution.
    pub(in crate::app) fn of(puzzle: &Reading) -> Self {
        Self {
            size: puzzle.grid.size(),
            variants: puzzle.rules.variants(),
            level: Level::of(&puzzle.rules, &puzzle.grid),
            rating: Rating::of(&puzzle.rules, &puzzle.grid),
        }
    }
}

pub struct Solved {
    pub solution: Grid,
    /// A grid of just the wrong entries.
    pub wrong: Grid,
    /// The puzzle's grade if that is its only solution, or else how it comes to have several.
    pub verdict: Result<Grade, Flaw>,
}

impl Solved {
    pub fn picture(&self, paste: &Reading) -> Picture {
        self.verdict.as_ref().err().and_then(Picture::of_flaw).unwrap_or_else(|| {
            Picture::new(&paste.rules, &self.solution, paste.grid.filled())
                .inked(self.wrong.filled(), Ink::Error)
        })
    }
}

pub struct Hinted {
    pub hint: Result<Hint, Mistake>,
    /// With what the hint places and removes, or with the mistake put right.
    pub next: PasteState,
    pub is_unique: bool,
    /// Given with the first hint for a grid that has one solution. Steps go without, since many may come first.
    pub grade: Option<Grade>,
}

pub async fn solve(session: &Session<'_>, paste: &Reading) -> Result<Guarded<Solved>> {
    check_open(paste)?;
    let reading = paste.clone();
    let study = move || {
        let wrong = reading.wrong_entries();
        match sudoku::diagnose(&reading.rules, &reading.grid) {
            Ok(solution) => Ok(Solved { solution, wrong, verdict: Ok(Grade::of(&reading)) }),
            Err(flaw) => match &flaw {
                Flaw::Ambiguous { solution, .. } => {
                    Ok(Solved { solution: **solution, wrong, verdict: Err(flaw) })
                }
                Flaw::Unsolvable { .. } | Flaw::TooHard => refuse(Refusal::Flawed(flaw)),
            },
        }
    };
    guard_ranked(session, paste, async { work(session, study).await? }).await
}

pub async fn hint(session: &Session<'_>, state: &PasteState, kind: HintKind) -> Result<Guarded<Hinted>> {
    check_open(&state.paste)?;
    let asked = state.as_it_stands();
    let state = state.clone();
    let study = move || {
        let PasteState { ref paste, grid } = state;
        let wrong = paste.wrong_entries();
        if !wrong.filled().is_empty() {
            let hint = Err(Mistake::Entries(wrong));
            return Ok(Hinted { next: state.after(&hint), hint, is_unique: true, grade: None });
        }
        let (position, is_unique) = position(&state)?;
        let hint = match position.with_notes(|cell| state.notes(cell)) {
            Ok(position) => Ok(kind.find(&position)?),
            Err(wrong) => Err(Mistake::Notes(wrong)),
        };
        let grade =
            (is_unique && grid == paste.position() && kind != HintKind::Step).then(|| Grade::of(paste));
        Ok(Hinted { next: state.after(&hint), hint, is_unique, grade })
    };
    guard_ranked(session, &asked, async { work(session, study).await? }).await
}

/// The same hint again, for its steps. It leaves out the grade, which takes solving the whole puzzle.
pub async fn retrace_hint(
    session: &Session<'_>,
    state: &PasteState,
    kind: HintKind,
) -> Result<Guarded<Hint>> {
    check_open(&state.paste)?;
    let asked = state.as_it_stands();
    let state = state.clone();
    let study = move || {
        let (bare, _) = position(&state)?;
        kind.find(&bare.with_notes(|cell| state.notes(cell)).unwrap_or(bare))
    };
    guard_ranked(session, &asked, async { work(session, study).await? }).await
}

/// Without its notes. Tells too whether the paste has only one solution.
fn position(PasteState { paste, grid }: &PasteState) -> Result<(Position, bool)> {
    let is_unique = match sudoku::diagnose(&paste.rules, &paste.grid) {
        Err(flaw @ (Flaw::Unsolvable { .. } | Flaw::TooHard)) => return refuse(Refusal::Flawed(flaw)),
        diagnosis => diagnosis.is_ok(),
    };
    let is_legal = paste.rules.allows(grid);
    let position = is_legal.then(|| Position::new(&paste.rules, grid)).flatten().ok_or(Refusal::Senseless)?;
    Ok((if is_unique { position } else { position.of_ambiguous_puzzle() }, is_unique))
}

pub(in crate::app) fn check_open(reading: &Reading) -> Result<()> {
    let is_complete = reading.position().is_full() && reading.clashing_entries().is_empty();
    if is_complete { refuse(Refusal::GridComplete) } else { Ok(()) }
}
