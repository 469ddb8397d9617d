//! What the terminal game and the scripting commands print, word for word.

use itertools::Itertools;

use crate::home::Home;
use crate::puzzles::{CLASSIC, SMALL};

const NEEDS_POINTING: &str =
    "5.2973.68.982.657..765.8.299.7862.156.5.9728.82..54697769425831.5.689742284731956";

/// The clock is real here, so its readings are hidden.
fn without_times(text: &str) -> String {
    let is_time = |word: &str| word.starts_with("0:");
    let line = |line: &str| line.split(' ').map(|word| if is_time(word) { "TIME" } else { word }).join(" ");
    text.lines().map(|text| line(text.trim_end())).join("\n")
}

#[test]
fn the_terminal_game() {
    let script = format!(
        "hello\nhelp\nnew {SMALL}\n143\n142\nreplace\nnote r2c1 23\n223\ncheck\nshow\nrewind\n[Undo]\n/hint\nsolve\n\
         undo\ngames\ndelete 1\nkeep\nsettings\nshow mistakes\ndark board\nexport\n{SMALL}\nhint\nnext step\nplay\n\
         123 142 212 221 234 243 344 413 424 432 441\nstats\nsolve\nnew {NEEDS_POINTING}\nnudge\nhint\nWhy?\nnext\n\
         previous\nblank 4x4\n114\nlock\nblank {SMALL}\nstart over\nplay\nrace\nleaderboard\ndm\n4.1.\n...\n123.\n\
         ....\nforget\ncancel\nforget\ndelete everything\ngames"
    );
    insta::assert_snapshot!(without_times(&Home::new().run(&["play"], &script).stdout));
}

#[test]
fn the_scripting_commands() {
    let home = Home::new();
    let grids = [SMALL, "4.1.....12......", "4.13....123.....", "44..............", &CLASSIC[3..], "hello"];
    let flags: [&[&str]; 3] = [&[], &["--lines"], &["--json"]];
    let runs = itertools::iproduct!(["solve", "explain"], flags, grids).map(|(command, flags, grid)| {
        let run = home.run(&[&[command], flags].concat(), grid);
        format!("$ {command} {flags:?} < {grid}\n{}{}exit {}", run.stdout, run.stderr, run.status)
    });
    insta::assert_snapshot!(runs.format("\n\n"));
}
