//! Short patterns on one digit: two houses, at least one of which has it at its far end.

use itertools::Itertools;

use super::{Pattern, Step};
use crate::sudoku::{Candidates, Cell, Digit, House};

/// A line with two places for the digit, taken from its far end to its near one.
#[derive(Clone, Copy)]
struct Span {
    line: House,
    far: Cell,
    near: Cell,
}

fn spans(candidates: &Candidates, digit: Digit) -> Vec<Span> {
    let pairs = candidates.rules().lines().filter_map(|line| Some((line, candidates.pair(line, digit)?)));
    pairs
        .flat_map(|(line, [a, b])| [Span { line, far: a, near: b }, Span { line, far: b, near: a }])
        .collect()
}

/// Two parallel lines, with near ends in one line across.
pub fn skyscraper(candidates: &Candidates) -> impl Iterator<Item = Step> {
    joined_spans(candidates, |one, other| match (one.line, other.line) {
        (House::Row(_), House::Row(_)) => one.near.column() == other.near.column(),
        (House::Column(_), House::Column(_)) => one.near.row() == other.near.row(),
        _ => false,
    })
}

/// A row and a column, with near ends in one box.
pub fn kite(candidates: &Candidates) -> impl Iterator<Item = Step> {
    let rules = candidates.rules();
    joined_spans(candidates, |one, other| {
        matches!((one.line, other.line), (House::Row(_), House::Column(_)))
            && rules.box_of(one.near) == rules.box_of(other.near)
    })
}

fn joined_spans(
    candidates: &Candidates,
    are_joined: impl Fn(Span, Span) -> bool + Copy,
) -> impl Iterator<Item = Step> {
    candidates.size().digits().iter().flat_map(move |digit| {
        let pairs = spans(candidates, digit).into_iter().tuple_combinations();
        pairs.filter(move |&(one, other)| are_joined(one, other)).filter_map(move |(one, other)| {
            let cells = [one.far, one.near, other.near, other.far];
            let pattern = Pattern::TwoLines { digit, lines: [one.line, other.line], cells };
            Step::of(pattern, candidates).filter(|_| cells.iter().all_unique())
        })
    })
}

/// A box whose places lie in one row and one column, one of which meets the near end of a line.
pub fn empty_rectangle(candidates: &Candidates) -> impl Iterator<Item = Step> {
    let rules = candidates.rules();
    rules.digits().iter().flat_map(move |digit| {
        itertools::iproduct!(spans(candidates, digit), rules.boxes()).filter_map(
            move |(Span { line, far, near }, house)| {
                let cells = candidates.within(house, digit);
                // 0 picks a cell's row, and 1 its column.
                let (along, across) = if matches!(line, House::Row(_)) { (0, 1) } else { (1, 0) };
                let entry = House::lines_of(near)[across];
                let rest = cells - rules.cells_of(entry);
                let exit = House::lines_of(rest.first()?)[along];
                let is_apart = (rules.cells_of(line) & rules.cells_of(house)).is_empty();
                if !is_apart || rest == cells || !rest.is_within(rules.cells_of(exit)) {
                    return None;
                }
                let pattern = Pattern::EmptyRectangle { digit, house, cells, entry, exit, line, near, far };
                Step::of(pattern, candidates)
            },
        )
    })
}
