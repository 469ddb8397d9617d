//! The commands for scripts: `solve`, `explain`, `generate` and `render`.

use std::fs;
use std::io::{self, Write};

use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value, json};

use super::args::{Drawing, Order, Puzzles};
use super::failure::Failure;
use super::input::Source;
use crate::import::{ReadError, Reading};
use crate::play;
use crate::render::{Picture, Renderer};
use crate::sudoku::{self, Candidate, Grid, Level, Page, Solutions};

/// What is printed for one puzzle.
struct Verdict {
    text: String,
    json: Value,
    has_one_solution: bool,
}

pub fn solve(puzzles: &Puzzles) -> Result<(), Failure> {
    answer(puzzles, |Reading { grid, .. }| {
        let solutions = sudoku::solve(&grid);
        let (count, text) = match solutions {
            Solutions::None => (0, "No solution.".to_owned()),
            Solutions::One(solution) => (1, solution.to_string()),
            Solutions::Several(solution, _) => (2, format!("Several solutions, such as {solution}")),
        };
        let json = json!({"grid": grid, "solutions": count, "solution": solutions.any()});
        Verdict { text, json, has_one_solution: count == 1 }
    })
}

pub fn explain(puzzles: &Puzzles) -> Result<(), Failure> {
    answer(puzzles, |Reading { grid, .. }| {
        let (error, text) = match sudoku::solve(&grid) {
            Solutions::One(solution) => {
                return explained(&grid, &solution, if puzzles.lines { " " } else { "\n" });
            }
            Solutions::None => ("no_solution", "That grid has no solution, so it has no steps."),
            Solutions::Several(..) => {
                ("several_solutions", "That grid has several solutions, so it can't be rated.")
            }
        };
        Verdict {
            text: text.to_owned(),
            json: json!({"grid": grid, "error": error, "message": text}),
            has_one_solution: false,
        }
    })
}

fn explained(puzzle: &Grid, solution: &Grid, gap: &str) -> Verdict {
    let (level, walk) = (Level::of(puzzle), sudoku::walk_through(puzzle, solution));
    let sentences = walk.pages.iter().map(|page| play::sentence(page).replace("**", "")).collect_vec();
    let triple = |one: &Candidate| [one.cell.row() + 1, one.cell.column() + 1, one.digit.get().into()];
    let steps = walk.pages.iter().zip(&sentences).map(|(Page { step, .. }, text)| {
        let [place, remove] =
            [step.placement().as_slice(), step.removals()].map(|list| list.iter().map(triple).collect_vec());
        json!({"technique": step.technique().name(), "text": text, "place": place, "remove": remove})
    });
    let json = json!({"grid": puzzle, "difficulty": level, "rating": walk.rating.value(), "steps": steps.collect_vec()});
    let numbered = sentences.iter().zip(1..).map(|(sentence, number)| format!("{number}. {sentence}"));
    let text = [format!("Level: {level}. Rating: {}.", walk.rating)].into_iter().chain(numbered).join(gap);
    Verdict { text, json, has_one_solution: true }
}

fn answer(puzzles: &Puzzles, judge: impl Fn(Reading) -> Verdict) -> Result<(), Failure> {
    let source = Source::open(puzzles.file.as_deref())?;
    let mut all_good = true;
    let mut print = |reading: io::Result<Result<Reading, ReadError>>| {
        let verdict = reading?.map_or_else(refusal, &judge);
        all_good &= verdict.has_one_solution;
        writeln!(io::stdout(), "{}", if puzzles.json { verdict.json.to_string() } else { verdict.text })
    };
    if puzzles.lines {
        source.lines().try_for_each(print)?
    } else {
        print(source.whole())?
    }
    if all_good { Ok(()) } else { Err(Failure::Puzzle) }
}

fn refusal(error: ReadError) -> Verdict {
    let json = json!({"error": error.kind(), "message": error.to_string()});
    Verdict { text: error.to_string(), json, has_one_solution: false }
}

pub fn generate(order: &Order) -> Result<(), Failure> {
    play::check_offered(order.size, order.difficulty).map_err(Failure::WrongCall)?;
    let mut rng = order.seed.map_or_else(rand::make_rng, StdRng::seed_from_u64);
    for _ in 0..order.count {
        writeln!(io::stdout(), "{}", sudoku::generate(order.size, order.difficulty, &mut rng).givens)?;
    }
    Ok(())
}

pub fn render(drawing: &Drawing) -> Result<(), Failure> {
    let Reading { grid, notes } = Source::open(drawing.file.as_deref())?.whole()?.map_err(Failure::fault)?;
    let picture = Picture::new(&grid, grid.filled()).noted(|cell| notes[cell]);
    fs::write(&drawing.out, Renderer::new(drawing.pixels).png(&picture, drawing.theme))
        .map_err(|error| Failure::WrongCall(format!("{} can't be written: {error}.", drawing.out.display())))
}
