//! Discord's rate limits, slow routes and refusals.

use std::time::Duration;

use itertools::Itertools;
use serde_json::json;

use crate::assert_mentions;
use crate::bot::{Bot, with_game};
use crate::discord::{Discord, Fault, MAX_WAIT};
use crate::puzzles::{SMALL, SMALL_AFTER_ONE_MOVE};

#[test]
fn a_rush_of_dms_is_answered_within_the_rate_limits() {
    let discord = Discord::start_forgetful();
    discord.with(|world| world.limits = Some(Default::default()));
    let _bot = Bot::start(&discord);
    let people = (0..110).map(|_| discord.person("someone").in_dm()).collect_vec();
    (0..5).for_each(|_| people[0].write("help"));
    people.iter().for_each(|person| person.write("new 4x4"));
    discord.wait_until("every answer", |world| world.messages.len() == 115);
    assert_eq!(discord.with(|world| world.limits.as_ref().unwrap().refused), 0);
}

#[test]
fn slow_deletes_take_few_connections_and_hold_up_no_move() {
    with_game("", |discord, _bot, ann| {
        (0..100).for_each(|_| discord.fail("DELETE @original", Fault::Delay(Duration::from_secs(60))));
        for _ in 0..50 {
            assert_eq!(ann.place(1, 2, 3).grid(), SMALL_AFTER_ONE_MOVE);
            assert_eq!(ann.slash("undo", json!({})).grid(), SMALL);
        }
        discord.wait_until("the first deletes", |world| world.count("DELETE @original") >= 32);
        assert!(discord.with(|world| world.count("DELETE @original")) <= 64);
    });
}

#[test]
fn a_slow_upload_is_left_to_finish() {
    with_game("", |discord, _bot, ann| {
        discord.with(|world| world.interaction_lifetime = MAX_WAIT);
        discord.fail("POST callback", Fault::Delay(Duration::from_millis(2300)));
        assert_eq!(ann.place(1, 2, 3).grid(), SMALL_AFTER_ONE_MOVE);
        assert_eq!(discord.with(|world| world.count("POST callback")), 2);
    });
}

#[test]
fn a_refused_picture_comes_again_as_private_text() {
    const FIRST_ROW: &str = "1 | 4  3 | 1  . |";
    with_game("", |discord, bot, ann| {
        let board = ann.place(1, 2, 3);
        for (status, code) in [(400, 400_001), (400, 200_000), (400, 20009), (403, 50013)] {
            discord.fail("POST callback", Fault::Answer(status, code));
            let text = ann.slash("resume", json!({}));
            assert!(
                text.is_ephemeral() && text.files.is_empty() && text.text.contains(FIRST_ROW),
                "{text:?}"
            );
        }
        discord.fail("POST callback", Fault::Answer(403, 50013));
        let undone = ann.press(&board, "Undo");
        assert!(undone.is_ephemeral() && undone.text.contains("1 | 4  . | 1  . |"), "{undone:?}");
        discord.fail("POST callback", Fault::Answer(403, 50013));
        assert_eq!(ann.press(&undone, "Hint").id, undone.id);

        discord.fail("POST messages", Fault::Answer(400, 20009));
        assert_mentions(&ann.in_dm().say(SMALL).text, &["||```", "1 | 4  3 | 1  2 |", "```||"]);
        discord.fail("PATCH @original", Fault::Answer(400, 400_001));
        assert_mentions(&ann.upload("solve", SMALL.as_bytes(), 16).text, &["1 | 4  3 | 1  2 |"]);
        assert_mentions(&bot.stop(), &["code 400001: \"spoiled\""]);
    });
}

#[test]
fn a_dm_that_fails_is_told_by_its_cause() {
    with_game("", |discord, _bot, ann| {
        for (code, cause) in [(50007, "Privacy Settings"), (50278, "share no server"), (50001, "just now")] {
            discord.fail("POST messages", Fault::Answer(403, code));
            assert_mentions(&ann.slash("dm", json!({})).text, &[cause]);
        }
    });
}

#[test]
fn nothing_is_opened_for_everyone_where_nobody_else_would_see_it() {
    with_game("", |discord, _bot, ann| {
        for command in ["race", "coop", "blank"] {
            let refusal = ann.with_own_install().slash(command, json!({}));
            assert_mentions(&refusal.text, &["only to you", "Use External Apps"]);
            assert_eq!(refusal.buttons().count(), 0);
        }
        assert_eq!(ann.with_own_install().place(1, 2, 3).grid(), SMALL_AFTER_ONE_MOVE);

        discord.with(|world| world.forces_private = true);
        ann.slash("race", json!({}));
        discord.wait_until("an explanation", |world| {
            world.messages.values().rev().take(2).any(|message| message.text.starts_with("Discord shows"))
        });
    });
}

#[test]
fn dms_that_wait_for_the_global_limit_hold_up_no_interaction() {
    with_game("", |discord, _bot, ann| {
        discord.fail("POST messages", Fault::GlobalRateLimit(50.0));
        ann.in_dm().write("help");
        discord.wait_for_faults();
        ann.slash("help", json!({}));
        (0..100).for_each(|_| discord.person("someone").in_dm().write("help"));
        assert_mentions(&ann.upload("solve", SMALL.as_bytes(), 16).text, &["exactly one"]);
        assert_eq!(discord.with(|world| world.count("POST messages")), 1);
    });
}

#[test]
fn a_command_whose_defer_is_lost_is_deferred_again_and_one_that_fails_changes_nothing() {
    const OTHER: &str = "4312214312343...";
    with_game("", |discord, _bot, ann| {
        discord.with(|world| world.interaction_lifetime = MAX_WAIT);
        discord.fail("POST callback", Fault::Delay(Duration::from_secs(60)));
        assert_mentions(&ann.upload("solve", SMALL.as_bytes(), 16).text, &["exactly one"]);

        discord.fail("POST callback", Fault::Answer(404, 10062));
        ann.begin_upload("new", OTHER.as_bytes(), 16);
        discord.wait_for_faults();
        assert_eq!(ann.slash("resume", json!({})).grid(), SMALL);
        assert_eq!(discord.files_untouched(), 1);
    });
}
