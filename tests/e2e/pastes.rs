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

#[test]
fn a_file_is_read_in_a_command_and_in_a_dm() {
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    let ann = discord.person("ann");
    let file: Vec<_> =
        format!("\u{feff}Grid 1\r\n{CLASSIC_BOXED}").encode_utf16().flat_map(u16::to_le_bytes).collect();

    let answer = ann.upload("solve", &file, file.len());
    assert_eq!((answer.grid().as_str(), answer.is_ephemeral()), (CLASSIC_SOLUTION, true));
    assert_eq!(ann.upload("new", &file, file.len()).grid(), CLASSIC);
    assert_eq!(ann.in_dm().send("", &[&file]).grid(), CLASSIC_SOLUTION);
}

#[test]
fn a_guest_grid_from_a_file_is_for_everyone() {
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    discord.person("ann").upload("blank", SMALL.as_bytes(), SMALL.len());

    let board = discord.wait_for_public_board();
    assert_eq!(board.grid(), SMALL);
    discord.person("bob").place(1, 2, 3);
    discord.wait_for_deletion(&board);
}

#[test]
fn a_large_file_is_refused_whatever_size_it_claims() {
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    let (ann, file) = (discord.person("ann"), format!("{CLASSIC}{}", " ".repeat(1 << 20)));

    assert_mentions(&ann.upload("solve", file.as_bytes(), 81).text, &["64 KiB"]);
    assert_eq!(discord.files_untouched(), 0);
    assert_mentions(&ann.upload("solve", file.as_bytes(), file.len()).text, &["64 KiB"]);
    assert_eq!(discord.files_untouched(), 1);
}

#[test]
fn the_message_menu_answers_privately_and_never_follows_a_link() {
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    let ann = discord.person("ann");

    // The stand-in would report a request for this address.
    let answer = ann.pick("Solve this grid", &format!("Stuck! {}/play?bd={CLASSIC}", discord.url()));
    assert_eq!((answer.grid().as_str(), answer.is_ephemeral()), (CLASSIC_SOLUTION, true));
    let hint = ann.pick("Hint for this grid", CLASSIC_BOXED);
    assert!(hint.is_ephemeral() && hint.text.contains("single"));
    assert_mentions(&ann.pick("Solve this grid", "hello").text, &["no grid"]);
}

#[test]
fn the_bots_own_picture_is_read_by_the_bot_and_by_the_command_line() {
    let discord = Discord::start();
    let bot = Bot::start(&discord);
    let ann = discord.person("ann");
    let png = ann.slash("new", json!({"grid": CLASSIC})).picture().bytes.clone();

    let answer = ann.upload("solve", &png, png.len());
    assert_eq!(answer.grid(), CLASSIC_SOLUTION);
    assert!(answer.buttons().any(|button| button.label == "Fix"));

    std::fs::write(bot.home.path("board.txt"), png).unwrap();
    let run = bot.home.run(&["solve", "board.txt"], "");
    assert_eq!((run.stdout.trim(), run.stderr.contains(CLASSIC)), (CLASSIC_SOLUTION, true));
}
