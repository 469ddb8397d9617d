//! Pasted grids.

use super::world::World;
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
