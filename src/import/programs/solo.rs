//! The game IDs of Solo, from Simon Tatham's puzzles: `3x3:b2a9_7…`.
//!
//! Before the colon are the boxes' height and width, or a jigsaw's side, and letters for options. After it,
//! a number is a given, a letter is a run of blanks, and `_` parts two numbers.

use std::iter;
use std::num::NonZero;

use itertools::Itertools;

use super::codes;
use super::content::{Content, puzzle};
use crate::import::{Read, ReadError};
use crate::sudoku::{Digit, Grid, Rules, Size};

/// Anything larger is no grid's size.
const MAX_SIDE: usize = 31;

pub fn read(word: &str) -> Option<Read> {
    let word = word.replace("%3A", ":").replace("\\_", "_");
    word.split(':').tuple_windows().find_map(|(before, after)| {
        let cells = after.split(|symbol| !matches!(symbol, '0'..='9' | 'a'..='z' | '_')).next()?;
        game(codes(before).last()?, cells)
    })
}

/// None for rules that Solo does not have.
pub fn write(rules: &Rules, givens: &Grid) -> Option<String> {
    Some(format!("{givens} {}", rules.extras()))
}

fn game(params: &str, cells: &str) -> Option<Read> {
    let (height, rest) = leading_number(params)?;
    let (width, options) = match rest.strip_prefix('x').and_then(leading_number) {
        Some(width_and_options) => width_and_options,
        None if rest.starts_with('j') => (1, rest),
        None => return None,
    };
    let side = Some(height * width).filter(|side| (Size::Four.side()..=MAX_SIDE).contains(side))?;
    let numbers = numbers(cells)?;
    // A plain grid under a title such as `3x3:` has digits that touch, or else dots.
    if numbers.iter().any(|&number| number > side) {
        return None;
    }
    if numbers.len() != side * side {
        let is_cut_short = params.starts_with("3x3") && numbers.len() > side && cells.contains('_');
        return is_cut_short.then_some(Err(ReadError::DamagedCode));
    }
    let content = |&number: &usize| Some(Digit::new(number as u8).map_or(Content::EMPTY, Content::Given));
    match ReadError::check_side(side) {
        _ if options.contains(['x', 'j', 'k']) => Some(Err(ReadError::OtherRules)),
        Ok(Size::Six) if height > width => Some(Err(ReadError::TallBoxes)),
        Ok(size) if size.box_height() == height => puzzle(numbers.iter().map(content)),
        Ok(_) => None,
        Err(error) => Some(Err(error)),
    }
}

/// A number for each cell, with 0 for a blank.
fn numbers(mut cells: &str) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    while let Some(symbol) = cells.bytes().next() {
        let (number, count, rest) = match symbol {
            b'a'..=b'z' => (0, usize::from(symbol - b'a') + 1, &cells[1..]),
            b'_' => (0, 0, &cells[1..]),
            _ => leading_number(cells).map(|(number, rest)| (number, 1, rest))?,
        };
        numbers.extend(iter::repeat_n(number, count));
        cells = rest;
    }
    Some(numbers)
}

/// One from 1 to 255, and the text after it.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let number: NonZero<u8> = text[..text.len() - rest.len()].parse().ok()?;
    Some((number.get().into(), rest))
}
