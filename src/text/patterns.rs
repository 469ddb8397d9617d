//! Why a pattern removes what it does, in words that a beginner follows.

use itertools::Itertools;

use super::{Text, say};
use crate::sudoku::{Candidate, Cells, Chain, Demand, Digit, Digits, Forcing, House, Pattern, Rectangle};

pub fn reason(pattern: &Pattern) -> Text {
    match *pattern {
        Pattern::Intersection { digit, cells, base, cover } => {
            say!("pattern-intersection", digit, base, cover, cells = Text::any_of(cells.iter()))
        }
        Pattern::NakedSubset { house, cells, digits } => say!("pattern-naked-subset", house, cells, digits),
        Pattern::HiddenSubset { house, cells, digits } => say!("pattern-hidden-subset", house, cells, digits),
        Pattern::Fish { digit, ref bases, ref covers, fins, .. } => fish(digit, bases, covers, fins),
        Pattern::TwoLines { digit, lines: [one, other], cells: [a, b, c, d] } => {
            say!("pattern-two-lines", digit, one, other, a, b, c, d)
        }
        Pattern::EmptyRectangle { digit, house, entry, exit, line, near, far, .. } => {
            say!("pattern-empty-rectangle", digit, house, entry, exit, line, near, far)
        }
        Pattern::Wing { digit, pivot, pivot_digits, pincers: [(one, ones), (other, others)] } => {
            let digits = Text::any_of(pivot_digits.iter());
            let holders =
                Text::any_of(pivot_digits.contains(digit).then_some(pivot).into_iter().chain([one, other]));
            say!("pattern-wing", digit, pivot, digits, one, ones, other, others, holders)
        }
        Pattern::WWing { digit, linking, ends: [one, other], house, link: [a, b] } => {
            say!("pattern-w-wing", digit, linking, one, other, house, a, b)
        }
        Pattern::UniqueRectangle { corners, digits, kind } => rectangle(corners, digits, kind),
        Pattern::Bug(Candidate { cell, digit }) => say!("pattern-bug", cell, digit),
        Pattern::Chain(ref links) => chain(links),
        Pattern::Forcing(ref chain) => forcing(chain),
    }
}

/// What goes, and how its cells stand to the pattern where that is not plain already.
pub fn conclusion(pattern: &Pattern, gone: &[Candidate]) -> Text {
    let removals = removals(gone);
    let count = gone.len();
    match pattern {
        Pattern::Fish { fins, .. } if !fins.is_empty() => say!("conclusion-sees-fin", removals, count),
        Pattern::Wing { pivot_digits, .. } if pivot_digits.len() == 3 => {
            say!("conclusion-sees-three", removals, count)
        }
        Pattern::Chain(chain) => match chain.ends() {
            [first, last] if first.digit != last.digit => say!("conclusion-ruled-out", removals),
            [first, last] if first == last => say!("conclusion", removals),
            _ => say!("conclusion-sees-both", removals, count),
        },
        Pattern::TwoLines { .. }
        | Pattern::Wing { .. }
        | Pattern::WWing { .. }
        | Pattern::UniqueRectangle { kind: Rectangle::SharedExtra { .. }, .. } => {
            say!("conclusion-sees-both", removals, count)
        }
        _ => say!("conclusion", removals),
    }
}

/// By cell if there is only one, and otherwise by digit.
fn removals(gone: &[Candidate]) -> Text {
    if let Ok(cell) = gone.iter().map(|one| one.cell).all_equal_value() {
        return say!("removals", digits = Text::all_of(gone.iter().map(|one| one.digit)), cells = cell);
    }
    let digits: Digits = gone.iter().map(|one| one.digit).collect();
    digits.iter().fold(Text::Empty, |removals, digit| {
        let cells = Text::all_of(gone.iter().filter(|one| one.digit == digit).map(|one| one.cell));
        match removals {
            Text::Empty => say!("removals", digits = digit, cells),
            _ => say!("removals-more", removals, digit, cells),
        }
    })
}

fn fish(digit: Digit, bases: &[House], covers: &[House], fins: Cells) -> Text {
    let lines = if matches!(bases, [House::Row(_), ..]) { "rows" } else { "columns" };
    let [bases, covers] =
        [bases, covers].map(|lines| Text::all_of(lines.iter().map(|line| usize::from(line.number()))));
    if fins.is_empty() {
        say!("pattern-fish", digit, lines, bases, covers)
    } else {
        say!("pattern-finned-fish", digit, lines, bases, covers, fins)
    }
}

fn rectangle(corners: Cells, digits: Digits, kind: Rectangle) -> Text {
    let way_out = match kind {
        Rectangle::OneCorner(cell) => say!("rectangle-one-corner", cell),
        Rectangle::SharedExtra { roof: [one, other], digit } => {
            say!("rectangle-shared-extra", one, other, digit)
        }
        Rectangle::Locked { roof: [one, other], house, digit } => {
            say!("rectangle-locked", one, other, house, digit)
        }
    };
    Text::sentences([say!("pattern-rectangle", corners, digits), way_out])
}

fn chain(chain: &Chain) -> Text {
    let links = chain.links.iter().zip(1_usize..).map(|(step, link)| {
        let Candidate { cell, digit } = step.off;
        match step.demand {
            Demand::Cell(_) => say!("chain-in-cell", link, cell, digit, other = step.on.digit),
            Demand::House(house, _) => say!("chain-in-house", link, cell, digit, house, other = step.on.cell),
        }
    });
    let [first @ Candidate { cell, digit }, last] = chain.ends();
    let ends = match first == last {
        true => say!("chain-contradiction", cell, digit),
        false => say!("chain-ends", cell, digit, last_cell = last.cell, last_digit = last.digit),
    };
    Text::sentences(links.chain([ends]))
}

fn forcing(Forcing { assumed, forced, unmet }: &Forcing) -> Text {
    /// A longer chain would not fit in a message with a reason for each digit.
    const MAX_REASONS: usize = 30;
    let placements = forced.iter().map(|&(placement, demand)| match demand {
        _ if forced.len() > MAX_REASONS => placement.into(),
        Demand::Cell(_) => say!("forced-in-cell", placement),
        Demand::House(house, _) => say!("forced-in-house", placement, house),
    });
    Text::sentences([
        say!("pattern-forcing", cell = assumed.cell, digit = assumed.digit),
        say!("forcing-path", placements = Text::all_of(placements)).only_if(!forced.is_empty()),
        match *unmet {
            Demand::Cell(cell) => say!("forcing-empty-cell", cell),
            Demand::House(house, digit) => say!("forcing-no-place", house, digit),
        },
    ])
}
