//! Tells a text with one puzzle, which may come with its progress or its solution, from a text with several.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Progress, Read, ReadError, Reading};
use crate::sudoku::Grid;

/// The one puzzle that all of these are readings of, or else each different one. None if there are none.
pub fn only(reads: impl IntoIterator<Item = Read>) -> Option<Read> {
    let mut joined: Vec<Read> = Vec::new();
    for read in reads {
        match (joined.last_mut(), &read) {
            (Some(Ok(last)), Ok(next)) if let Some(both) = join(last.clone(), next.clone()) => *last = both,
            _ => joined.push(read),
        }
    }
    let mut seen = HashSet::new();
    let puzzles = joined
        .into_iter()
        .map(|read| read.and_then(Reading::checked))
        .filter(|read| read.as_ref().map_or(true, |reading| seen.insert(reading.grid)))
        .collect_vec();
    if puzzles.len() > 1 && puzzles.iter().any(Result::is_ok) {
        return Some(Err(ReadError::SeveralGrids(puzzles)));
    }
    puzzles.into_iter().next()
}

/// None unless they are the same puzzle. The first that tells how far its player has got is believed.
fn join(one: Reading, next: Reading) -> Option<Reading> {
    if one.grid == next.grid {
        Some(if one.is_bare() { next } else { one })
    } else if continues(&next.grid, &one.grid) {
        let is_progress = one.entries().is_empty() && !next.grid.is_full();
        let progress = Progress::Appended(next.position());
        Some(if is_progress { Reading { progress, notes: next.notes, ..one } } else { one })
    } else if !continues(&one.grid, &next.grid) {
        None
    } else if one.grid.is_full() {
        Some(next)
    } else {
        // A bare grid with fewer digits than the one before it may be a puzzle in its own right.
        (!one.is_bare()).then_some(Reading {
            grid: next.grid,
            progress: Progress::Marked(one.position()),
            ..one
        })
    }
}

fn continues(later: &Grid, puzzle: &Grid) -> bool {
    later.holds(puzzle) && !puzzle.filled().is_empty()
}
