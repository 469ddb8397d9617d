//! Why a pattern removes what it does, in words that a beginner follows.

use std::ops::Range;

use itertools::Itertools;

use super::{Text, chains, say, sums};
use crate::sudoku::{
    Candidate, Candidates, Cell, Cells, Colouring, Digit, Digits, House, Leftovers, Link, Pattern, Rectangle,
    WayOut,
};

/// The reason, and then what is removed. Of a chain, only the stretch is told.
pub fn explanation(
    pattern: &Pattern,
    gone: &[Candidate],
    stretch: Range<usize>,
    candidates: &Candidates,
) -> Text {
    let plain = || conclusion(&[], gone);
    let seeing = |cells: Cells, digit| conclusion(&candidates.among(cells, digit), gone);
    let seeing_both = |ends: [Cell; 2], digit| seeing(ends.into_iter().collect(), Digits::from(digit));
    Text::sentences(match *pattern {
        Pattern::Intersection { digit, cells, base, cover } => {
            [say!("pattern-intersection", digit, base, cover, cells = Text::any_of(cells.iter())), plain()]
        }
        Pattern::Crossover { digit, house, cells } => [
            say!("pattern-crossover", digit, house, cells = Text::any_of(cells.iter())),
            seeing(cells, digit.into()),
        ],
        Pattern::DoublePointing { digit, bases, covers } => [
            say!(
                "pattern-double-pointing",
                digit,
                bases = Text::all_of(bases),
                covers = Text::all_of(covers)
            ),
            plain(),
        ],
        Pattern::Leftovers(found) => leftovers(found, gone, candidates),
        Pattern::Cage(cage, why) => sums::caged(cage, why, gone, candidates),
        Pattern::Balance(balance) => {
            [sums::balance(balance, candidates), say!("conclusion-balance", removals = removals(gone))]
        }
        Pattern::NakedSubset { cells, digits, .. } => {
            let houses = Text::all_of(candidates.rules().houses_with(cells));
            [say!("pattern-naked-subset", houses, cells, digits), plain()]
        }
        Pattern::HiddenSubset { house, cells, digits } => {
            [say!("pattern-hidden-subset", house, cells, digits), plain()]
        }
        Pattern::Fish { digit, ref bases, ref covers, fins, .. } => fish(digit, bases, covers, fins, gone),
        Pattern::TwoLines { digit, lines: [one, other], cells: [a, b, c, d] } => {
            [say!("pattern-two-lines", digit, one, other, a, b, c, d), seeing_both([a, d], digit)]
        }
        Pattern::EmptyRectangle { digit, house, entry, exit, line, near, far, .. } => [
            say!("pattern-empty-rectangle", digit, house, entry, exit, line, near, far),
            say!("conclusion-empty-rectangle", removals = removals(gone), exit, far),
        ],
        Pattern::Wing { digit, pivot, pivot_digits, pincers: [(one, ones), (other, others)] } => {
            let digits = Text::any_of(pivot_digits.iter());
            let holders = candidates.among([pivot, one, other].into_iter().collect(), digit);
            let claim = one_of(&holders);
            [
                say!("pattern-wing", digit, pivot, digits, one, ones, other, others, claim),
                conclusion(&holders, gone),
            ]
        }
        Pattern::WWing { digit, linking, ends: [one, other], house, link: [a, b] } => [
            say!("pattern-w-wing", digit, linking, one, other, house, a, b),
            seeing_both([one, other], digit),
        ],
        Pattern::Rectangle(shape @ Rectangle { roof, way_out: WayOut::SharedExtra(digit), .. }) => {
            [rectangle(shape), seeing(roof, digit.into())]
        }
        Pattern::Rectangle(shape) => [rectangle(shape), plain()],
        Pattern::Bug(Candidate { cell, digit }) => [say!("pattern-bug", cell, digit), plain()],
        Pattern::Colouring(ref found) => colouring(found, gone),
        Pattern::SueDeCoq { core, digits, arms: [line, other] } => {
            let cells = core | line.cells | other.cells;
            let [in_line, in_box] = [digits - other.digits, digits - line.digits];
            let [line, own_box] = [line.house, other.house];
            [
                say!(
                    "pattern-sue-de-coq",
                    cells,
                    count = cells.len(),
                    digits,
                    line,
                    in_line,
                    own_box,
                    in_box
                ),
                plain(),
            ]
        }
        Pattern::Blossom { stem, ref petals, .. } => blossom(stem, petals, gone),
        Pattern::Chain(ref chain) if let Some(digits) = chain.pair() => {
            let cells = Text::all_of(chain.links.iter().map(|link| link.on.cells));
            let [one, other] = chain.ends().map(|end| end.cells);
            let digits = Text::any_of(digits.iter());
            [
                say!("pattern-remote-pair", cells, digits, one, other),
                seeing(one | other, chain.links[0].off.digit.into()),
            ]
        }
        Pattern::Chain(ref chain) => return chains::chain(chain, stretch, candidates),
        Pattern::Forcing(ref forcing) => return chains::forcing(forcing, stretch),
    })
}

/// What is removed, and how it stands to the `holders`, of which one is true.
pub fn conclusion(holders: &[Candidate], gone: &[Candidate]) -> Text {
    let removals = removals(gone);
    if holders.len() < 2 {
        say!("conclusion", removals)
    } else if holders.iter().map(|holder| holder.digit).all_equal() {
        say!(
            "conclusion-sees",
            removals,
            count = cell_count(gone),
            holders = say!("all-of-them", count = holders.len())
        )
    } else {
        say!("conclusion-ruled-out", removals)
    }
}

/// By digit. Those that go from the same cells are named together.
pub fn removals(gone: &[Candidate]) -> Text {
    let in_same =
        |cells| Candidate::by_digit(gone).filter(move |&(_, others)| others == cells).map(|(digit, _)| digit);
    Candidate::by_digit(gone).map(|(_, cells)| cells).unique().fold(Text::Empty, |removals, cells| {
        let digits: Digits = in_same(cells).collect();
        match removals {
            Text::Empty => say!("removals", digits, cells),
            _ => say!("removals-more", removals, digits, cells),
        }
    })
}

/// That one of these candidates is true.
pub fn one_of(holders: &[Candidate]) -> Text {
    if let Ok(cell) = holders.iter().map(|one| one.cell).all_equal_value() {
        return say!("claim", cells = cell, digits = Text::any_of(holders.iter().map(|one| one.digit)));
    }
    let claims = Candidate::by_digit(holders)
        .map(|(digit, cells)| say!("claim", cells = Text::any_of(cells.iter()), digits = digit));
    claims.reduce(|one, other| say!("claim-or", one, other)).unwrap_or_default()
}

/// Introduces the sets of those of `links` that are `shown`.
pub fn sets(links: &[Link], shown: &[Link]) -> Text {
    let sets = shown.iter().filter_map(|link| link.letter(links).zip(link.set())).unique();
    let each = sets.map(|(letter, set)| {
        say!("set", letter = Text::literal(letter), cells = set.cells, digits = set.digits)
    });
    let each = each.collect_vec();
    match each.len() {
        0 => Text::Empty,
        count => say!("sets", count, sets = Text::Joined("; ", each)),
    }
}

pub fn capitalised(sentence: Text) -> Text {
    say!("capitalised", sentence)
}

fn cell_count(candidates: &[Candidate]) -> usize {
    candidates.iter().map(|one| one.cell).collect::<Cells>().len()
}

fn fish(digit: Digit, bases: &[House], covers: &[House], fins: Cells, gone: &[Candidate]) -> [Text; 2] {
    let lines = if matches!(bases, [House::Row(_), ..]) { "rows" } else { "columns" };
    let [bases, covers] =
        [bases, covers].map(|lines| Text::all_of(lines.iter().map(|line| usize::from(line.number()))));
    if fins.is_empty() {
        return [say!("pattern-fish", digit, lines, bases, covers), conclusion(&[], gone)];
    }
    [
        say!("pattern-finned-fish", digit, lines, bases, covers, fins),
        say!("conclusion-sees", removals = removals(gone), count = gone.len(), holders = say!("the-fin")),
    ]
}

fn leftovers(
    Leftovers { area, known, other, held }: Leftovers,
    gone: &[Candidate],
    candidates: &Candidates,
) -> [Text; 2] {
    let regions = Text::all_of(Leftovers::regions(area, candidates.rules()));
    let holders = candidates.among(other, Digits::from_iter(held));
    let reason = match held {
        Some(digit) => say!("leftovers-held", digit, claim = one_of(&holders)),
        None => say!(
            "leftovers-lacking",
            digits = Text::any_of(Candidate::by_digit(gone).map(|(digit, _)| digit))
        ),
    };
    [
        Text::sentences([say!("pattern-leftovers", lines = area, regions, known, other), reason]),
        conclusion(&holders, gone),
    ]
}

fn rectangle(Rectangle { corners, digits, roof, way_out }: Rectangle) -> Text {
    let either = Text::any_of(roof.iter());
    let way_out = match way_out {
        WayOut::OneCorner => say!("rectangle-one-corner", cell = roof),
        WayOut::SharedExtra(digit) => say!("rectangle-shared-extra", either, digit),
        WayOut::Subset { house, extras, cells, digits } => {
            say!("rectangle-subset", either, extras = Text::any_of(extras.iter()), cells, digits, house)
        }
        WayOut::Locked(house, digit) => say!("rectangle-locked", roof, house, digit, other = digits - digit),
        WayOut::Diagonal(lines, digit) => {
            say!("rectangle-diagonal", lines = Text::all_of(lines), digit, either, other = digits - digit)
        }
        WayOut::Hidden { corner, lines, digit } => {
            say!("rectangle-hidden", lines = Text::all_of(lines), digit, corner, other = digits - digit)
        }
    };
    Text::sentences([say!("pattern-rectangle", corners, digits), way_out])
}

fn colouring(
    &Colouring { digit, colours: [ones, others], ref pairs, clash }: &Colouring,
    gone: &[Candidate],
) -> [Text; 2] {
    let removals = removals(gone);
    let end = match clash {
        Some([one, other]) => say!("colouring-clash", one, other, removals),
        None => say!("conclusion-sees", removals, count = gone.len(), holders = say!("both-colours")),
    };
    let houses = Text::all_of(pairs.iter().map(|&(house, _)| house));
    [say!("pattern-colouring", digit, houses, ones, others), end]
}

fn blossom(stem: Cell, petals: &[Link], gone: &[Candidate]) -> [Text; 2] {
    let digits = Text::any_of(petals.iter().map(|petal| petal.off.digit));
    let cases = petals.iter().map(|petal| match petal.large_set() {
        Some(_) => say!("blossom-set", digit = petal.off.digit, result = chains::result(petal, petals)),
        None => say!("blossom-cell", digit = petal.off.digit, cell = petal.on.cells, other = petal.on.digit),
    });
    let holders = petals.iter().flat_map(|petal| petal.on.candidates()).sorted().dedup().collect_vec();
    let opening = [sets(petals, petals), say!("pattern-blossom", stem, digits)];
    let reason = opening.into_iter().chain(cases).chain([say!("blossom-ends", claim = one_of(&holders))]);
    [Text::sentences(reason), conclusion(&holders, gone)]
}
