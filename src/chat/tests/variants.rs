//! Killer, jigsaw and X, wherever classic is played.

use std::time::Duration;

use super::seen::{Seen, seen};
use super::world::{Upload, World};
use crate::chat::Input;
use crate::import::{Reading, programs};
use crate::render::{Ink, plain_text};
use crate::sudoku::samples::{CLASSIC, P, grid};
use crate::sudoku::{Cell, Grid, Rules, Size, Variant};

/// Its solution is `P_SOLVED`, and its givens alone would have several.
const KILLER: &str = "7=r1c1,r1c2 6=r1c3,r1c4,r2c4 8=r2c2,r2c3,r3c3 3=r2c1,r3c1 7=r4c1,r4c2 7=r3c4,r4c3,r4c4";

fn code(size: Size, givens: &str, rules: &str) -> String {
    programs::write(&Reading::new(&Rules::from_line(size, rules).unwrap(), grid(givens)))
}

fn killer() -> String {
    code(Size::Four, "4.1......2......", KILLER)
}

fn code_of(board: &Seen) -> String {
    programs::write(&Reading::new(&board.picture().rules, grid(&board.grid())))
}

#[test]
fn a_whole_killer_is_played_through_messages_across_a_restart() {
    let mut world = World::new();
    let board = world.ann().say("new killer hard");
    board.says("Hard 9x9 killer").says("no digit repeats in a cage").shows(&".".repeat(81));
    let moves = board.moves_left();
    for one in &moves[..40] {
        world.wait(Duration::from_secs(5));
        world.ann().say(one).omits("no digit repeats").picture();
    }
    world.restart();
    assert_eq!(world.ann().say("resume").picture().rules, board.picture().rules);
    let won = world.ann().say(&moves[40..].join(" "));
    won.says("with no help");
    let next = world.ann().tap(&won, &["Play again"]);
    assert_ne!(next.says("Hard 9x9 killer").picture().rules, board.picture().rules);
}

#[test]
fn each_variant_is_played_by_hints_in_every_mode() {
    for (variant, rule) in [("killer", "dashed cage"), ("jigsaw", "thick borders"), ("x", "diagonals")] {
        let world = World::new();
        let (ann, bob) = (world.ann(), world.bob());
        ann.say(&format!("daily variant:{variant} easy")).says("Daily").says(rule);

        let lobby = ann.say(&format!("race {variant} 6x6"));
        bob.tap(&lobby, &["Join"]);
        let started = ann.tap(&lobby, &["Start"]);
        let [one, other] = [ann, bob].map(|racer| racer.tap(&started, &["My board"]));
        assert_eq!(one.says(rule).picture().rules, other.picture().rules);

        let mut board = ann.say(&format!("coop 6x6 {variant} medium"));
        board.says(rule);
        ann.say("hint").omits(rule);
        bob.say("coop").says(rule);
        while board.grid().contains('.') {
            world.wait(Duration::from_secs(5));
            board = bob.say("hint");
        }
        board.says("Solved");
    }
}

#[test]
fn a_refusal_names_the_cage_the_region_or_the_diagonal() {
    let world = World::new();
    let ann = world.ann();
    ann.say(&format!("blank {}", code(Size::Four, &".".repeat(16), "8=r2c2,r2c3,r3c3 3=r1c1,r1c2")));
    ann.play("221 / 331").refuses("1 is already in the 8 cage at r2c2, at r2c2");
    ann.play("233 / 332").refuses("make the 8 cage at r2c2 add up to 6");
    ann.say("113").refuses("bring the 3 cage at r1c1 to 3, with a cell still to fill");
    assert_eq!(ann.say("note r1c1 34").notes("r1c1"), "34", "a note is the player's own business");

    let bob = world.bob().in_dm();
    let regions = "region=r1c1,r1c2,r1c3,r2c3 region=r1c4,r2c4,r3c4,r3c3 region=r2c1,r2c2,r3c1,r3c2";
    let rules = format!("falling {regions} region=r4c1,r4c2,r4c3,r4c4");
    bob.say(&format!("blank {}", code(Size::Four, "1...............", &rules)))
        .says("from the top left holds");
    bob.say("231").refuses("1 is already in the region at r1c1, at r1c1");
    bob.say("441").refuses("1 is already in the diagonal from the top left, at r1c1");
}

#[test]
fn only_what_is_generated_is_offered() {
    let world = World::new();
    world.ann().say("new killer 4x4").refuses("Killer Sudoku comes as 9x9 or 6x6");
    world.ann().say("new jigsaw 6x6 extreme").refuses("A 6x6 jigsaw goes up to expert");
    world.ann().say("daily killer extreme").refuses("A 9x9 killer goes up to expert").omits("or a 9x9");
    world.ann().say("leaderboard killer extreme").refuses("goes up to expert");
    world.ann().say("new x 6x6 hard").says("Hard 6x6 X");
}

#[test]
fn a_variant_that_is_named_beside_a_paste_is_never_dropped() {
    let world = World::new();
    let x = world.ann().say("new x hard");
    let pasted = world.ann().say(&format!("new x {}", x.grid()));
    assert_eq!(pasted.says("Hard 9x9 X").picture().rules, x.picture().rules);
    let file = |text: String| Upload { size: text.len(), is_picture: false, bytes: Some(text.into()) };
    world.ann().upload("solve x", file(x.grid())).says("Hard 9x9 X");
    let other = world.ann().say("new x").grid();
    let several = world.ann().say(&format!("solve x {}\n{other}", x.grid()));
    world.ann().choose(&several, 0, 1).says("Easy 9x9 X");
    world.ann().say(&format!("new killer {CLASSIC}")).refuses("You chose killer");
    world.ann().say(&format!("new killer {}", killer())).says("4x4 killer");
    world.ann().say("solve x x 1 2\n2 x x x\n1 x 3 x\nx 4 x 1").says("4312214312343421").omits("4x4 X");
}

#[test]
fn stats_and_leaderboards_keep_variants_apart() {
    let world = World::new();
    let (ann, bob) = (world.ann(), world.bob());
    ann.win_daily(100);
    for (player, seconds) in [(ann, 300), (bob, 200)] {
        let board = player.say("daily killer");
        world.wait(Duration::from_secs(seconds));
        let shared = player.tap(&player.finish(&board), &["Share"]);
        shared.says("Medium killer");
        world.person(103).tap(&shared, &["Play"]).says("Medium killer").shows(&board.grid());
    }
    ann.say("stats").says("Medium 9x9 killer").says("1:40").says("5:00");
    ann.say("leaderboard").says("<@101> 1:40").omits("<@102>");
    ann.say("leaderboard jigsaw").says("difficulty:medium variant:jigsaw");
    let killers = ann.moderating().say("leaderboard killer");
    killers.says("medium killer dailies").says("🥇 <@102> 3:20").says("🥈 <@101> 5:00");

    ann.moderating().choose(&ann.moderating().tap(&killers, &["Remove a result"]), 0, 1);
    ann.say("leaderboard killer").omits("<@101>");
    ann.say("leaderboard").says("<@101>");
}

#[test]
fn a_ranked_killer_is_known_by_its_cages_or_its_digits_and_by_nothing_else() {
    let world = World::new();
    let (ann, bob) = (world.ann(), world.bob());
    let board = ann.say("daily killer hard");
    let another = code_of(&bob.say("new killer hard"));
    for paste in [CLASSIC, P, &".".repeat(81), &another] {
        assert!(!ann.say(&format!("solve {paste}")).omits("help").private);
    }
    assert!(bob.say("blank").picture().rules.is_classic());
    ann.finish(&ann.say("resume")).says("with no help");

    let mut half = Grid::empty(Size::Nine);
    for one in &board.moves_left()[..45] {
        half.set(
            Cell::from_name(&one[..4]).unwrap(),
            one.chars().last().and_then(crate::sudoku::Digit::from_char),
        );
    }
    for (id, paste) in [(103, code_of(&board)), (104, half.to_string())] {
        let player = world.person(id);
        player.say("daily killer hard");
        assert!(player.say(&format!("hint {paste}")).says("help").private);
        player.finish(&player.say("resume")).says("1 paste of the puzzle");
    }
}

#[test]
fn a_pasted_variant_keeps_its_rules_through_its_buttons() {
    let world = World::new();
    let ann = world.ann();
    let solved = ann.say(&format!("solve {}", killer()));
    solved.says("4x4 killer").says("4312214312343421").omits("rated");
    let hinted = ann.tap(&solved, &["Hint", "Next step"]);
    assert_eq!(
        (hinted.cells_in(Ink::Hint).len(), hinted.picture().rules.variants()),
        (1, Variant::Killer.into())
    );
    let game = ann.tap(&hinted, &["Play"]);
    let again = ann.tap(&ann.finish(game.says("dashed cage")), &["Play again"]);
    again.says("6x6 killer");

    let unknown = solved.button("Hint").id.chars().rev().skip(1).collect::<Vec<_>>();
    let unknown: String = unknown.into_iter().rev().chain(['一']).collect();
    seen(ann.send(Input::Press(unknown))).refuses("Send the puzzle again");
}

#[test]
fn every_button_of_a_pasted_killer_fits_an_id() {
    let world = World::new();
    let ann = world.ann();
    let paste = code_of(&ann.say("new killer hard"));
    ann.say("blank");
    for command in ["solve", "hint", "step", "blank"] {
        let reply = ann.send_privately(Input::Text(format!("{command} {paste}")));
        assert!(reply.ids().iter().any(|id| id.chars().count() > 84), "{}", reply.text);
        assert!(reply.ids().iter().all(|id| id.chars().count() <= 100), "{command}");
    }
}

#[test]
fn a_variant_is_logged_in_a_version_that_the_first_release_refuses() {
    let world = World::new();
    world.ann().play("new 6x6 / new 6x6 x");
    let logs = world.runtime.block_on(world.scratch.texts("SELECT SUBSTR(log, 1, 1) FROM games ORDER BY 1"));
    assert_eq!(logs, ["1", "2"]);
}

#[test]
fn givens_that_are_written_as_cages_are_still_a_ranked_puzzle() {
    let world = World::new();
    let givens = grid(&world.ann().say("daily").grid());
    let cages: String = givens.placed().map(|(cell, digit)| format!("{digit}={cell} ")).collect();
    world.ann().say(&format!("solve {}", code(Size::Nine, &".".repeat(81), &cages))).says("help");
}

#[test]
fn a_killer_with_a_mistyped_sum_is_not_blamed_on_its_digits() {
    let paste = code(Size::Four, &".".repeat(16), "3=r1c1,r1c2 4=r1c3,r1c4");
    World::new().ann().say(&format!("solve {paste}")).refuses("no solution").says("sums");
}

#[test]
fn the_stats_of_someone_who_has_won_at_everything_fit_a_message() {
    let world = World::new();
    for (game, (variants, side, level)) in itertools::iproduct!(0..8, [6, 9], 0..4).enumerate() {
        world.sql(&format!(
            "INSERT INTO wins (player, game, side, level, won, millis, merit, variants)
             VALUES (101, {game}, {side}, {level}, 1, 4000000, 1, {variants})"
        ));
    }
    let stats = world.ann().say("stats");
    assert!(stats.says("Easy 9x9").says("no room").text.chars().count() <= 2000);
}

#[test]
fn a_variants_text_board_is_never_read_back_as_classic() {
    let world = World::new();
    for (variant, size) in itertools::iproduct!(["killer", "jigsaw", "x"], ["9x9", "6x6"]) {
        let board = world.ann().say(&format!("new {variant} {size}"));
        world.ann().say(&format!("solve {}", plain_text(board.picture()))).refuses("from a drawing");
    }
}

/// Written in the terminal: a won X, a jigsaw daily, and a killer with one hint.
#[test]
fn a_store_of_the_eighth_format_opens_whole() {
    let world = World::from_store(include_bytes!("../../../tests/data/stores/8.db"));
    let player = world.person(0).in_terminal();
    player.say("stats").says("Easy 6x6 X");
    assert_eq!(player.say("resume").says("Hard 6x6 killer").cells_in(Ink::Hint).len(), 1);
    player.finish(&player.say("resume 1")).says("Daily 2026-12-29 · Medium jigsaw").says("Solved");
}
