//! Games that belong to one player and outlive the process.

use serde_json::json;

use crate::assert_mentions;
use crate::bot::Bot;
use crate::discord::Discord;
use crate::puzzles::{CLASSIC, CLASSIC_SOLUTION, SMALL, SMALL_SOLUTION, leads_to, moves_between};

#[test]
fn a_generated_game_is_played_to_the_win() {
    let discord = Discord::start();
    let bot = Bot::start(&discord);
    let ann = discord.person("ann");

    let mut board = ann.slash("new", json!({"difficulty": "medium", "size": "9x9"}));
    let picture = image::load_from_memory(&board.picture().bytes).unwrap();
    assert_eq!(picture.width(), 768);

    let solution = bot.home.run(&["solve"], &board.grid()).stdout.trim().to_owned();
    for (row, column, digit) in moves_between(&board.grid(), &solution) {
        assert!(!board.text.to_lowercase().contains("you win"), "won too early: {}", board.text);
        let before = board.grid();
        board = ann.place(row, column, digit);
        assert_eq!(moves_between(&before, &board.grid()), [(row, column, digit)]);
        assert!(!board.is_ephemeral());
    }
    assert_eq!(board.grid(), solution);
    assert_mentions(&board.text, &["you win"]);
}

#[test]
fn a_game_goes_on_in_a_dm_after_a_restart() {
    let discord = Discord::start();
    let mut bot = Bot::start(&discord);
    let ann = discord.person("ann");
    ann.slash("new", json!({"grid": SMALL}));
    ann.place(1, 2, 3);
    ann.place(1, 4, 2);
    assert_eq!(ann.place(2, 1, 2).grid(), "43122...123.....");

    bot.restart();

    let ann = ann.in_dm();
    assert_eq!(ann.say("r2c2=1").grid(), "431221..123.....");
    assert_eq!(ann.place(2, 3, 4).grid(), "4312214.123.....");
    assert_eq!(ann.say("undo").grid(), "431221..123.....");
    assert_eq!(ann.say("/UNDO").grid(), "43122...123.....");
    assert_eq!(ann.slash("undo", json!({})).grid(), "4312....123.....");
    assert_eq!(ann.say("undo").grid(), "431.....123.....");
    assert_eq!(ann.say("undo").grid(), SMALL);
    assert_eq!(ann.say("redo").grid(), "431.....123.....");
}

#[test]
fn a_button_from_before_a_restart_acts_on_the_game_as_it_stands() {
    let discord = Discord::start();
    let mut bot = Bot::start(&discord);
    let ann = discord.person("ann");
    ann.slash("new", json!({"grid": SMALL}));
    let old_copy = ann.place(1, 2, 3);

    bot.restart();

    ann.in_dm().say("r1c4=2");
    ann.in_dm().say("r2c1=2");
    assert_eq!(ann.press(&old_copy, "Undo").grid(), "4312....123.....");
}

#[test]
fn twelve_presses_leave_one_picture_each_time() {
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    let ann = discord.person("ann");

    let mut board = ann.slash("new", json!({"grid": CLASSIC}));
    for _ in 0..12 {
        let next = ann.press(&board, "💡");
        assert_eq!((next.id, next.files.len()), (board.id, 1));
        assert_ne!(next.picture().bytes, board.picture().bytes);
        assert_eq!(moves_between(&board.grid(), &next.grid()).len(), 1);
        board = next;
    }
    assert!(leads_to(&board.grid(), CLASSIC_SOLUTION));
    assert_eq!(ann.screen(), [board]);
}

#[test]
fn a_command_replaces_the_previous_copy_of_its_board() {
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    let ann = discord.person("ann");

    let first = ann.slash("new", json!({"grid": SMALL}));
    let second = ann.place(1, 2, 3);
    discord.wait_for_deletion(&first);
    assert_eq!(ann.screen(), [second]);
}

#[test]
fn solving_is_no_win_and_can_be_undone() {
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    let ann = discord.person("ann");
    ann.slash("new", json!({"grid": SMALL}));

    let solved = ann.slash("solve", json!({}));
    assert_eq!(solved.grid(), SMALL_SOLUTION);
    assert!(!solved.text.to_lowercase().contains("you win"), "{}", solved.text);
    assert_eq!(ann.press(&solved, "Undo").grid(), SMALL);
}

#[test]
fn refusals_are_private_and_change_nothing() {
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    let (ann, bob) = (discord.person("ann"), discord.person("bob"));
    let board = ann.slash("new", json!({"grid": SMALL}));

    for (refusal, cause) in [
        (ann.place(1, 2, 4), "r1c1"),
        (ann.place(1, 1, 2), "r1c1"),
        (ann.place(1, 2, 9), "4"),
        (ann.slash("new", json!({"grid": &CLASSIC[..40]})), "40"),
        (bob.place(1, 2, 3), "/new"),
        (bob.press(&board, "Hint"), "/new"),
    ] {
        assert!(refusal.is_ephemeral(), "{refusal:#?}");
        assert_mentions(&refusal.text, &[cause]);
    }
    assert_eq!(ann.slash("resume", json!({})).grid(), SMALL);
}

#[test]
fn dm_sends_the_board_to_the_player() {
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    let ann = discord.person("ann");
    ann.slash("new", json!({"grid": SMALL}));
    ann.place(1, 2, 3);

    assert!(ann.slash("dm", json!({})).is_ephemeral());

    let [board] = ann.in_dm().screen().try_into().unwrap();
    assert_eq!(board.grid(), "431.....123.....");
    assert_eq!(ann.in_dm().press(&board, "Undo").grid(), SMALL);
    assert_eq!(ann.in_dm().screen().len(), 1, "the bot answered its own message");
}

#[test]
fn with_dms_closed_the_player_is_told_and_plays_on() {
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    let ann = discord.person("ann");
    ann.close_dms();
    ann.slash("new", json!({"grid": SMALL}));

    let refusal = ann.slash("dm", json!({}));
    assert!(refusal.is_ephemeral());
    assert_mentions(&refusal.text, &["DM", "settings"]);
    assert!(!refusal.text.contains("50007"), "{}", refusal.text);
    assert_eq!(ann.place(1, 2, 3).grid(), "431.....123.....");
}

#[test]
fn forget_leaves_no_trace_in_the_files() {
    let discord = Discord::start();
    let bot = Bot::start(&discord);
    let ann = discord.person("ann");
    let holds_game = || String::from_utf8_lossy(&bot.database()).contains(CLASSIC);
    ann.slash("new", json!({"grid": CLASSIC}));
    ann.place(1, 3, 4);
    assert!(holds_game());

    ann.press(&ann.slash("forget", json!({})), "Delete everything");
    assert!(!holds_game());
}
