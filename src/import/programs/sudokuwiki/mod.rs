//! SudokuWiki's links. In an older one, the page's name tells which rules the puzzle has; a newer one has
//! them in its [`packed`] code. A classic link with plain digits is left to the general reader.

mod packed;

use itertools::Itertools;

use super::content::{Content, position, under_rules};
use super::{codes, groups};
use crate::import::{Read, ReadError, Reading};
use crate::sudoku::{CellMap, Cells, Diagonal, Extras, Size, Variant};
use packed::Kind;

const SITE: &str = "https://www.sudokuwiki.org";
/// The site's solvers for other puzzles.
const OTHER_PAGES: [&str; 6] = ["windoku", "colour", "kenken", "kendoku", "kakuro", "str8ts"];
/// The number of the jigsaw layout that `jigmap` spells out.
const OWN_SHAPE: &str = "33";

/// What `bd=` holds.
struct Board {
    size: Size,
    contents: Vec<Content>,
    extras: Extras,
}

impl Board {
    fn classic(contents: Vec<Content>) -> Self {
        Self { size: Size::Nine, contents, extras: Extras::default() }
    }

    fn reading(self) -> Read {
        let contents = self.contents.into_iter().map(Some);
        match self.extras == Extras::default() {
            true => position(contents).unwrap_or(Err(ReadError::DamagedCode)),
            false => under_rules(self.size, self.extras, contents),
        }
    }
}

pub(super) fn read(word: &str) -> Option<Read> {
    let link = word.to_ascii_lowercase();
    let Some((address, value)) = link.split_once("bd=") else {
        return codes(word).find_map(unpack).map(|board| board?.reading());
    };
    let code = codes(&word[word.len() - value.len()..]).next()?;
    let page = address
        .rsplit_once('?')
        .and_then(|(path, _)| path.trim_end_matches('/').rsplit('/').next())
        .unwrap_or_default();
    if let Some(name) = OTHER_PAGES.into_iter().find(|name| page.contains(name)) {
        return Some(Err(ReadError::UnknownRules(vec![name.to_owned()])));
    }
    let [is_x, is_jigsaw, is_killer] = ["sudokux", "jigsaw", "killer"].map(|name| page.contains(name));
    if !(is_x || is_jigsaw || is_killer) {
        // A plain link has no letter in it, unless that is its blank.
        let is_packed = code.chars().filter(char::is_ascii_alphabetic).unique().count() > 2;
        let board = unpack(code).or(is_packed.then_some(Err(ReadError::DamagedCode)))?;
        return Some(board.and_then(Board::reading));
    }
    let plain = || if is_killer { plain_killer(value) } else { plain_digits(value) };
    let board = unpack(code).map_or_else(plain, Result::ok);
    let board = board.filter(|board| !is_killer || !board.extras.cages.is_empty());
    Some(board.ok_or(ReadError::DamagedVariant).and_then(|mut board| {
        if is_x {
            board.extras.diagonals = Diagonal::BOTH.into();
        }
        if is_jigsaw && board.extras.regions.is_empty() {
            board.extras.regions = regions(&link, board.size)?;
        }
        board.reading()
    }))
}

/// For a classic position: a link, or for a size that the site's solver does not take, just its code.
pub fn write(reading: &Reading) -> String {
    let code = packed::write(Kind::CLASSIC, reading, &CellMap::default());
    if reading.grid.size() == Size::Nine { format!("{SITE}/sudoku.htm?bd={code}") } else { code }
}

/// None unless one of the site's solvers for variants takes the puzzle.
pub fn write_variant(reading: &Reading) -> Option<String> {
    let rules = Some(&reading.rules).filter(|rules| rules.size() == Size::Nine)?;
    let Extras { regions, diagonals, cages } = rules.extras();
    let (page, kind, labels) = match rules.variants().iter().exactly_one().ok()? {
        Variant::X if *diagonals == Diagonal::BOTH => ("SudokuX", Kind::X, CellMap::default()),
        Variant::Jigsaw if regions.iter().all(|region| region.is_connected()) => {
            ("jigsaw", Kind::JIGSAW, packed::region_labels(rules))
        }
        Variant::Killer if groups::are_complete(Size::Nine, cages) => {
            ("killersudoku", Kind::KILLER, packed::cage_labels(rules)?)
        }
        _ => return None,
    };
    Some(format!("{SITE}/{page}.aspx?bd={}", packed::write(kind, reading, &labels)))
}

fn unpack(code: &str) -> Option<Result<Board, ReadError>> {
    packed::versioned(code).or_else(|| packed::unversioned(code).map(Ok))
}

/// 81 digits, with zeros or dots for the blanks.
fn plain_digits(value: &str) -> Option<Board> {
    let run = value.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.').next()?;
    let (cells, rest) = run.split_at_checked(Size::Nine.area())?;
    // More dots may end a sentence, but then they are no blanks.
    let is_whole = rest.bytes().all(|symbol| symbol == b'.') && !(cells.contains('0') && cells.contains('.'));
    let content = |symbol: char| Content::given(symbol.to_digit(10).unwrap_or(0) as u8);
    is_whole.then(|| Board::classic(cells.chars().map(content).collect()))
}

/// 81 colours, a comma, and 81 sums of two digits.
fn plain_killer(value: &str) -> Option<Board> {
    let size = Size::Nine;
    let (colours, rest) = value.split_once(',').filter(|(colours, _)| colours.len() == size.area())?;
    let sums = codes(rest).next().filter(|sums| sums.len() == 2 * size.area())?;
    let sums = packed::numbers(sums, 2, 10)?.into_iter().map(|sum| sum as u8).collect_vec();
    let cages = groups::by_label(size, packed::numbers(colours, 1, 36)?).into_iter().flat_map(Cells::pieces);
    let extras = Extras { cages: groups::cages(size, cages, &sums)?, ..Extras::default() };
    Some(Board { size, contents: vec![Content::EMPTY; size.area()], extras })
}

fn regions(link: &str, size: Size) -> Result<Vec<Cells>, ReadError> {
    let parameter = |name| link.split_once(name).and_then(|(_, value)| codes(value).next());
    match (parameter("shape="), parameter("jigmap=")) {
        (None | Some(OWN_SHAPE), Some(map)) if map.len() == size.area() => {
            Ok(groups::by_label(size, map.bytes()))
        }
        (Some(OWN_SHAPE), _) | (None, Some(_)) => Err(ReadError::DamagedVariant),
        _ => Err(ReadError::NumberedShape),
    }
}
