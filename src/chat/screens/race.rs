//! A race's public message: the lobby, everyone's progress, and the finishing order.

use std::cmp::Reverse;

use super::place;
use crate::app::Topic;
use crate::app::ranked::race::MAX_RACERS;
use crate::app::ranked::race_view::{Progress, RaceView, Stage};
use crate::chat::button::Word;
use crate::chat::button_id::RaceKey;
use crate::chat::live::race_revision;
use crate::chat::{Button, Live, Message, Press, Role};
use crate::game::{Merit, UserId};
use crate::text::{Style, Text, say};

pub fn message(race: &RaceView) -> Message {
    let button = |key, word| Button::new(Press::Race(race.id, key), word);
    let standings = Text::lines(
        race.racers.iter().enumerate().map(|(index, &(person, progress))| line(index, person, progress)),
    );
    let (lines, buttons) = match race.stage {
        Stage::Lobby => (
            lobby(race),
            vec![button(RaceKey::Join, Word::Join).suggested(), button(RaceKey::Start, Word::Start)],
        ),
        Stage::NeverStarted => ([say!("race-never-started"), Text::Empty], Vec::new()),
        Stage::Running => (
            [say!("race-started", when = race.expires), standings],
            vec![button(RaceKey::Board, Word::MyBoard).suggested(), button(RaceKey::Refresh, Word::Refresh)],
        ),
        Stage::Finished => ([say!("race-finished"), standings], Vec::new()),
        Stage::Expired => ([say!("race-expired"), standings], Vec::new()),
    };
    let title = say!("title-race", level = race.level, size = race.size).styled(Style::Bold);
    let role = (race.stage == Stage::Running).then(Role::public);
    let live = Some(Live { topic: Topic::Race(race.id), revision: race_revision(race), role });
    Message { live, ..Message::public(Text::lines([title, Text::lines(lines)])) }.with_buttons(buttons)
}

fn lobby(race: &RaceView) -> [Text; 2] {
    let racers = Text::all_of(race.racers.iter().map(|&(user, _)| user));
    let how = match race.host {
        Some(host) => say!("race-lobby-hosted", host, when = race.expires),
        None => say!("race-lobby-unhosted", when = race.expires),
    };
    [say!("race-lobby-racers", max = MAX_RACERS, racers), how]
}

fn line(index: usize, person: UserId, progress: Progress) -> Text {
    match progress {
        Progress::Finished(Merit::Unhelped, result) => {
            say!("place-unhelped", place = place(index), person, result)
        }
        Progress::Finished(_, result) => say!("place-helped", place = place(index), person, result),
        Progress::Filled(Reverse(percent)) => {
            let bar = Text::Literal("▰".repeat(percent / 10) + &"▱".repeat(10 - percent / 10));
            say!("racer-filled", bar, person, percent)
        }
        Progress::NotBegun => say!("racer-not-begun", person),
        Progress::SawSolution => say!("racer-saw-solution", person),
        Progress::GaveUp => say!("racer-gave-up", person),
    }
}
