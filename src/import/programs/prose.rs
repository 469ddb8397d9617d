//! Rules that a setter has written in words, which no program can read.
//!
//! Most only restate what the puzzle's fields say. They are taken to, if they name no other rule and the
//! puzzle has exactly one solution without them: one more rule could not change that solution.

use itertools::Itertools;

use super::{codes, fields};
use crate::import::{Read, ReadError, Reading};
use crate::sudoku::{Solutions, Solver};

/// How the words for other rules begin.
const OTHER_RULES: &str = "adjacent digit,antiking,antiknight,arrow,clone,consecutive,disjoint,entropic,even digit,\
    even number,fog,greater,king,knight,kropki,little killer,modular,multiply,nonconsecutive,odd digit,odd number,palindrom,\
    parity,prime,product,quadruple,renban,sandwich,skyscraper,thermo,whisper,windoku,xv";

/// Refuses prose that names another rule.
pub fn check(prose: &str) -> Result<(), ReadError> {
    let words = format!(" {} ", codes(prose).filter(|word| !word.is_empty()).join(" ").to_lowercase());
    let named = |beginning: &str| {
        let from_there = &words[words.find(&format!(" {beginning}"))? + 1..];
        Some(&from_there[..beginning.len() + from_there[beginning.len()..].find(' ')?])
    };
    fields::refuse(OTHER_RULES.split(',').filter_map(named))
}

/// The reading, if it has exactly one solution without whatever else this field may mean.
pub fn whole_without(field: &str, reading: Reading, solver: &mut Solver) -> Read {
    // A clash is reported later, with its cells.
    if !reading.rules.allows(&reading.grid) {
        return Ok(reading);
    }
    match solver.solve(&reading.rules, &reading.grid) {
        Solutions::One(_) => Ok(reading),
        Solutions::None | Solutions::Several(..) => Err(ReadError::RuleMissing(field.to_owned())),
        Solutions::Unknown => Err(ReadError::TooHard),
    }
}
