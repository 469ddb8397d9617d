//! Pastes that hold a player's entries and notes, or several puzzles; and the export that makes such pastes.

use itertools::Itertools;

use super::world::{Upload, World};
use crate::import::programs::{hodoku, sudokuwiki};
use crate::import::{Reading, read_text};
use crate::render::Ink;
use crate::sudoku::samples::{CLASSIC, P, P_SOLVED, cell, grid, solve};
use crate::sudoku::{Cells, Digits, Size};

const RIGHT: &str = "431.....123.....";
const WRONG: &str = "4.13....1234....";
const CLASHING: &str = "4.14....1234....";

/// The puzzle `P` at this position, with two notes in r4c4.
fn code(position: &str) -> String {
    let mut reading = Reading::from(grid(P)).at(grid(position));
    reading.notes[cell(4, 4)] = Digits::from_marks("12").unwrap();
    sudokuwiki::write(&reading)
}

#[test]
fn entries_stay_entries_through_hints_and_into_a_game() {
    let mut world = World::new();
    let hint = world.ann().say(&format!("hint {}", code(RIGHT)));
    assert_eq!(hint.cells_in(Ink::Entry), ["r1c2"]);
    world.restart();
    let game = world.ann().tap(&hint, &["Play"]);
    assert_eq!(
        (game.shows(RIGHT).cells_in(Ink::Entry), game.notes("r4c4")),
        (vec!["r1c2".into()], "12".into())
    );
    world.ann().say("erase r1c2").shows(P);
    world.restart();
    world.ann().say("undo").shows(RIGHT);
    world.ann().say("restart").shows(P);
    world.ann().tap(&hint, &["Next step", "Next step", "Play"]).shows(RIGHT);
}

#[test]
fn a_guest_grid_keeps_the_entries_too() {
    let world = World::new();
    assert_eq!(world.ann().say(&format!("blank {}", code(RIGHT))).cells_in(Ink::Entry), ["r1c2"]);
    world.bob().say("blank");
    world.bob().say("erase r1c2").shows(P);
}

#[test]
fn a_wrong_or_clashing_entry_is_named_as_the_players_mistake() {
    let world = World::new();
    let ann = world.ann();
    for (position, named) in [(WRONG, "a mistake: the 3 at r1c4"), (CLASHING, "a mistake: the 4 at r1c4")] {
        for command in ["solve", "hint", "nudge", "step"] {
            let answer = ann.say(&format!("{command} {}", code(position)));
            assert_eq!(answer.says(named).cells_in(Ink::Error), ["r1c4"]);
        }
        let solved = ann.say(&format!("solve {}", code(position)));
        let next =
            ann.tap(ann.tap(solved.shows(P_SOLVED), &["Hint"]).says(named).shows(position), &["Next step"]);
        assert!(!next.omits("mistake").is_refusal && next.cells_in(Ink::Hint).len() == 1);
    }
}

#[test]
fn a_game_keeps_a_wrong_entry_and_leaves_out_those_that_clash() {
    let world = World::new();
    let ann = world.ann();
    ann.say(&format!("new {}", code(WRONG))).shows(WRONG).omits("clash");
    ann.say("rewind").refuses("came with your paste");
    ann.say("hint").says("the 3 at r1c4 is wrong");
    ann.say(&format!("new {}", code(CLASHING))).shows(P).says("r1c4 and r3c4 clash");
}

#[test]
fn a_ranked_puzzle_is_known_even_if_many_of_its_givens_come_as_entries() {
    let world = World::new();
    let ann = world.ann();
    let daily = grid(&ann.say("daily easy").grid());
    let position = solve(&daily).any().unwrap().without(daily.blanks().first().unwrap());
    let thirds = (0..4).map(|skipped| daily.filled().iter().skip(skipped).step_by(3).collect::<Cells>());
    let givens = thirds.map(|third| position.without(third)).find(|givens| solve(givens).unique().is_some());
    let disguised = sudokuwiki::write(&Reading::from(givens.unwrap()).at(position));
    ann.say(&format!("new {disguised}")).refuses("counts as help");
    assert!(world.bob().say(&format!("solve {disguised}")).private);
}

#[test]
fn a_library_lines_removals_are_not_made_again() {
    let line = ":0000:x:+24+38..+6+7.8...6.+23.1..+2.39+8...2.8.+75345..+3.+81238..2.4+9+6..83.+2..7.2..7+8+3.9+7+3...6.2+8:\
        722 723 924 926 583 593::";
    World::new().ann().say(&format!("step {line}")).says("r3c2").says("single");
}

#[test]
fn what_is_exported_is_read_back() {
    let world = World::new();
    let ann = world.ann();
    for (puzzle, moves) in [(CLASSIC, "134 / note r1c4 26"), (P, "123 / note r1c4 2")] {
        let board = ann.play(&format!("new {puzzle} / {moves}"));
        let export = ann.say("export").text;
        let codes = export.split('`').skip(1).step_by(2).skip(2).collect_vec();
        assert_eq!(codes.len(), if puzzle == P { 1 } else { 2 });
        for text in codes.into_iter().chain([export.as_str()]) {
            let again = world.bob().say(&format!("new {text}"));
            assert_eq!(again.shows(&board.grid()).cells_in(Ink::Entry), board.cells_in(Ink::Entry));
            assert_eq!(again.notes("r1c4"), board.notes("r1c4"));
        }
        let both_grids = read_text(&export.lines().take(4).join("\n")).unwrap();
        assert_eq!((both_grids.grid, both_grids.position()), (grid(puzzle), grid(&board.grid())));
    }
}

#[test]
fn a_guest_grids_export_is_read_back_though_its_givens_are_no_puzzle() {
    for start in ["blank 4x4", "blank 4.1............."] {
        let world = World::new();
        let board = world.ann().play(&format!("{start} / 311 322 333"));
        assert_eq!(read_text(&world.ann().say("export").text), Ok(grid(&board.grid()).into()));
    }
}

#[test]
fn an_export_always_fits_in_a_message() {
    let world = World::new();
    let notes = Size::Nine.cells().iter().map(|cell| format!("note {cell} 1")).join("\n");
    world.ann().say("blank");
    world.ann().say(&notes);
    world.ann().say("export").says("S9B0j0j").says("too long");
}

#[test]
fn a_files_several_puzzles_are_offered_to_choose_from() {
    let mut world = World::new();
    let other =
        hodoku::write(&Reading::from(grid(CLASSIC)).at(grid(&CLASSIC.replacen('.', "4", 1)))).unwrap();
    let bytes = format!("{}\n{other}\n", code(RIGHT)).into_bytes();
    let send = |text| {
        world.ann().upload(text, Upload { size: bytes.len(), is_picture: false, bytes: Some(bytes.clone()) })
    };
    let (to_play, to_solve) = (send("new"), send("solve"));
    let labels =
        to_play.refuses("more than one puzzle").rows[0].controls.iter().map(|one| &one.label).collect_vec();
    assert_eq!(labels, ["1. 4x4, 5 givens, top row 4.1.", "2. 9x9, 30 givens, top row 53..7...."]);
    world.restart();
    assert_eq!(world.ann().choose(&to_play, 0, 1).says("A new game").cells_in(Ink::Entry), ["r1c3"]);
    assert!(world.ann().choose(&to_solve, 0, 0).shows(P_SOLVED).private);

    let ann = world.ann().in_terminal();
    ann.tap(ann.say(&format!("solve {CLASSIC}\n{P}")).says("2. 4x4"), &["2"]).shows(P_SOLVED);
}

#[test]
fn a_spreadsheet_with_empty_cells_is_never_moves() {
    let world = World::new();
    let ann = world.ann().in_dm();
    ann.say(&format!("new {CLASSIC}"));
    ann.say("1\t2\t3\n4\t\t1\t2\n2\t1\t\t4\n3\t4\t2\t\n\t1\t3\t4").refuses("row");
    ann.say("3\t1\t2\n2\t1\t4\t\n1\t\t3\t4\n3\t4\t2").shows(P_SOLVED);
    ann.say("1\t3\t4\n1\t4\t6").says("2 moves");
}
