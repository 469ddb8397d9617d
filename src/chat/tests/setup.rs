//! `/setup`.

use super::world::World;
use crate::app::server::{DailyPostOptions, Missing};
use crate::chat::Command;
use crate::store::RoleId;
use crate::sudoku::Level;

const OPTIONS: DailyPostOptions =
    DailyPostOptions { hour: 18, level: Level::Hard, role: Some(RoleId(77)), missing: None };

fn daily(options: DailyPostOptions) -> Command {
    Command::SetUpDaily { options, may_ping: true }
}

#[test]
fn it_is_for_those_who_manage_a_server() {
    let world = World::new();
    for command in [
        daily(OPTIONS),
        Command::TurnOffDaily,
        Command::ShowSetup,
        Command::SetUpBoards { are_private: true },
    ] {
        world.ann().moderating().command(command.clone()).refuses("Manage Server");
        world.ann().managing().in_dm().command(command).refuses("run it in one");
    }
}

#[test]
fn it_answers_with_the_hour_as_a_timestamp_and_refuses_what_could_not_work() {
    let world = World::new();
    let ann = world.ann().managing();
    ann.command(daily(DailyPostOptions { hour: 24, ..OPTIONS })).refuses("from 0 to 23");
    ann.command(daily(DailyPostOptions { missing: Some(Missing::SendMessages), ..OPTIONS }))
        .refuses("**Send Messages**");
    ann.command(Command::ShowSetup).says("**Daily post:** off");

    let set = ann.command(daily(OPTIONS));
    assert!(
        set.says("hard puzzle").says("<t:1800036000:t>").says("18:00 UTC").says("<@&77>").omits("⚠").private
    );
    ann.command(Command::SetUpDaily { options: OPTIONS, may_ping: false }).says("reach nobody");
    ann.command(daily(DailyPostOptions { role: Some(RoleId(1 << 40)), ..OPTIONS }))
        .says("It pings @everyone");
    ann.in_channel(5).command(Command::ShowSetup).says("**Daily post:** off");
}

#[test]
fn a_server_can_make_solo_boards_private_until_a_player_chooses_otherwise() {
    let world = World::new();
    let bob = world.bob();
    world
        .ann()
        .managing()
        .command(Command::SetUpBoards { are_private: true })
        .says("**Solo boards:** private");
    assert!(bob.say("new").private && !bob.in_channel(5).say("resume").private && !bob.say("coop").private);
    bob.say("settings").says("Private boards is **on**");
    bob.switch("Private boards");
    assert!(!bob.say("new").private && world.ann().say("new").private);
    world.ann().managing().command(Command::SetUpBoards { are_private: false });
    assert!(!world.ann().say("new").private);
}

#[test]
fn the_level_of_its_post_is_a_servers_usual_one() {
    let world = World::new();
    let ann = world.ann().managing();
    ann.command(daily(OPTIONS));
    ann.say("daily").says("Hard");
    ann.say("leaderboard").says("hard dailies");
    ann.in_channel(5).say("daily").says("Medium");
    ann.command(Command::TurnOffDaily);
    ann.say("leaderboard").says("medium dailies");
}
