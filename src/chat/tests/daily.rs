//! Dailies, streaks, stats and leaderboards. The world's clock starts at 08:00 UTC on Friday 2027-01-15.

use std::time::Duration;

use itertools::Itertools;

use super::seen::{Seen, seen};
use super::world::{Person, World};
use crate::chat::{Command, Input};
use crate::render::{Ink, Solve, Subject};
use crate::sudoku::samples::grid;

const MINUTE: Duration = Duration::from_mins(1);
const DAY: Duration = Duration::from_hours(24);

/// Opens the daily, plays a script and wins after so many minutes.
fn win(world: &World, person: Person, script: &str, minutes: u32) -> Seen {
    let board = script.split_terminator(" / ").fold(person.say("daily"), |_, line| person.insist(line));
    world.wait(MINUTE * minutes);
    person.finish(&board)
}

fn stats_of_ann(person: Person) -> Seen {
    seen(person.send(Input::Command(Command::Stats(Some(crate::game::UserId(101))))))
}

#[test]
fn everyone_gets_the_same_private_puzzle_until_midnight_utc() {
    let mut world = World::new();
    let first = world.ann().say("daily");
    assert!(first.says("Daily 2027-01-15 · Medium").says("<t:1800057600:R>").private);
    world.restart();
    world.wait(MINUTE * (16 * 60 - 1));
    world.bob().in_dm().say("daily").shows(&first.grid());
    assert_ne!(world.bob().say("daily easy").grid(), first.grid());
    for command in ["resume", &first.moves_left()[0], "hint", "undo", "solve"] {
        assert!(world.ann().say(command).private, "{command}");
    }
    world.wait(MINUTE);
    assert_ne!(world.person(103).say("daily").says("2027-01-16").grid(), first.grid());
}

#[test]
fn a_daily_finished_after_midnight_counts_for_the_day_it_was_begun() {
    let world = World::new();
    world.wait(MINUTE * (16 * 60 - 1));
    win(&world, world.ann(), "", 2).says("2027-01-15").says("Solved in 2:00");
    world.ann().say("leaderboard").says("2027-01-16").says("Nobody");
    world.ann().say("leaderboard week").says("<@101> 1 win in 2:00");
    assert!(world.ann().say("daily").says("2027-01-16").cells_in(Ink::Entry).is_empty());
}

#[test]
fn there_is_one_attempt_on_the_wall_clock() {
    let world = World::new();
    let (ann, bob) = (world.ann(), world.bob());
    let board = ann.say("daily");
    world.wait(MINUTE * 60);
    ann.play(&format!("{} / restart / new / daily", board.moves_left()[0])).shows(&board.grid());
    ann.finish(&board).says("Solved in 1:00:00 with no help");
    ann.say("undo").refuses("finished");
    ann.say("daily").says("You solved it in 1:00:00").button("Share");

    bob.say("daily");
    bob.tap(bob.say("delete 1").says("forfeits"), &["Delete"]);
    bob.say("daily").refuses("forfeits");
}

#[test]
fn a_ranked_game_shows_no_mistake_and_no_dead_end() {
    let world = World::new();
    let ann = world.ann();
    ann.switch("Show mistakes");
    let board = ann.say("daily");
    // The highest candidate everywhere soon goes wrong, and into a dead end.
    let mut position = grid(&board.grid());
    for cell in position.blanks().iter() {
        if let Some(digit) =
            crate::sudoku::samples::rules(&position).candidates(&position, cell).iter().last()
        {
            position.set(cell, Some(digit));
            let board = ann.say(&format!("{cell}={digit}"));
            assert!(
                board.omits("wrong").cells_in(Ink::Error).is_empty() && board.picture().dead_ends.is_empty()
            );
        }
    }
    assert!(!position.is_full());
}

#[test]
fn help_ranks_after_no_help_and_a_solve_does_not_rank() {
    let world = World::new();
    let puzzle = world.ann().say("daily").grid();
    let pastes = ["hint", "solve", "nudge"].map(|command| format!("{command} {puzzle} / daily"));
    let scripts = ["hint / undo", "nudge", "check"].into_iter().chain(pastes.iter().map(String::as_str));
    for (script, id) in scripts.zip(201..) {
        win(&world, world.person(id), script, 1).omits("no help");
    }
    world.person(300).say(&format!("new {puzzle}")).refuses("counts as help");
    win(&world, world.person(300), "", 1).omits("no help");
    win(&world, world.person(301), "solve / undo", 1);
    assert!(world.person(302).say(&format!("solve {puzzle}")).says("counts as help").private);
    win(&world, world.person(302), "", 2).says("1 paste of the puzzle");
    win(&world, world.bob(), "fill notes", 9);

    let board = world.ann().say("leaderboard");
    board.says("🥇 <@102> 9:00\n🥈 <@201> 1:00, helped").says("#9 <@302> 2:00, helped").omits("<@301>");
}

#[test]
fn a_leaderboard_lists_those_who_played_in_the_server_and_do_not_hide() {
    let world = World::new();
    let (ann, bob) = (world.ann(), world.bob());
    win(&world, ann, "", 3);
    win(&world, bob.in_dm(), "", 1);
    ann.say("leaderboard").says("<@101>").omits("<@102>");
    ann.in_channel(5).say("leaderboard").omits("<@101>");
    ann.in_dm().say("leaderboard").refuses("server");
    bob.say("new");
    ann.say("leaderboard").says("🥇 <@102> 1:00");

    stats_of_ann(bob).says("1 game won");
    ann.switch("Hide results");
    bob.say("leaderboard").omits("<@101>");
    stats_of_ann(bob).refuses("private");
    assert!(ann.say("stats").says("1 game won").private);

    bob.tap(&bob.say("forget"), &["Delete everything"]);
    bob.say("leaderboard all").says("Nobody");
    bob.say("stats").refuses("No games won");
}

#[test]
fn longer_periods_go_by_unhelped_wins_and_then_by_time() {
    let world = World::new();
    let cat = world.person(103);
    for day in 0..4 {
        win(&world, world.ann(), "", 5);
        win(&world, world.bob(), if day == 0 { "check" } else { "" }, 1);
        win(&world, cat, "", 4);
        world.wait(DAY);
    }
    cat.say("leaderboard all")
        .says("🥇 <@103> 4 wins in 16:00\n🥈 <@101> 4 wins in 20:00\n🥉 <@102> 3 wins in 3:00, and 1 helped");
    cat.say("leaderboard week").says("week from 2027-01-18").says("🥇 <@102> 1 win in 1:00");
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let world = World::new();
    let ann = world.ann();
    for minutes in [1, 5, 2] {
        win(&world, ann, if minutes == 1 { "check" } else { "" }, minutes);
        world.wait(DAY);
    }
    ann.say("stats").says("3 now, 3 at its longest").says("Medium 9x9: 3 won, best 2:00, median 2:00");
    world.wait(DAY);
    ann.say("stats").says("0 now, 3 at");
    win(&world, ann, "", 4);

    let stats = ann.say("stats");
    let Subject::Card(card) = &stats.says("1 now, 3 at").figure.as_ref().unwrap().subject else {
        panic!("no card")
    };
    let (helped, unhelped) = (Some(Solve::Helped), Some(Solve::Unhelped));
    assert!(card.days.ends_with(&[(15, helped), (16, unhelped), (17, unhelped), (18, None), (19, unhelped)]));
    assert_eq!(
        (card.days.len(), card.bars.iter().map(|bar| (bar.0 * 5.0).round()).collect::<Vec<_>>()),
        (30, vec![1.0, 5.0, 2.0, 4.0])
    );
}

#[test]
fn a_shared_result_shows_the_order_of_the_boxes_and_nothing_of_the_puzzle() {
    let world = World::new();
    let ann = world.ann();
    let board = ann.say("daily");
    let won = board.moves_left().iter().rev().fold(board, |_, one| ann.say(one));
    let shared = ann.tap(&won, &["Share"]);
    assert!(
        !shared.says("<@101> solved it in 0:00 with no help · 🔥 1-day streak").private
            && shared.figure.is_none()
    );

    let order: Vec<_> =
        shared.text.lines().skip(3).flat_map(|row| row.chars().filter(char::is_ascii_digit)).collect();
    let bands: Vec<_> = order.chunks(3).map(|band| band.iter().max()).collect();
    assert_eq!(bands, [Some(&'9'), Some(&'6'), Some(&'3')]);
}

#[test]
fn dailies_do_not_count_towards_the_limit_on_games() {
    let world = World::new();
    let ann = world.ann();
    for _ in 0..12 {
        ann.say("daily easy");
        world.wait(DAY);
    }
    for _ in 0..25 {
        ann.on_p("123").says("Placed");
    }
    ann.say("daily").says("One attempt");
    let list = ann.say("games");
    assert!(list.text.len() < 2000 && list.says("35. ").rows.len() == 4);
}

#[test]
fn todays_puzzle_reaches_no_public_board() {
    let world = World::new();
    let (ann, bob) = (world.ann(), world.bob());
    let board = ann.say("daily");
    ann.finish(&board);
    for command in ["new", "blank"] {
        ann.say(&format!("{command} {}", board.grid())).refuses("its own private board");
    }
    assert!(ann.say(&format!("solve {}", board.grid())).omits("counts as help").private);

    let givens = grid(&board.grid()).placed().map(|(cell, digit)| format!("{cell}={digit}")).join(" ");
    let copy = ann.play(&format!("blank / {givens}"));
    for label in ["Hint", "Play"] {
        bob.tap(&copy, &[label]).refuses("its own private board");
    }
    win(&world, bob, "", 1).says("no help");

    world.wait(DAY);
    ann.say(&format!("new {}", board.grid())).says("A new game");
}

#[test]
fn the_cost_of_seeing_the_solution_is_said_before_and_after() {
    let world = World::new();
    let ann = world.ann();
    let board = ann.say("daily");
    ann.say("games").says("clock running");
    ann.tap(ann.tap(&board, &["Solve"]).says("never rank"), &["Solve"]).says("does not rank");
    ann.say("daily").says("does not rank").omits("clock is running");
    ann.finish(&ann.say("undo")).says("You win").says("does not rank");
    ann.say("resume").refuses("no unfinished game");
}

#[test]
fn a_grid_under_the_title_daily_is_a_paste() {
    let world = World::new();
    for title in ["Daily Sudoku\n", "Daily Telegraph hard ", "Race me on this one "] {
        world.ann().say(&format!("{title}4.1.....123.....")).says("exactly one solution");
    }
    world.ann().say("games").says("no unfinished games");
}

#[test]
fn a_request_that_lands_after_a_later_one_adds_no_time() {
    let world = World::new();
    let ann = world.ann();
    let moves = ann.say("daily easy").moves_left();
    let early = ann.request(Input::Text(moves[0].clone()));
    world.wait(Duration::from_secs(8));
    ann.say(&moves[1]);
    world.handle(early);
    ann.say(&moves[2..].join(" ")).says("0:08");
}
