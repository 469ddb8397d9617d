//! SudokuWiki's packed links, which hold entries and candidates. Its plain ones are left to the general reader.

use itertools::Itertools;

use super::codes;
use super::content::{Content, position};
use crate::import::{Read, ReadError, Reading};
use crate::sudoku::{Cell, Digit, Digits, Size};

const LINK: &str = "https://www.sudokuwiki.org/sudoku.htm?bd=";
/// A cell's number is its given, or this plus its entry, or twice this plus the mask of its notes.
const ENTRY: u16 = 9;
/// In an older link, only the page's name tells that the puzzle has more rules.
const VARIANT_PAGES: [&str; 3] = ["/sudokux.", "/jigsaw.", "/killersudoku."];

pub(super) fn read(word: &str) -> Option<Read> {
    let Some((page, value)) = word.split_once("bd=") else {
        return codes(word).find_map(|code| versioned(code).or_else(|| unversioned(code)));
    };
    if VARIANT_PAGES.iter().any(|name| page.to_lowercase().contains(name)) {
        return Some(Err(ReadError::OtherRules));
    }
    let code = codes(value).next()?;
    // A plain link has no letter in it, unless that is its blank.
    let is_packed = code.chars().filter(char::is_ascii_alphabetic).unique().count() > 2;
    versioned(code).or_else(|| unversioned(code)).or(is_packed.then_some(Err(ReadError::DamagedCode)))
}

/// A link, or for a size that the site's solver does not take, just its code.
pub fn write(reading: &Reading) -> String {
    let (size, position) = (reading.grid.size(), reading.position());
    let number = |cell: Cell| match (reading.grid[cell], position[cell], reading.notes[cell]) {
        (Some(given), ..) => given.get().into(),
        (_, Some(entry), _) => ENTRY + u16::from(entry.get()),
        (.., Digits::NONE) => 0,
        (.., notes) => 2 * ENTRY + notes.mask(),
    };
    let places = size.cells().iter().map(number).flat_map(|number| [number / 36, number % 36]);
    let cells: String = places.filter_map(|place| char::from_digit(place.into(), 36)).collect();
    format!("{}S{}B{cells}", if size == Size::Nine { LINK } else { "" }, size.side())
}

/// A kind, a side and `B`, such as `S9B`, and then two characters of base 36 a cell.
fn versioned(code: &str) -> Option<Read> {
    let (head, cells) = code.split_at_checked(3)?;
    let &[kind @ (b'S' | b'X' | b'J' | b'L' | b'M'), side @ b'4'..=b'9', b'B'] = head.as_bytes() else {
        return None;
    };
    let area = Size::with_side((side - b'0').into()).filter(|size| cells.len() >= size.area())?.area();
    if kind != b'S' {
        return Some(Err(ReadError::OtherRules));
    }
    let content = |number: u16| match number {
        0 => Some(Content::EMPTY),
        1..=9 => Digit::new(number as u8).map(Content::Given),
        10..=18 => Digit::new((number - ENTRY) as u8).map(Content::Entry),
        _ => Digits::from_mask(number - 2 * ENTRY).map(Content::Notes),
    };
    let read = position(pairs(cells, 36).map(|number| content(number?))).filter(|_| cells.len() == 2 * area);
    Some(read.unwrap_or(Err(ReadError::DamagedCode)))
}

/// Two characters of base 32 a cell: twice the mask, plus 1 for a given. Any other lone digit is an entry.
fn unversioned(code: &str) -> Option<Read> {
    if code.len() != 2 * Size::Nine.area() || code.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    position(pairs(code, 32).map(|number| {
        let digits = Digits::from_mask(number? / 2)?;
        match (digits.sole(), number? % 2) {
            (digit, 1) => digit.map(Content::Given),
            (digit, _) => Some(digit.map_or(Content::Notes(digits), Content::Entry)),
        }
    }))
}

fn pairs(code: &str, base: u32) -> impl Iterator<Item = Option<u16>> {
    code.as_bytes().chunks(2).map(move |pair| u16::from_str_radix(str::from_utf8(pair).ok()?, base).ok())
}
