//! What subscribers are told, and what they then show.

use std::time::Duration;

use futures_util::FutureExt;

use super::seen::Seen;
use super::world::World;
use crate::app::{App, Changes};
use crate::chat::News;
use crate::store::Owner;
use crate::sudoku::samples::P;

fn subscribe(world: &World, app: &App, message: &Seen) -> Changes {
    let _runtime = world.runtime.enter();
    app.subscribe(message.message.live.unwrap().topic)
}

#[track_caller]
fn wait_for(world: &World, changes: &mut Changes) {
    world
        .runtime
        .block_on(async { tokio::time::timeout(Duration::from_secs(60), changes.next()).await })
        .unwrap();
}

#[test]
fn a_move_on_one_pad_is_signalled_at_once_and_shows_on_the_public_board_and_on_another_pad() {
    let world = World::new();
    let (ann, bob) = (world.ann(), world.bob());
    ann.switch("Dark board");
    let public = ann.say(&format!("blank {P}"));
    let anns = ann.tap(&public, &["Pad", "2", "┐"]);
    let mut changes = subscribe(&world, &world.app, &public);
    let bobs = bob.tap(&public, &["Pad", "3", "┌"]);
    assert!(changes.next().now_or_never().is_none());
    bob.tap(&bobs, &["r1c2"]);
    assert!(changes.next().now_or_never().is_some());

    let (board, pad) = (ann.watch(&public), ann.watch(&anns));
    assert!(!board.shows("431.....123.....").says("Placed 3").omits("Placing").private);
    assert!(pad.shows("431.....123.....").says("Placing 2 in box 2").private);
    assert_eq!((pad.ids(), pad.figure.unwrap().theme), (anns.ids(), anns.figure.unwrap().theme));
}

#[test]
fn what_a_check_finds_is_for_the_one_who_asked_and_an_open_panel_stays_open() {
    let world = World::new();
    let (ann, bob) = (world.ann(), world.bob());
    let public = ann.play(&format!("blank {P} / 143"));
    let more = ann.tap(&public, &["Pad", "More"]);
    let found = bob.tap(&public, &["Pad", "More", "Check"]);
    let awaits_answer = |pad: &Seen| pad.message.live.unwrap().role.unwrap().awaits_answer();
    assert!(awaits_answer(found.says("1 entry is wrong")) && !awaits_answer(&more));
    assert_eq!(ann.watch(&public).omits("wrong").layout(), "Pad Undo Hint Solve / Type Lock Play");
    assert_eq!(ann.watch(&more).omits("wrong").layout(), more.layout());
}

#[test]
fn another_process_hears_of_a_move_and_of_a_deletion() {
    let world = World::new();
    let ann = world.ann();
    let other = App::new(world.runtime.block_on(world.scratch.open()), rand::make_rng());
    let board = ann.say("coop 4x4");
    let actor = ann.actor();
    let topic = board.message.live.unwrap().topic;
    let revision = || {
        let news =
            world.runtime.block_on(News::read(&other, topic, Owner::Channel(actor.channel), actor.stamp.at));
        news.unwrap().map(|news| news.revision())
    };
    let mut changes = subscribe(&world, &other, &board);
    wait_for(&world, &mut changes);
    assert_eq!(revision(), Some(0));

    ann.say("hint");
    wait_for(&world, &mut changes);
    assert_eq!(revision(), Some(1));

    ann.tap(&ann.say("coop"), &["Start over"]);
    wait_for(&world, &mut changes);
    assert_eq!(revision(), None);
}

#[test]
fn another_process_hears_of_every_step_of_a_race() {
    let world = World::new();
    let (ann, bob) = (world.ann(), world.bob());
    let other = App::new(world.runtime.block_on(world.scratch.open()), rand::make_rng());
    let lobby = ann.say("race 4x4");
    let mut changes = subscribe(&world, &other, &lobby);
    let mut after = |step: Seen| {
        wait_for(&world, &mut changes);
        step
    };
    after(lobby.clone());
    for key in ["Join", "Leave", "Join"] {
        after(bob.tap(&lobby, &[key]));
    }
    let race = after(ann.tap(&lobby, &["Start"]));
    after(bob.tap(&race, &["My board"]));
    after(bob.insist("hint"));
    after(bob.tap(&bob.say("delete 1"), &["Delete"]));
    after(ann.tap(&race, &["End"])).says("<@102> gave up");
}

#[test]
fn a_subscriber_gets_no_board_but_its_channels_own() {
    let world = World::new();
    let ann = world.ann();
    for board in
        [ann.say("daily"), ann.on_p(""), ann.in_channel(5).say("coop"), ann.in_channel(6).say("blank")]
    {
        let actor = ann.actor();
        let news = News::read(
            &world.app,
            board.message.live.unwrap().topic,
            Owner::Channel(actor.channel),
            actor.stamp.at,
        );
        assert!(world.runtime.block_on(news).unwrap().is_none(), "{}", board.text);
    }
}
