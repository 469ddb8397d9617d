//! Too much at once, and a database that fails.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use futures_util::future::{BoxFuture, join_all};
use tokio::sync::Notify;

use super::world::{Upload, World, seen};
use crate::game::{Action, Entry};
use crate::play::{Call, ChannelId, File, Input, Paste, Request};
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
fn a_request_that_was_sent_earlier_than_the_last_is_not_too_fast() {
    let world = World::new();
    let early = world.ann().request(Input::Text("123".into()));
    world.wait(Duration::from_mins(10));
    world.ann().on_p("");
    seen(world.handle(early)).says("Placed");
}

#[test]
fn a_game_takes_10_000_actions() {
    let world = World::new();
    world.ann().on_p("");
    let line = Entry { stamp: world.ann().request(Input::Text(String::new())).stamp, action: Action::Check }
        .to_line();
    let sql = format!("UPDATE games SET revision = 9999, log = log || '{}'", line.repeat(9999));
    world.sql(&sql);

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
    let ann = Call::for_test(world.ann());
    let (gates, backlog): (Vec<_>, Vec<_>) = (0..64)
        .map(|_| mpsc::channel::<()>())
        .map(|(gate, held)| (gate, ann.work(move || held.recv())))
        .unzip();
    let other = world.play.handle(world.bob().request(Input::Text(format!("hint {P}"))));
    let served = async {
        let reply = other.await;
        drop(gates);
        seen(reply)
    };
    world.runtime.block_on(async { tokio::join!(biased; join_all(backlog), served) }).1.says("r3c4");
}

#[test]
fn pictures_never_take_the_last_worker_or_file_slot() {
    let world = World::new();
    // One person has many, and many people have one.
    let senders = std::iter::repeat_n(2, 18).chain(3..100);
    let (gates, backlog): (Vec<_>, Vec<_>) = senders
        .map(|id| {
            let (call, (gate, held)) = (Call::for_test(world.person(id)), mpsc::channel::<()>());
            (gate, async move {
                call.work_on_picture(call.file_slot(id % 2 == 0).await?, 1, move || held.recv()).await
            })
        })
        .unzip();
    let file = Upload { size: P.len(), is_picture: false, bytes: Some(P.into()) };
    let paste = Paste { text: "new".to_owned(), files: vec![Arc::new(file)] };
    let served = async {
        let reply = world.play.handle(world.ann().request(Input::Files(paste))).await;
        drop(gates);
        seen(reply)
    };
    world.runtime.block_on(async { tokio::join!(biased; join_all(backlog), served) }).1.says("A new game");
}

#[test]
fn a_request_that_is_out_of_time_changes_nothing() {
    let world = World::new();
    let ann = world.ann();
    for board in [format!("new {P}"), format!("blank {P}")] {
        ann.say(&board);
        let late =
            Request { deadline: tokio::time::Instant::now(), ..ann.request(Input::Text("123".into())) };
        seen(world.handle(late)).refuses("too late");
        ann.say("142").shows("4.12....123.....");
    }
}

#[test]
fn a_game_is_replaced_whole_or_not_at_all() {
    let world = World::new();
    let (ann, bob) = (world.ann(), world.bob());
    (0..25).for_each(|_| drop(ann.on_p("")));
    let coop = bob.say("coop");
    let offer = bob.say("coop 4x4");
    world.refuse_new_games();

    ann.say("new").refuses("Nothing has changed");
    ann.say("games").says("25. Easy");
    bob.tap(&offer, &["Start over"]).refuses("Nothing has changed");
    bob.say("coop").shows(&coop.grid());
}

#[test]
fn a_request_that_fails_after_its_change_does_not_deny_the_change() {
    let world = World::new();
    let ann = world.ann();
    ann.on_p("");
    // The race is stored first, and then read back for its message.
    world.sql("ALTER TABLE contests RENAME COLUMN message TO lost");
    ann.say("race").refuses("partway").omits("Nothing has changed");
}

/// Its download lasts until it is told to end.
#[derive(Debug, Default)]
struct Slow {
    begun: Notify,
    end: Notify,
}

impl File for Slow {
    fn size(&self) -> usize {
        P.len()
    }

    fn is_picture(&self) -> bool {
        false
    }

    fn fetch(&self, _: usize) -> BoxFuture<'_, Option<Vec<u8>>> {
        self.begun.notify_one();
        Box::pin(async {
            self.end.notified().await;
            Some(P.into())
        })
    }
}

#[test]
fn a_download_that_outlasts_forget_brings_nothing_back() {
    let world = World::new();
    let ann = world.ann();
    let confirm = ann.request(Input::Press(ann.say("forget").button("Delete everything").id.clone()));
    let file = Arc::new(Slow::default());
    let upload = ann.request(Input::Files(Paste { text: "new".to_owned(), files: vec![file.clone()] }));
    let forget = async {
        file.begun.notified().await;
        seen(world.play.handle(confirm).await).says("Done");
        file.end.notify_one();
    };
    seen(world.runtime.block_on(async { tokio::join!(world.play.handle(upload), forget) }).0)
        .refuses("/forget");
    ann.say("games").says("no unfinished games");
    ann.on_p("123").says("Placed");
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
    world.sql("DROP TABLE players");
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
    world.sql("UPDATE games SET log = 'x' WHERE revision = 2");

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
