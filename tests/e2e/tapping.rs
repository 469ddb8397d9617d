//! Playing by buttons alone.

use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::assert_mentions;
use crate::bot::Bot;
use crate::discord::{Discord, Fault};
use crate::puzzles::{CLASSIC, CLASSIC_SOLUTION, SMALL, moves_between};

/// Long enough for a request to overtake another, and well under what a reply will wait.
const SLOW: Duration = Duration::from_millis(200);

#[test]
fn a_9x9_is_won_by_buttons_with_a_restart_in_the_middle() {
    const BOXES: [[&str; 3]; 3] = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];
    let discord = Discord::start();
    let mut bot = Bot::start(&discord);
    let ann = discord.person("ann");
    let mut board = ann.slash("new", json!({"grid": CLASSIC}));

    let mut moves = moves_between(CLASSIC, CLASSIC_SOLUTION);
    moves.sort_by_key(|&(_, _, digit)| digit);
    for (index, (row, column, digit)) in moves.into_iter().enumerate() {
        if !board.text.contains(&format!("Placing {digit}")) {
            ann.press(&board, &digit.to_string());
        }
        ann.press(&board, BOXES[(row - 1) / 3][(column - 1) / 3]);
        if index == 25 {
            bot.restart();
        }
        board = ann.press_cell(&board, row, column);
    }
    assert_eq!(board.grid(), CLASSIC_SOLUTION);
    assert_mentions(&board.text, &["you win"]);
    assert_eq!(ann.screen(), [board]);
}

#[test]
fn a_move_on_a_private_pad_shows_on_the_public_board() {
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    let (ann, bob) = (discord.person("ann"), discord.person("bob"));
    let public = ann.slash("blank", json!({"grid": SMALL}));

    let pad = bob.press(&public, "Pad");
    assert!(pad.is_ephemeral());
    for label in ["3", "┌", "r1c2"] {
        bob.press(&pad, label);
    }
    discord.wait_for_text(&public, |text| text.contains("Placed 3"));
    let [public] = ann.screen().try_into().unwrap();
    assert_eq!(public.grid(), "431.....123.....");
}

#[test]
fn a_move_reaches_the_others_pads_and_keeps_what_they_had_chosen() {
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    let (ann, bob) = (discord.person("ann"), discord.person("bob"));
    let public = ann.slash("blank", json!({"grid": SMALL}));
    let (anns, bobs) = (ann.press(&public, "Pad"), bob.press(&public, "Pad"));
    ann.press(&anns, "2");
    ann.press(&anns, "┐");

    for label in ["3", "┌", "r1c2"] {
        bob.press(&bobs, label);
    }
    discord.wait_for_text(&anns, |text| text.contains("Placed 3") && text.contains("Placing 2 in box 2"));
    assert_eq!(ann.press(&anns, "r1c4").grid(), "4312....123.....");
    discord.wait_for_text(&bobs, |text| text.contains("Placed 2") && text.contains("Placing 3"));

    ann.place(2, 1, 2);
    for pad in [&anns, &bobs] {
        discord.wait_for_text(pad, |text| text.contains("Placed 2 at r2c1"));
    }
}

#[test]
fn a_slow_edit_does_not_put_a_pad_back_after_a_tap() {
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    let (ann, bob) = (discord.person("ann"), discord.person("bob"));
    let public = ann.slash("blank", json!({"grid": SMALL}));
    let pad = bob.press(&public, "Pad");
    bob.press(&pad, "3");

    discord.fail("PATCH @original", Fault::Delay(SLOW));
    ann.place(2, 1, 2);
    discord.wait_for_faults();
    // A later edit would put the pad right, and hide the fault.
    discord.fail("PATCH @original", Fault::Delay(SLOW * 10));
    let tapped = bob.press(&pad, "┌");
    sleep(SLOW * 2);
    assert!(bob.screen().contains(&tapped));
    assert_eq!(bob.press(&pad, "r1c2").grid(), "431.2...123.....");
}

#[test]
fn an_edit_that_waited_for_a_slow_reply_does_not_put_the_pad_back() {
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    let (ann, bob) = (discord.person("ann"), discord.person("bob"));
    let public = ann.slash("blank", json!({"grid": SMALL}));
    let pad = bob.press(&public, "Pad");

    // Bob sees the reply at once, but the bot hears of that only after Ann's move.
    discord.garble("POST callback", Fault::Delay(SLOW));
    bob.press(&pad, "3");
    ann.place(2, 1, 2);
    discord.wait_for_text(&pad, |text| {
        assert_mentions(text, &["Placing 3"]);
        text.contains("Placed 2")
    });
}

#[test]
fn a_pad_keeps_the_later_of_two_taps_when_the_first_is_slow() {
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    let (ann, bob) = (discord.person("ann"), discord.person("bob"));
    let public = ann.slash("blank", json!({"grid": SMALL}));
    let pad = bob.press(&public, "Pad");

    discord.garble("POST callback", Fault::Delay(SLOW));
    bob.press(&pad, "3");
    bob.press(&pad, "┌");
    sleep(SLOW * 2);
    ann.place(2, 1, 2);
    discord.wait_for_text(&pad, |text| text.contains("Placed 2"));
    assert_eq!(bob.press(&pad, "r1c2").grid(), "431.2...123.....");
}
