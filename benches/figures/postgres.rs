//! Moves in the real binary, with PostgreSQL at some distance.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::bot::Bot;
use crate::database::Database;
use crate::discord::Discord;
use crate::home::Home;
use crate::puzzles::{CLASSIC, CLASSIC_SOLUTION, moves_between};
use crate::relay::Relay;
use crate::timing::report;

const PLAYERS: usize = 1000;
const MOVES_EACH: usize = 10;
const GAP: Duration = Duration::from_millis(2);
/// In each direction.
const DISTANCE: Duration = Duration::from_millis(1);

fn distant_server() -> Option<Relay> {
    if std::env::var_os("TEST_POSTGRES_URL").is_none() {
        println!("  skipped: TEST_POSTGRES_URL is not set");
        return None;
    }
    Some(Relay::start(&Database::on_postgres().2, DISTANCE))
}

/// Forty people each make one move on one board, all at once.
pub fn coop() {
    let Some(relay) = distant_server() else { return };
    let discord = Discord::start_forgetful();
    let _bot = Bot::start_with(&discord, &format!("DATABASE_URL={}", relay.url));
    let people: Vec<_> = (0..40).map(|_| discord.person("someone")).collect();
    let puzzle = people[0].slash("coop", json!({"difficulty": "extreme"})).grid();
    let moves = moves_between(&puzzle, Home::new().run(&["solve"], &puzzle).stdout.trim());

    let start = Instant::now();
    let sent: Vec<_> = (people.iter().zip(moves))
        .map(|(person, (row, column, value))| {
            person.begin("place", json!({"row": row, "column": column, "value": value}))
        })
        .collect();
    let made = sent.iter().filter(|sent| sent.answer().unwrap().text.contains("Placed")).count();
    report(
        &format!("{made} of {} moves made", sent.len()),
        sent.iter().map(|sent| sent.answered_at() - start),
    );
}

pub fn run() {
    let Some(relay) = distant_server() else { return };
    let discord = Discord::start_forgetful();
    let _bot = Bot::start_with(&discord, &format!("DATABASE_URL={}", relay.url));
    let people: Vec<_> = (0..PLAYERS).map(|_| discord.person("someone")).collect();
    for group in people.chunks(20) {
        let sent: Vec<_> = group.iter().map(|person| person.begin("new", json!({"grid": CLASSIC}))).collect();
        sent.iter().for_each(|sent| drop(sent.answer()));
    }

    // Timed from when each move is due, so that a backlog counts.
    let (mut due, mut moves) = (Instant::now(), Vec::new());
    let script = moves_between(CLASSIC, CLASSIC_SOLUTION);
    for (&(row, column, value), person) in itertools::iproduct!(&script[..MOVES_EACH], &people) {
        due += GAP;
        sleep(due.saturating_duration_since(Instant::now()));
        moves.push((due, person.begin("place", json!({"row": row, "column": column, "value": value}))));
    }
    let times = moves.iter().map(|(due, sent)| {
        assert!(sent.answer().unwrap().text.contains("Placed"));
        sent.answered_at() - *due
    });
    report("a move, at 500 a second", times);
}
