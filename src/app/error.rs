//! Why a request was not served. Players get refusals; logs get faults.

use super::games::{GameRef, Listed, Misfit, TypedMove};
use super::learn::Lesson;
use super::server::Missing;
use crate::game::{Division, Illegal, RaceId, Timestamp, UserId};
use crate::import::ReadError;
use crate::store::{GameId, StoreError};
use crate::sudoku::{Cell, Digit, Flaw, PuzzleKind};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    Refused(Refusal),
    Store(StoreError),
}

#[derive(Debug)]
pub enum Refusal {
    // Any request.
    TooLate,
    TooFast,
    /// No worker came free in time.
    Busy,
    /// A bug.
    Fault,
    /// It names something that no front end would have offered.
    Senseless,
    NotSaved,
    /// The store went away during a commit.
    MaybeSaved,
    /// The store failed after the request had changed something.
    PartlySaved,
    /// It began before its sender was forgotten.
    CrossedForget,

    // Signing in to the web board.
    WebBoardOff,
    /// It has been used, has expired, or never was one.
    LinkSpent,
    SignedOut,

    // Finding a game.
    NeverPlayed,
    NoUnfinishedGame,
    NoOpenGame,
    NoSuchGame(String),
    GameDeleted,
    SomeoneElsesGame,
    GameDamaged,

    // Starting a game.
    NotOffered(PuzzleKind),
    TooManyGames(Vec<Listed>),
    Flawed(Flaw),

    // Acting on a game.
    Illegal(Illegal),
    /// The move would be legal once the cell's entry is erased.
    Occupied {
        game: GameRef,
        cell: Cell,
        held: Digit,
        wanted: Digit,
    },
    Misfit(Misfit),
    /// One move of several, by its place among them from 0.
    InBatch(usize, TypedMove, Box<Refusal>),
    TooManyMoves,
    TooManyActions,
    /// Other processes kept getting their moves in first.
    Contended,
    PuzzleUnsolvable,
    BoardFull,
    NotesCameWithPuzzle,
    EntryCameWithPuzzle,
    LockIsForGuests,
    /// The solver no longer gives the hint that is in the log.
    HintChanged,

    // Shared boards.
    /// Others could not see what the request would open for them.
    ForcedPrivate,
    MayNotReplace,
    MayNotSolve,
    GuestDiscarded,
    GuestJustOpened,
    GuestStaysInChannel,
    CoopNeedsOthers,
    CoopStaysInChannel,
    CoopOver,
    CoopJustEnded,
    /// It is kept, since a newer release may be able to read it.
    CoopUnreadable {
        game: GameId,
        may_replace: bool,
    },

    // Ranked games.
    RankedPuzzle,
    RankedNeverPauses,
    /// The store cannot tell whether a puzzle is ranked.
    MaybeRanked,
    DailyForfeited {
        division: Division,
        next: Timestamp,
    },
    SharedAlready,
    RaceNeedsOthers,
    RaceGone,
    RaceJoinedAlready,
    RaceClosed,
    RaceNotHost,
    RaceTooFew,
    NotInRace,
    /// Leaving now would be giving up.
    RaceBegun(RaceId),
    /// A lobby's button was pressed just after the race had started.
    RaceJustStarted,
    /// So many would be cut off if the race were ended.
    RacersStillPlaying(RaceId, usize),
    RaceGivenUp,
    RaceStartedWithout,
    LeaderboardNeedsServer,
    NotModerator,
    ResultsHidden(UserId),
    NoOwnWins,
    NoWinsBy(UserId),

    // Setting up a server.
    SetupNeedsServer,
    NotManager,
    NoSuchHour(i64),
    CannotPost(Missing),

    // Lessons.
    /// With the lessons whose names are nearest to it.
    NoSuchLesson(String, Vec<Lesson>),

    // Pastes.
    Unreadable(ReadError),
    /// What was read from a picture breaks the rules.
    Misread(ReadError),
    GridComplete,
    /// A button is for a pasted variant whose rules are no longer in memory.
    RulesForgotten,
    TooManyFiles(usize),
    DownloadFailed,
    PictureNeedsMemory,
}

impl Error {
    /// A fault of the store is logged, and never shown.
    pub fn into_refusal(self) -> Refusal {
        let fault = match self {
            Self::Refused(refusal) => return refusal,
            Self::Store(StoreError::Fenced) => return Refusal::CrossedForget,
            Self::Store(fault) => fault,
        };
        tracing::error!("The database failed: {fault}");
        metrics::counter!("sudoku_errors_total", "source" => "database").increment(1);
        if matches!(fault, StoreError::InDoubt) { Refusal::MaybeSaved } else { Refusal::NotSaved }
    }
}

impl Refusal {
    /// Whether the very same request may be served a little later.
    pub fn is_transient(&self) -> bool {
        matches!(
            self,
            Self::TooLate
                | Self::TooFast
                | Self::Busy
                | Self::NotSaved
                | Self::MaybeSaved
                | Self::CrossedForget
                | Self::Contended
        )
    }
}

pub(super) fn refuse<T>(refusal: Refusal) -> Result<T> {
    Err(refusal.into())
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}
