//! Fish: some lines whose places for a digit all lie in as many lines across them.
//!
//! A finned fish has a few more places, all in one box. Either a fin is true or the fish is, so what
//! both would remove can go.

use itertools::Itertools;

use super::choose::tight_groups;
use super::{Pattern, Step};
use crate::sudoku::{Candidates, Cell, Cells, Digit, House};

/// Lines are numbered by bit.
type Lines = u16;

/// One digit's places, seen along rows or along columns.
struct View<'a> {
    candidates: &'a Candidates<'a>,
    digit: Digit,
    base: fn(u8) -> House,
    cover: fn(u8) -> House,
    cover_of: fn(Cell) -> usize,
}

fn views<'a>(candidates: &'a Candidates<'a>) -> impl Iterator<Item = View<'a>> {
    candidates.size().digits().iter().flat_map(move |digit| {
        [
            View { candidates, digit, base: House::Row, cover: House::Column, cover_of: Cell::column },
            View { candidates, digit, base: House::Column, cover: House::Row, cover_of: Cell::row },
        ]
    })
}

pub fn plain(candidates: &Candidates, count: usize) -> Option<Step> {
    views(candidates).find_map(|view| view.fish(count, Cells::NONE))
}

pub fn finned(candidates: &Candidates, count: usize) -> Option<Step> {
    let rules = candidates.rules();
    views(candidates).find_map(|view| {
        let boxes = rules.boxes().map(|house| candidates.within(house, view.digit));
        // The box must hold a fin and something to remove.
        boxes.filter(|places| places.len() > 1).find_map(|places| view.fish(count, places))
    })
}

impl View<'_> {
    /// A fish whose fins, if any, are among `finnable`.
    fn fish(&self, count: usize, finnable: Cells) -> Option<Step> {
        let (rules, digit) = (self.candidates.rules(), self.digit);
        let places = self.candidates.cells(digit);
        let crossed =
            |cells: Cells| cells.iter().fold(0, |lines: Lines, cell| lines | 1 << (self.cover_of)(cell));
        let houses = |lines: Lines, house: fn(u8) -> House| {
            (0..9).filter(|n| lines >> n & 1 == 1).map(house).collect_vec()
        };
        let members = (0..rules.size().side() as u8).map(|line| {
            ((1 << line) as Lines, crossed((places & rules.cells_of((self.base)(line))) - finnable))
        });
        let groups = tight_groups(members, count, |covers| covers.count_ones() as usize <= count);
        groups.into_iter().filter(|&(_, covers)| covers.count_ones() as usize == count).find_map(
            |(bases, covers)| {
                let (bases, covers) = (houses(bases, self.base), houses(covers, self.cover));
                let (in_bases, in_covers) =
                    (places & rules.cells_of_all(&bases), places & rules.cells_of_all(&covers));
                let (cells, fins) = (in_bases & in_covers, in_bases - in_covers);
                let targets = (in_covers - in_bases) & rules.common_peers(fins.iter());
                Step::removing(
                    self.candidates.among(targets, digit),
                    Pattern::Fish { digit, bases, covers, cells, fins },
                )
            },
        )
    }
}
