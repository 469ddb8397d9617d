//! A race's public message: the lobby, everyone's progress, and the finishing order. Never a digit of the puzzle.

use std::cmp::Reverse;
use std::sync::atomic::Ordering;
use std::time::Duration;

use itertools::Itertools;

use super::race::{MOST_RACERS, RaceKey};
use crate::game::{Merit, RaceId, Source, UserId};
use crate::play::button::Press;
use crate::play::problem::Outcome;
use crate::play::table::Table;
use crate::play::words::{all_of, capitalised, clock, mention, rank, when};
use crate::play::{Call, Live, Message, Style, Topic};
use crate::store::{Attempt, Race, SavedGame};

/// Best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    Finished(Merit, Duration),
    /// In hundredths of the blanks, right or wrong.
    Filled(Reverse<usize>),
    NotBegun,
    SawSolution,
    GaveUp,
}

fn progress(attempt: &Attempt, race: Race) -> Progress {
    let game = match attempt {
        Attempt::NotBegun => return Progress::NotBegun,
        Attempt::Begun(saved) if let SavedGame { game: Ok(game), .. } = &**saved => game,
        _ => return Progress::GaveUp,
    };
    match game.win().filter(|win| win.at < race.expires) {
        _ if game.help().solves > 0 => Progress::SawSolution,
        Some(win) => Progress::Finished(win.merit, win.time),
        None => Progress::Filled(Reverse(
            100 * game.board().entries().len() / game.log().setup.givens.blanks().len().max(1),
        )),
    }
}

fn line(place: usize, user: UserId, progress: Progress) -> String {
    let user = mention(user);
    match progress {
        Progress::Finished(Merit::Unhelped, time) => format!("{} {user} {}", rank(place), clock(time)),
        Progress::Finished(_, time) => format!("{} {user} {}, helped", rank(place), clock(time)),
        Progress::Filled(Reverse(share)) => {
            format!("{}{} {user} {share}%", "▰".repeat(share / 10), "▱".repeat(10 - share / 10))
        }
        Progress::NotBegun => format!("{user} has not opened their board"),
        Progress::SawSolution => format!("{user} looked at the solution"),
        Progress::GaveUp => format!("{user} gave up"),
    }
}

impl Call<'_> {
    pub(super) async fn race_message(&self, id: RaceId) -> Outcome<Message> {
        // Taken before reading, so that of two messages the one with the higher number has seen more.
        let revision = self.play.race_readings.fetch_add(1, Ordering::SeqCst);
        let ((contest, race), racers) = (self.race(id).await?, self.store.racers(id).await?);
        let standings =
            racers.iter().map(|(user, attempt)| (progress(attempt, race), user.0)).sorted().collect_vec();
        let lines = standings
            .iter()
            .enumerate()
            .map(|(place, &(progress, user))| line(place, UserId(user), progress))
            .join("\n");
        let is_running = standings
            .iter()
            .any(|(progress, _)| matches!(progress, Progress::Filled(_) | Progress::NotBegun));

        let button = |key, label| Press::Race(id, key).labelled(label);
        let (text, buttons) = match (race.started_at, self.stamp.at >= race.expires) {
            (None, true) => ("Expired before it started. `/race` opens another.".to_owned(), vec![]),
            (None, false) => (
                format!(
                    "Racers (up to {MOST_RACERS}): {}.\nPress **Join**, and then {} presses **Start**. The lobby closes {}.",
                    all_of(racers.iter().map(|&(user, _)| mention(user))),
                    race.host.map_or("anyone".to_owned(), mention),
                    when(race.expires)
                ),
                vec![button(RaceKey::Join, "Join").styled(Style::Suggested), button(RaceKey::Start, "Start")],
            ),
            (Some(_), _) if !is_running => (format!("Finished!\n{lines}"), vec![]),
            (Some(_), true) => (format!("Expired.\n{lines}"), vec![]),
            (Some(_), false) => (
                format!(
                    "Started! Press **My board** to see your puzzle and start your clock. The race ends {}.\n{lines}",
                    when(race.expires)
                ),
                vec![
                    button(RaceKey::Board, "My board").styled(Style::Suggested),
                    button(RaceKey::Refresh, "Refresh"),
                ],
            ),
        };
        let text =
            format!("**Race · {} {}**\n{text}", capitalised(contest.level), contest.puzzle.givens.size());
        let live = Some(Live { topic: Topic::Race(id), revision, home: race.started_at });
        Ok(Message { live, ..Message::public(text) }.with_buttons(buttons))
    }

    /// Has a racer's board bring the race's message up to date. The board is sent even if that fails.
    pub(in crate::play) async fn with_race(&self, table: &Table, board: Message) -> Message {
        let Some(Source::Race(id)) = table.game.log().setup.source() else { return board };
        Message { also: self.race_message(id).await.ok().map(Box::new), ..board }
    }
}
