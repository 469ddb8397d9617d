//! The web board in the real binary: how soon a move reaches a second viewer, and what open boards take.

use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::bot::Bot;
use crate::discord::{Discord, Person};
use crate::home::Home;
use crate::page::{Page, Pass, WEB_ON};
use crate::puzzles::{CLASSIC, CLASSIC_SOLUTION, moves_between};
use crate::timing::report;

const PLAYERS: usize = 200;
const GAP: Duration = Duration::from_millis(2);
const OPEN_BOARDS: usize = 5000;

pub fn run() {
    let store = Home::new();
    let settings = format!("{WEB_ON}\nDATABASE_URL=sqlite://{}", store.path("shared.db").display());
    let [here, there] = [(); 2].map(|()| Discord::start_forgetful());
    let [bot, _other] = [&here, &there].map(|discord| Bot::start_with(discord, &settings));
    let players = || (0..PLAYERS).map(|_| here.person("someone")).collect::<Vec<_>>();
    let elsewhere = Pass::link_of(there.person("someone")).address;

    report("to a second viewer, at 500 moves a second", moves(&players(), None));
    report("the same, through a second process", moves(&players(), Some(&elsewhere)));

    // Signing in takes longer than a silent page is kept, so it is all done first.
    let sessions: Vec<_> = (0..OPEN_BOARDS).map(|_| Pass::session_of(here.person("someone"))).collect();
    let mut pages: Vec<_> = sessions.iter().map(Page::open).collect();
    pages.iter_mut().for_each(ping);
    println!("  {} open boards: {:.0} MiB", pages.len(), bot.resident_mib());
    report("the first again, with those open", moves(&players(), None));
    pages.iter_mut().for_each(ping);
}

/// Fails if the page has been dropped.
fn ping(page: &mut Page) {
    page.send(json!({"type": "ping"}));
    page.wait_for(|message| message["type"] == "pong");
    page.heard.clear();
}

/// Each player has the game open twice. Timed from when each move is due, so that a backlog counts.
fn moves(players: &[Person], viewers_at: Option<&str>) -> Vec<Duration> {
    let open = |player: &Person| {
        player.slash("new", json!({"grid": CLASSIC}));
        let session = Pass::session_of(*player);
        let address = viewers_at.unwrap_or(&session.address).to_owned();
        (Page::open(&session), Page::open(&Pass { address, ..session }))
    };
    let (movers, viewers): (Vec<_>, Vec<_>) = players.iter().map(open).unzip();
    let script = &moves_between(CLASSIC, CLASSIC_SOLUTION);
    let start = Instant::now() + Duration::from_secs(1);
    let due = move |player: usize, turn: usize| start + GAP * (turn * players.len() + player) as u32;

    scope(|scope| {
        for (player, mut page) in movers.into_iter().enumerate() {
            scope.spawn(move || {
                for (turn, &(row, column, digit)) in script.iter().enumerate() {
                    sleep(due(player, turn).saturating_duration_since(Instant::now()));
                    assert!(page.place(&format!("r{row}c{column}"), digit)["board"].is_object());
                    page.heard.clear();
                }
            });
        }
        let watch = |(player, mut page): (usize, Page)| {
            scope.spawn(move || {
                let mut times = Vec::new();
                while times.len() < script.len() {
                    let Message::Text(text) = page.socket.read().unwrap() else { continue };
                    let now = Instant::now();
                    let news: serde_json::Value = serde_json::from_str(&text).unwrap();
                    let revision = news["board"]["revision"].as_u64().unwrap() as usize;
                    times.extend((times.len()..revision).map(|turn| now - due(player, turn)));
                }
                times
            })
        };
        let watchers: Vec<_> = viewers.into_iter().enumerate().map(watch).collect();
        watchers.into_iter().flat_map(|watcher| watcher.join().unwrap()).collect()
    })
}
