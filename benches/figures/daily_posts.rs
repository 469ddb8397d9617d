//! Ten thousand daily posts on one hour, in the real binary, while people play.

use std::thread::sleep;
use std::time::{Duration, Instant, UNIX_EPOCH};

use serde_json::json;

use crate::bot::Bot;
use crate::discord::{Discord, Person};
use crate::puzzles::SMALL;
use crate::timing::report;

const SERVERS: u64 = 10_000;
const PLAYERS: usize = 50;
const GAP: Duration = Duration::from_millis(20);
const QUIET_TIME: Duration = Duration::from_secs(30);

pub fn run() {
    let discord = Discord::start_forgetful();
    let now = UNIX_EPOCH.elapsed().unwrap().as_secs() as i64;
    discord.with(|world| world.seconds_ahead = 34 * 3600 - now % (24 * 3600));
    let _bot = Bot::start(&discord);
    for server in 1..=SERVERS {
        discord.person("admin").managing().in_server(server).slash("setup daily", json!({"hour": 12}));
    }
    let players: Vec<_> = (0..PLAYERS).map(|_| discord.person("someone")).collect();
    players.iter().for_each(|player| drop(player.slash("new", json!({"grid": SMALL}))));
    let count = |route| discord.with(|world| world.count(route));
    discord.with(|world| world.limits = Some(Default::default()));

    let start = Instant::now();
    report("a move before the hour", moves(&players, || start.elapsed() < QUIET_TIME));
    discord.with(|world| world.seconds_ahead += 2 * 3600);
    let start = Instant::now();
    report("the same, while the posts go out", moves(&players, || count("POST messages") < SERVERS as usize));
    let time = start.elapsed();
    sleep(Duration::from_secs(2));
    let refused = discord.with(|world| world.limits.as_ref().map_or(0, |limits| limits.refused));
    println!(
        "  {} posts in {:.0} s, and {refused} answers of 429",
        count("POST messages"),
        time.as_secs_f64()
    );
}

fn moves(players: &[Person], goes_on: impl Fn() -> bool) -> Vec<Duration> {
    let time = |player: &Person| {
        sleep(GAP);
        let start = Instant::now();
        let sent = player.begin("note", json!({"row": 1, "column": 2, "values": "3"}));
        assert!(sent.answer().unwrap().text.contains("r1c2"));
        sent.answered_at() - start
    };
    players.iter().cycle().take_while(|_| goes_on()).map(time).collect()
}
