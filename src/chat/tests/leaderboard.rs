//! The leaderboard's names, places and moderation, and sharing a result.

use std::time::Duration;

use super::world::World;
use crate::game::UserId;
use crate::store::ServerId;

#[test]
fn yesterday_is_there_and_so_is_ones_own_place_further_down() {
    let world = World::new();
    for id in 1..=18 {
        world.person(100 + id).named(&format!("P{id}")).win_daily(id);
    }
    world.wait(Duration::from_hours(24));
    world.ann().say("leaderboard").says("Nobody here");
    world.ann().say("leaderboard yesterday").says("yesterday, 2027-01-15").says("#15 P15 0:15").omits("P16");
    world.person(116).say("leaderboard yesterday").says("#15 P15 0:15\n#16 P16 0:16");
    world.person(118).say("leaderboard yesterday").says("#15 P15 0:15\n⋮\n#18 P18 0:18");
}

#[test]
fn a_name_is_only_text() {
    let world = World::new();
    world.ann().named("<@1> **a** [b](c.de)\n\u{202e}@here").win_daily(1);
    world.ann().say("leaderboard").says(r"🥇 \<\@1\> \*\*a\*\* \[b\]\(c\.de\)\@here 0:01");
    world.bob().named("</name><b>").win_daily(2);
    world.ann().say("leaderboard").says(r"🥈 \<\/name\>\<b\> 0:02");
}

#[test]
fn a_name_is_stored_only_with_a_ranked_result_and_a_nickname_stays_in_its_server() {
    let mut world = World::new().with_web_board();
    let ann = world.ann().named("Ann");
    world.app.remember_nickname(UserId(101), ServerId(1 << 40), Some("Annie"));
    ann.finish(&ann.in_channel(5).say("new 4x4"));
    ann.say("web");
    ann.say("daily");
    assert!(world.stored_names().is_empty());
    ann.win_daily(1);
    ann.say("race");
    assert_eq!(world.stored_names(), ["Ann", "Annie", "Annie"]);

    world.restart();
    world.bob().say("leaderboard").says("🥇 Annie 0:01");
    world.bob().in_channel(5).say("leaderboard").says("🥇 Ann 0:01");
    world.ann().tap(&world.ann().say("forget"), &["Delete everything"]);
    assert!(world.stored_names().is_empty());
}

#[test]
fn a_moderator_takes_a_result_off_their_own_servers_board_and_can_put_it_back() {
    let world = World::new();
    let (ann, bob, moderator) =
        (world.ann().named("Ann"), world.bob().named("Bob"), world.person(109).moderating());
    ann.in_channel(5).say("new");
    ann.win_daily(100);
    world.wait(Duration::from_hours(24));
    ann.win_daily(1);
    bob.win_daily(60);
    assert!(ann.say("leaderboard").rows.is_empty());

    let board = moderator.say("leaderboard");
    bob.tap(&board, &["Remove a result"]).refuses("Only a moderator");
    let menus = moderator.tap(&board, &["Remove a result"]);
    bob.choose(&menus, 0, 1).refuses("Only a moderator");
    let removed = moderator.choose(&menus, 0, 0);
    assert!(removed.says("Taken off").private);
    ann.say("leaderboard").says("🥇 Bob").omits("Ann");
    for period in ["week", "all"] {
        ann.say(&format!("leaderboard {period}")).says("🥇 Bob 1 win in 1:00\n🥈 Ann 1 win in 1:40");
    }
    ann.in_channel(5).say("leaderboard").says("🥇 Ann 0:01");
    ann.say("stats").says("best 0:01");

    moderator.choose(&removed, 1, 0).says("Put back");
    let all_time = moderator.say("leaderboard all");
    moderator.choose(&moderator.tap(all_time.says("🥇 Ann 2 wins in 1:41"), &["Remove a result"]), 0, 0);
    ann.say("leaderboard yesterday").says("Nobody here");
    ann.say("leaderboard all").omits("Ann");
}

#[test]
fn share_works_once_where_others_see_it_and_carries_play() {
    let mut world = World::new();
    let won = world.ann().named("Ann").win_daily(60);
    world.ann().in_dm().tap(&won, &["Share"]).says("I solved it");
    let shared = world.ann().tap(&won, &["Share"]);
    assert!(!shared.says("Ann solved it in 1:00").private);
    assert!(world.bob().tap(&shared, &["Play"]).says("Daily 2027-01-15 · Medium").says("<@102>").private);
    world.restart();
    world.ann().tap(&world.ann().say("daily"), &["Share"]).refuses("already");
}
