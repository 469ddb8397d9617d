//! How each pattern is marked, apart from what it removes.

use std::ops::Range;

use super::{Arrow, Mark, Markup, chain};
use crate::sudoku::{
    Caged, Candidate, Candidates, Cell, Cells, Colouring, Digit, Digits, Leftovers, Node, Pattern, Rectangle,
    WayOut,
};

/// Of a chain, only the stretch is marked.
pub fn markup(pattern: &Pattern, stretch: Range<usize>, candidates: &Candidates) -> Markup {
    let rules = candidates.rules();
    let marked = |cells: Cells, digits: Digits, mark| {
        candidates.among(cells, digits).into_iter().map(move |one| (one, mark))
    };
    let plain = |shaded, cells, digits| Markup {
        shaded,
        marks: marked(cells, digits, Mark::Pattern).collect(),
        ..Markup::default()
    };
    let with_others = |mut markup: Markup, cells, digits| {
        markup.marks.extend(marked(cells, digits, Mark::Other));
        markup
    };
    let node = |cell, digit| Node::from(Candidate::new(cell, digit));
    match *pattern {
        Pattern::Intersection { digit, cells, base, .. } => plain(rules.cells_of(base), cells, digit.into()),
        Pattern::Crossover { digit, house, cells } => plain(rules.cells_of(house), cells, digit.into()),
        Pattern::DoublePointing { digit, bases, .. } => {
            plain(rules.cells_of_all(&bases), rules.cells_of_all(&bases), digit.into())
        }
        Pattern::Leftovers(Leftovers { area, known, other, held }) => {
            let sets = vec![('A', known), ('B', other)];
            match held {
                Some(digit) => {
                    let blockers = known & candidates.grid().cells_with(digit);
                    Markup { sets, blockers, ..plain(area.cells, other, digit.into()) }
                }
                None => Markup { sets, ..plain(area.cells, known | other, rules.digits()) },
            }
        }
        Pattern::Cage(cage, Caged::Required(digit)) => plain(cage.cells, cage.cells, digit.into()),
        Pattern::Cage(cage, Caged::Confined(house, digit)) => {
            plain(cage.cells | rules.cells_of(house), rules.cells_of(house), digit.into())
        }
        Pattern::Cage(cage, Caged::Clash(other)) => with_others(
            plain(cage.cells | other.cells, cage.cells, rules.digits()),
            other.cells,
            rules.digits(),
        ),
        Pattern::Cage(cage, Caged::Sole(_) | Caged::Combinations) => {
            plain(cage.cells, cage.cells, rules.digits())
        }
        Pattern::Balance(balance) => plain(balance.area.cells, balance.cells(), rules.digits()),
        Pattern::NakedSubset { cells, digits, .. } => {
            plain(rules.houses_with(cells).map(|house| rules.cells_of(house)).collect(), cells, digits)
        }
        Pattern::HiddenSubset { house, cells, digits } => plain(rules.cells_of(house), cells, digits),
        Pattern::Fish { digit, ref bases, cells, fins, .. } => {
            with_others(plain(rules.cells_of_all(bases), cells, digit.into()), fins, digit.into())
        }
        Pattern::TwoLines { digit, lines, cells } => Markup {
            shaded: rules.cells_of_all(&lines),
            ..chain::alternating(&cells.map(|cell| node(cell, digit)))
        },
        Pattern::EmptyRectangle { digit, house, cells, line, near, far, .. } => {
            let [from, to] = [far, near].map(|cell| Candidate::new(cell, digit));
            let arrows = vec![Arrow { from, to, is_strong: true }];
            Markup { arrows, ..plain(rules.cells_of_all(&[house, line]), cells | near | far, digit.into()) }
        }
        Pattern::Wing { digit, pivot, pivot_digits, pincers } => {
            let cells = Cells::from(pivot) | pincers[0].0 | pincers[1].0;
            let arrow = |(cell, digit): (Cell, Digit)| Arrow {
                from: Candidate::new(pivot, digit),
                to: Candidate::new(cell, digit),
                is_strong: false,
            };
            Markup {
                arrows: pincers.map(arrow).into(),
                ..with_others(plain(cells, cells, digit.into()), cells, pivot_digits - digit)
            }
        }
        Pattern::WWing { digit, linking, ends: [one, other], house, link: [a, b] } => {
            let path =
                [(one, digit), (one, linking), (a, linking), (b, linking), (other, linking), (other, digit)];
            Markup {
                shaded: rules.cells_of(house) | one | other,
                ..chain::alternating(&path.map(|(cell, digit)| node(cell, digit)))
            }
        }
        Pattern::Rectangle(Rectangle { corners, digits, roof, way_out }) => {
            let shape = |shaded| plain(corners | shaded, corners, digits);
            match way_out {
                WayOut::OneCorner => shape(Cells::NONE),
                WayOut::SharedExtra(digit) => with_others(shape(Cells::NONE), roof, digit.into()),
                WayOut::Subset { extras, cells, digits, .. } => {
                    with_others(with_others(shape(cells), roof, extras), cells, digits)
                }
                WayOut::Locked(house, _) => shape(rules.cells_of(house)),
                WayOut::Diagonal(lines, _) | WayOut::Hidden { lines, .. } => {
                    shape(rules.cells_of_all(&lines))
                }
            }
        }
        Pattern::Bug(place) => plain(place.cell.into(), place.cell.into(), place.digit.into()),
        Pattern::Colouring(Colouring { digit, colours: [ones, others], ref pairs, clash }) => {
            let arrow = |&(_, cells): &(_, [Cell; 2])| {
                let [to, from] = cells.map(|cell| Candidate::new(cell, digit));
                Arrow { from, to, is_strong: true }
            };
            let shaded = clash.map_or(ones | others, Cells::from_iter);
            Markup {
                arrows: pairs.iter().map(arrow).collect(),
                ..with_others(plain(shaded, ones, digit.into()), others, digit.into())
            }
        }
        Pattern::SueDeCoq { core, digits, arms: [line, other] } => {
            let cells = core | line.cells | other.cells;
            with_others(plain(cells, cells, digits), cells, other.digits)
        }
        Pattern::Blossom { stem, ref petals, .. } => chain::blossom(stem, petals),
        Pattern::Chain(ref links) if links.pair().is_some() => chain::markup(links, 0..links.links.len()),
        Pattern::Chain(ref links) => chain::markup(links, stretch),
        Pattern::Forcing(ref forcing) => chain::forcing(forcing, stretch, candidates),
    }
}
