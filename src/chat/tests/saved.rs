//! Saved games and settings.

use std::time::Duration;

use super::seen::{Seen, seen};
use super::world::World;
use super::{ALMOST_ALL, LAST};
use crate::chat::Input;
use crate::render::{Ink, Theme};
use crate::sudoku::samples::{CLASSIC, P};

#[test]
fn without_a_game_the_player_is_told_how_to_start_one() {
    let world = World::new();
    for typed in ["123", "undo", "hint", "check", "resume", "dm", "quit", "export"] {
        world.ann().say(typed).refuses("`/new`");
    }
    world.ann().say("games").says("`/new`");
}

#[test]
fn games_stay_apart_and_none_is_lost() {
    let world = World::new();
    let ann = world.ann();
    ann.on_p(ALMOST_ALL);
    world.wait(Duration::from_secs(1));
    ann.say(&format!("new {CLASSIC}")).says("kept");
    ann.say("undo").refuses("nothing to undo");
    ann.say("solve");

    ann.choose(&ann.say("games"), 0, 0).shows("431221431234342.");
    ann.say(LAST).says("You win");
    ann.play("resume / undo").shows(CLASSIC);
}

#[test]
fn quit_keeps_the_game() {
    let world = World::new();
    let ann = world.ann();
    ann.on_p("123 / quit").says("saved");
    ann.say("142").refuses("`/resume`");
    ann.in_dm().say("resume").shows("431.....123.....");
}

#[test]
fn at_the_limit_only_an_untouched_game_makes_way() {
    let world = World::new();
    let ann = world.ann();
    for _ in 0..24 {
        ann.on_p("123");
    }
    let list = ann.play("new 6x6 / new 4x4 / hint / new");
    list.refuses("25 unfinished games").omits("6x6");

    let asked = ann.choose(&list, 1, 0);
    ann.tap(&asked, &["Keep"]).says("25.");
    ann.tap(&asked, &["Delete"]).says("24.").omits("25.");
    ann.say("new").says("A new game");
}

#[test]
fn a_press_on_a_game_that_is_not_ones_own_or_is_gone_changes_nothing() {
    let world = World::new();
    let (ann, bob) = (world.ann(), world.bob());
    let board = ann.on_p("");
    let asked = ann.say("delete 1");
    for label in ["Hint", "┌", "More", "Type"] {
        bob.tap(&board, &[label]).refuses("someone else's");
    }
    bob.tap(&asked, &["Delete"]);
    ann.say("resume").shows(P);

    ann.tap(&asked, &["Delete"]);
    ann.tap(&board, &["Hint"]).refuses("deleted");
}

#[test]
fn a_button_acts_on_its_own_game_and_leaves_the_current_one_current() {
    let world = World::new();
    let ann = world.ann();
    let old = ann.on_p("123");
    ann.play(&format!("142 / new {CLASSIC}"));
    ann.tap(&old, &["Undo"]).shows("431.....123.....");
    ann.say("134").says("9x9");
}

#[test]
fn a_request_that_arrives_twice_is_applied_once() {
    let world = World::new();
    let ann = world.ann();
    let twice = |text: &str| {
        let request = ann.request(Input::Text(text.to_owned()));
        let deliver = || seen(world.handle(request.clone())).grid();
        std::thread::scope(|scope| {
            [scope.spawn(deliver), scope.spawn(deliver)].map(|reply| reply.join().unwrap())
        })
    };
    for text in ["new", "hint", "undo", "blank", "hint"] {
        let [first, second] = twice(text);
        assert_eq!(first, second, "{text}");
    }
    ann.say("games").omits("2.");
}

#[test]
fn settings_are_each_players_own_and_outlive_a_restart() {
    let mut world = World::new();
    world.ann().switch("Dark board");
    world.ann().switch("Private boards");
    world.restart();
    let look = |board: Seen| (board.private, board.figure.unwrap().theme);
    assert_eq!(look(world.ann().on_p("123")), (true, Theme::Dark));
    assert_eq!(look(world.bob().on_p("123")), (false, Theme::Light));
    assert_eq!(look(world.ann().say("blank")), (false, Theme::Light));

    world.ann().switch("Dark board");
    assert_eq!(look(world.ann().say("resume")), (true, Theme::Light));
}

#[test]
fn forget_asks_and_then_deletes_only_that_player() {
    let world = World::new();
    let (ann, bob) = (world.ann(), world.bob());
    ann.switch("Dark board");
    bob.on_p("");
    let asked = ann.on_p("forget");
    ann.tap(&asked, &["Cancel"]);
    ann.say("resume").shows(P);

    ann.tap(&asked, &["Delete everything"]);
    ann.say("resume").refuses("no game yet");
    ann.say("settings").omits("**on**");
    bob.say("resume").shows(P);
}

/// Written through Discord by users 101 and 102 in channel 200 of server 300.
#[test]
fn a_store_of_the_second_format_opens_whole() {
    let world = World::from_store(include_bytes!("../../../tests/data/stores/2.db"));
    let [ann, bob] = [world.ann(), world.bob()].map(|person| person.in_channel(200));
    ann.say("stats").says("1 game won").says("0 now, 1 at its longest");
    ann.in_channel(300).say("leaderboard all").says("<@101> 1 win");
    ann.say("resume").says("Race · Easy 4x4");
    let race = seen(ann.send(Input::Press("1:race:1c2e3a2f76f87a0c:refresh".into())));
    race.says("<@101> 12%").says("<@102> has not opened");

    bob.say("settings").says("Hide results is **on**");
    assert_eq!(bob.play("undo / redo").says("Co-op").cells_in(Ink::Entry).len(), 3);
    bob.finish(&bob.say("resume")).says("Daily 2026-12-25").says("1 paste of the puzzle");
}

/// Written in the terminal. Most of its first game's log has left the game's row.
#[test]
fn a_store_of_the_fourth_format_opens_whole() {
    let world = World::from_store(include_bytes!("../../../tests/data/stores/4.db"));
    let player = world.person(0).in_terminal();
    player.say("games").says("1. Easy 4x4, rated 1.2 · 10 to fill").says("2. Daily 2026-12-26 · Easy");
    assert_eq!(player.say("resume").cells_in(Ink::Hint).len(), 1);
    assert_eq!(player.say("resume 1").shows("431.....123.....").notes("r2c4"), "3");
    assert_eq!(player.play("undo / undo").shows(P).notes("r2c4"), "");
}

/// Written through the web board: marks, colours and pauses, and a co-op move that was taken back.
#[test]
fn a_store_of_the_fifth_format_opens_whole() {
    let world = World::from_store(include_bytes!("../../../tests/data/stores/5.db"));
    let player = world.person(1587311463393919033).in_channel(1587311463393919036);
    player.say("coop").shows(".1....121.23.241");
    player.say("redo").shows("21....121.23.241");
    assert_eq!(player.say("resume 1").shows(P).notes("r2c1"), "23");
    assert_eq!(player.say("undo").notes("r2c1"), "");
}

/// Written in a server that is set up, where two have won a daily and one of the results has been removed.
#[test]
fn a_store_of_the_sixth_format_opens_whole() {
    let world = World::from_store(include_bytes!("../../../tests/data/stores/6.db"));
    let bob = world.bob().managing();
    bob.command(crate::chat::Command::ShowSetup).says("the easy puzzle").says("**Solo boards:** private");
    bob.say("leaderboard all").says("🥇 Bob 1 win").omits("Ann");
    assert!(bob.say("resume").says("Easy 9x9").omits("Sudoku:").private);
}
