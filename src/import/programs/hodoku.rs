//! HoDoKu's library lines: `:TECHNIQUE:DIGITS:CELLS:REMOVED:STEP:PLACED:`, or just `CELLS:REMOVED`.
//!
//! A `+` comes before an entry. The notes are the candidates less the removed ones, each of which is a
//! digit, a row and a column. The step has not been taken, so what it would remove stays.

use itertools::Itertools;

use super::codes;
use super::content::{Content, position};
use crate::import::{Read, ReadError, Reading};
use crate::sudoku::{Candidate, Candidates, Cell, CellMap, Digit, Size};

/// Chat may have run several into one line.
pub(super) fn read(line: &str) -> Vec<Read> {
    let runs = line.split(|symbol: char| !matches!(symbol, '0'..='9' | '.' | '+'));
    let read = |cells: &str| {
        let (before, rest) = line.split_at(cells.as_ptr().addr() - line.as_ptr().addr());
        reading(before, cells, &rest[cells.len()..])
    };
    runs.filter(|run| run.len() > Size::Nine.area() / 2).filter_map(read).collect()
}

/// None for a size that HoDoKu does not take. A cell without notes has lost no candidate.
pub fn write(reading: &Reading) -> Option<String> {
    let position = Some(reading.position()).filter(|grid| grid.size() == Size::Nine)?;
    let symbols = |cell| match (reading.grid[cell], position[cell]) {
        (Some(given), _) => given.to_string(),
        (_, Some(entry)) => format!("+{entry}"),
        _ => ".".to_owned(),
    };
    let is_removed = |&Candidate { cell, digit }: &Candidate| {
        !reading.notes[cell].is_empty() && !reading.notes[cell].contains(digit)
    };
    let triple = |Candidate { cell, digit }| format!("{digit}{}{}", cell.row() + 1, cell.column() + 1);
    let candidates = Candidates::new(&reading.rules, &position).all();
    let removed = candidates.into_iter().filter(is_removed).map(triple).join(" ");
    Some(format!(":0000:x:{}:{removed}::", Size::Nine.cells().iter().map(symbols).join("")))
}

fn reading(before: &str, cells: &str, after: &str) -> Option<Read> {
    let technique = before.strip_suffix(':').and_then(|head| head.rsplit(':').nth(1));
    let has_head = technique.and_then(|code| code.get(..4)).is_some_and(|code| code.parse::<u16>().is_ok());
    let field = after.strip_prefix(':').and_then(|fields| fields.split(':').next());
    // Without a head, a colon and a space begin a remark.
    let field = field.filter(|field| has_head || !field.starts_with(' '));
    let triples =
        field.map(|field| codes(field).filter(|code| !code.is_empty()).map(candidate).collect_vec());
    let is_closed = after.matches(':').count() > 1;
    if has_head && triples.iter().flatten().any(|triple| triple.is_none() || !is_closed) {
        return Some(Err(ReadError::DamagedCode));
    }
    let removed = triples.map(|triples| triples.into_iter().while_some().collect_vec());
    if !has_head && !cells.contains('+') && removed.as_ref().is_none_or(Vec::is_empty) {
        return None;
    }
    let found = contents(cells).count();
    if found != Size::Nine.area() {
        return has_head.then_some(Err(ReadError::CellCount { found }));
    }
    let read = position(contents(cells))?;
    let Some(removed) = removed else { return Some(read) };
    Some(read.map(|reading| {
        let position = reading.position();
        let mut notes = CellMap::from_fn(|cell| reading.rules.candidates(&position, cell));
        removed.into_iter().for_each(|gone| notes[gone.cell] = notes[gone.cell] - gone.digit);
        Reading { notes, ..reading }
    }))
}

fn contents(cells: &str) -> impl Iterator<Item = Option<Content>> {
    let with_previous = " ".chars().chain(cells.chars()).tuple_windows().filter(|&(_, symbol)| symbol != '+');
    with_previous.map(|(previous, symbol)| match (previous, Digit::from_char(symbol)) {
        ('+', digit) => digit.map(Content::Entry),
        (_, digit) => Some(digit.map_or(Content::EMPTY, Content::Given)),
    })
}

fn candidate(triple: &str) -> Option<Candidate> {
    let [digit, row, column] = triple.chars().map(Digit::from_char).collect_array()?;
    Some(Candidate::new(Cell::at(row?, column?), digit?))
}
