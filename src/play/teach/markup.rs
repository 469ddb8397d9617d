//! What a step marks on the board.

use itertools::Itertools;

use super::single;
use crate::render::{Arrow, Mark, Markup};
use crate::sudoku::{
    Candidate, Candidates, Cell, Cells, Demand, Digit, Digits, Forcing, Page, Pattern, Single, Step,
};

pub fn of(page: &Page) -> Markup {
    let (candidates, step) = (&page.candidates(), &page.step);
    let size = candidates.size();
    match *step {
        Step::Place(place, why) => {
            let shaded = match why {
                Single::FullHouse(house) | Single::Hidden(house) => {
                    crate::sudoku::Rules::classic(size).cells_of(house)
                }
                Single::Naked => crate::sudoku::Rules::classic(size).peers(place.cell),
                Single::Search => Cells::NONE,
            };
            Markup { shaded, blockers: single::blockers(place, why, candidates.grid()), ..Markup::default() }
        }
        Step::Remove(ref removals, ref pattern) => {
            let mut markup = of_pattern(pattern, candidates);
            markup.marks.extend(removals.iter().map(|&gone| (gone, Mark::Removed)));
            markup
        }
    }
}

/// The one digit that a pattern is about, if it is about only one.
pub fn sole_digit(pattern: &Pattern) -> Option<Digit> {
    match *pattern {
        Pattern::Intersection { digit, .. }
        | Pattern::Fish { digit, .. }
        | Pattern::TwoLines { digit, .. }
        | Pattern::EmptyRectangle { digit, .. } => Some(digit),
        Pattern::Chain(ref chain) => {
            chain.candidates().iter().map(|link| link.digit).collect::<Digits>().sole()
        }
        _ => None,
    }
}

fn of_pattern(pattern: &Pattern, candidates: &Candidates) -> Markup {
    let size = candidates.size();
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
    match *pattern {
        Pattern::Intersection { digit, cells, base, .. } => {
            plain(crate::sudoku::Rules::classic(size).cells_of(base), cells, digit.into())
        }
        Pattern::NakedSubset { house, cells, digits } | Pattern::HiddenSubset { house, cells, digits } => {
            plain(crate::sudoku::Rules::classic(size).cells_of(house), cells, digits)
        }
        Pattern::Fish { digit, ref bases, cells, fins, .. } => with_others(
            plain(crate::sudoku::Rules::classic(size).cells_of_all(bases), cells, digit.into()),
            fins,
            digit.into(),
        ),
        Pattern::TwoLines { digit, lines, cells } => Markup {
            shaded: crate::sudoku::Rules::classic(size).cells_of_all(&lines),
            ..alternating(&cells.map(|cell| Candidate::new(cell, digit)))
        },
        Pattern::EmptyRectangle { digit, house, cells, line, near, far, .. } => {
            let [from, to] = [far, near].map(|cell| Candidate::new(cell, digit));
            let arrows = vec![Arrow { from, to, is_strong: true }];
            Markup {
                arrows,
                ..plain(
                    crate::sudoku::Rules::classic(size).cells_of_all(&[house, line]),
                    cells | near | far,
                    digit.into(),
                )
            }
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
                shaded: crate::sudoku::Rules::classic(size).cells_of(house) | one | other,
                ..alternating(&path.map(|(cell, digit)| Candidate::new(cell, digit)))
            }
        }
        Pattern::UniqueRectangle { corners, digits, .. } => plain(corners, corners, digits),
        Pattern::Bug(place) => plain(place.cell.into(), place.cell.into(), place.digit.into()),
        Pattern::Chain(ref chain) => {
            let path = chain.candidates();
            Markup { shaded: Cells::from(path[0].cell) | path[path.len() - 1].cell, ..alternating(&path) }
        }
        Pattern::Forcing(ref forcing) => of_forcing(forcing, candidates),
    }
}

/// A chain whose candidates are false and true by turns.
fn alternating(path: &[Candidate]) -> Markup {
    let arrows = path.iter().tuple_windows().zip([true, false].into_iter().cycle());
    Markup {
        marks: path.iter().copied().zip([Mark::Other, Mark::Pattern].into_iter().cycle()).collect(),
        arrows: arrows.map(|((&from, &to), is_strong)| Arrow { from, to, is_strong }).collect(),
        ..Markup::default()
    }
}

/// Each forced digit has an arrow from its latest cause. The options of the unmet demand are ringed.
fn of_forcing(forcing: &Forcing, candidates: &Candidates) -> Markup {
    let size = candidates.size();
    let cause = |options: &[Candidate], earlier: &mut dyn Iterator<Item = Candidate>| {
        earlier
            .filter(|placed| {
                options.iter().any(|&option| placed.excludes(option, crate::sudoku::Rules::classic(size)))
            })
            .last()
    };
    let mut arrows = Vec::new();
    for ((demand, mut earlier), &(to, _)) in forcing.stages().zip(&forcing.forced) {
        arrows.extend(cause(&candidates.options(demand), &mut earlier).map(|from| Arrow {
            from,
            to,
            is_strong: true,
        }));
    }
    let lost = candidates.options(forcing.unmet);
    for &to in &lost {
        arrows.extend(cause(&[to], &mut forcing.placements()).map(|from| Arrow {
            from,
            to,
            is_strong: false,
        }));
    }
    let marks = forcing
        .placements()
        .map(|one| (one, Mark::Pattern))
        .chain(lost.into_iter().map(|one| (one, Mark::Other)));
    let shaded = match forcing.unmet {
        Demand::Cell(cell) => cell.into(),
        Demand::House(house, _) => crate::sudoku::Rules::classic(size).cells_of(house),
    };
    Markup { shaded, marks: marks.collect(), arrows, ..Markup::default() }
}
