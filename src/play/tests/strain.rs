//! Too much at once, and a database that fails.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use futures_util::future::{BoxFuture, join_all};

use super::world::{World, seen};
use crate::game::{Action, Entry};
use crate::play::{Call, ChannelId, File, Input, Paste};
use crate::store::Written;
use crate::sudoku::samples::P;

#[test]
fn a_burst_is_200_actions_and_refills_at_10_a_second() {
    let world = World::new();
    let served = |text| (0..).take_while(|_| !world.ann().say(text).text.contains("too fast")).count();
    assert_eq!(served("help"), 200);
    world.bob().say("help").says("Sudoku");
    world.wait(Duration::from_secs(1));
    assert_eq!(served("help"), 10);
    world.wait(Duration::from_secs(3600));
    assert_eq!(served("new 4x4"), 20);
}

#[test]
fn a_game_takes_10_000_actions() {
    let world = World::new();
    world.ann().on_p("");
    let line = Entry { stamp: world.ann().request(Input::Text(String::new())).stamp, action: Action::Check }
        .to_line();
    let sql = format!("UPDATE games SET revision = 9999, log = log || '{}'", line.repeat(9999));
    world.runtime.block_on(world.scratch.run(&sql));

    world.ann().say("123").says("Placed 3");
    world.ann().say("142").refuses("10,000 actions");
    world.ann().say("export").says("431.....123.....");
}

#[test]
fn the_longest_idle_of_20_000_guest_grids_goes_first() {
    let world = World::new();
    let host = |number| world.person(100 + number).in_channel(number);
    host(1).say("blank");
    host(2).say("blank");
    host(1).say("111").says("Placed");
    let mut guests = world.play.guests.lock().unwrap();
    let now = host(2).request(Input::Text(String::new())).stamp.at;
    let empty = guests.get(ChannelId(2), now).unwrap().clone();
    (3..=20_001)
        .for_each(|channel| assert_eq!(guests.open(ChannelId(channel), empty.clone(), None), Written::Done));
    drop(guests);

    host(2).say("111").refuses("discarded");
    host(1).say("222").says("Placed");
    host(3).say("111").says("Placed");
}

#[test]
fn one_persons_backlog_holds_up_nobody_else() {
    let world = World::new();
    let ann = Call::for_test(&world);
    let (gates, backlog): (Vec<_>, Vec<_>) = (0..64)
        .map(|_| mpsc::channel::<()>())
        .map(|(gate, held)| (gate, ann.work(move || held.recv())))
        .unzip();
    // Two others, in case one shares her lane.
    let others = [2, 3]
        .map(|id| Box::pin(world.play.handle(world.person(id).request(Input::Text(format!("hint {P}"))))));
    let served = async {
        let (reply, ..) = futures_util::future::select_all(others).await;
        drop(gates);
        seen(reply)
    };
    world.runtime.block_on(async { tokio::join!(biased; join_all(backlog), served) }).1.says("r3c4");
}

#[test]
fn a_move_that_cannot_be_saved_is_not_made() {
    let world = World::new();
    world.ann().on_p("");
    let lock = world.runtime.block_on(world.scratch.lock());
    world.ann().say("123").refuses("not saved");
    world.runtime.block_on(async { drop(lock) });
    world.ann().say("142").shows("4.12....123.....");
}

#[test]
fn what_stores_nothing_works_without_the_database() {
    let world = World::new();
    let ann = world.ann();
    ann.on_p("");
    world.runtime.block_on(world.scratch.run("DROP TABLE players"));
    ann.say("123").refuses("not saved");
    ann.say("settings").refuses("database");
    ann.say(&format!("solve {P}")).says("exactly one");
    ann.play("blank / 111").says("Placed 1");
}

#[test]
fn a_damaged_game_can_be_deleted_and_the_others_played() {
    let world = World::new();
    let ann = world.ann();
    ann.on_p("123");
    ann.on_p("123 / 142");
    world.runtime.block_on(world.scratch.run("UPDATE games SET log = 'x' WHERE revision = 2"));

    ann.say("212").refuses("damaged");
    ann.tap(&ann.say("delete 1"), &["Delete"]).omits("Damaged");
    ann.say("resume").shows("431.....123.....");
}

#[derive(Debug)]
struct Trap;

impl File for Trap {
    fn size(&self) -> usize {
        0
    }

    fn is_picture(&self) -> bool {
        false
    }

    fn fetch(&self, _: usize) -> BoxFuture<'_, Option<Vec<u8>>> {
        panic!("a fault in one request")
    }
}

#[test]
fn a_panic_answers_its_player_and_harms_no_other() {
    let world = World::new();
    let paste = Paste { text: String::new(), files: vec![Arc::new(Trap)] };
    seen(world.ann().send(Input::Files(paste))).refuses("went wrong");
    world.bob().on_p("123").says("Placed 3");
}
