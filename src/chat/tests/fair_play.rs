//! One slip spoils nothing, and help is counted as it was given.

use super::world::World;
use super::{ALMOST_ALL, LAST};
use crate::render::Ink;

#[test]
fn the_first_help_in_a_ranked_game_asks_and_says_what_it_costs() {
    for (command, yes) in
        [("hint", "Hint"), ("nudge", "Nudge"), ("check", "Check"), ("show", "Show"), ("rewind", "Rewind")]
    {
        let world = World::new();
        let (ann, bob) = (world.ann(), world.bob());
        let board = ann.say("daily easy");
        let question = ann.say(command);
        assert!(question.says("marked as helped").shows(&board.grid()).private);
        ann.finish(&ann.tap(&question, &["Back"])).says("with no help");

        bob.say("daily easy");
        bob.tap(&bob.say(command), &[yes]).omits("marked as helped");
        assert!(!bob.say("hint").omits("marked as helped").cells_in(Ink::Hint).is_empty());
    }
}

#[test]
fn neither_the_hint_button_nor_solve_spoils_a_daily_at_once() {
    let world = World::new();
    for ann in [world.ann(), world.bob().in_terminal()] {
        let board = ann.say("daily easy");
        ann.tap(&board, &["Hint"]).says("marked as helped").shows(&board.grid());
        ann.tap(&board, &["Solve"]).says("will never rank").shows(&board.grid());
        let question = ann.say("solve");
        ann.tap(question.says("will never rank").shows(&board.grid()), &["Solve"])
            .says("Here is the solution");
    }
}

#[test]
fn only_its_opener_or_a_moderator_solves_a_coop_game_and_is_asked_first() {
    let world = World::new();
    let (ann, bob) = (world.ann(), world.bob());
    let board = ann.say("coop 4x4");
    bob.tap(&board, &["Solve"]).refuses("only its opener or a moderator");
    bob.play("coop / solve").refuses("only its opener or a moderator");
    for solver in [ann, world.person(109).moderating()] {
        let question = solver.play("coop / solve");
        bob.tap(question.says("to everyone here").shows(&board.grid()), &["Solve"])
            .refuses("only its opener");
        solver.tap(solver.tap(&question, &["Solve"]).says("Here is the solution"), &["Undo"]);
    }
}

#[test]
fn a_mistake_that_is_shown_counts_as_help() {
    let mut world = World::new();
    world.ann().switch("Show mistakes");
    world.ann().on_p(&format!("{ALMOST_ALL} / {LAST}")).says("with no help");
    world.ann().on_p("143").says("r1c4 is wrong");
    world.restart();
    world.ann().play(&format!("undo / {ALMOST_ALL} / {LAST}")).says("with 1 mistake shown");

    let bob = world.bob();
    bob.on_p("143");
    bob.switch("Show mistakes");
    bob.play(&format!("resume / undo / {ALMOST_ALL} / {LAST}")).says("with 1 mistake shown");

    bob.switch("Show mistakes");
    bob.on_p("143");
    bob.switch("Show mistakes");
    assert_eq!(bob.say("resume").cells_in(Ink::Error), ["r1c4"]);
    bob.switch("Show mistakes");
    bob.play(&format!("undo / {ALMOST_ALL} / {LAST}")).says("with 1 mistake shown");
}

#[test]
fn check_show_and_rewind_are_one_check() {
    let world = World::new();
    let ann = world.ann();
    ann.tap(&ann.on_p("143 / check"), &["Show", "Rewind"]);
    ann.play(&format!("{ALMOST_ALL} / {LAST}")).says("with 1 check.");
    ann.on_p(&format!("143 / rewind / {ALMOST_ALL} / check / {LAST}")).says("with 2 checks.");
}

#[test]
fn quick_entry_works_in_ranked_games_and_is_no_help() {
    let world = World::new();
    let ann = world.ann();
    ann.switch("Quick entry");
    let board = ann.say("daily easy");
    let (cell, digit) = board.moves_left()[0]
        .split_once('=')
        .map(|(cell, digit)| (cell.to_owned(), digit.to_owned()))
        .unwrap();
    ann.finish(ann.tap(&board, &[&digit, &cell]).says("Placed")).says("with no help");
}

#[test]
fn play_again_on_a_private_board_stays_private() {
    let mut world = World::new();
    let ann = world.ann();
    let again = ann.tap(&ann.win_daily(1), &["Play again"]);
    assert!(again.says("A new game").private);
    world.restart();
    let ann = world.ann();
    assert!(ann.finish(&again).private);
    assert!(!ann.tap(&ann.finish(&ann.say("new 4x4")), &["Play again"]).private);
}

#[test]
fn after_pad_ones_commands_go_to_the_shared_board() {
    for opening in ["coop 4x4", "blank 4x4"] {
        let world = World::new();
        let (bob, shared) = (world.bob(), world.ann().say(opening));
        let own = bob.say("new");
        bob.tap(&shared, &["Pad"]);
        bob.say(&shared.moves_left()[0]).says("for everyone here").says("Placed");
        bob.in_channel(5).say("resume").shows(&own.grid());
    }
}
