//! Interactions that come late, and hosts whose clocks are wrong.

use std::time::Duration;

use serde_json::json;

use crate::assert_mentions;
use crate::bot::{Bot, with_game};
use crate::discord::{Discord, MAX_WAIT, Person};
use crate::puzzles::{SMALL, SMALL_AFTER_ONE_MOVE};

const STALL: Duration = Duration::from_secs(4);

#[test]
fn an_expired_interaction_changes_nothing_however_wrong_the_hosts_clock_is() {
    for seconds_ahead in [0, 60, -60, 3600, -3600] {
        let discord = Discord::start();
        discord.with(|world| world.seconds_ahead = seconds_ahead);
        let _bot = Bot::start(&discord);
        let ann = discord.person("ann");
        ann.slash("new", json!({"grid": SMALL}));
        ann.place(1, 2, 3);
        for (is_replayed, expired) in [(false, 1), (true, 2)] {
            ann.place(1, 4, 2);
            if is_replayed {
                discord.close_gateway(4000);
            }
            ann.delayed_by(STALL).begin("undo", json!({}));
            discord.wait_until("the late answer", |world| world.expired_answers == expired);
            assert_eq!(ann.slash("undo", json!({})).grid(), SMALL_AFTER_ONE_MOVE, "{seconds_ahead}");
        }
    }
}

#[test]
fn a_fresh_interaction_is_served_when_a_resume_replays_it() {
    with_game("", |discord, _bot, ann| {
        discord.close_gateway(4000);
        assert_eq!(ann.place(1, 2, 3).grid(), SMALL_AFTER_ONE_MOVE);
    });
}

#[track_caller]
fn check_one_refusal(ann: Person) {
    assert_mentions(&ann.place(1, 4, 2).text, &["too late", "nothing changed"]);
    // The bot learns from Discord's answer to the refusal, which may still be on its way.
    let served = (0..5).map(|_| ann.slash("resume", json!({}))).find(|answer| !answer.is_ephemeral());
    assert_eq!(served.unwrap().grid(), SMALL);
}

#[test]
fn a_wrong_idea_of_discords_clock_costs_one_refusal() {
    with_game("", |discord, _bot, ann| {
        discord.with(|world| world.seconds_ahead = -60);
        check_one_refusal(ann);
        discord.with(|world| world.interaction_lifetime = MAX_WAIT);
        check_one_refusal(ann.delayed_by(Duration::from_millis(2600)));
    });
}

/// To the bot, that is as if the host's clock had been set back.
#[test]
fn a_daily_is_timed_by_discords_clock() {
    let discord = Discord::start();
    let bot = Bot::start(&discord);
    let ann = discord.person("ann");
    let puzzle = ann.slash("daily", json!({"difficulty": "easy"})).grid();
    let solution = bot.home.run(&["solve"], &puzzle).stdout;
    discord.with(|world| world.seconds_ahead = 600);

    let moves = crate::puzzles::moves_between(&puzzle, solution.trim());
    let list: String = moves.iter().map(|(row, column, value)| format!("{row}{column}{value} ")).collect();
    assert_mentions(&ann.slash("moves", json!({"list": list})).text, &["You win", " 10:"]);
}
