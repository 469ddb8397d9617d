//! SudokuWiki's codes that hold entries and candidates, and in their newer version the rules.

use itertools::Itertools;

use super::Board;
use crate::import::programs::content::Content;
use crate::import::programs::groups;
use crate::import::{ReadError, Reading};
use crate::sudoku::{Cell, CellMap, Cells, Diagonal, Digit, Digits, Extras, Rules, Size};

/// A cell's content is its given, or this plus its entry, or twice this plus the mask of its notes.
const ENTRY: u32 = 9;
/// A cell's number holds these, lowest first, as far as its kind has them.
const CONTENT_BITS: u32 = 10;
const SUM_BITS: u32 = 6;
const COLOUR_BITS: u32 = 3;
const REGION_BITS: u32 = 4;

/// The letter with which a code begins, and what follows from it.
#[derive(Clone, Copy)]
pub struct Kind(char);

impl Kind {
    pub const CLASSIC: Self = Self('S');
    pub const X: Self = Self('X');
    pub const JIGSAW: Self = Self('J');
    pub const KILLER: Self = Self('L');
    const JIGSAW_KILLER: Self = Self('M');
    const ALL: [Self; 5] = [Self::CLASSIC, Self::X, Self::JIGSAW, Self::KILLER, Self::JIGSAW_KILLER];

    fn has_regions(self) -> bool {
        matches!(self.0, 'J' | 'M')
    }

    fn has_cages(self) -> bool {
        matches!(self.0, 'L' | 'M')
    }

    /// How many characters of base 36 a cell takes.
    fn width(self) -> usize {
        2 + usize::from(self.has_regions()) + 2 * usize::from(self.has_cages())
    }
}

/// A kind, a side and `B`, such as `S9B`, and then a number for each cell.
pub fn versioned(code: &str) -> Option<Result<Board, ReadError>> {
    let (head, cells) = code.split_at_checked(3)?;
    let [letter, side, 'B'] = head.to_ascii_uppercase().chars().collect_array()? else { return None };
    let kind = Kind::ALL.into_iter().find(|kind| kind.0 == letter)?;
    let size = Size::with_side(side.to_digit(10)? as usize).filter(|size| cells.len() >= size.area())?;
    let is_whole = cells.len() == kind.width() * size.area();
    // In small letters, the head may be the first cells of the older code.
    if !is_whole && head.contains(char::is_lowercase) {
        return None;
    }
    let damaged = if letter == 'S' { ReadError::DamagedCode } else { ReadError::DamagedVariant };
    Some(is_whole.then(|| board(kind, size, cells)).flatten().ok_or(damaged))
}

fn board(kind: Kind, size: Size, cells: &str) -> Option<Board> {
    let mut numbers = numbers(cells, kind.width(), 36)?;
    let mut take = |bits: u32| {
        let fields = numbers.iter().map(|number| number % (1 << bits)).collect_vec();
        numbers.iter_mut().for_each(|number| *number >>= bits);
        fields
    };
    let contents = take(CONTENT_BITS).into_iter().map(content).collect::<Option<_>>()?;
    let mut extras = Extras::default();
    if kind.0 == Kind::X.0 {
        extras.diagonals = Diagonal::BOTH.into();
    }
    if kind.has_cages() {
        let sums = take(SUM_BITS).into_iter().map(|sum| sum as u8).collect_vec();
        let cages = groups::by_label(size, take(COLOUR_BITS)).into_iter().flat_map(Cells::pieces);
        extras.cages = groups::cages(size, cages, &sums)?;
    }
    if kind.has_regions() {
        // Regions that lie apart may share a number.
        let regions = |cells: Cells| match cells.len() > size.side() {
            true => cells.pieces().collect(),
            false => vec![cells],
        };
        extras.regions = groups::by_label(size, take(REGION_BITS)).into_iter().flat_map(regions).collect();
    }
    numbers.iter().all(|&left| left == 0).then_some(Board { size, contents, extras })
}

fn content(number: u32) -> Option<Content> {
    match number {
        0..=9 => Some(Content::given(number as u8)),
        10..=18 => Digit::new((number - ENTRY) as u8).map(Content::Entry),
        _ => Digits::from_mask((number - 2 * ENTRY) as u16).map(Content::Notes),
    }
}

/// Two characters of base 32 a cell: twice the mask, plus 1 for a given. Any other lone digit is an entry.
pub fn unversioned(code: &str) -> Option<Board> {
    if code.len() != 2 * Size::Nine.area() || code.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let content = |number: u32| {
        let digits = Digits::from_mask(number as u16 / 2)?;
        match (digits.sole(), number % 2) {
            (digit, 1) => digit.map(Content::Given),
            (digit, _) => Some(digit.map_or(Content::Notes(digits), Content::Entry)),
        }
    };
    Some(Board::classic(numbers(code, 2, 32)?.into_iter().map(content).collect::<Option<_>>()?))
}

pub fn numbers(code: &str, width: usize, base: u32) -> Option<Vec<u32>> {
    let number = |places| u32::from_str_radix(str::from_utf8(places).ok()?, base).ok();
    code.as_bytes().chunks(width).map(number).collect()
}

/// `labels` are the bits above each cell's content.
pub fn write(kind: Kind, reading: &Reading, labels: &CellMap<u32>) -> String {
    let (size, position) = (reading.grid.size(), reading.position());
    let content = |cell: Cell| match (reading.grid[cell], position[cell], reading.notes[cell]) {
        (Some(given), ..) => given.get().into(),
        (_, Some(entry), _) => ENTRY + u32::from(entry.get()),
        (.., Digits::NONE) => 0,
        (.., notes) => 2 * ENTRY + u32::from(notes.mask()),
    };
    let places = |cell| {
        let number = labels[cell] << CONTENT_BITS | content(cell);
        (0..kind.width() as u32)
            .rev()
            .filter_map(move |at| char::from_digit(number / 36_u32.pow(at) % 36, 36))
    };
    format!("{}{}B{}", kind.0, size.side(), String::from_iter(size.cells().iter().flat_map(places)))
}

pub fn region_labels(rules: &Rules) -> CellMap<u32> {
    let mut labels = CellMap::default();
    for (number, region) in (0..).zip(&rules.extras().regions) {
        region.iter().for_each(|cell| labels[cell] = number);
    }
    labels
}

/// Each cage takes the first colour that no neighbour has. None if the colours run out.
pub fn cage_labels(rules: &Rules) -> Option<CellMap<u32>> {
    let mut labels = CellMap::default();
    let mut coloured = [Cells::NONE; 1 << COLOUR_BITS];
    for cage in rules.cages() {
        let colour = coloured.iter().position(|&cells| (cells & cage.cells.neighbours()).is_empty())?;
        coloured[colour] = coloured[colour] | cage.cells;
        cage.cells.iter().for_each(|cell| labels[cell] = (colour as u32) << SUM_BITS);
        labels[cage.corner()] += u32::from(cage.sum?);
    }
    Some(labels)
}
