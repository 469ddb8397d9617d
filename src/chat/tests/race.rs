//! Races.

use std::time::Duration;

use super::seen::Seen;
use super::world::World;
use crate::app::Topic;
use crate::app::ranked::race;
use crate::chat::Reply;

/// Ann and Bob's race, just started.
fn started(world: &World) -> Seen {
    world.ann().tap(&world.bob().tap(&world.ann().say("race 4x4"), &["Join"]), &["Start"])
}

#[test]
fn once_it_has_started_only_its_own_channel_is_pointed_to_it() {
    let world = World::new();
    let (ann, bob) = (world.ann(), world.bob());
    let lobby = ann.say("race 4x4");
    ann.tap(&bob.tap(&lobby, &["Join"]), &["Start"]);
    let Topic::Race(id) = lobby.message.live.unwrap().topic else { panic!("no race") };
    let session = ann.session();
    let race = world.runtime.block_on(race::view(&session, id)).unwrap();
    assert!(race.is_open_in(session.actor.channel) && !race.is_open_in(ann.in_channel(6).actor().channel));
}

#[test]
fn a_lobby_takes_two_or_more_and_its_host_starts_it() {
    let world = World::new();
    let lobby = world.ann().say("race hard 6x6");
    world.ann().tap(lobby.says("Race · Hard 6x6"), &["Start"]).refuses("at least two");
    world.ann().tap(&lobby, &["Join"]).refuses("already");
    for id in 102..105 {
        world.person(id).tap(&lobby, &["Join"]).says(&format!("<@{id}>"));
    }
    world.bob().tap(&lobby, &["Start"]).refuses("Only the one");

    let race = world.ann().tap(&lobby, &["Start"]);
    world.person(111).tap(&race, &["My board"]).refuses("without you");
    let boards = [world.ann(), world.bob()].map(|racer| racer.tap(&race, &["My board"]));
    assert!(boards[0].shows(&boards[1].grid()).private && race.figure.is_none());
    world.ann().in_dm().say("race").refuses("other people");
}

#[test]
fn each_clock_runs_from_first_sight_and_help_ranks_last() {
    let world = World::new();
    let (ann, bob, race) = (world.ann(), world.bob(), started(&world));
    let board = ann.tap(&race, &["My board"]);
    ann.say(&board.moves_left()[..4].join(" "));
    ann.watch(&race).says("▰▰▰▰▰▱▱▱▱▱ <@101> 50%").says("<@102> has not");

    world.wait(Duration::from_mins(10));
    bob.tap(&race, &["My board"]);
    bob.finish(&bob.insist("check"));
    ann.finish(&ann.tap(&race, &["My board"]));
    assert_eq!(
        ann.watch(&race).says("Finished!\n🥇 <@101> 10:00\n🥈 <@102> 0:00, helped").layout(),
        "Rematch"
    );
}

#[test]
fn a_solve_a_deletion_and_forgetting_each_end_ones_race() {
    let world = World::new();
    let (ann, bob, race) = (world.ann(), world.bob(), started(&world));
    ann.tap(&race, &["My board"]);
    ann.insist("solve");
    ann.say("undo");
    ann.watch(&race).says("<@101> looked at the solution");
    bob.tap(&race, &["My board"]);
    bob.tap(&bob.say("delete 1"), &["Delete"]);
    ann.tap(&ann.say("forget"), &["Delete everything"]);
    bob.tap(&race, &["Refresh"]).says("<@102> gave up").omits("<@101>");
}

#[test]
fn abandoned_races_expire_and_are_cleared_away() {
    let world = World::new();
    let (ann, lobby, race) = (world.ann(), world.ann().say("race"), started(&world));
    ann.tap(&race, &["My board"]);
    world.wait(Duration::from_hours(6));
    assert!(world.bob().tap(&lobby, &["Join"]).says("Expired").rows.is_empty());
    world.bob().tap(&race, &["My board"]).says("Expired");

    world.wait(Duration::from_hours(7 * 24));
    ann.say("race");
    ann.tap(&race, &["Refresh"]).refuses("long over");
    ann.say("games").says("no unfinished games");
}

#[test]
fn pasting_the_puzzle_before_opening_ones_board_is_help_too() {
    let world = World::new();
    let (bob, race) = (world.bob(), started(&world));
    let board = world.ann().tap(&race, &["My board"]);
    bob.say(&format!("solve {}", board.grid()));
    bob.finish(&bob.tap(&race, &["My board"]));
    bob.watch(&race).says("<@102> 0:00, helped");
}

#[test]
fn a_finisher_cannot_spoil_the_race_for_the_others() {
    let world = World::new();
    let ann = world.ann();
    let board = ann.tap(&started(&world), &["My board"]);
    ann.finish(&board);
    assert!(ann.say(&format!("solve {}", board.grid())).says("only you see this").private);
    ann.say(&format!("blank {}", board.grid())).refuses("its own private board");
}

#[test]
fn nor_can_an_onlooker() {
    let world = World::new();
    let (cat, race) = (world.person(103), started(&world));
    let puzzle = world.ann().tap(&race, &["My board"]).grid();
    assert!(cat.say(&format!("solve {puzzle}")).private);
    cat.tap(&race, &["Refresh"]).omits("<@103>");

    let elsewhere = cat.in_channel(5).say(&format!("hint {puzzle}"));
    let Reply::Post(next) = world.ann().in_channel(5).press(&elsewhere, "Next step") else {
        panic!("an update")
    };
    assert!(Seen::from(next).says("counts as help").private && !elsewhere.private);
}
