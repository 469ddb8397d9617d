//! Pasted grids.

use super::seen::seen;
use super::world::{Upload, World};
use crate::chat::{Input, Reply};
use crate::import::MAX_BYTES;
use crate::render::Ink;
use crate::sudoku::samples::{CLASSIC, NO_SOLUTION, P, P_SOLVED, SEVERAL_SOLUTIONS};

#[test]
fn one_several_and_no_solutions_are_told_apart_by_every_command() {
    let world = World::new();
    let ann = world.ann();
    ann.say(&format!("solve {P}")).shows(P_SOLVED).says("exactly one").says(P_SOLVED);
    for command in ["solve", "hint", "new", ""] {
        ann.say(&format!("{command} {SEVERAL_SOLUTIONS}")).says("several solutions");
        ann.say(&format!("{command} {NO_SOLUTION}")).says("no solution");
        ann.say(&format!("{command} {}", &CLASSIC[..40])).refuses("40 cells");
    }
    ann.say("games").says("no unfinished games");
}

#[test]
fn line_breaks_spaces_and_a_typed_backslash_n_give_the_same_grid() {
    let world = World::new();
    let boxed = "+-----+-----+\n| 4 . | 1 . |\n| . . | . . |\n+-----+-----+\n| 1 2 | 3 . |\n| . . | . . |\n+-----+-----+";
    for gap in ["\n", " ", "\\n"] {
        world.ann().say(&format!("new {}", boxed.replace('\n', gap))).shows(P);
    }
}

#[test]
fn hints_step_through_a_paste_with_nothing_remembered() {
    let mut world = World::new();
    let first = world.ann().say(&format!("hint {P}"));
    world.restart();
    let last = world.bob().tap(&first, &["Next step"; 10]);
    assert!(!last.shows(P_SOLVED).button("Next step").enabled);
    world.bob().tap(&last, &["Play"]).shows(P);
}

#[test]
fn a_clash_comes_with_its_two_cells_marked() {
    let world = World::new();
    for command in ["solve", "blank", ""] {
        let refusal = world.ann().say(&format!("{command} .3.. .... .... .3.."));
        assert_eq!(
            refusal.refuses("Two 3s in column 2").says("like this").cells_in(Ink::Error),
            ["r1c2", "r4c2"]
        );
    }
}

#[test]
fn several_solutions_are_counted_and_a_difference_is_marked() {
    let world = World::new();
    let answer = world.ann().say("solve .2.4.4.221434321");
    answer.says("2 in all").says("r1c1, r1c3, r2c1 and r2c3 differ");
    assert_eq!(answer.picture().markup.shaded.len(), 4);
    world.ann().say("solve 1...............").says("72 in all");
    world.ann().say(&format!("solve 1{}", ".".repeat(80))).says("more than 1,000");
}

#[test]
fn a_grid_with_no_solution_has_its_likely_typo_named() {
    let world = World::new();
    for command in ["solve", "hint", "new"] {
        let refusal = world.ann().say(&format!("{command} {}", CLASSIC.replacen("53..", "531.", 1)));
        assert!(refusal.refuses("the 1 at r1c3").cells_in(Ink::Error).contains(&"r1c3".to_owned()));
    }
}

#[test]
fn pencil_marks_become_a_games_notes() {
    let world = World::new();
    assert_eq!(world.ann().say("new 4 3 1 2\n23 13 4 3\n1 2 3 4\n3 14 2 1").notes("r2c2"), "1");
}

#[test]
fn solve_with_no_board_opens_a_box_to_paste_into() {
    let world = World::new();
    let Reply::Form(form) = world.ann().send(Input::Text("solve".into())) else { panic!("no form") };
    let text = "4.1.\n....\n123.\n....".to_owned();
    seen(world.ann().send(Input::Submit { id: form.press.id(), text })).shows(P_SOLVED);
}

#[test]
fn a_file_is_read_with_the_text_beside_it() {
    let world = World::new();
    let send = |text: &str, size, content: Option<&str>| {
        world.ann().in_dm().upload(text, Upload { size, is_picture: false, bytes: content.map(Vec::from) })
    };
    send("", 16, Some(P)).shows(P_SOLVED).says("||");
    send("stuck on this one", 16, Some(P)).shows(P_SOLVED);
    send("new", 16, Some(P)).shows(P).says("A new game");
    send("hint please", 16, Some(P)).says("r3c4");
    send(P, 16, Some(&CLASSIC[1..])).refuses("80 cells");
    send(CLASSIC, 16, Some(P)).refuses("more than one puzzle");
    send("", 16, None).refuses("couldn't download");
    send("", MAX_BYTES + 1, Some(P)).refuses("64 KiB");
    send("", 16, Some(&format!("{P}{}", " ".repeat(MAX_BYTES)))).refuses("64 KiB");
}
