//! SadMan's `.sdk` files of games in progress, in sections such as `[Puzzle]` and `[State]`.

use itertools::Itertools;

use super::Findings;
use crate::import::text::read_grid;
use crate::import::{Progress, Read, ReadError, Reading};
use crate::sudoku::{Digits, Grid};

const STATE: &str = "[State]";
const MARKS: &str = "[PencilMarks]";
/// It looks like a grid, but its digits are colours.
const COLOURS: &str = "[Colours]";

pub fn read(text: &str) -> Option<Findings> {
    let (before, games) = text.split_once("[Puzzle]")?;
    let is_saved_game = [STATE, MARKS, COLOURS].iter().any(|name| games.contains(name));
    is_saved_game.then(|| (games.split("[Puzzle]").map(game).collect(), before.to_owned()))
}

fn game(sections: &str) -> Read {
    let until_next = |text| str::split(text, '[').next().unwrap_or_default();
    let section = |name| sections.split_once(name).map(|(_, rest)| until_next(rest));
    let puzzle = read_grid(until_next(sections))?;
    let position = match section(STATE).map(read_grid) {
        None | Some(Err(ReadError::Empty)) => puzzle.grid,
        Some(Ok(state)) => state.grid,
        Some(Err(ReadError::Duplicate { grid, .. })) => *grid,
        Some(Err(error)) => return Err(error),
    };
    if !position.holds(&puzzle.grid) {
        return Err(ReadError::SeveralGrids(vec![Ok(puzzle), Reading::from(position).checked()]));
    }
    // A file that was saved once it was solved is read as its puzzle.
    if position.is_full() && puzzle.rules.first_clash(&position).is_none() {
        return Ok(puzzle);
    }
    let mut reading = Reading { progress: Progress::Appended(position), ..puzzle.grid.into() };
    for (cell, notes) in position.size().cells().iter().zip(marks(section(MARKS), &position)) {
        reading.notes[cell] = if position[cell].is_none() { notes } else { Digits::NONE };
    }
    reading.checked()
}

/// A line has a group for each cell, and a lone digit there is a note. Marks that do not fit are left out.
fn marks(section: Option<&str>, position: &Grid) -> Vec<Digits> {
    let size = position.size();
    let section = section.unwrap_or_default();
    // A chat box turns the line breaks into spaces.
    let breaks: &[char] = if section.trim().contains(['\n', '\r']) { &['\n', '\r'] } else { &[' '] };
    let lines = section.split(breaks).filter(|line| line.contains(','));
    let groups =
        lines.take(size.side()).flat_map(|line| line.trim_end_matches(['`', '|']).split(',')).collect_vec();
    let notes = groups.iter().map(|group| Some(Digits::from_marks(group.trim())? & size.digits()));
    notes.collect::<Option<_>>().filter(|_| groups.len() == size.area()).unwrap_or_default()
}
