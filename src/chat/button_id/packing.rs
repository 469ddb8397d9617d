//! A pasted grid in a button's ID, one character a cell, since nothing about a paste is stored.
//!
//! A given is its digit, an entry is a letter from `A`, a digit that a hint has placed is a letter from `a`,
//! and a blank is a dot. Discord counts an ID in characters, so a blank's notes ride in one too.
//!
//! A variant's rules do not fit. They stay in memory, and three more characters are the key to them.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, LazyLock};

use crate::app::paste::PasteState;
use crate::cache::Cache;
use crate::import::Reading;
use crate::sudoku::{Cells, Digit, Digits, Grid, Rules, Size};

/// This, plus a bit for each note.
const NOTES_BASE: u32 = '一' as u32;

/// The longest ID has room for no more.
const KEY_CHARS: usize = 3;
/// So many letters follow [`NOTES_BASE`].
const BITS_PER_CHAR: usize = 14;
const MAX_RULES_BYTES: usize = 16 << 20;

/// By their keys, which depend on nothing else. So pasting a puzzle again makes its old buttons work again.
static RULES: LazyLock<Cache<String, Arc<Rules>>> = LazyLock::new(|| Cache::new(MAX_RULES_BYTES));

pub fn pack_reading(reading: &Reading) -> String {
    pack(&reading.clone().into())
}

pub fn pack(PasteState { paste, grid }: &PasteState) -> String {
    let entries = paste.entries();
    let symbol = |cell| match (paste.grid[cell], grid[cell], paste.notes[cell]) {
        (Some(given), ..) => Some(given.to_char()),
        (_, Some(entry), _) if entries.contains(cell) => Some((b'A' + entry.index() as u8).into()),
        (_, Some(hinted), _) => Some((b'a' + hinted.index() as u8).into()),
        (.., Digits::NONE) => Some('.'),
        (.., notes) => char::from_u32(NOTES_BASE + u32::from(notes.mask())),
    };
    grid.size().cells().iter().filter_map(symbol).chain(remember(&paste.rules).chars()).collect()
}

/// Whether it is the code of a variant whose rules have gone from memory.
pub fn lacks_rules(code: &str) -> bool {
    split_key(code).is_some_and(|(_, key)| !key.is_ascii() && RULES.get(&key.to_owned()).is_none())
}

/// Gives their key. The classic rules need none.
fn remember(rules: &Arc<Rules>) -> String {
    if rules.is_classic() {
        return String::new();
    }
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one((rules.size(), rules.extras()));
    let bits = (0..KEY_CHARS).map(|place| (hash >> (place * BITS_PER_CHAR)) as u32 % (1 << BITS_PER_CHAR));
    let key: String = bits.filter_map(|bits| char::from_u32(NOTES_BASE + bits)).collect();
    RULES.put(key.clone(), rules.clone(), rules.bytes());
    key
}

/// The cells and the key. None if it has no key.
fn split_key(code: &str) -> Option<(&str, &str)> {
    let size = Size::with_area(code.chars().count().checked_sub(KEY_CHARS)?)?;
    Some(code.split_at(code.char_indices().nth(size.area())?.0))
}

pub fn unpack(code: &str) -> Option<PasteState> {
    unpack_unchecked(code)?.checked()
}

/// For a misread picture, whose digits may clash.
pub fn unpack_unchecked(code: &str) -> Option<PasteState> {
    let (code, rules) = match split_key(code) {
        Some((cells, key)) => (cells, RULES.get(&key.to_owned())?),
        None => (code, Rules::classic(Size::with_area(code.chars().count())?).clone()),
    };
    let givens: String =
        code.chars().map(|symbol| if symbol.is_ascii_digit() { symbol } else { '.' }).collect();
    let givens = Grid::from_line(&givens).filter(|givens| givens.size() == rules.size())?;
    let mut state = PasteState::from(Reading::new(&rules, givens));
    let digits = state.grid.size().digits();
    let mut entries = Cells::NONE;
    for (cell, symbol) in state.grid.size().cells().iter().zip(code.chars()) {
        match (symbol, u32::from(symbol).checked_sub(NOTES_BASE)) {
            ('.' | '1'..='9', _) => {}
            ('a'..='i' | 'A'..='I', _) => {
                let digit = Digit::new(symbol.to_ascii_lowercase() as u8 - b'a' + 1);
                state.grid.set(cell, Some(digit.filter(|&digit| digits.contains(digit))?));
                entries = if symbol.is_ascii_uppercase() { entries | cell } else { entries };
            }
            (_, Some(bits)) => state.paste.notes[cell] = Digits::from_mask(bits.try_into().ok()?)? & digits,
            _ => return None,
        }
    }
    state.paste = state.paste.at(state.grid.only(givens.filled() | entries));
    Some(state)
}
