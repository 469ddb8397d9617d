//! What came of a request for a game, in the order in which a player should hear of it.

use std::sync::Arc;
use std::time::Duration;

use super::HintKind;
use super::games::Op;
use super::ranked::race_view::Place;
use super::shared::GuestId;
use crate::game::{Help, Timestamp, UserId};
use crate::import::Reading;
use crate::store::GameId;
use crate::sudoku::{Cell, Cells, Digit, Digits, Grid, Hint, House, Nudge, PuzzleKind, Technique};

#[derive(Clone, Debug)]
pub enum Event {
    // Opening a game.
    Started,
    LastGameKept,
    /// A board can hold no clash, so these entries of a paste are not on it.
    ClashesLeftOut(Cells),
    GuestOpened {
        is_empty: bool,
    },
    GuestJoined,
    CoopStarted,
    CoopJoined,
    /// The player may start this shared board over.
    MayReplace(Replacement),
    MayNotReplace,
    DailyRunning,
    DailyWonIn(Duration),
    NextDaily(Timestamp),
    RaceRunning,

    // Moves.
    Placed(Cell, Digit),
    Changed(Cell, Digit),
    Erased(Cell, Digit),
    NotesCleared(Cell),
    /// With the notes that the cell has now.
    Noted(Cell, Digits),
    Marked(Cells),
    Moved(usize),
    /// With the cell, if the turn had changed only one.
    Undone(Option<Cell>),
    Redone,
    NotesFilled,
    Restarted,
    Paused,
    Unpaused,
    Locked {
        is_unique: bool,
    },

    // Help.
    /// Nothing was done yet.
    Asked(Question),
    /// `entry` is the hint's place in the log.
    Hinted {
        hint: Arc<Hint>,
        entry: usize,
        kind: HintKind,
    },
    MistakeRemoved {
        cell: Cell,
        digit: Digit,
        others: usize,
    },
    /// These cells' notes left out their true digit, and have every candidate again.
    NotesRestored(Cells),
    /// A step of removals has written notes where there were none.
    NotesAdded,
    Nudged(Nudge),
    SomeNotesWrong,
    /// How many entries are wrong, and in how many cells the notes leave out the true digit.
    Checked {
        entries: usize,
        notes: usize,
    },
    MistakesShown {
        entries: Cells,
        notes: Cells,
    },
    Rewound(usize, RewoundTo),
    SolutionShown(Grid),
    /// The entries that the solution has replaced.
    Corrected(Cells),
    OneOfSeveral,
    /// The board cannot be finished, and there is no single solution to say which entry is to blame.
    Stuck,

    // What an action led to.
    Completed(Vec<House>),
    Wrong(Cells),
    DeadEnds(Cells),
    Won {
        time: Duration,
        help: Help,
    },
    /// A racer's board is won, which need not win the race.
    Finished {
        time: Duration,
        help: Help,
    },
    CameIn(Place),
    /// The hardest that the won puzzle takes.
    Needed(Technique),
    /// The race was over before the board was won.
    MissedRace,
    /// A daily or a race no longer ranks, since its solution was shown.
    Unranked,
    /// How many cells each person filled, the most first.
    Credited(Vec<(UserId, usize)>),
}

/// What a player is asked before help that has a cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    FirstRankedHelp(Op),
    Solve,
    SolveRanked,
    SolveForEveryone,
}

impl Question {
    /// What a yes does.
    pub fn op(self) -> Op {
        if let Self::FirstRankedHelp(op) = self { op } else { Op::Solve }
    }
}

/// What a shared board would be started over with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Replacement {
    Guest(GuestId, Box<Reading>),
    Coop(GameId, PuzzleKind),
}

#[derive(Clone, Copy, Debug)]
pub enum RewoundTo {
    Solvable,
    RightEntries,
    RightNotes,
}

impl Event {
    /// None unless a board that is opened from this paste lacks some of its entries.
    pub(super) fn of_clashes_in(paste: &Reading) -> Option<Self> {
        Some(paste.clashing_entries()).filter(|cells| !cells.is_empty()).map(Self::ClashesLeftOut)
    }

    /// The ways out of a mistake that it has found.
    pub fn offers(&self) -> &'static [Op] {
        match *self {
            Self::Checked { entries, notes } if entries + notes > 0 => &[Op::ShowMistakes, Op::Rewind],
            Self::MistakesShown { .. } | Self::Stuck => &[Op::Rewind],
            Self::DeadEnds(_) => &[Op::Check],
            _ => &[],
        }
    }

    /// About how many bytes it takes in memory.
    pub(super) fn bytes(&self) -> usize {
        const FOR_A_STEP: usize = 1024;
        size_of::<Self>()
            + match self {
                Self::Hinted { hint, .. } => hint.deductions().count() * FOR_A_STEP,
                Self::Credited(credits) => size_of_val(credits.as_slice()),
                _ => 0,
            }
    }
}
