//! The JSON of f-puzzles, which SudokuPad opens too. It can hold any rules that we play.

use itertools::Itertools;
use serde_json::{Value, json};

use super::content::{Content, under_rules};
use super::fields::{self, is_set, list, number, unknown};
use super::{groups, lz_string, prose};
use crate::import::{Read, ReadError, Reading};
use crate::sudoku::{BadRules, Cage, Cell, Cells, Diagonal, Digit, Digits, Extras, Rules, Size, Solver};

/// Links that open what [`write`] gives.
pub const EDITOR: &str = "https://www.f-puzzles.com/?load=";
pub const SUDOKUPAD: &str = "https://sudokupad.app/fpuzzles";

const DIAGONALS: [(&str, Diagonal); 2] = [("diagonal+", Diagonal::Rising), ("diagonal-", Diagonal::Falling)];
/// The fields that are read, or that hold no rule.
const PUZZLE_FIELDS: &[&str] = &[
    "size",
    "grid",
    "diagonal+",
    "diagonal-",
    "killercage",
    "ruleset",
    "title",
    "author",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];
const CELL_FIELDS: &[&str] =
    &["value", "given", "region", "centerPencilMarks", "cornerPencilMarks", "c", "cArray", "highlight"];
const CAGE_FIELDS: &[&str] = &["cells", "value", "outlineC", "fontC"];

pub(super) fn read(json: &str, solver: &mut Solver) -> Read {
    let puzzle = fields::parse(json)?;
    let cells = fields::cells(&puzzle["grid"])?;
    let cages = list(&puzzle["killercage"])?;
    let in_cells = cells.iter().flat_map(|cell| unknown(cell, CELL_FIELDS));
    let in_cages = cages.iter().flat_map(|cage| unknown(cage, CAGE_FIELDS));
    fields::refuse(unknown(&puzzle, PUZZLE_FIELDS).chain(in_cells).chain(in_cages))?;
    let ruleset = &puzzle["ruleset"];
    prose::check(ruleset.as_str().unwrap_or_default())?;

    let size = ReadError::check_side(cells.len().isqrt())?;
    if is_set(&puzzle["size"]) && number(&puzzle["size"]).map(usize::from) != Some(size.side()) {
        return Err(ReadError::DamagedVariant);
    }
    let extras = Extras {
        regions: regions(size, &cells)?,
        diagonals: DIAGONALS.iter().filter(|(name, _)| is_set(&puzzle[name])).map(|&(_, one)| one).collect(),
        cages: cages.iter().map(cage).try_collect()?,
    };
    let contents: Vec<_> = cells.iter().map(|cell| content(cell, size).map(Some)).try_collect()?;
    let mut reading = under_rules(size, extras, contents)?;
    // A setter stores the solution by filling the grid.
    if reading.position().is_full() && reading.rules.allows(&reading.position()) {
        reading = Reading::new(&reading.rules, reading.grid);
    }
    if is_set(ruleset) { prose::whole_without("ruleset", reading, solver) } else { Ok(reading) }
}

/// The packed JSON, which goes at the end of a link.
pub fn write(reading: &Reading) -> String {
    let (rules, position) = (&reading.rules, reading.position());
    let size = rules.size();
    let write_cell = |cell: Cell| {
        let mut fields = match (position[cell], reading.notes[cell]) {
            (Some(given), _) if reading.grid[cell].is_some() => json!({"value": given.get(), "given": true}),
            (Some(entry), _) => json!({"value": entry.get()}),
            (None, Digits::NONE) => json!({}),
            (None, notes) => json!({"centerPencilMarks": notes.iter().map(Digit::get).collect_vec()}),
        };
        let region = rules.extras().regions.iter().position(|region| region.contains(cell));
        if region.is_some_and(|region| region != usual_box(size, cell)) {
            fields["region"] = region.into();
        }
        fields
    };
    let write_cage = |cage: &Cage| {
        let cells = cage.cells.iter().map(|cell| cell.to_string().to_uppercase()).collect_vec();
        match cage.sum {
            Some(sum) => json!({"cells": cells, "value": sum.to_string()}),
            None => json!({"cells": cells}),
        }
    };
    let cells = size.cells().iter().map(write_cell).collect_vec();
    let mut puzzle = json!({"size": size.side(), "grid": cells.chunks(size.side()).collect_vec()});
    for (name, _) in DIAGONALS.iter().filter(|(_, diagonal)| rules.extras().diagonals.contains(diagonal)) {
        puzzle[name] = true.into();
    }
    if !rules.cages().is_empty() {
        puzzle["killercage"] = rules.cages().iter().map(write_cage).collect();
    }
    lz_string::pack(&puzzle.to_string())
}

fn content(cell: &Value, size: Size) -> Result<Content, ReadError> {
    let marks = list(&cell["centerPencilMarks"])?.iter().chain(list(&cell["cornerPencilMarks"])?);
    let notes: Digits = marks.filter_map(number).filter_map(Digit::new).collect();
    Ok(match fields::digit(&cell["value"], size)? {
        Some(digit) if is_set(&cell["given"]) => Content::Given(digit),
        Some(digit) => Content::Entry(digit),
        None => Content::Notes(notes & size.digits()),
    })
}

fn regions(size: Size, cells: &[&Value]) -> Result<Vec<Cells>, ReadError> {
    let label = |(cell, fields): (Cell, &&Value)| match fields.get("region") {
        None => Ok(Some(usual_box(size, cell))),
        Some(Value::Null) => Ok(None),
        Some(region) => number(region).map(|region| Some(region.into())).ok_or(ReadError::DamagedVariant),
    };
    let labels: Vec<Option<usize>> = size.cells().iter().zip(cells).map(label).try_collect()?;
    let outside = size.cells().iter().zip(&labels).filter(|(_, label)| label.is_none()).collect_vec();
    match outside[..] {
        // If just one region is missing, the others leave each digit once to its cells.
        [(cell, _), ..] if outside.len() != size.side() => Err(BadRules::NoRegion(cell).into()),
        _ => Ok(groups::by_label(size, &labels)),
    }
}

fn usual_box(size: Size, cell: Cell) -> usize {
    usize::from(Rules::classic(size).box_of(cell).number() - 1)
}

fn cage(cage: &Value) -> Result<Cage, ReadError> {
    let cell = |name: &Value| Cell::from_name(&name.as_str()?.to_lowercase());
    let cells = list(&cage["cells"])?.iter().map(cell).collect::<Option<_>>();
    fields::cage(cells.filter(|_| cage.is_object()).ok_or(ReadError::DamagedVariant)?, &cage["value"])
}
