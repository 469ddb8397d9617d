//! What a program keeps in each cell, and the reading that its cells make.

use crate::import::{Progress, Read, ReadError, Reading};
use crate::sudoku::{Digit, Digits, Extras, Grid, Rules, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Given(Digit),
    Entry(Digit),
    Notes(Digits),
}

impl Content {
    pub const EMPTY: Self = Self::Notes(Digits::NONE);

    /// For a format in which 0 is a blank.
    pub fn given(number: u8) -> Self {
        Digit::new(number).map_or(Self::EMPTY, Self::Given)
    }

    /// For a format in which a lone candidate counts as the cell's digit.
    pub fn of_candidates(digits: Digits) -> Self {
        digits.sole().map_or(Self::Notes(digits), Self::Given)
    }
}

/// For a format that tells givens from entries. None unless the cells make a square and fit it.
pub fn position(contents: impl IntoIterator<Item = Option<Content>>) -> Option<Read> {
    Some(unchecked(contents)?.checked())
}

/// For a format that has no entries.
pub fn puzzle(contents: impl IntoIterator<Item = Option<Content>>) -> Option<Read> {
    Some(position(contents)?.map(|reading| Reading { progress: Progress::Untold, ..reading }))
}

/// For a format that states its rules. Checking may take a long search, so that is left to the reader of the
/// whole text, who has one bound for all its puzzles.
pub fn under_rules(size: Size, extras: Extras, contents: impl IntoIterator<Item = Option<Content>>) -> Read {
    let reading = unchecked(contents).ok_or(ReadError::DamagedVariant)?;
    let position = reading.position();
    Ok(Reading { rules: Rules::new(size, extras)?, ..reading }.at(position))
}

fn unchecked(contents: impl IntoIterator<Item = Option<Content>>) -> Option<Reading> {
    let contents: Vec<_> = contents.into_iter().take(Size::Nine.area() + 1).collect::<Option<_>>()?;
    let size = Size::with_area(contents.len())?;
    let mut reading = Reading::from(Grid::empty(size));
    let mut position = Grid::empty(size);
    for (cell, content) in size.cells().iter().zip(contents) {
        match content {
            Content::Given(digit) if size.digits().contains(digit) => {
                reading.grid.set(cell, Some(digit));
                position.set(cell, Some(digit));
            }
            Content::Entry(digit) if size.digits().contains(digit) => position.set(cell, Some(digit)),
            Content::Notes(digits) if (digits - size.digits()).is_empty() => reading.notes[cell] = digits,
            _ => return None,
        }
    }
    Some(Reading { progress: Progress::Marked(position), ..reading })
}
