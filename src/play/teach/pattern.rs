//! Why a pattern removes what it does, in words that a beginner follows.

use itertools::Itertools;

use crate::play::words::{all_of, any_of};
use crate::sudoku::{Candidate, Cells, Chain, Demand, Digit, Digits, Forcing, House, Pattern, Rectangle};

pub fn reason(pattern: &Pattern) -> String {
    match *pattern {
        Pattern::Intersection { digit, cells, base, cover } => format!(
            "in {base}, {digit} fits only in {}. Whichever it is, that is also the {digit} of {cover}.",
            any_of(cells.iter())
        ),
        Pattern::NakedSubset { house, cells, digits } => format!(
            "{} can hold only {}, so between them they use up those digits for {house}.",
            all_of(cells.iter()),
            all_of(digits.iter())
        ),
        Pattern::HiddenSubset { house, cells, digits } => format!(
            "in {house}, {} fit only in {}, which leaves those cells no room for anything else.",
            all_of(digits.iter()),
            all_of(cells.iter())
        ),
        Pattern::Fish { digit, ref bases, ref covers, fins, .. } => fish(digit, bases, covers, fins),
        Pattern::TwoLines { digit, lines: [one, other], cells: [a, b, c, d] } => format!(
            "{one} has its {digit} in {a} or {b}, and {other} in {c} or {d}. {b} and {c} see each other and \
             can't both be {digit}, so {a} or {d} is."
        ),
        Pattern::EmptyRectangle { digit, house, entry, exit, line, near, far, .. } => format!(
            "in {house}, {digit} fits only in {entry} or {exit}. The {digit} of {line} is either at {far}, or at \
             {near}, which makes {house} put its own in {exit}."
        ),
        Pattern::Wing { digit, pivot, pivot_digits, pincers: [(one, ones), (other, others)] } => {
            let holders = [pivot].into_iter().filter(|_| pivot_digits.contains(digit)).chain([one, other]);
            format!(
                "{pivot} is {}. If it is {ones}, {one} is {digit}; if it is {others}, {other} is {digit}. \
                 Whichever it is, {} is {digit}.",
                any_of(pivot_digits.iter()),
                any_of(holders)
            )
        }
        Pattern::WWing { digit, linking, ends: [one, other], house, link: [a, b] } => format!(
            "{one} and {other} are each {digit} or {linking}. If both were {linking}, they would rule out {a} \
             and {b}, the only places for {linking} in {house}. At least one of them is {digit}."
        ),
        Pattern::UniqueRectangle { corners, digits, kind } => rectangle(corners, digits, kind),
        Pattern::Bug(Candidate { cell, digit }) => format!(
            "without the {digit} in {cell}, every empty cell would have two candidates, and every candidate two \
             places in each row, column and box. Such a grid never has exactly one solution, so {cell} is {digit}."
        ),
        Pattern::Chain(ref links) => chain(links),
        Pattern::Forcing(ref chain) => forcing(chain),
    }
}

/// How the cells that lose a digit stand to the pattern, where that is not plain already.
pub fn sight(pattern: &Pattern, removals: usize) -> String {
    let seen = match pattern {
        Pattern::Fish { fins, .. } if !fins.is_empty() => "the fin",
        Pattern::Wing { pivot_digits, .. } if pivot_digits.len() == 3 => "all three",
        Pattern::Chain(chain) if chain.links[0].off.digit != chain.links[chain.links.len() - 1].on.digit => {
            return ", which either of those rules out".to_owned();
        }
        Pattern::Chain(chain) if chain.links[0].off == chain.links[chain.links.len() - 1].on => {
            return String::new();
        }
        Pattern::TwoLines { .. }
        | Pattern::Wing { .. }
        | Pattern::WWing { .. }
        | Pattern::Chain(_)
        | Pattern::UniqueRectangle { kind: Rectangle::SharedExtra { .. }, .. } => "both",
        _ => return String::new(),
    };
    format!(", which {} {seen}", if removals == 1 { "sees" } else { "see" })
}

fn kind_of(lines: &[House]) -> &'static str {
    if matches!(lines, [House::Row(_), ..]) { "rows" } else { "columns" }
}

fn fish(digit: Digit, bases: &[House], covers: &[House], fins: Cells) -> String {
    let named = |lines| format!("{} {}", kind_of(lines), all_of(lines.iter().map(|line| line.number())));
    let confined = format!("in {}, {digit} fits only in {}", named(bases), named(covers));
    let taken = format!("these {} take every {digit} of those {}", kind_of(bases), kind_of(covers));
    if fins.is_empty() {
        return format!("{confined}. Between them, {taken}.");
    }
    format!(
        "{confined}, or in the fin at {}. Either the fin has the {digit}, or {taken}.",
        all_of(fins.iter())
    )
}

fn rectangle(corners: Cells, digits: Digits, kind: Rectangle) -> String {
    let way_out = match kind {
        Rectangle::OneCorner(cell) => format!("Only {cell} can be something else, so it is."),
        Rectangle::SharedExtra { roof: [one, other], digit } => {
            format!("The only way out is that {one} or {other} is {digit}.")
        }
        Rectangle::Locked { roof: [one, other], house, digit } => {
            format!("One of {one} and {other} is the {digit} of {house}, so neither can be the other digit.")
        }
    };
    format!(
        "if {} held only {}, the two could be swapped, and the puzzle would have two solutions. {way_out}",
        all_of(corners.iter()),
        all_of(digits.iter())
    )
}

fn chain(chain: &Chain) -> String {
    let (first, last) = (chain.links[0].off, chain.links[chain.links.len() - 1].on);
    let consequences = chain.links.iter().zip(0..).map(|(link, index)| {
        let Candidate { cell, digit } = link.off;
        let supposed = if index == 0 {
            format!("if {cell} is not {digit},")
        } else {
            format!("Then {cell} is not {digit}, so")
        };
        match link.demand {
            Demand::Cell(_) => format!("{supposed} it is {}.", link.on.digit),
            Demand::House(house, _) => format!("{supposed} {house} has its {digit} in {}.", link.on.cell),
        }
    });
    let ends = match first == last {
        true => format!("That can't be, so {} is {}.", first.cell, first.digit),
        false => format!(
            "One way or the other, {} is {} or {} is {}.",
            first.cell, first.digit, last.cell, last.digit
        ),
    };
    format!("{} {ends}", consequences.format(" "))
}

fn forcing(Forcing { assumed, forced, unmet }: &Forcing) -> String {
    /// A longer chain would not fit in a message with a reason for each digit.
    const MOST_REASONS: usize = 30;
    let consequences = forced.iter().map(|&(place, demand)| match demand {
        _ if forced.len() > MOST_REASONS => place.to_string(),
        Demand::Cell(_) => format!("{place} (its last candidate)"),
        Demand::House(house, _) => format!("{place} (the last place in {house})"),
    });
    let path =
        if forced.is_empty() { String::new() } else { format!(" That forces {}.", all_of(consequences)) };
    let contradiction = match *unmet {
        Demand::Cell(cell) => format!("{cell} has no candidate left"),
        Demand::House(house, digit) => format!("{house} has no place for {digit}"),
    };
    format!("suppose that {} is {}.{path} But then {contradiction}.", assumed.cell, assumed.digit)
}
