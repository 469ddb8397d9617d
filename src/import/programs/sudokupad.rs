//! SudokuPad's own JSON. It has givens, regions and cages; every other rule is only a drawing.

use itertools::Itertools;
use serde_json::Value;

use super::content::{Content, under_rules};
use super::fields::{self, is_set, list, number, unknown};
use super::{prose, short_json};
use crate::import::{Read, ReadError};
use crate::sudoku::{Cell, Cells, Diagonal, Extras, Size, Solver};

/// The fields that are read, or that hold no rule.
const PUZZLE_FIELDS: &[&str] =
    &["cells", "regions", "cages", "lines", "metadata", "metaData", "id", "cellSize", "settings", "videos"];
const CAGE_FIELDS: &[&str] = &["cells", "value", "sum", "unique", "fontC", "outlineC", "borderColor"];
/// What is said about a puzzle: in its metadata, among its fields, or as `name: text` in a cage of no cells.
const REMARKS: &[&str] = &["rules", "title", "author", "source", "solution", "msgcorrect", "msgincorrect"];

pub fn read(json: &str, solver: &mut Solver) -> Read {
    let puzzle = fields::parse(&short_json::lengthened(json).ok_or(ReadError::DamagedVariant)?)?;
    let cells = fields::cells(&puzzle["cells"])?;
    let (cages, remarks): (Vec<_>, Vec<_>) =
        list(&puzzle["cages"])?.iter().partition(|cage| is_set(&cage["cells"]));
    let remarks = remarks.iter().filter_map(|cage| cage["value"].as_str()).filter(|value| !value.is_empty());
    let remarks = remarks.map(|value| value.split_once(':').unwrap_or((value, ""))).collect_vec();
    let metadata = [&puzzle["metadata"], &puzzle["metaData"]];
    let names = unknown(&puzzle, PUZZLE_FIELDS)
        .chain(metadata.iter().flat_map(|metadata| unknown(metadata, &[])))
        .chain(remarks.iter().map(|&(name, _)| name));
    fields::refuse(names.filter(|name| !REMARKS.contains(name)))?;
    fields::refuse(cells.iter().flat_map(|cell| unknown(cell, &["value"])))?;
    let in_fields = metadata.into_iter().chain([&puzzle]).flat_map(|object| lines_of(&object["rules"]));
    let in_cages = remarks.iter().filter(|&&(name, _)| name == "rules").map(|&(_, text)| text);
    let rules = in_fields.chain(in_cages).join("\n");
    prose::check(&rules)?;

    let size = ReadError::check_side(cells.len().isqrt())?;
    let lines = list(&puzzle["lines"])?;
    let mut extras = Extras::default();
    for line in lines {
        extras.diagonals.push(diagonal(line, size).ok_or(ReadError::UnknownRules(vec!["lines".into()]))?);
    }
    extras.regions = list(&puzzle["regions"])?.iter().map(places).try_collect()?;
    for cage in cages {
        add_cage(&mut extras, cage, size)?;
    }
    let content = |cell: &&Value| {
        fields::digit(&cell["value"], size).map(|given| Some(given.map_or(Content::EMPTY, Content::Given)))
    };
    let reading = under_rules(size, extras, cells.iter().map(content).collect::<Result<Vec<_>, _>>()?)?;
    match (rules.trim(), lines) {
        ("", []) => Ok(reading),
        ("", _) => prose::whole_without("lines", reading, solver),
        _ => prose::whole_without("rules", reading, solver),
    }
}

/// Prose is one string, or a list of them.
fn lines_of(prose: &Value) -> impl Iterator<Item = &str> {
    prose.as_array().into_iter().flatten().chain([prose]).filter_map(Value::as_str)
}

/// The diagonal, if the line runs from one corner of the grid to the opposite one.
fn diagonal(line: &Value, size: Size) -> Option<Diagonal> {
    let mut ends: [[usize; 2]; 2] = serde_json::from_value(line["wayPoints"].clone()).ok()?;
    ends.sort();
    let side = size.side();
    let corners = [(Diagonal::Falling, [[0, 0], [side, side]]), (Diagonal::Rising, [[0, side], [side, 0]])];
    corners.into_iter().find(|&(_, corners)| corners == ends).map(|(diagonal, _)| diagonal)
}

fn add_cage(extras: &mut Extras, fields: &Value, size: Size) -> Result<(), ReadError> {
    let sum = if is_set(&fields["value"]) { &fields["value"] } else { &fields["sum"] };
    let cage = fields::cage(places(&fields["cells"])?, sum)?;
    if fields["unique"] == false {
        return fields::refuse(["unique"]);
    }
    // A hidden cage along a diagonal makes SudokuPad check it.
    let is_house = cage.sum.is_none_or(|sum| sum == size.house_sum());
    match Diagonal::BOTH.into_iter().find(|diagonal| is_house && diagonal.cells(size) == cage.cells) {
        Some(diagonal) => extras.diagonals.push(diagonal),
        None => {
            let is_rule = |&name: &&str| name != "style" || fields[name] != "killer";
            fields::refuse(unknown(fields, CAGE_FIELDS).filter(is_rule))?;
            extras.cages.push(cage);
        }
    }
    Ok(())
}

/// From a list of `[row, column]`.
fn places(places: &Value) -> Result<Cells, ReadError> {
    let cell = |place: &Value| Cell::new(number(&place[0])?.into(), number(&place[1])?.into());
    list(places)?.iter().map(cell).collect::<Option<_>>().ok_or(ReadError::DamagedVariant)
}
