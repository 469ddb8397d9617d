//! The ways from a message to the web board.

use std::time::Duration;

use super::seen::Seen;
use super::world::World;
use crate::app::sign_in::{holder_of, spend, visitor};
use crate::store::SecretHash;

fn secret(link: &Seen) -> String {
    assert!(link.private);
    link.layout().strip_prefix("https://board.example/#").unwrap().to_owned()
}

#[test]
fn every_unfinished_board_has_open_and_still_has_type() {
    let world = World::new().with_web_board();
    let ann = world.ann();
    for start in ["new", "new 4x4", "daily"] {
        let board = ann.say(start);
        secret(&ann.tap(&board, &["Open"]));
        assert_eq!(ann.tap(&board, &["More"]).buttons().filter(|button| button.label == "Type").count(), 1);
    }
    let guest = ann.say("blank");
    assert_eq!(guest.layout(), "Pad Undo Hint Solve / Open Type Lock Play");
    assert_eq!(ann.watch(&guest).layout(), guest.layout());
}

#[test]
fn open_makes_its_board_the_current_one_but_not_for_a_stranger() {
    let world = World::new().with_web_board();
    let ann = world.ann();
    let first = ann.on_p("123");
    ann.say("new");
    world.bob().tap(&first, &["Open"]).refuses("someone else's");
    ann.tap(&first, &["Open"]);
    ann.say("142").shows("4312....123.....");
}

#[test]
fn a_link_lasts_ten_minutes_and_a_session_a_week() {
    let world = World::new().with_web_board();
    let ann = world.ann();
    let now = || ann.actor().stamp.at;
    let [used, unused] = [(); 2].map(|()| secret(&ann.say("web")));
    let session = ann.session();
    let token = SecretHash::of(&world.runtime.block_on(spend(&session, &used)).unwrap());
    let works = || {
        let link = world.runtime.block_on(holder_of(&world.app, &unused, now()));
        (link.is_ok(), world.runtime.block_on(visitor(&world.app, token, now())).is_ok())
    };
    for (minutes, expected) in [(9, (true, true)), (1, (false, true)), (7 * 24 * 60 - 10, (false, false))] {
        world.wait(Duration::from_mins(minutes));
        assert_eq!(works(), expected, "after {minutes} more minutes");
    }
}

#[test]
fn only_a_players_latest_twenty_links_are_kept() {
    let world = World::new().with_web_board();
    let (ann, bob) = (world.ann(), world.bob());
    let link = |person: super::world::Person| {
        world.wait(Duration::from_secs(1));
        secret(&person.say("web"))
    };
    let links: Vec<_> = [bob].into_iter().chain([ann; 21]).map(link).collect();
    let works =
        |link: &String| world.runtime.block_on(holder_of(&world.app, link, ann.actor().stamp.at)).is_ok();
    assert_eq!(links[..3].iter().map(works).collect::<Vec<_>>(), [true, false, true]);
}
