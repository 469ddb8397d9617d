//! One whole `/place` in the real binary, against the tests' stand-in for Discord.

use serde_json::json;

use crate::baseline;
use crate::bot::Bot;
use crate::discord::Discord;
use crate::puzzles::{CLASSIC, CLASSIC_SOLUTION, moves_between};
use crate::timing::{compare, cpu_time, mean_cpu_time};

const PLAYERS: usize = 96;

pub fn run() {
    for at_once in [1, 16] {
        let discord = Discord::start_forgetful();
        let bot = Bot::start(&discord);
        let people: Vec<_> = (0..PLAYERS).map(|_| discord.person("someone")).collect();
        people.iter().for_each(|person| drop(person.slash("new", json!({"grid": CLASSIC}))));

        let (start, moves) = (cpu_time(bot.id()), moves_between(CLASSIC, CLASSIC_SOLUTION));
        for (&(row, column, value), group) in itertools::iproduct!(&moves, people.chunks(at_once)) {
            let options = json!({"row": row, "column": column, "value": value});
            for sent in group.iter().map(|person| person.begin("place", options.clone())).collect::<Vec<_>>()
            {
                assert!(sent.answer().unwrap().text.contains("Placed"));
            }
        }
        let each = (cpu_time(bot.id()) - start) / (moves.len() * PLAYERS) as u32;
        bot.stop();
        compare(
            &format!("{at_once} at once, beside the baseline picture"),
            each,
            mean_cpu_time(baseline::png),
        );
    }
}
