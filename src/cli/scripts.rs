//! The commands for scripts: `solve`, `generate` and `render`.

use std::fs;
use std::io::{self, Write};

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value, json};

use super::args::{Drawing, Order, Puzzles};
use super::failure::Failure;
use super::input::Source;
use crate::import::{ReadError, Reading};
use crate::render::{Picture, Renderer};
use crate::sudoku::{self, Solutions};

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
