//! Too much at once, and a database that fails.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{BoxFuture, join_all};
use tokio::sync::Notify;

use super::seen::seen;
use super::world::World;
use crate::app::paste::{File, Paste};
use crate::chat::{Input, Reply, handle, suggest_games};
use crate::render::Ink;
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
    world.lengthen_games(9999);
    world.ann().say("123").says("Placed 3");
    world.ann().say("142").refuses("10,000 actions");
    world.ann().say("export").says("431.....123.....");
}

#[test]
fn a_request_that_is_out_of_time_changes_nothing() {
    let world = World::new();
    let ann = world.ann();
    for board in [format!("new {P}"), format!("blank {P}")] {
        ann.say(&board);
        let mut late = ann.request(Input::Text("123".into()));
        late.actor.deadline = tokio::time::Instant::now();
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
    world.sql("ALTER TABLE contests RENAME COLUMN started TO lost");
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
    let upload = ann.request(Input::Files(Paste {
        text: "new".to_owned(),
        files: vec![file.clone()],
        ..Paste::default()
    }));
    let forget = async {
        file.begun.notified().await;
        seen(handle(&world.app, confirm).await).says("Done");
        file.end.notify_one();
    };
    seen(world.runtime.block_on(async { tokio::join!(handle(&world.app, upload), forget) }).0)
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
    ann.in_dm().play(&format!("blank {P} / hint")).says("r3c4");
}

#[test]
fn no_puzzle_is_shown_to_others_while_the_store_cannot_tell_whether_it_is_ranked() {
    for table in ["players", "contests", "entrants", "games"] {
        let world = World::new();
        let (ann, bob) = (world.ann(), world.bob());
        let daily = ann.say("daily").grid();
        let hinted = bob.say(&format!("hint {P}"));
        let guest = bob.say(&format!("blank {P}"));
        world.sql(&format!("ALTER TABLE {table} RENAME TO lost"));

        // If it is found to be the daily, but that cannot be recorded, there is no answer at all.
        let answer = bob.say(&format!("solve {daily}"));
        assert!(answer.private && answer.is_refusal == (table == "entrants"), "{table}");
        assert!(bob.say(&format!("solve {P}")).says("exactly one").says("can't check").private);
        let Reply::Post(next) = bob.press(&hinted, "Next step") else {
            panic!("a public message was changed")
        };
        assert!(next.private);
        bob.in_channel(5).say(&format!("blank {daily}")).refuses("use my database").omits("only you");
        bob.tap(&guest, &["Hint"]).refuses("can't check");
        bob.in_dm().say(&format!("solve {P}")).omits("can't check");
    }
}

#[test]
fn suggestions_list_long_games_and_count_towards_the_rate_limit() {
    let world = World::new();
    world.ann().on_p("123");
    world.ann().say("new 6x6");
    world.lengthen_games(500);
    let suggest = |typed| world.runtime.block_on(suggest_games(&world.app, world.ann().actor(), typed));
    assert!(matches!(&suggest("4X4 ")[..], [game] if game.label.contains("10 to fill")));
    world.wait(Duration::from_mins(1));
    assert_eq!((0..).take_while(|_| suggest("").len() == 2).count(), 200);
}

#[test]
fn forty_moves_at_once_on_one_game_all_land() {
    let world = World::new();
    let moves = world.ann().say("coop extreme").moves_left();
    let requests =
        moves.into_iter().zip(200..240).map(|(one, id)| world.person(id).request(Input::Text(one)));
    let replies = world.runtime.block_on(join_all(requests.map(|request| handle(&world.app, request))));
    for reply in replies {
        seen(reply).says("Placed");
    }
    assert_eq!(world.ann().say("resume").cells_in(Ink::Entry).len(), 40);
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
    let paste = Paste { files: vec![Arc::new(Trap)], ..Paste::default() };
    seen(world.ann().send(Input::Files(paste))).refuses("went wrong");
    world.bob().on_p("123").says("Placed 3");
}
