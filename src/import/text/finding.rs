//! What one way of reading found, and how findings are weighed against each other.

use super::mark::{self, Mark};
use crate::import::{ReadError, Reading};
use crate::sudoku::{CellMap, Digits, Grid, Size};

#[derive(Clone, Debug)]
pub struct Finding {
    /// How many of the text's symbols it explains.
    pub weight: usize,
    pub outcome: Result<Reading, ReadError>,
}

impl Finding {
    pub fn grid(size: Size, marks: &[Mark]) -> Self {
        Self { weight: mark::weight(marks), outcome: reading(size, marks.iter().copied()) }
    }

    pub fn fault(weight: usize, error: ReadError) -> Self {
        Self { weight, outcome: Err(error) }
    }

    /// The heaviest of rival readings of the same text. On a tie, a grid beats a fault.
    pub fn best(rivals: impl Iterator<Item = Self>) -> Option<Self> {
        rivals.reduce(|best, next| match (&best.outcome, &next.outcome) {
            _ if next.weight > best.weight => next,
            _ if next.weight < best.weight => best,
            (Ok(one), Ok(other)) if one != other => Self::fault(best.weight, ReadError::TwoReadings),
            (Err(error), Ok(_)) if *error != ReadError::TwoReadings => next,
            _ => best,
        })
    }

    /// Sums up findings from different parts of the text. A puzzle may be repeated, or have its solution.
    pub fn together(mut parts: Vec<Self>) -> Option<Self> {
        let heaviest = parts.iter().map(|part| part.weight).max()?;
        parts.retain(|part| part.outcome.is_ok() || part.weight * 2 > heaviest);
        let weight = parts.iter().map(|part| part.weight).sum();
        let outcome = parts.into_iter().map(|part| part.outcome).reduce(|one, other| match (one, other) {
            (Ok(one), Ok(other)) if one.grid == other.grid || solves(&other.grid, &one.grid) => Ok(one),
            (Ok(one), Ok(other)) if solves(&one.grid, &other.grid) => Ok(other),
            (Err(error), Err(_)) => Err(error),
            _ => Err(ReadError::SeveralGrids),
        })?;
        Some(Self { weight, outcome })
    }
}

fn solves(solution: &Grid, puzzle: &Grid) -> bool {
    solution.size() == puzzle.size() && solution.is_full() && puzzle.differing_from(solution).is_empty()
}

/// Fills a grid in reading order and checks it.
pub fn reading(size: Size, marks: impl Iterator<Item = Mark>) -> Result<Reading, ReadError> {
    let mut reading = Reading { grid: Grid::empty(size), notes: CellMap::default() };
    // Spotting a repeat on the way is far cheaper than searching every grid for a clash.
    let mut seen = [Digits::NONE; 27];
    let mut repeats = false;
    for (cell, mark) in size.cells().iter().zip(marks) {
        if let Some(symbol) = mark.misfit(size) {
            return Err(ReadError::BadSymbol { cell, symbol, size });
        }
        match mark {
            Mark::Given(digit) => {
                reading.grid.set(cell, Some(digit));
                for house in size.houses_of(cell) {
                    repeats |= seen[house.index()].contains(digit);
                    seen[house.index()] = seen[house.index()] | digit;
                }
            }
            Mark::Candidates(digits) => reading.notes[cell] = digits,
            Mark::Blank | Mark::Stray(_) => {}
        }
    }
    match repeats.then(|| reading.grid.first_clash()).flatten() {
        Some(clash) => Err(ReadError::Duplicate { grid: Box::new(reading.grid), clash }),
        None => Ok(reading),
    }
}
