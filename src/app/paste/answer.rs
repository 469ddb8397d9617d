//! Solving and hinting pasted grids. The paste is not stored; only one of a ranked puzzle leaves a mark.

use strum::{EnumString, IntoStaticStr};

use crate::app::error::refuse;
use crate::app::ranked::fairness::{Guarded, guard_ranked};
use crate::app::workers::work;
use crate::app::{Refusal, Result, Session};
use crate::import::Reading;
use crate::render::Picture;
use crate::sudoku::{self, Flaw, Grid, Hint, Level, Rating, Size};

/// The names are in options: add to them, never rename.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum HintKind {
    #[default]
    Move,
    Nudge,
}

impl HintKind {
    pub const ALL: [Self; 2] = [Self::Move, Self::Nudge];
}

/// A paste, and how far hints have taken it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PasteState {
    pub paste: Reading,
    pub grid: Grid,
}

impl From<Reading> for PasteState {
    fn from(paste: Reading) -> Self {
        Self { paste, grid: paste.grid }
    }
}

impl PasteState {
    /// None unless the grid is the paste with more digits, none of which repeats.
    pub fn checked(self) -> Option<Self> {
        let Self { paste, grid } = self;
        let extends = grid.size() == paste.grid.size() && paste.grid.differing_from(&grid).is_empty();
        (extends && paste.rules().first_clash(&grid).is_none()).then_some(self)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Grade {
    pub size: Size,
    pub level: Level,
    pub rating: Rating,
}

impl Grade {
    /// For a puzzle with exactly this one solution.
    pub(in crate::app) fn of(puzzle: &Reading, solution: &Grid) -> Self {
        Self {
            size: puzzle.grid.size(),
            level: Level::of(puzzle.rules(), &puzzle.grid),
            rating: sudoku::walk_through(puzzle.rules(), &puzzle.grid, solution).rating,
        }
    }
}

pub struct Solved {
    pub solution: Grid,
    /// The puzzle's grade if that is its only solution, or else how it comes to have several.
    pub verdict: Result<Grade, Flaw>,
}

impl Solved {
    pub fn picture(&self, paste: &Reading) -> Picture {
        match &self.verdict {
            Ok(_) => Picture::new(&self.solution, paste.grid.filled()),
            Err(flaw) => Picture::of_flaw(flaw),
        }
    }
}

pub struct Hinted {
    pub hint: Hint,
    pub is_unique: bool,
    /// Given with the first hint for a grid that has one solution.
    pub grade: Option<Grade>,
}

pub async fn solve(session: &Session<'_>, reading: Reading) -> Result<Guarded<Solved>> {
    check_open(&reading)?;
    let study = move || match sudoku::diagnose(reading.rules(), &reading.grid) {
        Ok(solution) => Ok(Solved { solution, verdict: Ok(Grade::of(&reading, &solution)) }),
        Err(flaw) => match &flaw {
            Flaw::Ambiguous { solution, .. } => Ok(Solved { solution: **solution, verdict: Err(flaw) }),
            Flaw::Unsolvable { .. } => refuse(Refusal::Flawed(flaw)),
        },
    };
    guard_ranked(session, &reading.grid, async { work(session, study).await? }).await
}

pub async fn hint(session: &Session<'_>, state: PasteState) -> Result<Guarded<Hinted>> {
    let PasteState { paste, grid } = state;
    check_open(&paste)?;
    let study = move || {
        let (hint, solution) = next_digit(state)?;
        let grade = solution.filter(|_| grid == paste.grid).map(|solution| Grade::of(&paste, &solution));
        Ok(Hinted { hint, is_unique: solution.is_some(), grade })
    };
    // The grid is what gets the hint, and a browser may send any that holds the paste.
    guard_ranked(session, &grid, async { work(session, study).await? }).await
}

/// The same hint again, for its steps. It leaves out the grade, which takes solving the whole puzzle.
pub async fn retrace_hint(session: &Session<'_>, state: PasteState) -> Result<Guarded<Hint>> {
    check_open(&state.paste)?;
    let study = move || next_digit(state).map(|(hint, _)| hint);
    guard_ranked(session, &state.grid, async { work(session, study).await? }).await
}

/// Gives the solution too, if there is only one. A paste's notes tell what its sender has found already.
fn next_digit(PasteState { paste, grid }: PasteState) -> Result<(Hint, Option<Grid>)> {
    let solution = match sudoku::diagnose(paste.rules(), &paste.grid) {
        Err(flaw @ Flaw::Unsolvable { .. }) => return refuse(Refusal::Flawed(flaw)),
        diagnosis => diagnosis.ok(),
    };
    let hint = sudoku::hint(paste.rules(), &grid, &paste.grid).ok_or(Refusal::Senseless)?;
    Ok((hint.beyond(|cell| paste.notes[cell]), solution))
}

pub(in crate::app) fn check_open(reading: &Reading) -> Result<()> {
    if reading.grid.is_full() { refuse(Refusal::GridComplete) } else { Ok(()) }
}
