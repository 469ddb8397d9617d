//! What `solve` and `explain` print for one puzzle.

use itertools::Itertools;
use serde_json::json;

use super::args::Puzzles;
use crate::import::ReadError;
use crate::play::{self, Flaw};
use crate::sudoku::{self, Candidate, Grid, Level, Page, Solutions};

pub struct Verdict {
    pub text: String,
    pub is_good: bool,
}

pub fn solution(grid: Grid, asked: &Puzzles) -> Verdict {
    let solutions = sudoku::solve(crate::sudoku::Rules::classic(grid.size()), &grid);
    let text = match solutions {
        _ if asked.json => {
            let count = usize::from(solutions.any().is_some())
                + usize::from(matches!(solutions, Solutions::Several(..)));
            json!({"grid": grid, "solutions": count, "solution": solutions.any()}).to_string()
        }
        Solutions::One(solution) => solution.to_string(),
        _ if !asked.lines
            && let Err(flaw) = play::judge(grid) =>
        {
            match flaw {
                Flaw::Ambiguous { ref solution, .. } => format!("{flaw} Here is one:\n{solution}"),
                Flaw::Unsolvable { .. } => flaw.to_string(),
            }
        }
        Solutions::None => "No solution.".to_owned(),
        Solutions::Several(solution, _) => format!("Several solutions, such as {solution}"),
    };
    Verdict { text, is_good: solutions.unique().is_some() }
}

pub fn explanation(grid: Grid, asked: &Puzzles) -> Verdict {
    let text = match play::judge(grid) {
        Ok(solution) => return Verdict { text: steps(&grid, &solution, asked), is_good: true },
        Err(flaw) if asked.json => {
            let error =
                if matches!(flaw, Flaw::Unsolvable { .. }) { "no_solution" } else { "several_solutions" };
            json!({"grid": grid, "error": error, "message": flaw.to_string()}).to_string()
        }
        Err(flaw) => flaw.to_string(),
    };
    Verdict { text, is_good: false }
}

fn steps(puzzle: &Grid, solution: &Grid, asked: &Puzzles) -> String {
    let (level, walk) = (
        Level::of(crate::sudoku::Rules::classic(puzzle.size()), puzzle),
        sudoku::walk_through(crate::sudoku::Rules::classic(puzzle.size()), puzzle, solution),
    );
    let sentence = |page| play::sentence(page).replace("**", "");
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
    json!({"grid": puzzle, "difficulty": level, "rating": walk.rating.value(), "steps": steps.collect_vec()})
        .to_string()
}

pub fn refusal(error: &ReadError, asked: &Puzzles) -> Verdict {
    let text = match (asked.json, asked.lines) {
        (true, _) => json!({"error": error.kind(), "message": error.to_string()}).to_string(),
        (false, true) => error.to_string(),
        (false, false) => advice(error),
    };
    Verdict { text, is_good: false }
}

pub fn advice(error: &ReadError) -> String {
    format!("{error} {}", play::remedy(error).replace('`', "\""))
}
