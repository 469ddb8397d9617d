//! The terminal game and the scripting commands.

use std::collections::HashSet;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::assert_mentions;
use crate::home::Home;
use crate::puzzles::{
    CLASSIC, CLASSIC_BOXED, CLASSIC_SOLUTION, NO_SOLUTION, SEVERAL_SOLUTIONS, SMALL, SMALL_SOLUTION,
    leads_to, moves_between,
};

#[test]
fn a_piped_game_is_resumed_and_won_in_a_second_run() {
    let home = Home::new();
    let moves = moves_between(SMALL, SMALL_SOLUTION);
    let moves: Vec<_> =
        moves.iter().map(|(row, column, digit)| format!("r{row}c{column}={digit}\n")).collect();
    let (early, late) = moves.split_at(3);

    let first = home.run(&["play"], &format!("new {SMALL}\n{}", early.concat()));
    assert_eq!(first.status, 0, "{first:#?}");
    assert!(!first.stdout.to_lowercase().contains("you win"), "{first:#?}");

    let second = home.run(&["play"], &format!("undo\nredo\n{}", late.concat()));
    assert_eq!(second.status, 0, "{second:#?}");
    assert_mentions(&second.stdout, &["you win"]);
    assert!(!second.stdout.contains('\x1b'), "piped output should be plain");
}

#[test]
fn solve_prints_the_solution_of_standard_input_or_a_file() {
    let home = Home::new();
    home.write("puzzle.txt", CLASSIC_BOXED);

    for run in [home.run(&["solve"], CLASSIC_BOXED), home.run(&["solve", "puzzle.txt"], "")] {
        assert_eq!((run.status, run.stdout), (0, format!("{CLASSIC_SOLUTION}\n")));
    }
}

#[test]
fn hint_gives_the_first_step_of_a_generated_position_and_goes_on_from_pencil_marks() {
    let home = Home::new();
    let grid = home.run(&["generate", "--technique", "XY-Chain", "--seed", "1"], "").stdout;
    let json = |command, input: &str| -> Value {
        serde_json::from_str(&home.run(&[command, "--json"], input).stdout).unwrap()
    };
    let (step, steps) = (json("hint", &grid), json("explain", &grid)["steps"].clone());
    assert_eq!((&step["technique"], &step), (&json!("XY-chain"), &steps[0]));
    assert_mentions(step["notation"].as_str().unwrap(), &["=", "<>"]);

    let marks = |gone: &dyn Fn(Value) -> bool| {
        let field = |(index, symbol): (usize, char)| match symbol {
            '.' => (1..=9).filter(|digit| !gone(json!([index / 9 + 1, index % 9 + 1, digit]))).join(""),
            digit => digit.to_string(),
        };
        grid.trim().char_indices().map(field).chunks(9).into_iter().map(|mut row| row.join(" ")).join("\n")
    };
    assert_eq!(json("hint", &marks(&|one| step["remove"].as_array().unwrap().contains(&one))), steps[1]);
    let true_digit =
        &steps.as_array().unwrap().iter().find(|step| step["place"] != json!([])).unwrap()["place"][0];
    assert_eq!(json("hint", &marks(&|one| &one == true_digit))["error"], "wrong_notes");
    assert_eq!(json("hint", CLASSIC_SOLUTION)["error"], "complete");
    assert_eq!(home.run(&["generate", "--technique", "guessing"], "").status, 2);
}

#[test]
fn solve_answers_line_for_line() {
    let run = Home::new().run(&["solve", "--lines"], &[SMALL, NO_SOLUTION, "123", CLASSIC].join("\n"));

    let lines: Vec<_> = run.stdout.lines().collect();
    assert!(matches!(lines[..], [SMALL_SOLUTION, _, _, CLASSIC_SOLUTION]), "{run:#?}");
    assert_eq!(run.status, 1);
}

#[test]
fn solve_gives_one_json_object_a_line_refusals_included() {
    let input = [SMALL, SEVERAL_SOLUTIONS, NO_SOLUTION, &CLASSIC[..80], "44.............."].join("\n");
    let run = Home::new().run(&["solve", "--lines", "--json"], &input);

    let objects: Vec<Value> = run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let [one, several, none, short, clashing] = objects.try_into().unwrap();
    assert_eq!(one, json!({"grid": SMALL, "solutions": 1, "solution": SMALL_SOLUTION}));
    assert_eq!(several["solutions"], 2);
    assert!(leads_to(SEVERAL_SOLUTIONS, several["solution"].as_str().unwrap()));
    assert_eq!((&none["solutions"], &none["solution"]), (&json!(0), &Value::Null));
    assert_eq!(short["error"], "cell_count");
    assert_mentions(short["message"].as_str().unwrap(), &["80"]);
    assert_eq!(clashing["error"], "duplicate");
}

#[test]
fn json_tells_givens_notes_and_mistakes_where_the_input_has_them() {
    let home = Home::new();
    let json = |command, input: &str| -> Value {
        serde_json::from_str(&home.run(&[command, "--json"], input).stdout).unwrap()
    };
    let line = |entry| format!(":0000:x:{}:614::", CLASSIC.replacen('.', entry, 1));
    for command in ["solve", "explain"] {
        let answer = json(command, &line("+4"));
        assert_eq!([&answer["grid"], &answer["givens"]], [&CLASSIC.replacen('.', "4", 1), CLASSIC]);
        assert_eq!(answer["notes"].as_array().unwrap()[..6], ["", "", "", "2", "", "268"]);
        let plain = json(command, CLASSIC);
        assert!(answer.get("mistakes").or(plain.get("givens")).or(plain.get("notes")).is_none());
    }
    let wrong = json("solve", &line("+5"));
    assert_eq!([&wrong["solution"], &wrong["mistakes"]], [&json!(CLASSIC_SOLUTION), &json!([[1, 3, 5]])]);
    assert_eq!(json("hint", &line("+1"))["error"], "wrong_entries");
    let run = home.run(&["solve"], &line("+1"));
    assert_eq!((run.status, run.stdout), (0, format!("{CLASSIC_SOLUTION}\n")));
    assert_mentions(&run.stderr, &["the 1 at r1c3 is wrong"]);
}

#[test]
fn one_of_several_puzzles_is_chosen_by_its_number() {
    let home = Home::new();
    let input = format!("{CLASSIC}\n{SMALL}\n");
    assert_mentions(&home.run(&["solve"], &input).stdout, &["--puzzle", "1. 9x9", "2. 4x4"]);
    assert_eq!(home.run(&["solve", "--puzzle", "2"], &input).stdout, format!("{SMALL_SOLUTION}\n"));
    assert_eq!(home.run(&["solve", "--puzzle", "3"], &input).status, 2);
    let refusal: Value = serde_json::from_str(&home.run(&["solve", "--json"], &input).stdout).unwrap();
    assert_eq!([&refusal["error"], &refusal["puzzles"]], [&json!("several_grids"), &json!([CLASSIC, SMALL])]);
}

#[test]
fn a_large_picture_of_an_unknown_kind_is_not_called_a_text() {
    let run = Home::new().run(&["solve"], &format!("\0\0\0\x18ftypheic{}", "\x01\0z".repeat(40_000)));
    assert_mentions(&run.stdout, &["neither text nor", "screenshot"]);
}

#[test]
fn the_status_tells_a_bad_puzzle_from_a_wrong_call() {
    let home = Home::new();
    let cases: [(&[&str], &str, i32); 10] = [
        (&["solve", "--lines"], &format!("{SMALL}\n{CLASSIC}\n"), 0),
        (&["solve"], SEVERAL_SOLUTIONS, 1),
        (&["solve", "--json"], NO_SOLUTION, 1),
        (&["solve"], "no grid here", 1),
        (&["render", "--out", "board.png"], "no grid here", 1),
        (&["solve", "--fast"], SMALL, 2),
        (&["solve", "missing.txt"], "", 2),
        (&["generate", "--size", "5x5"], "", 2),
        (&["render"], SMALL, 2),
        (&["render", "--out", "board.png", "--pixels", "0"], SMALL, 2),
    ];
    for (args, input, status) in cases {
        let run = home.run(args, input);
        assert_eq!(run.status, status, "{args:?} on {input:?}: {run:#?}");
        assert!(status != 2 || !run.stderr.is_empty(), "{args:?} failed without a word");
    }
}

#[test]
fn a_seed_repeats_its_puzzles_and_each_has_one_solution() {
    let home = Home::new();
    for (size, cells) in [("4x4", 16), ("6x6", 36), ("9x9", 81)] {
        let generate = |seed| {
            home.run(
                &["generate", "--difficulty", "hard", "--size", size, "--count", "3", "--seed", seed],
                "",
            )
            .stdout
        };
        let puzzles = generate("7");
        assert_eq!(generate("7"), puzzles);
        assert_ne!(generate("8"), puzzles);

        let distinct: HashSet<_> = puzzles.lines().collect();
        assert_eq!(distinct.iter().map(|puzzle| puzzle.len()).collect::<Vec<_>>(), [cells; 3]);
        assert_eq!(home.run(&["solve", "--lines"], &puzzles).status, 0);
    }
}

#[test]
fn render_draws_at_the_width_and_in_the_theme_asked_for() {
    let home = Home::new();
    let cases: [(&[&str], u32, bool); 3] = [
        (&[], 768, true),
        (&["--pixels", "100", "--theme", "light"], 100, true),
        (&["--pixels", "351", "--theme", "dark"], 351, false),
    ];
    for (options, width, is_light) in cases {
        let run = home.run(&[&["render", "--out", "board.png"], options].concat(), CLASSIC);
        assert_eq!(run.status, 0, "{run:#?}");

        let picture = image::open(home.path("board.png")).unwrap().into_luma8();
        let light_pixels = picture.iter().filter(|&&luma| luma > 127).count();
        assert_eq!((picture.width(), light_pixels > picture.len() / 2), (width, is_light), "{options:?}");
    }
}

#[test]
fn a_grid_piped_row_by_row_is_one_paste() {
    let spaced = CLASSIC_BOXED.replace("------+-------+------", "").replace('.', "0");
    let rows = || CLASSIC.as_bytes().chunks(9).map(|row| str::from_utf8(row).unwrap());
    let csv = rows().map(|row| row.chars().join(",").replace('.', "")).join("\n");
    let labelled = rows().zip(1..).map(|(row, number)| format!("Row {number}: {row}")).join("\n");
    for grid in [CLASSIC_BOXED, &spaced, &csv, &labelled, &format!("+-----+\n{CLASSIC_BOXED}\n+-----+")] {
        let run = Home::new().run(&["play"], &format!("{grid}\nplay\n134\n"));
        assert_mentions(&run.stdout, &[CLASSIC_SOLUTION, "Placed 4 at r1c3"]);
        assert!(!run.stdout.contains("not 9") && !run.stdout.contains("To move"), "{}", run.stdout);
    }
}

#[test]
fn explain_gives_steps_that_lead_to_the_solution() {
    let home = Home::new();
    let puzzle = home.run(&["generate", "--difficulty", "expert", "--seed", "1"], "").stdout;
    let run = home.run(&["explain", "--json"], &puzzle);
    let answer: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!((run.status, &answer["difficulty"]), (0, &json!("expert")));
    assert!((3.2..6.0).contains(&answer["rating"].as_f64().unwrap()));

    let mut grid = puzzle.clone().into_bytes();
    for step in answer["steps"].as_array().unwrap() {
        assert_mentions(step["text"].as_str().unwrap(), &[step["technique"].as_str().unwrap()]);
        for [row, column, digit] in serde_json::from_value::<Vec<[u8; 3]>>(step["place"].clone()).unwrap() {
            grid[usize::from(row * 9 + column - 10)] = b'0' + digit;
        }
    }
    assert_eq!(String::from_utf8(grid).unwrap(), home.run(&["solve"], &puzzle).stdout);

    let run = home.run(&["explain", "--lines"], &format!("{SMALL}\n{SEVERAL_SOLUTIONS}\n"));
    assert_eq!((run.status, run.stdout.lines().count()), (1, 2));
}
