//! Discord and the database let the bot down.

use std::time::Duration;

use serde_json::json;

use crate::assert_mentions;
use crate::bot::{Bot, HURRIED, Monitor, with_game};
use crate::database::Database;
use crate::discord::{Discord, Fault};
use crate::puzzles::{SMALL, SMALL_AFTER_ONE_MOVE};

const PASSING: [Fault; 3] = [Fault::RateLimit(0.05), Fault::Answer(502, 0), Fault::Cut];

#[test]
fn a_reply_gets_through_faults_that_pass() {
    with_game("", |discord, _bot, ann| {
        PASSING.into_iter().for_each(|fault| discord.fail("POST callback", fault));
        assert_eq!(ann.place(1, 2, 3).grid(), SMALL_AFTER_ONE_MOVE);
    });
}

#[test]
fn a_retry_never_posts_twice() {
    with_game("", |discord, bot, ann| {
        for fault in PASSING {
            discord.garble("POST callback", fault);
            ann.in_dm().slash("help", json!({}));
            discord.garble("POST messages", fault);
            ann.in_dm().say("help");
        }
        bot.signal("TERM");
        assert!(!bot.ending().1.contains("WARN"));
        assert_eq!(ann.in_dm().screen().len(), 2 * PASSING.len());
    });
}

#[test]
fn retries_are_bounded_and_lasting_faults_end_cleanly() {
    with_game("", |discord, bot, ann| {
        (0..4).for_each(|_| discord.fail("POST callback", Fault::Answer(500, 0)));
        ann.begin("help", json!({}));
        discord.wait_for_faults();
        discord.fail("POST callback", Fault::Answer(404, 10062));
        ann.begin("help", json!({}));
        discord.wait_for_faults();
        for lasting in [Fault::Answer(404, 10008), Fault::Answer(403, 50013), Fault::Answer(401, 50027)] {
            discord.fail("DELETE @original", lasting);
            assert_eq!(ann.slash("resume", json!({})).grid(), SMALL);
            discord.wait_for_faults();
        }
        bot.signal("TERM");
        assert_eq!(bot.ending().1.matches("did not reach Discord").count(), 2);
    });
}

#[test]
fn the_bot_starts_through_faults_that_pass() {
    let discord = Discord::start();
    for route in ["GET @me", "GET commands", "PUT commands", "GET bot"] {
        PASSING.repeat(2).into_iter().for_each(|fault| discord.fail(route, fault));
    }
    let _bot = Bot::start_with(&discord, HURRIED);
    discord.wait_for_faults();
}

#[test]
fn an_interaction_delivered_twice_is_applied_once_even_across_a_restart() {
    with_game("", |discord, mut bot, ann| {
        let hint = ann.begin("hint", json!({}));
        hint.deliver();
        let once = hint.answer().unwrap().grid();
        bot.restart();
        discord.garble("POST callback", Fault::Answer(400, 40060));
        hint.deliver();
        discord.wait_for_faults();
        assert_eq!(ann.slash("resume", json!({})).grid(), once);
    });
}

#[test]
fn simultaneous_moves_on_one_game_all_land() {
    with_game("", |_, _bot, ann| {
        let moves = ["123", "142", "212", "221", "234", "243", "344", "413"]
            .map(|list| ann.begin("moves", json!({"list": list})));
        moves.iter().for_each(|sent| assert_mentions(&sent.answer().unwrap().text, &["Placed"]));
        assert_eq!(ann.slash("resume", json!({})).grid(), "4312214312343...");
    });
}

#[test]
fn with_the_database_locked_or_full_a_move_is_refused_and_the_bot_recovers() {
    let full = "CREATE TRIGGER full BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'database or disk is full'); END";
    let monitor = Monitor::new();
    with_game(&monitor.setting(), |_, bot, ann| {
        let mut database = Database::open(&bot.database_url());
        for (harm, cure) in [("BEGIN IMMEDIATE", "ROLLBACK"), (full, "DROP TRIGGER full")] {
            database.run(harm);
            let refusal = ann.place(1, 4, 2);
            assert!(refusal.is_ephemeral() && refusal.text.contains("not saved"), "{refusal:?}");
            assert_mentions(&monitor.get("/healthz"), &["503", "database"]);
            database.run(cure);
            assert_mentions(&monitor.get("/healthz"), &["200 OK"]);
        }
        assert_eq!(ann.place(1, 2, 3).grid(), SMALL_AFTER_ONE_MOVE);
    });
}

#[test]
fn a_signal_lets_the_request_in_flight_finish() {
    for signal in ["TERM", "INT"] {
        with_game("", |discord, bot, ann| {
            discord.fail("POST callback", Fault::Delay(Duration::from_millis(500)));
            let sent = ann.begin("moves", json!({"list": "123"}));
            discord.wait_for_faults();
            bot.signal(signal);
            assert_eq!(sent.answer().unwrap().grid(), SMALL_AFTER_ONE_MOVE);
            assert_eq!(bot.ending().0.code(), Some(0));
        });
    }
}
