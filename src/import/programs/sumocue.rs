//! SumoCue: `SumoCueV1`, `D` with diagonals, and then an entry for each cell.
//!
//! `=n` opens a cage of sum n, or of none if that is 0, and `+n` joins the cage of cell n. In a jigsaw each
//! entry ends in `J` and its region. A cage of one cell is a given.

use itertools::Itertools;

use super::content::{Content, under_rules};
use super::groups;
use crate::import::{Read, ReadError};
use crate::sudoku::{Cage, Diagonal, Digit, Extras, Grid, Size};

const SIZE: Size = Size::Nine;

pub fn read(word: &str) -> Option<Read> {
    let word = word.to_ascii_lowercase();
    let (_, rest) = word.split_once("sumocuev1")?;
    let (options, rest) = rest.split_at(rest.find('=')?);
    let diagonals = match options {
        "" => Vec::new(),
        "d" => Diagonal::BOTH.into(),
        other => return Some(Err(ReadError::UnknownRules(vec![other.to_owned()]))),
    };
    let entries = rest.split(|symbol| !matches!(symbol, '0'..='9' | '=' | '+' | 'j')).next()?;
    Some(extras(entries).ok_or(ReadError::DamagedVariant).and_then(|mut extras| {
        let mut givens = Grid::empty(SIZE);
        for cage in extras.cages.extract_if(.., |cage| given(*cage).is_some()) {
            givens.set(cage.corner(), given(cage));
        }
        let content = |cell| Some(givens[cell].map_or(Content::EMPTY, Content::Given));
        under_rules(SIZE, Extras { diagonals, ..extras }, SIZE.cells().iter().map(content))
    }))
}

fn given(cage: Cage) -> Option<Digit> {
    cage.cells.sole().and(cage.sum).and_then(Digit::new)
}

fn extras(entries: &str) -> Option<Extras> {
    let (mut openers, mut sums, mut regions) = (Vec::new(), Vec::new(), Vec::new());
    for (sign, entry) in entries.matches(['=', '+']).zip(entries.split(['=', '+']).skip(1)) {
        let mut numbers = entry.splitn(2, 'j').map(|number| number.parse::<u8>().ok());
        let number = numbers.next()??;
        regions.extend(numbers);
        openers.push(if sign == "=" { sums.len() } else { *openers.get(usize::from(number))? });
        sums.push(if sign == "=" { number } else { 0 });
    }
    let regions: Vec<u8> = regions.into_iter().while_some().collect_vec();
    let region_count = if entries.contains('j') { SIZE.area() } else { 0 };
    if sums.len() != SIZE.area() || regions.len() != region_count {
        return None;
    }
    let cages = groups::cages(SIZE, groups::by_label(SIZE, openers), &sums)?;
    Some(Extras { regions: groups::by_label(SIZE, regions), cages, ..Extras::default() })
}
