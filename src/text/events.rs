//! What happened to a game, in sentences.

use super::names::first_few;
use super::{Style, Text, say, with_variants};
use crate::app::ranked::race_view::Place;
use crate::app::{Event, Question, Replacement, RewoundTo, Venue};
use crate::game::{Help, Timestamp, UserId};
use crate::sudoku::{Cells, PuzzleKind, Technique, WrongNotes};

impl Text {
    /// Without the lines that [`Self::of_events`] puts under it.
    pub fn of_event(event: &Event, venue: Venue) -> Self {
        sentences(event, venue)
    }

    /// One paragraph, and under it whatever needs a line of its own.
    pub fn of_events(events: &[Event], venue: Venue) -> Self {
        let own_line = |event: &Event| match event {
            Event::SolutionShown(solution) => Self::from(*solution).styled(Style::Code),
            Event::Credited(cells) => credits(cells),
            _ => Self::Empty,
        };
        let paragraph = Self::sentences(events.iter().map(|event| sentences(event, venue)));
        Self::lines([paragraph].into_iter().chain(events.iter().map(own_line)))
    }
}

fn sentences(event: &Event, venue: Venue) -> Text {
    match *event {
        Event::Started => say!("started"),
        Event::LastGameKept => say!("last-game-kept"),
        Event::ClashesLeftOut(cells) => {
            say!("clashes-left-out", cells = first_few(cells), count = cells.len())
        }
        Event::GuestOpened { is_empty: true } => say!("guest-opened-empty"),
        Event::GuestOpened { is_empty: false } => say!("guest-opened"),
        Event::GuestJoined => say!("guest-joined"),
        Event::CoopStarted => say!("coop-started"),
        Event::CoopJoined => say!("coop-joined"),
        Event::MayReplace(Replacement::Guest(_, ref wanted)) if wanted.is_empty() => {
            say!("may-replace-with-empty", size = wanted.grid.size())
        }
        Event::MayReplace(Replacement::Guest(..)) => say!("may-replace-with-paste"),
        Event::MayReplace(Replacement::Coop(_, PuzzleKind { variant, size, level })) => {
            say!("may-replace-with-new", level, size = with_variants(size, variant))
        }
        Event::MayNotReplace => say!("may-not-replace"),
        Event::DailyRunning => say!("daily-running"),
        Event::DailyWonIn(time) => say!("daily-won", time),
        Event::NextDaily(time) => next_daily(time, venue),
        Event::RaceRunning => say!("race-running"),

        Event::Placed(cell, digit) => say!("placed", cell, digit),
        Event::Changed(cell, digit) => say!("changed", cell, digit),
        Event::Erased(cell, digit) => say!("erased", cell, digit),
        Event::NotesCleared(cell) => say!("notes-cleared", cell),
        Event::Noted(cell, digits) if digits.is_empty() => say!("notes-none-left", cell),
        Event::Noted(cell, digits) => say!("notes-now", cell, digits),
        Event::Marked(cells) => say!("marked", cells = first_few(cells)),
        Event::Moved(count) => say!("moved", count),
        Event::Undone(Some(cell)) => say!("undone-at", cell),
        Event::Undone(None) => say!("undone"),
        Event::Redone => say!("redone"),
        Event::NotesFilled => say!("notes-filled"),
        Event::Restarted => say!("restarted"),
        Event::Paused => say!("paused"),
        Event::Unpaused => say!("unpaused"),
        Event::Locked { is_unique: true } => say!("locked-unique"),
        Event::Locked { is_unique: false } => say!("locked-several"),

        Event::Hinted { ref hint, .. } => Text::from(&**hint),
        Event::MistakeRemoved { cell, digit, others } => {
            Text::sentences([say!("mistake-removed", cell, digit), say!("other-mistakes", count = others)])
        }
        Event::NotesRestored(cells) => Text::sentences([WrongNotes(cells).into(), say!("notes-restored")]),
        Event::NotesAdded => say!("notes-added"),
        Event::Nudged(nudge) => nudge.into(),
        Event::SomeNotesWrong => say!("some-notes-wrong"),
        Event::Checked { entries, notes } => checked(entries, notes),
        Event::MistakesShown { entries, notes } => Text::sentences([
            wrong(entries).only_if(!entries.is_empty()),
            Text::from(WrongNotes(notes)).only_if(!notes.is_empty()),
        ]),
        Event::Asked(Question::FirstRankedHelp(_)) => say!("ask-to-help-ranked"),
        Event::Asked(Question::Solve) => say!("ask-to-solve"),
        Event::Asked(Question::SolveRanked) => say!("ask-to-solve-ranked"),
        Event::Asked(Question::SolveForEveryone) => say!("ask-to-solve-for-everyone"),
        Event::Rewound(count, RewoundTo::Solvable) => say!("rewound-to-solvable", count),
        Event::Rewound(count, RewoundTo::RightEntries) => say!("rewound-to-right-entries", count),
        Event::Rewound(count, RewoundTo::RightNotes) => say!("rewound-to-right-notes", count),
        Event::SolutionShown(_) => say!("solution-shown"),
        Event::Corrected(cells) => say!("corrected", cells = first_few(cells), count = cells.len()),
        Event::OneOfSeveral => say!("one-of-several"),
        Event::Stuck => say!("stuck"),

        Event::Completed(ref houses) => {
            say!("completed", houses = Text::all_of(houses.clone()), count = houses.len())
        }
        Event::Wrong(cells) => wrong(cells),
        Event::DeadEnds(cells) => say!("dead-ends", cells = first_few(cells), count = cells.len()),
        Event::Won { time, help } => say!("won", time, help = help_used(help)),
        Event::Finished { time, help } => say!("finished", time, help = help_used(help)),
        Event::CameIn(Place { number, racers, is_final }) => {
            let place = say!("place-ordinal", number);
            match (is_final, number) {
                (true, 1) => say!("came-first", place, racers),
                (true, _) => say!("came-in", place, racers),
                (false, _) => say!("came-in-so-far", place, racers),
            }
        }
        Event::Needed(Technique::Search) => say!("none-suffices"),
        Event::Needed(technique) => say!("hardest-needed", technique),
        Event::MissedRace => say!("missed-race"),
        Event::Unranked => say!("unranked"),
        Event::Credited(_) => Text::Empty,
    }
}

/// A terminal cannot count down to a time.
pub fn next_daily(when: Timestamp, venue: Venue) -> Text {
    if venue == Venue::Terminal { say!("daily-next-at-midnight") } else { say!("daily-next", when) }
}

fn wrong(cells: Cells) -> Text {
    say!("wrong-entries", cells = first_few(cells), count = cells.len())
}

fn checked(entries: usize, notes: usize) -> Text {
    let found = match (entries, notes) {
        (0, 0) => return say!("check-right"),
        (_, 0) => say!("check-entries", entries),
        (0, _) => say!("check-notes", notes),
        _ => say!("check-both", entries, notes),
    };
    Text::sentences([found, say!("check-offer")])
}

/// Such as `2 hints and 1 check`.
pub fn help_used(help: Help) -> Text {
    if help == Help::default() {
        return say!("help-none");
    }
    let kinds = [
        (help.hints, say!("help-hints", count = help.hints)),
        (help.nudges, say!("help-nudges", count = help.nudges)),
        (help.checks, say!("help-checks", count = help.checks)),
        (help.flagged, say!("help-flagged", count = help.flagged)),
        (help.solves, say!("help-solves", count = help.solves)),
        (help.pastes, say!("help-pastes", count = help.pastes)),
    ];
    Text::all_of(kinds.into_iter().filter(|&(count, _)| count > 0).map(|(_, text)| text))
}

fn credits(cells: &[(UserId, usize)]) -> Text {
    const MAX_NAMED: usize = 20;
    let named = cells.iter().take(MAX_NAMED).map(|&(person, count)| say!("credit", person, count));
    let others = (cells.len() > MAX_NAMED).then(|| say!("credit-others", count = cells.len() - MAX_NAMED));
    say!("credits", credits = Text::all_of(named.chain(others)))
}
