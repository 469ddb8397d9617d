//! lz-string's base 64, in which f-puzzles and SudokuPad pack their JSON.
//!
//! It is a run of numbers, which grow wider as a dictionary grows. Each brings in a new character, ends the
//! text, or names a phrase: an earlier one and the character that followed it. So the text can grow with the
//! square of its code's length, and `lz_str` cannot be told to stop. That is why it only packs here.

use std::ops::Range;

use super::max_unpacked;
use crate::import::ReadError;

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The numbers that name no phrase.
const NEW_BYTE: usize = 0;
const NEW_UNIT: usize = 1;
const END: usize = 2;
const FIRST_PHRASE: usize = 3;

/// How every packed JSON object begins.
pub const OBJECT: &str = "N4";

pub fn pack(text: &str) -> String {
    let padded = lz_str::compress_to_base64(text);
    // The crate pads with one `=` too many.
    let code = padded.trim_end_matches('=');
    format!("{code:=<0$}", code.len().next_multiple_of(4))
}

/// Whatever follows the code is passed over.
pub fn unpack(code: &str) -> Result<String, ReadError> {
    let values: Vec<_> =
        code.bytes().map_while(|symbol| ALPHABET.iter().position(|&known| known == symbol)).collect();
    let limit = max_unpacked(values.len());
    let text = units(&values, limit).ok_or(ReadError::DamagedVariant)?;
    if text.len() > limit { Err(ReadError::CodeTooLarge) } else { Ok(String::from_utf16_lossy(&text)) }
}

/// The text in UTF-16. It stops once that is longer than the limit.
fn units(values: &[usize], limit: usize) -> Option<Vec<u16>> {
    let mut bits = values.iter().flat_map(|value| (0..6).rev().map(move |place| value >> place & 1));
    let mut take = |count: u32| (0..count).map(|place| Some(bits.next()? << place)).sum::<Option<usize>>();
    let mut text = Vec::new();
    // Each phrase is a stretch of the text.
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut last: Option<Range<usize>> = None;
    while text.len() <= limit {
        let start = text.len();
        // It ends with the first character of what comes now, and can itself be what comes.
        let pending = last.map(|last| last.start..last.end + 1);
        let width = (FIRST_PHRASE + phrases.len()).ilog2() + 1;
        match take(width)? {
            END => break,
            new @ (NEW_BYTE | NEW_UNIT) => {
                text.push(take(if new == NEW_BYTE { 8 } else { 16 })? as u16);
                phrases.push(start..start + 1);
                phrases.extend(pending);
            }
            number => {
                phrases.extend(pending);
                phrases.get(number - FIRST_PHRASE)?.clone().for_each(|at| text.push(text[at]));
            }
        }
        last = Some(start..text.len());
    }
    Some(text)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::sudoku::samples::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn what_the_crate_packs_is_unpacked(text in "[ab]{0,300}|[a-z{}é€😀]{0,200}") {
            prop_assert_eq!(unpack(&(pack(&text) + "&more")), Ok(text));
        }
    }
}
