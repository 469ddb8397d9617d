//! The killer forums' string: `3x3::k:`, or `3x3:d:k:` with diagonals, and then a number and a colon for each
//! cell. The number is 256 times its cage's sum, plus a number for the cage. A sum of 0 is no cage.

use itertools::Itertools;

use super::content::{Content, under_rules};
use super::{codes, groups, unescaped};
use crate::import::{Read, ReadError};
use crate::sudoku::{Cage, Cells, Diagonal, Extras, Size};

/// What comes before the cells.
struct Head<'a> {
    box_height: usize,
    side: usize,
    options: &'a str,
}

pub fn read(word: &str) -> Option<Read> {
    let word = word.to_ascii_lowercase();
    let (head, cells) = split(&word)?;
    Some(reading(&head, cells))
}

/// The text without the line breaks inside these strings, which are longer than a line of a post.
pub fn unwrapped(text: &str) -> String {
    let mut joined = String::new();
    // How many cells the last string lacks, and where it ends so far.
    let (mut missing, mut end) = (0_usize, 0);
    for word in text.split_inclusive(char::is_whitespace) {
        let plain = if missing > 0 || word.contains(['k', 'K']) { unescaped(word) } else { "".into() };
        let colons = |cells: &str| cells.matches(':').count();
        if let Some((head, cells)) = split(&plain.to_ascii_lowercase()) {
            missing = head.side.pow(2).saturating_sub(colons(cells));
        } else if missing > 0 && plain.starts_with(is_in_cells) {
            joined.truncate(end);
            missing = missing.saturating_sub(colons(&plain));
        } else {
            // Each line of a quote begins with its mark.
            missing = if matches!(plain.trim(), "" | ">") { missing } else { 0 };
            joined.push_str(word);
            continue;
        }
        end = joined.len() + word.trim_end().len();
        joined.push_str(word);
    }
    joined
}

fn is_in_cells(symbol: char) -> bool {
    symbol.is_ascii_digit() || symbol == ':'
}

/// The head, and the text of the cells.
fn split(word: &str) -> Option<(Head<'_>, &str)> {
    let (head, rest) = word.split_once(":k:")?;
    let (before, options) = head.rsplit_once(':')?;
    let (height, width) = codes(before).last()?.split_once('x')?;
    let [box_height, box_width] = [height, width].map(|cells| cells.parse::<u8>().map_or(0, usize::from));
    let head = Head { box_height, side: box_height * box_width, options };
    (head.side > 0).then_some((head, rest.split(|symbol| !is_in_cells(symbol)).next()?))
}

fn reading(head: &Head, cells: &str) -> Read {
    let size = ReadError::check_side(head.side)?;
    let diagonals = match head.options {
        "" => Vec::new(),
        "d" => Diagonal::BOTH.into(),
        other => return Err(ReadError::UnknownRules(vec![other.to_owned()])),
    };
    let cages = cages(size, cells).ok_or(ReadError::DamagedVariant)?;
    let extras = Extras { regions: groups::boxes(size, head.box_height), diagonals, cages };
    under_rules(size, extras, vec![Some(Content::EMPTY); size.area()])
}

fn cages(size: Size, cells: &str) -> Option<Vec<Cage>> {
    let numbers: Vec<u16> = cells.trim_end_matches(':').split(':').map(str::parse).try_collect().ok()?;
    // Without its colon the last number may be cut short, unless another cell has the same.
    let (last, others) = numbers.split_last()?;
    if numbers.len() != size.area() || !(cells.ends_with(':') || others.contains(last)) {
        return None;
    }
    let cage = |cells: Cells| {
        let first = cells.first()?;
        let [sum, _] = numbers[first.row() * size.side() + first.column()].to_be_bytes();
        (sum > 0).then_some(Cage { cells, sum: Some(sum) })
    };
    Some(groups::by_label(size, &numbers).into_iter().filter_map(cage).collect())
}
