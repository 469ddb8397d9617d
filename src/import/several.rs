//! Tells a text with one puzzle, which may come with its progress or its solution, from a text with several.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Progress, Read, ReadError, Reading};
use crate::sudoku::Solver;

/// The one puzzle that all of these are readings of, or else each different one. None if there are none.
pub fn only(reads: impl IntoIterator<Item = Read>, solver: &mut Solver) -> Option<Read> {
    let mut joined: Vec<Read> = Vec::new();
    for read in reads {
        match (joined.last_mut(), &read) {
            (Some(Ok(last)), Ok(next)) if let Some(both) = join(last.clone(), next.clone()) => *last = both,
            _ => joined.push(read),
        }
    }
    let mut seen = HashSet::new();
    let mut is_new = |reading: &Reading| seen.insert((reading.grid, reading.rules.extras().clone()));
    let puzzles = joined
        .into_iter()
        .map(|read| read.and_then(|reading| reading.checked_by(solver)))
        .filter(|read| read.as_ref().map_or(true, &mut is_new))
        .collect_vec();
    if puzzles.len() > 1 && puzzles.iter().any(Result::is_ok) {
        return Some(Err(ReadError::SeveralGrids(puzzles)));
    }
    puzzles.into_iter().next()
}

/// None unless they are the same puzzle. The first that tells how far its player has got is believed.
fn join(one: Reading, next: Reading) -> Option<Reading> {
    let tells_more = one.progress != Progress::Untold || one.has_notes();
    // Two puzzles that were typed into empty boards have the same givens: none.
    let are_typed_in = [&one, &next].iter().all(|reading| is_blank(reading) && !reading.entries().is_empty());
    if one.rules != next.rules || (are_typed_in && one.position() != next.position()) {
        None
    } else if one.grid == next.grid {
        Some(if tells_more { one } else { next })
    } else if continues(&next, &one) {
        let is_progress = one.entries().is_empty() && !next.grid.is_full();
        let progress = Progress::Appended(next.position());
        Some(if is_progress { Reading { progress, notes: next.notes, ..one } } else { one })
    } else if !continues(&one, &next) {
        None
    } else if one.grid.is_full() {
        Some(next)
    } else {
        // A bare grid with fewer digits than the one before it may be a puzzle in its own right.
        tells_more.then_some(Reading { grid: next.grid, progress: Progress::Marked(one.position()), ..one })
    }
}

fn continues(later: &Reading, puzzle: &Reading) -> bool {
    later.grid.holds(&puzzle.grid) && !is_blank(puzzle)
}

/// It has neither givens nor cages to know it by.
fn is_blank(puzzle: &Reading) -> bool {
    puzzle.grid.filled().is_empty() && puzzle.rules.cages().is_empty()
}
