//! Why a request was not served, and what to do next.

use super::events::next_daily;
use super::{Style, Text, quoted, remedy, say, variants};
use crate::app::games::{MAX_MOVES, MAX_UNFINISHED, Misfit};
use crate::app::paste::MAX_FILES;
use crate::app::{Refusal, Venue};
use crate::game::{Illegal, Move, Obstacle};
use crate::sudoku::Flaw;

impl Text {
    pub fn of_refusal(refusal: &Refusal, venue: Venue) -> Self {
        match *refusal {
            Refusal::TooLate => say!("too-late"),
            Refusal::TooFast => say!("too-fast"),
            Refusal::Busy => say!("busy"),
            Refusal::Fault => say!("fault"),
            Refusal::Senseless => say!("unknown-button"),
            Refusal::NotSaved => say!("not-saved"),
            Refusal::MaybeSaved => say!("maybe-saved"),
            Refusal::PartlySaved => say!("partly-saved"),
            Refusal::CrossedForget => say!("crossed-forget"),

            Refusal::WebBoardOff if venue == Venue::Terminal => say!("link-in-terminal"),
            Refusal::WebBoardOff => say!("link-off"),
            Refusal::LinkSpent => Self::sentences([say!("link-spent"), another_link(venue)]),
            Refusal::SignedOut => Self::sentences([say!("signed-out"), another_link(venue)]),

            Refusal::NeverPlayed => say!("never-played"),
            Refusal::NoUnfinishedGame => say!("no-unfinished-game"),
            Refusal::NoOpenGame => say!("no-open-game"),
            Refusal::NoSuchGame(ref name) => say!("no-such-game", name = quoted(name)),
            Refusal::GameDeleted => say!("game-deleted"),
            Refusal::SomeoneElsesGame => say!("someone-elses-game"),
            Refusal::GameDamaged => say!("game-unreadable"),

            Refusal::NotOffered(kind) => variants::not_offered(kind),
            Refusal::TooManyGames(_) => say!("too-many-games", max = MAX_UNFINISHED),
            Refusal::Flawed(ref flaw @ (Flaw::Unsolvable { .. } | Flaw::TooHard)) => flaw.into(),
            Refusal::Flawed(ref flaw) => Self::sentences([flaw.into(), say!("flaw-needs-one")]),

            Refusal::Illegal(illegal) => illegal.into(),
            Refusal::Occupied { cell, held, .. } => say!("cell-filled", cell, digit = held),
            Refusal::Misfit(ref misfit) => misfit.into(),
            Refusal::InBatch(index, ref one, ref cause) => {
                let cause = Self::of_refusal(cause, venue);
                say!("in-batch", number = index + 1, typed = quoted(&one.notation()), cause)
            }
            Refusal::TooManyMoves => say!("too-many-moves", max = MAX_MOVES),
            Refusal::TooManyActions => say!("too-many-actions"),
            Refusal::Contended => say!("contended"),
            Refusal::PuzzleUnsolvable => say!("puzzle-unsolvable"),
            Refusal::BoardFull => say!("board-full"),
            Refusal::NotesCameWithPuzzle => say!("notes-came-with-puzzle"),
            Refusal::EntryCameWithPuzzle => say!("entry-came-with-puzzle"),
            Refusal::LockIsForGuests => say!("lock-is-for-guests"),
            Refusal::HintChanged => say!("hint-changed"),

            Refusal::ForcedPrivate => say!("forced-private"),
            Refusal::MayNotReplace => say!("may-not-replace"),
            Refusal::MayNotSolve => say!("may-not-solve"),
            Refusal::GuestDiscarded => say!("guest-discarded"),
            Refusal::GuestJustOpened => say!("guest-just-opened"),
            Refusal::GuestStaysInChannel => say!("guest-stays-in-channel"),
            Refusal::CoopNeedsOthers => say!("coop-needs-others"),
            Refusal::CoopStaysInChannel => say!("coop-stays-in-channel"),
            Refusal::CoopOver => say!("coop-over"),
            Refusal::CoopJustEnded => say!("coop-just-ended"),
            Refusal::CoopUnreadable { .. } => say!("coop-unreadable"),

            Refusal::RankedPuzzle => say!("ranked-puzzle"),
            Refusal::RankedNeverPauses => say!("ranked-never-pauses"),
            Refusal::MaybeRanked => say!("maybe-ranked"),
            Refusal::DailyForfeited { division, next } => {
                Self::sentences([say!("daily-forfeited", level = division), next_daily(next, venue)])
            }
            Refusal::SharedAlready => say!("shared-already"),
            Refusal::RaceNeedsOthers => say!("race-needs-others"),
            Refusal::RaceGone => say!("race-gone"),
            Refusal::RaceJoinedAlready => say!("race-joined-already"),
            Refusal::RaceClosed => say!("race-closed"),
            Refusal::RaceNotHost => say!("race-not-host"),
            Refusal::RaceTooFew => say!("race-too-few"),
            Refusal::NotInRace => say!("not-in-race"),
            Refusal::RaceBegun(_) => say!("race-begun"),
            Refusal::RaceJustStarted => say!("race-just-started"),
            Refusal::RacersStillPlaying(_, count) => say!("racers-still-playing", count),
            Refusal::RaceGivenUp => say!("race-given-up"),
            Refusal::RaceStartedWithout => say!("race-started-without"),
            Refusal::LeaderboardNeedsServer => say!("leaderboard-needs-server"),
            Refusal::NotModerator => say!("not-moderator"),
            Refusal::ResultsHidden(person) => say!("results-hidden", person),
            Refusal::NoOwnWins => say!("no-own-wins"),
            Refusal::NoWinsBy(person) => say!("no-wins-by", person),

            Refusal::SetupNeedsServer => say!("setup-needs-server"),
            Refusal::NotManager => say!("not-manager"),
            Refusal::NoSuchHour(number) => say!("no-such-hour", number),
            Refusal::CannotPost(missing) => missing.into(),

            Refusal::NoSuchLesson(ref topic, ref nearest) if nearest.is_empty() => {
                say!("lesson-unknown", topic = quoted(topic))
            }
            Refusal::NoSuchLesson(ref topic, ref nearest) => {
                let names = nearest.iter().map(|lesson| Self::from(lesson.slug()).styled(Style::Code));
                say!("lesson-nearest", topic = quoted(topic), lessons = Self::any_of(names))
            }

            Refusal::Unreadable(ref error) => Self::sentences([error.into(), remedy(error)]),
            Refusal::Misread(ref error) => error.into(),
            Refusal::GridComplete => say!("grid-complete"),
            Refusal::RulesForgotten => say!("rules-forgotten"),
            Refusal::TooManyFiles(count) => say!("too-many-files", count, max = MAX_FILES),
            Refusal::DownloadFailed => say!("download-failed"),
            Refusal::PictureNeedsMemory => {
                Self::sentences([say!("picture-needs-memory"), say!("remedy-crop")])
            }
        }
    }
}

fn another_link(venue: Venue) -> Text {
    if venue == Venue::Terminal { say!("link-again-in-terminal") } else { say!("link-again") }
}

impl From<Illegal> for Text {
    fn from(illegal: Illegal) -> Self {
        match illegal {
            Illegal::Move(_, one, obstacle) => obstacle_to(one, obstacle),
            Illegal::Won => say!("game-finished"),
            Illegal::SolutionShown => say!("solution-on-board"),
            Illegal::NothingToUndo => say!("nothing-to-undo"),
            Illegal::NotYourTurn => say!("not-your-turn"),
            Illegal::ChangedSince(cell) => say!("changed-since", cell),
            Illegal::CellChanged(cell) => say!("cell-changed", cell),
            Illegal::NothingToRedo => say!("nothing-to-redo"),
            Illegal::NotYourRedo => say!("not-your-redo"),
            Illegal::NothingToLock => say!("nothing-to-lock"),
            Illegal::NothingToRestart => say!("nothing-to-restart"),
            Illegal::NotesAlreadyFull => say!("notes-already-full"),
        }
    }
}

fn obstacle_to(one: Move, obstacle: Obstacle) -> Text {
    let cell = one.cell();
    match obstacle {
        Obstacle::OffBoard => say!("off-board"),
        Obstacle::Given => say!("cell-given", cell),
        Obstacle::Filled(digit) if one == Move::Place(cell, digit) => say!("cell-holds-it", cell, digit),
        Obstacle::Filled(digit) => say!("cell-filled", cell, digit),
        Obstacle::Clash(clash) => say!("clash", digit = clash.digit, house = clash.group, cell = clash.with),
        Obstacle::WrongSum(wrong) => variants::wrong_sum(wrong),
        Obstacle::NothingToErase => say!("cell-empty", cell),
    }
}

impl From<&Misfit> for Text {
    fn from(misfit: &Misfit) -> Self {
        match *misfit {
            Misfit::Row(number, size) => say!("no-such-row", number, size, side = size.side()),
            Misfit::Column(number, size) => say!("no-such-column", number, size, side = size.side()),
            Misfit::Digit(number, size) => say!("no-such-digit", number, size, side = size.side()),
            Misfit::NotDigits(ref text) => say!("not-digits", text = quoted(text)),
        }
    }
}
