//! The JSON in which setters' programs keep a puzzle. Any field that is not known may be a rule.

use itertools::Itertools;
use serde_json::Value;

use crate::import::ReadError;
use crate::sudoku::{Cage, Cells, Digit, Size};

pub fn parse(json: &str) -> Result<Value, ReadError> {
    serde_json::from_str(json).ok().filter(Value::is_object).ok_or(ReadError::DamagedVariant)
}

/// A field that is off or empty is as good as absent.
pub fn is_set(field: &Value) -> bool {
    match field {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => fields.values().any(is_set),
        Value::Bool(true) | Value::Number(_) => true,
    }
}

/// The names of an object's fields that are set, other than these.
pub fn unknown<'a>(object: &'a Value, known: &'a [&str]) -> impl Iterator<Item = &'a str> {
    let set = object.as_object().into_iter().flatten().filter(|(_, field)| is_set(field));
    set.map(|(name, _)| name.as_str()).filter(|name| !known.contains(name))
}

/// An error that names them, if there are any.
pub fn refuse<'a>(rules: impl IntoIterator<Item = &'a str>) -> Result<(), ReadError> {
    /// More would not help to see what the puzzle is.
    const MAX_NAMED: usize = 5;
    let names = rules.into_iter().unique().take(MAX_NAMED).map(str::to_owned).collect_vec();
    if names.is_empty() { Ok(()) } else { Err(ReadError::UnknownRules(names)) }
}

/// An absent list is an empty one.
pub fn list(field: &Value) -> Result<&[Value], ReadError> {
    match field {
        Value::Array(items) => Ok(items),
        _ if is_set(field) => Err(ReadError::DamagedVariant),
        _ => Ok(&[]),
    }
}

/// It may be written as a string.
pub fn number(field: &Value) -> Option<u8> {
    match field {
        Value::String(text) => text.trim().parse().ok(),
        _ => field.as_u64()?.try_into().ok(),
    }
}

/// What a cell or a cage is marked with. Nothing and 0 are no mark.
fn clue<T>(field: &Value, read: impl Fn(u8) -> Option<T>) -> Result<Option<T>, ReadError> {
    if !is_set(field) || number(field) == Some(0) {
        return Ok(None);
    }
    let written = || field.as_str().map_or_else(|| field.to_string(), str::to_owned);
    number(field).and_then(read).map(Some).ok_or_else(|| ReadError::UnknownClue(written()))
}

pub fn digit(field: &Value, size: Size) -> Result<Option<Digit>, ReadError> {
    clue(field, |number| Digit::new(number).filter(|&digit| size.digits().contains(digit)))
}

pub fn cage(cells: Cells, sum: &Value) -> Result<Cage, ReadError> {
    Ok(Cage { cells, sum: clue(sum, Some)? })
}

/// The cells of a list of rows, in reading order.
pub fn cells(rows: &Value) -> Result<Vec<&Value>, ReadError> {
    let rows: Vec<_> = list(rows)?.iter().map(list).try_collect()?;
    let is_square = !rows.is_empty() && rows.iter().all(|row| row.len() == rows.len());
    let cells = rows.into_iter().flatten().collect_vec();
    let is_grid = is_square && cells.iter().all(|cell| cell.is_object() || cell.is_null());
    if is_grid { Ok(cells) } else { Err(ReadError::DamagedVariant) }
}
