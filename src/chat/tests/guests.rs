//! Guest grids.

use std::thread;
use std::time::Duration;

use super::world::World;
use super::{ALMOST_ALL, LAST};
use crate::render::Ink;
use crate::sudoku::samples::{CLASSIC, P};

fn with_p() -> World {
    let world = World::new();
    world.ann().say(&format!("blank {P}")).says("not saved");
    world
}

#[test]
fn another_persons_blank_never_captures_my_move() {
    let world = World::new();
    let (ann, bob) = (world.ann(), world.bob());
    ann.say(&format!("new {CLASSIC}"));
    let guest = bob.say("blank 4x4");
    ann.tap(&guest, &["Hint"]);
    ann.say("134").says("9x9");
    ann.say("blank").says("4x4");
    ann.in_dm().say("undo").shows(CLASSIC);
    ann.say("undo").says("Guest grid");
}

#[test]
fn undo_is_only_for_ones_own_moves() {
    let world = with_p();
    world.ann().say("123");
    world.bob().play("142 / undo").shows("431.....123.....");
    world.bob().say("undo").refuses("no move of your own");
    world.ann().say("undo").shows(P);
}

#[test]
fn two_winning_moves_at_once_make_one_win() {
    let world = with_p();
    world.ann().say(ALMOST_ALL);
    world.bob().say("resume");
    let replies = thread::scope(|scope| {
        [world.ann(), world.bob()]
            .map(|person| scope.spawn(move || person.say(LAST)))
            .map(|move_| move_.join().unwrap())
    });
    assert_eq!(replies.iter().filter(|reply| reply.text.contains("You win")).count(), 1);
}

#[test]
fn only_its_opener_or_a_moderator_discards_it() {
    let world = with_p();
    let (ann, bob) = (world.ann(), world.bob());
    bob.play("123 / quit").says("stays here");
    let board = ann.on_p("blank");
    bob.moderating().say("quit").says("discarded");

    bob.say("blank 4x4");
    ann.tap(&board, &["Hint"]).refuses("discarded");
    ann.say("142").refuses("discarded");
    bob.say("resume").shows("................");
}

#[test]
fn anyone_may_start_over_after_an_idle_hour_and_it_ends_after_a_day() {
    let world = with_p();
    let (ann, bob) = (world.ann(), world.bob());
    assert!(!bob.say("blank 6x6").shows(P).layout().contains("Start over"));
    let offer = ann.say("blank 6x6");
    bob.tap(&offer, &["Start over"]).refuses("opener");

    world.wait(Duration::from_hours(1));
    let board = bob.tap(&offer, &["Start over"]);
    world.wait(Duration::from_hours(24));
    bob.tap(board.says("6x6"), &["Hint"]).refuses("discarded");
}

#[test]
fn lock_and_play_turn_entries_into_a_puzzle() {
    let world = World::new();
    let (ann, bob) = (world.ann(), world.bob());
    let board = ann.play("blank 4x4 / 114 131 311 322");
    bob.tap(&board, &["Play"]).refuses("several solutions");
    let locked = ann.tap(&ann.say("333"), &["Lock"]);
    assert_eq!(locked.says("exactly one solution").cells_in(Ink::Given).len(), 5);
    ann.play("123 / erase r1c1").refuses("given");

    bob.tap(&locked, &["Play"]).shows(P).says("saved").omits("not saved");
    bob.in_dm().say("142").shows("4.12....123.....");
}

#[test]
fn an_empty_grid_can_be_hinted_and_solved() {
    let world = World::new();
    assert_eq!(world.ann().play("blank / hint").says("several solutions").cells_in(Ink::Hint).len(), 1);
    assert!(!world.ann().say("solve").says("several solutions").grid().contains('.'));
}

#[test]
fn a_grid_with_no_solution_offers_the_way_back() {
    let world = World::new();
    let stuck = world.ann().play("blank 4x4 / 111 122 / 233 / 413 / hint");
    world.ann().tap(stuck.says("no solution"), &["Rewind"]).shows("12..............");
}

#[test]
fn anyone_can_undo_a_solve_or_a_lock() {
    let world = with_p();
    world.ann().say("123");
    for command in ["solve", "lock"] {
        world.bob().say(command).picture();
        assert_eq!(world.ann().say("undo").cells_in(Ink::Entry), ["r1c2"]);
    }
}
