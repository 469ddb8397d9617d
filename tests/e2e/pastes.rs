//! Grids that are pasted to be solved, not played.

use serde_json::json;

use crate::assert_mentions;
use crate::bot::Bot;
use crate::discord::Discord;
use crate::puzzles::{CLASSIC, CLASSIC_BOXED, CLASSIC_SOLUTION, NO_SOLUTION, SEVERAL_SOLUTIONS, SMALL};

#[test]
fn a_paste_is_solved_and_the_current_game_is_left_alone() {
    let discord = Discord::start();
    let bot = Bot::start(&discord);
    let ann = discord.person("ann");
    ann.slash("new", json!({"grid": SMALL}));
    let database = bot.database();

    for paste in [CLASSIC, CLASSIC_BOXED, &CLASSIC_BOXED.replace('\n', " ")] {
        let answer = ann.slash("solve", json!({"grid": paste}));
        assert_eq!(answer.grid(), CLASSIC_SOLUTION);
        assert_mentions(&answer.text, &[CLASSIC_SOLUTION]);
    }
    assert!(bot.database() == database, "a pasted solve wrote to the database");
    assert_eq!(ann.place(1, 2, 3).grid(), "431.....123.....");
}

#[test]
fn several_solutions_and_none_are_told_apart() {
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    let ann = discord.person("ann");

    for (paste, verdict) in [(SEVERAL_SOLUTIONS, "several"), (NO_SOLUTION, "no solution")] {
        assert_mentions(&ann.slash("solve", json!({"grid": paste})).text, &[verdict]);
    }
}

#[test]
fn a_paste_in_a_dm_hides_its_solution_and_can_be_played() {
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    let ann = discord.person("ann").in_dm();

    let answer = ann.say(CLASSIC_BOXED);
    let spoiler = answer.text.split("||").nth(1).expect("a spoiler");
    assert_mentions(spoiler, &[CLASSIC_SOLUTION]);

    assert_eq!(ann.press(&answer, "Play").grid(), CLASSIC);
    assert_eq!(ann.say("134").grid(), CLASSIC.replacen('.', "4", 1));
}
