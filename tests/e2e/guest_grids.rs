//! Grids that belong to a channel and live in memory.

use std::thread;

use serde_json::json;

use crate::assert_mentions;
use crate::bot::Bot;
use crate::discord::Discord;
use crate::puzzles::{SMALL, SMALL_SOLUTION, moves_between};

#[test]
fn two_people_fill_a_guest_grid_and_the_database_is_untouched() {
    let discord = Discord::start();
    let bot = Bot::start(&discord);
    let (ann, bob) = (discord.person("ann"), discord.person("bob"));
    let database = bot.database();

    let mut board = ann.slash("blank", json!({"size": "4x4"}));
    assert_eq!(board.grid(), "................");
    let moves = moves_between(&board.grid(), SMALL_SOLUTION);
    for ((row, column, digit), person) in moves.into_iter().zip([ann, bob].into_iter().cycle()) {
        board = person.place(row, column, digit);
        assert!(!board.is_ephemeral(), "{board:#?}");
    }
    assert_eq!(board.grid(), SMALL_SOLUTION);
    assert_mentions(&board.text, &["you win"]);
    assert!(bot.database() == database, "a guest grid wrote to the database");

    ann.slash("new", json!({"grid": SMALL}));
    assert!(bot.database() != database, "a saved game should show in these same bytes");
}

#[test]
fn two_moves_at_once_both_land() {
    let discord = Discord::start();
    let _bot = Bot::start(&discord);
    let (ann, bob) = (discord.person("ann"), discord.person("bob"));
    ann.slash("blank", json!({"grid": SMALL}));

    thread::scope(|scope| {
        scope.spawn(|| ann.place(1, 2, 3));
        scope.spawn(|| bob.place(4, 4, 1));
    });
    assert_eq!(bob.place(2, 1, 2).grid(), "431.2...123....1");
}

#[test]
fn a_guest_grid_ends_with_the_process() {
    let discord = Discord::start();
    let mut bot = Bot::start(&discord);
    let ann = discord.person("ann");
    let board = ann.slash("blank", json!({"grid": SMALL}));

    bot.restart();

    let refusal = ann.press(&board, "Hint");
    assert!(refusal.is_ephemeral());
    assert_mentions(&refusal.text, &["/blank"]);
    assert_eq!(ann.screen(), [board, refusal]);
}
