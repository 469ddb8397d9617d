//! What `solve` and `explain` print for one puzzle.

use itertools::Itertools;
use serde_json::json;

use super::args::Puzzles;
use crate::import::{ReadError, Reading};
use crate::sudoku::{self, Candidate, Flaw, Grid, Level, Page, Solutions};
use crate::text::{Span, Text, remedy, say};

pub struct Verdict {
    pub text: String,
    pub is_good: bool,
}

pub fn solution(puzzle: &Reading, asked: &Puzzles) -> Verdict {
    let grid = &puzzle.grid;
    let solutions = sudoku::solve(puzzle.rules(), grid);
    let text = match solutions {
        _ if asked.json => {
            let count = usize::from(solutions.any().is_some())
                + usize::from(matches!(solutions, Solutions::Several(..)));
            json!({"grid": grid, "solutions": count, "solution": solutions.any()}).to_string()
        }
        Solutions::One(solution) => solution.to_string(),
        _ if !asked.lines
            && let Err(flaw) = sudoku::diagnose(puzzle.rules(), grid) =>
        {
            match flaw {
                Flaw::Ambiguous { ref solution, .. } => {
                    format!(
                        "{}\n{solution}",
                        Text::sentences([Text::from(&flaw), say!("paste-one-of-them")]).plain()
                    )
                }
                Flaw::Unsolvable { .. } => Text::from(&flaw).plain(),
            }
        }
        Solutions::None => "No solution.".to_owned(),
        Solutions::Several(solution, _) => format!("Several solutions, such as {solution}"),
    };
    Verdict { text, is_good: solutions.unique().is_some() }
}

pub fn explanation(puzzle: &Reading, asked: &Puzzles) -> Verdict {
    let grid = &puzzle.grid;
    let text = match sudoku::diagnose(puzzle.rules(), grid) {
        Ok(solution) => return Verdict { text: steps(puzzle, &solution, asked), is_good: true },
        Err(flaw) if asked.json => {
            let error =
                if matches!(flaw, Flaw::Unsolvable { .. }) { "no_solution" } else { "several_solutions" };
            json!({"grid": grid, "error": error, "message": Text::from(&flaw).plain()}).to_string()
        }
        Err(flaw) => Text::from(&flaw).plain(),
    };
    Verdict { text, is_good: false }
}

fn steps(puzzle: &Reading, solution: &Grid, asked: &Puzzles) -> String {
    let level = Level::of(puzzle.rules(), &puzzle.grid).name();
    let walk = sudoku::walk_through(puzzle.rules(), &puzzle.grid, solution);
    let sentence = |page: &Page| Text::from(page).plain();
    if !asked.json {
        let numbered =
            walk.pages.iter().zip(1..).map(|(page, number)| format!("{number}. {}", sentence(page)));
        let mut lines = [format!("Level: {level}. Rating: {}.", walk.rating)].into_iter().chain(numbered);
        return lines.join(if asked.lines { " " } else { "\n" });
    }
    let triple = |one: &Candidate| [one.cell.row() + 1, one.cell.column() + 1, one.digit.get().into()];
    let steps = walk.pages.iter().map(|page @ Page { step, .. }| {
        let [place, remove] =
            [step.placement().as_slice(), step.removals()].map(|list| list.iter().map(triple).collect_vec());
        json!({"technique": step.technique().name(), "text": sentence(page), "place": place, "remove": remove})
    });
    json!({"grid": puzzle.grid, "difficulty": level, "rating": walk.rating.value(), "steps": steps.collect_vec()})
        .to_string()
}

pub fn refusal(error: &ReadError, asked: &Puzzles) -> Verdict {
    let text = match (asked.json, asked.lines) {
        (true, _) => json!({"error": error.kind(), "message": Text::from(error).plain()}).to_string(),
        (false, true) => Text::from(error).plain(),
        (false, false) => advice(error),
    };
    Verdict { text, is_good: false }
}

/// The cause and what to try next, with anything to type in quotation marks.
pub fn advice(error: &ReadError) -> String {
    let quote = |span: &Span| if let Span::Code(code) = span { format!("\"{code}\"") } else { span.plain() };
    Text::sentences([error.into(), remedy(error)]).spans().iter().map(quote).collect()
}
