//! The game IDs of Solo, from Simon Tatham's puzzles: `PARAMS:GIVENS[,REGIONS][,CAGES,SUMS]`.
//!
//! The parameters are the boxes' height and width, or a jigsaw's side, and letters for options. Among the
//! givens and the sums, a letter is a run of cells without one, and `_` parts two numbers.

mod borders;

use std::iter;
use std::num::NonZero;

use itertools::Itertools;

use super::content::{Content, under_rules};
use super::{codes, groups};
use crate::import::{Read, ReadError};
use crate::sudoku::{Diagonal, Digit, Extras, Grid, Rules, Size};

/// Anything larger is no grid's size.
const MAX_SIDE: usize = 31;
/// The run of empty cells that `z` stands for.
const MAX_RUN: usize = 26;
/// The letters for rules, symmetry and level.
const OPTIONS: &str = "jxkrmadtbieu";

struct Params {
    side: usize,
    /// None for a jigsaw.
    box_height: Option<usize>,
    has_diagonals: bool,
    has_cages: bool,
}

pub(super) fn read(word: &str) -> Option<Read> {
    word.to_ascii_lowercase().split(':').tuple_windows().find_map(|(before, after)| {
        let params = codes(before).last()?;
        let parts = after.split(|symbol| !matches!(symbol, '0'..='9' | 'a'..='z' | '_' | ',')).next()?;
        // The underscores that end italics are no walls.
        let before = before.strip_suffix(params)?;
        let italics = &before[before.trim_end_matches('_').len()..];
        game(&Params::read(params)?, parts.strip_suffix(italics).unwrap_or(parts))
    })
}

/// Whether it is `PARAMS#SEED`, from which only Solo can make the puzzle.
pub(super) fn is_seed(word: &str) -> bool {
    word.split('#').tuple_windows().any(|(before, after)| {
        codes(before).last().and_then(Params::read).is_some() && after.starts_with(char::is_alphanumeric)
    })
}

/// None for rules that Solo does not have.
pub fn write(rules: &Rules, givens: &Grid) -> Option<String> {
    let size = rules.size();
    let Extras { regions, diagonals, cages } = rules.extras();
    let has_its_cages = groups::are_complete(size, cages) && cages.iter().all(|cage| cage.cells.len() > 1);
    let has_its_regions = regions.iter().all(|region| region.is_connected());
    if diagonals.len() == 1 || !has_its_regions || !(cages.is_empty() || has_its_cages) {
        return None;
    }
    let mut params = format!("{}x{}", size.box_height(), size.box_width());
    let mut parts = vec![write_numbers(size.cells().iter().map(|cell| givens[cell].map(Digit::get)))];
    if !regions.is_empty() {
        params = format!("{}j", size.side());
        parts.push(borders::write(size, regions));
    }
    if !diagonals.is_empty() {
        params.push('x');
    }
    if !cages.is_empty() {
        params.push('k');
        parts.push(borders::write(size, &cages.iter().map(|cage| cage.cells).collect_vec()));
        let sum_in = |cell| cages.iter().find(|cage| cage.corner() == cell)?.sum;
        parts.push(write_numbers(size.cells().iter().map(sum_in)));
    }
    Some(format!("{params}:{}", parts.join(",")))
}

impl Params {
    fn read(params: &str) -> Option<Self> {
        let (height, rest) = leading_number(params)?;
        let (width, options) = match rest.strip_prefix('x').and_then(leading_number) {
            Some(width_and_options) => width_and_options,
            None if rest.starts_with('j') => (1, rest),
            None => return None,
        };
        let side = usize::from(height) * usize::from(width);
        // A date such as `14Jun` has other letters.
        let has_only_options =
            options.chars().all(|symbol| symbol.is_ascii_digit() || OPTIONS.contains(symbol));
        (has_only_options && height > 1 && (Size::Four.side()..=MAX_SIDE).contains(&side)).then(|| Self {
            side,
            box_height: (width > 1 && !options.contains('j')).then_some(height.into()),
            has_diagonals: options.contains('x'),
            has_cages: options.contains('k'),
        })
    }

    fn is_variant(&self) -> bool {
        self.box_height.is_none() || self.has_diagonals || self.has_cages
    }
}

fn game(params: &Params, parts: &str) -> Option<Read> {
    let side = params.side;
    let mut parts = parts.split(',');
    let cells = parts.next()?;
    // A plain grid under a title such as `3x3:` has digits that touch, or else dots.
    let givens = numbers(cells).filter(|givens| givens.iter().all(|&given| usize::from(given) <= side))?;
    if givens.len() != side * side {
        let is_cut_short = side == Size::Nine.side() && cells.contains('_');
        return match params.is_variant() {
            _ if givens.len() <= side => None,
            true => Some(Err(ReadError::DamagedVariant)),
            false => is_cut_short.then_some(Err(ReadError::DamagedCode)),
        };
    }
    Some(ReadError::check_side(side).and_then(|size| {
        let extras = extras(params, size, parts).ok_or(ReadError::DamagedVariant)?;
        under_rules(size, extras, givens.into_iter().map(|given| Some(Content::given(given))))
    }))
}

fn extras<'a>(params: &Params, size: Size, mut parts: impl Iterator<Item = &'a str>) -> Option<Extras> {
    let regions = match params.box_height {
        Some(height) => groups::boxes(size, height),
        None => borders::read(size, parts.next()?)?,
    };
    let mut extras = Extras { regions, ..Extras::default() };
    if params.has_diagonals {
        extras.diagonals = Diagonal::BOTH.into();
    }
    if params.has_cages {
        let cages = borders::read(size, parts.next()?)?;
        let sums = numbers(parts.next()?).filter(|sums| sums.len() == size.area())?;
        extras.cages = groups::cages(size, cages, &sums)?;
    }
    // Borders that the parameters do not announce would be a rule left out.
    parts.next().and_then(|more| borders::read(size, more)).is_none().then_some(extras)
}

/// A number for each cell, with 0 for none.
fn numbers(mut cells: &str) -> Option<Vec<u8>> {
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

fn write_numbers(numbers: impl Iterator<Item = Option<u8>>) -> String {
    let numbers = numbers.collect_vec();
    let letter = |run: &[_]| char::from(b'a' + run.len() as u8 - 1);
    let symbols = |run: &[Option<u8>]| match run {
        [None, ..] => run.chunks(MAX_RUN).map(letter).collect(),
        _ => run.iter().flatten().join("_"),
    };
    numbers.chunk_by(|one, next| one.is_some() == next.is_some()).map(symbols).collect()
}

/// One from 1 to 255, and the text after it.
fn leading_number(text: &str) -> Option<(u8, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let number: NonZero<u8> = text[..text.len() - rest.len()].parse().ok()?;
    Some((number.get(), rest))
}
