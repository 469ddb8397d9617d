//! The gateway lets the bot down. The bot's timers run ten times as fast as usual here.

use std::time::{Duration, Instant};

use itertools::Itertools;
use serde_json::json;

use crate::assert_mentions;
use crate::bot::{Bot, HURRIED, Monitor, with_game};
use crate::discord::{Discord, GatewayFault, Person};
use crate::puzzles::{SMALL, SMALL_AFTER_ONE_MOVE};

#[track_caller]
fn assert_plays_on(ann: Person) {
    assert_eq!(ann.slash("resume", json!({})).grid(), SMALL);
}

/// The times between connections, or between sessions.
fn gaps(times: &[Instant]) -> Vec<Duration> {
    times.iter().tuple_windows().map(|(one, next)| *next - *one).collect()
}

#[test]
fn a_session_is_resumed_unless_its_close_code_ends_it() {
    with_game(HURRIED, |discord, _bot, ann| {
        for (code, sessions) in [(4000, 1), (1001, 1), (4003, 2), (4007, 3), (4009, 4)] {
            discord.close_gateway(code);
            discord.wait_for_bot();
            assert_plays_on(ann);
            assert_eq!(discord.with(|world| world.identifies.len()), sessions, "{code}");
        }
    });
}

#[test]
fn a_connection_that_hangs_at_any_stage_is_replaced_and_the_health_says_so() {
    let monitor = Monitor::new();
    with_game(&format!("{HURRIED}\n{}", monitor.setting()), |discord, bot, ann| {
        for fault in [GatewayFault::NoHandshake, GatewayFault::NoHello, GatewayFault::NoReady] {
            discord.with(|world| world.gateway_faults.push_back(fault));
            discord.close_gateway(4000);
            discord.wait_until("a new connection", |world| world.gateway_faults.is_empty());
            assert_mentions(&monitor.get("/healthz"), &["503", "not connected"]);
            discord.wait_for_bot();
            assert_plays_on(ann);
            assert_mentions(&monitor.get("/healthz"), &["200 OK"]);
        }
        assert_mentions(&bot.stop(), &["did not send Hello", "did not send Ready", "is connected, after"]);
    });
}

#[test]
fn a_line_that_goes_dead_is_noticed() {
    let discord = Discord::start();
    discord.with(|world| world.gateway_faults.push_back(GatewayFault::NoAcks));
    let bot = Bot::start_with(&discord, HURRIED);
    discord.wait_until("a second connection", |world| world.dials.len() > 1);
    assert_mentions(&bot.stop(), &["heartbeat"]);
}

#[test]
fn connections_that_keep_closing_come_further_and_further_apart() {
    with_game(HURRIED, |discord, _bot, ann| {
        discord.with(|world| world.gateway_faults.extend([GatewayFault::ClosedAfterResume; 6]));
        discord.close_gateway(4000);
        discord.wait_until("the faults to end", |world| world.dials.len() == 8);
        // At least 0.6 of 25 ms, doubled six times.
        let gaps = discord.with(|world| gaps(&world.dials));
        assert!(gaps[6] >= Duration::from_millis(960), "{gaps:?}");
        discord.wait_for_bot();
        assert_plays_on(ann);
    });
}

#[test]
fn sessions_that_are_refused_come_further_and_further_apart() {
    let discord = Discord::start();
    discord.with(|world| world.gateway_faults.extend([GatewayFault::InvalidAfterIdentify; 3]));
    let _bot = Bot::start_with(&discord, HURRIED);
    let gaps = discord.with(|world| gaps(&world.identifies));
    assert!(gaps.len() == 3 && gaps[2] >= Duration::from_millis(1250), "{gaps:?}");
}

#[test]
fn with_few_sessions_left_even_useful_ones_come_further_apart() {
    let discord = Discord::start();
    discord.with(|world| world.sessions_left = 100);
    let _bot = Bot::start_with(&discord, HURRIED);
    for _ in 0..3 {
        discord.person("ann").slash("help", json!({}));
        discord.close_gateway(4009);
        discord.wait_for_bot();
    }
    let gaps = discord.with(|world| gaps(&world.identifies));
    assert!(gaps[2] >= Duration::from_millis(1250), "{gaps:?}");
}

#[test]
fn the_last_of_the_days_sessions_is_never_used() {
    with_game(HURRIED, |discord, bot, ann| {
        let asked = discord.with(|world| {
            world.sessions_left = 1;
            world.count("GET bot")
        });
        discord.close_gateway(4009);
        discord.wait_until("Discord to be asked twice", |world| world.count("GET bot") > asked + 1);
        assert_eq!(discord.with(|world| world.dials.len()), 1);
        discord.with(|world| world.sessions_left = 1000);
        discord.wait_for_bot();
        assert_plays_on(ann);
        assert_mentions(&bot.stop(), &["used up today's new sessions"]);
    });
}

#[test]
fn a_gateway_that_cannot_be_opened_is_logged_once_and_its_session_is_kept() {
    with_game(HURRIED, |discord, bot, ann| {
        discord.with(|world| world.gateway_faults.extend([GatewayFault::Refused; 5]));
        discord.close_gateway(4000);
        assert_mentions(&ann.in_dm().say("123").text, &["Placed"]);
        let log = bot.stop();
        assert_eq!(log.matches("could not be opened (HTTP error: 503").count(), 1, "{log}");
    });
}

#[test]
fn a_fatal_close_ends_the_process_with_its_cause() {
    for code in [4004, 4010, 4011, 4012, 4013, 4014] {
        let discord = Discord::start();
        let bot = Bot::start_with(&discord, "RUST_LOG=off");
        discord.close_gateway(code);
        let (status, log) = bot.ending();
        assert_eq!(status.code(), Some(1));
        assert_mentions(&log, &[&code.to_string()]);
    }
}

#[test]
fn a_bot_that_has_outgrown_its_shards_starts_more() {
    with_game(HURRIED, |discord, _bot, _| {
        discord.with(|world| world.advised_shards = 2);
        discord.close_gateway(4011);
        discord.wait_until("two more sessions", |world| world.identifies.len() == 3);
        assert_eq!(discord.shard(), json!([1, 2]));
    });
}

#[test]
fn a_players_decorations_do_not_keep_them_from_playing() {
    with_game("", |_, _bot, ann| {
        ann.wear(
            "avatar_decoration_data",
            json!({"asset": "a_fed43ab12698df65902ba06727e20c0e", "sku_id": null}),
        );
        ann.wear(
            "collectibles",
            json!({"nameplate": {"sku_id": null, "asset": "x", "label": "", "palette": "sky"}}),
        );
        assert_eq!(ann.place(1, 2, 3).grid(), SMALL_AFTER_ONE_MOVE);
        assert_eq!(ann.in_dm().say("undo").grid(), SMALL);
    });
}

#[test]
fn an_unreadable_event_is_answered_counted_and_logged_without_its_text() {
    let monitor = Monitor::new();
    with_game(&monitor.setting(), |discord, bot, ann| {
        let bob = discord.person("bob");
        bob.wear("bot", json!("a secret"));
        let answer = bob.slash("help", json!({}));
        assert!(answer.is_ephemeral() && answer.text.contains("can't read"), "{answer:?}");
        assert_plays_on(ann);
        assert_mentions(&monitor.get("/metrics"), &["sudoku_errors_total{source=\"unreadable\"} 1"]);
        let log = bot.stop();
        assert!(
            log.contains("An interaction from Discord can't be read") && !log.contains("secret"),
            "{log}"
        );
    });
}
