//! Typed text.

use super::world::World;
use crate::sudoku::samples::{CLASSIC, P};

#[test]
fn every_way_of_writing_a_move_places_it() {
    let world = World::new();
    let ann = world.ann();
    ann.on_p("");
    for typed in [
        "r1c2=3",
        "R1C2 3",
        "1 2 3",
        "123",
        "place 1 2 3",
        "/place row:1 column:2 value:3",
        " 1,2,3\n",
        "moves 123",
    ] {
        ann.say(typed).shows("431.....123.....");
        ann.say("120").shows(P);
    }
}

#[test]
fn a_batch_is_all_or_none_and_is_undone_as_one() {
    let world = World::new();
    let ann = world.ann();
    ann.on_p("123 142 244 234").refuses("Move 4, `r2c3=4`");
    ann.say("123 r1c4=two").refuses("move 2");
    let board = ann.say("123, r1c4=2; note r2c3 4\n2 1 2");
    assert_eq!(board.shows("43122...123.....").notes("r2c3"), "4");
    ann.say("UNDO").shows(P);
}

#[test]
fn commands_are_their_names() {
    let world = World::new();
    let ann = world.ann();
    ann.say("/NEW 6x6 Hard").says("Hard 6x6");
    ann.say("new tricky").refuses("`tricky`");
    ann.say("new 4×4").says("Easy 4x4");
    ann.play("Hint? / Undo.").says("Undid");
    ann.say("Solve?").omits("solution");
    ann.say("help").says("/new");
}

#[test]
fn triples_that_make_a_grid_are_moves_only_if_they_fit_the_game() {
    let world = World::new();
    let ann = world.ann();
    let triples = "111 122 133 144 155 166 177 188 199 214 225 236";
    ann.say("blank");
    ann.say(triples).says("Made 12 moves");
    let rows: Vec<_> = CLASSIC
        .replace('.', "0")
        .as_bytes()
        .chunks(3)
        .map(|three| String::from_utf8_lossy(three).into_owned())
        .collect();
    ann.say(&rows.join(" ")).says("exactly one solution");
}

#[test]
fn anything_else_gets_the_board_and_an_example() {
    let world = World::new();
    let ann = world.ann().in_dm();
    ann.say("hello there").says("`new`");
    ann.on_p("what now?").shows(P).says("r4c7=5");
}

#[test]
fn a_players_text_is_quoted_back_inert() {
    let world = World::new();
    let ann = world.ann();
    for typed in ["resume @everyone`\x1b[31m", "new <@1>**", "r1c1=https://example.com"] {
        let reply = ann.say(typed);
        assert!(!reply.text.contains(['@', '\x1b', '*']) && !reply.text.contains("://"), "{}", reply.text);
        assert_eq!(reply.text.matches('`').count() % 2, 0, "{}", reply.text);
    }
}

#[test]
fn spaced_notes_are_never_a_move() {
    let world = World::new();
    let ann = world.ann();
    assert_eq!(ann.play("blank / note r5c5 5 1 3 4").shows(&".".repeat(81)).notes("r5c5"), "1345");
    assert_eq!(ann.say("note r1c3 1,2").notes("r1c3"), "12");
}
