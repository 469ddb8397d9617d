//! What one way of reading found, and how findings are weighed against each other.

use super::mark::{self, Mark};
use crate::import::{ReadError, Reading, several};
use crate::sudoku::{Grid, Size, Solver};

#[derive(Clone, Debug)]
pub struct Finding {
    /// How many of the text's symbols it explains.
    pub weight: usize,
    pub outcome: Result<Reading, ReadError>,
}

impl Finding {
    pub fn grid(size: Size, marks: &[Mark]) -> Self {
        // Among marked blanks, a single `12` is a slip of the finger and not pencil marks.
        let is_slip =
            marks.contains(&Mark::Blank) && marks.iter().filter(|mark| mark.width() > 1).count() == 1;
        let cells = marks.iter().map(|&mark| if is_slip && mark.width() > 1 { Mark::Number } else { mark });
        Self { weight: mark::weight(marks), outcome: reading(size, cells) }
    }

    pub fn fault(weight: usize, error: ReadError) -> Self {
        Self { weight, outcome: Err(error) }
    }

    /// However many digits there are, the blanks are not lost if another reading finds them.
    pub fn outweighs(&self, rival: &Self) -> bool {
        match (&self.outcome, &rival.outcome) {
            (Ok(reading), Err(ReadError::BlanksLost)) if !reading.grid.is_full() => true,
            (Err(ReadError::BlanksLost), Ok(reading)) if !reading.grid.is_full() => false,
            _ => self.weight > rival.weight,
        }
    }

    /// The heaviest of rival readings of the same text. On a tie, a grid beats a fault.
    pub fn best(rivals: impl Iterator<Item = Self>) -> Option<Self> {
        rivals.reduce(|best, next| match (&best.outcome, &next.outcome) {
            _ if next.outweighs(&best) => next,
            _ if best.outweighs(&next) => best,
            (Ok(one), Ok(other)) if one != other => Self::fault(best.weight, ReadError::TwoReadings),
            (Err(error), Ok(_)) if *error != ReadError::TwoReadings => next,
            _ => best,
        })
    }

    /// Sums up findings from different parts of the text. A puzzle may come with its progress or solution.
    pub fn together(mut parts: Vec<Self>) -> Option<Self> {
        let heaviest = parts.iter().map(|part| part.weight).max()?;
        parts.retain(|part| part.outcome.is_ok() || part.weight * 2 > heaviest);
        let weight = parts.iter().map(|part| part.weight).sum();
        let outcome = several::only(parts.into_iter().map(|part| part.outcome), &mut Solver::default())?;
        Some(Self { weight, outcome })
    }
}

/// Fills a grid in reading order and checks it.
pub fn reading(size: Size, marks: impl Iterator<Item = Mark>) -> Result<Reading, ReadError> {
    let mut reading = Reading::from(Grid::empty(size));
    for (cell, mark) in size.cells().iter().zip(marks) {
        if mark == Mark::Number {
            return Err(ReadError::LongNumber { cell });
        }
        if let Some(symbol) = mark.misfit(size) {
            return Err(ReadError::BadSymbol { cell, symbol, size });
        }
        match mark {
            Mark::Given(digit) => reading.grid.set(cell, Some(digit)),
            Mark::Candidates(digits) => reading.notes[cell] = digits,
            Mark::Blank | Mark::Number | Mark::Stray(_) => {}
        }
    }
    reading.checked()
}
