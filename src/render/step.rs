//! How a hint and its steps are marked on a board.

use itertools::Itertools;

use super::{Arrow, Ink, Mark, Markup, Picture};
use crate::sudoku::{
    Blockers, Candidate, Candidates, Cell, Cells, Demand, Digit, Digits, Forcing, Hint, Page, Pattern,
    Single, Step,
};

impl Markup {
    /// What goes on the board along with a hint's digit: its last step, and the one before if there is only one.
    pub fn of_hint(hint: &Hint) -> Self {
        let [only] = hint.groundwork.as_slice() else { return of_conclusion(hint) };
        let Self { marks, arrows, .. } = of_step(only);
        Self { marks, arrows, ..of_conclusion(hint) }
    }

    pub fn shading(shaded: Cells) -> Self {
        Self { shaded, ..Self::default() }
    }
}

impl Picture {
    /// One step of a hint, on the candidates as they stand before it.
    pub fn of_step(hint: &Hint, page: &Page, givens: Cells) -> Self {
        let mut candidates = page.candidates();
        let Step::Remove(_, pattern) = &page.step else {
            page.step.apply(&mut candidates);
            let focus = hint.place.cell.into();
            let picture = Self::new(candidates.grid(), givens).inked(focus, Ink::Hint);
            return Self { focus, markup: of_conclusion(hint), ..picture };
        };
        // A pattern on one digit is easier to see with the others left out.
        let shown = pattern.sole_digit().map_or(candidates.size().digits(), Into::into);
        let picture = Self::new(candidates.grid(), givens).noted(|cell| candidates.at(cell) & shown);
        let focus =
            if let Pattern::Forcing(forcing) = pattern { forcing.assumed.cell.into() } else { Cells::NONE };
        Self { focus, markup: of_step(page), ..picture }
    }
}

/// The last step, with the earlier removals that it relies on struck out.
fn of_conclusion(hint: &Hint) -> Markup {
    let page = &hint.conclusion;
    let gone = hint.groundwork.iter().flat_map(|page| page.step.removals());
    let decisive = gone.filter(|&&gone| page.step.needs_gone(gone, page.candidates().rules()));
    Markup { marks: decisive.map(|&gone| (gone, Mark::Removed)).collect(), ..of_step(page) }
}

fn of_step(page: &Page) -> Markup {
    let candidates = &page.candidates();
    match page.step {
        Step::Place(place, why) => {
            let shaded = match why {
                Single::FullHouse(house) | Single::Hidden(house) => candidates.rules().cells_of(house),
                Single::Naked => candidates.rules().peers(place.cell),
                Single::Search => Cells::NONE,
            };
            Markup { blockers: Blockers::of(place, why, candidates).cells, ..Markup::shading(shaded) }
        }
        Step::Remove(ref removals, ref pattern) => {
            let mut markup = of_pattern(pattern, candidates);
            markup.marks.extend(removals.iter().map(|&gone| (gone, Mark::Removed)));
            markup
        }
    }
}

fn of_pattern(pattern: &Pattern, candidates: &Candidates) -> Markup {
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
    match *pattern {
        Pattern::Intersection { digit, cells, base, .. } => plain(rules.cells_of(base), cells, digit.into()),
        Pattern::NakedSubset { house, cells, digits } | Pattern::HiddenSubset { house, cells, digits } => {
            plain(rules.cells_of(house), cells, digits)
        }
        Pattern::Fish { digit, ref bases, cells, fins, .. } => {
            with_others(plain(rules.cells_of_all(bases), cells, digit.into()), fins, digit.into())
        }
        Pattern::TwoLines { digit, lines, cells } => Markup {
            shaded: rules.cells_of_all(&lines),
            ..alternating(&cells.map(|cell| Candidate::new(cell, digit)))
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
                ..alternating(&path.map(|(cell, digit)| Candidate::new(cell, digit)))
            }
        }
        Pattern::UniqueRectangle { corners, digits, .. } => plain(corners, corners, digits),
        Pattern::Bug(place) => plain(place.cell.into(), place.cell.into(), place.digit.into()),
        Pattern::Chain(ref chain) => {
            let path = chain.candidates();
            Markup { shaded: chain.ends().iter().map(|end| end.cell).collect(), ..alternating(&path) }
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
    let rules = candidates.rules();
    let cause = |options: &[Candidate], earlier: &mut dyn Iterator<Item = Candidate>| {
        earlier.filter(|placed| options.iter().any(|&option| placed.excludes(option, rules))).last()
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
        Demand::House(house, _) => rules.cells_of(house),
    };
    Markup { shaded, marks: marks.collect(), arrows, ..Markup::default() }
}
