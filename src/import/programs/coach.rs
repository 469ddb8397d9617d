//! sudoku.coach: `SCv7_32_`, and then JSON that is packed by zlib and written in base 32.

use std::io::Read as _;

use data_encoding::BASE32HEX_NOPAD;
use flate2::read::ZlibDecoder;
use serde::Deserialize;
use serde_json::Value;

use super::content::{Content, position};
use super::{codes, fields, max_unpacked};
use crate::import::{Read, ReadError};
use crate::sudoku::{Digit, Digits, Size};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct State {
    grid_size: Option<usize>,
    given_digits: String,
    user_digits: Option<String>,
    /// A number a cell, joined by `-`: twice the mask.
    user_cell_candidates: Option<String>,
    given_constraints: Value,
    regions: Value,
}

pub fn read(word: &str) -> Option<Read> {
    let (_, packed) = word.split_once("SCv7_32_")?;
    Some(unpack(codes(packed).next()?).and_then(|state| state.reading()))
}

fn unpack(code: &str) -> Result<State, ReadError> {
    // Zeros fill the last group of eight, and zlib knows where its own data ends.
    let whole = format!("{}{}", code.to_uppercase(), "0".repeat(code.len().next_multiple_of(8) - code.len()));
    let packed = BASE32HEX_NOPAD.decode(whole.as_bytes()).map_err(|_| ReadError::DamagedCode)?;
    let limit = max_unpacked(code.len());
    let mut json = Vec::new();
    let unpacked = ZlibDecoder::new(packed.as_slice()).take(limit as u64 + 1).read_to_end(&mut json);
    if unpacked.map_err(|_| ReadError::DamagedCode)? > limit {
        return Err(ReadError::CodeTooLarge);
    }
    serde_json::from_slice(&json).map_err(|_| ReadError::DamagedCode)
}

impl State {
    fn reading(&self) -> Read {
        fields::refuse(fields::unknown(&self.given_constraints, &[]))?;
        let lists = [("givenConstraints", &self.given_constraints), ("regions", &self.regions)];
        fields::refuse(lists.into_iter().filter(|(_, field)| fields::is_set(field)).map(|(name, _)| name))?;
        let size = ReadError::check_side(self.grid_size.unwrap_or(Size::Nine.side()))?;
        let has_digits = !self.given_digits.is_empty() || self.user_digits.is_some();
        self.contents(size).filter(|_| has_digits).and_then(position).unwrap_or(Err(ReadError::DamagedCode))
    }

    fn contents(&self, size: Size) -> Option<impl Iterator<Item = Option<Content>>> {
        let digit = |symbol: char| symbol.is_ascii_digit().then(|| Digit::from_char(symbol));
        let notes = |twice: &str| Digits::from_mask(twice.parse::<u16>().ok()? / 2);
        let entries = self.user_digits.as_deref().unwrap_or_default();
        let masks = self.user_cell_candidates.as_deref().unwrap_or_default();
        let givens = for_each_cell(self.given_digits.chars().map(digit), size)?;
        let entries = for_each_cell(entries.chars().map(digit), size)?;
        let notes = for_each_cell(masks.split_terminator('-').map(notes), size)?;
        Some(itertools::izip!(givens, entries, notes).map(|(given, entry, notes)| {
            given.map(Content::Given).or(entry.map(Content::Entry)).or(Some(Content::Notes(notes)))
        }))
    }
}

/// A field has a value for every cell, or is left empty.
fn for_each_cell<T: Clone + Default>(values: impl Iterator<Item = Option<T>>, size: Size) -> Option<Vec<T>> {
    let values: Vec<_> = values.collect::<Option<_>>()?;
    match values.len() {
        0 => Some(vec![T::default(); size.area()]),
        count => (count == size.area()).then_some(values),
    }
}
