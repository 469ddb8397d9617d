//! How a hint and its steps are marked on a board.

use std::ops::Range;

use super::{Ink, Mark, Markup, Picture, pattern};
use crate::sudoku::{Blockers, Candidates, Cells, Deduction, Hint, Page, Pattern, Single, Step};

impl Markup {
    /// What goes on the board along with a hint: its last step, and the one before if there is only one.
    pub fn of_hint(hint: &Hint) -> Self {
        let in_brief = |deduction: &Deduction| of_step(deduction, deduction.brief());
        let [only] = hint.groundwork.as_slice() else { return in_brief(&hint.conclusion) };
        let Self { marks, arrows, sets, .. } = in_brief(only);
        Self { marks, arrows, sets, ..in_brief(&hint.conclusion) }
    }

    pub fn shading(shaded: Cells) -> Self {
        Self { shaded, ..Self::default() }
    }
}

impl Picture {
    /// One page of a hint, on the candidates as they stand before its step.
    pub fn of_page(Page { deduction, stretch }: &Page, givens: Cells) -> Self {
        let mut candidates = deduction.candidates();
        let markup = of_step(deduction, stretch.clone());
        match deduction.step {
            Step::Place(place, _) => {
                candidates.place(place);
                let focus = place.cell.into();
                Self {
                    focus,
                    markup,
                    ..Self::new(deduction.rules(), candidates.grid(), givens).inked(focus, Ink::Hint)
                }
            }
            Step::Remove(_, ref pattern) => {
                // A pattern on one digit is easier to see with the others left out.
                let shown = pattern.sole_digit().map_or(candidates.size().digits(), Into::into);
                let focus = match *pattern {
                    Pattern::Forcing(ref forcing) => forcing.assumed.cell.into(),
                    Pattern::Blossom { stem, .. } => stem.into(),
                    _ => Cells::NONE,
                };
                Self {
                    focus,
                    markup,
                    ..Self::new(deduction.rules(), candidates.grid(), givens)
                        .noted(|cell| candidates.at(cell) & shown)
                }
            }
        }
    }
}

fn of_step(deduction: &Deduction, stretch: Range<usize>) -> Markup {
    let candidates = &deduction.candidates();
    let rules = candidates.rules();
    match deduction.step {
        Step::Place(place, why) => {
            let shaded = match why {
                Single::FullHouse(house) | Single::Hidden(house) => rules.cells_of(house),
                Single::LastInCage(cage) => cage.cells,
                Single::RuleOf45(balance) => balance.area.cells,
                Single::Naked => rules.peers(place.cell),
                Single::Search => Cells::NONE,
            };
            // The earlier removals that it relies on are struck out.
            let plain = Candidates::new(rules, candidates.grid()).all().into_iter();
            let decisive =
                plain.filter(|&gone| !candidates.allows(gone) && deduction.step.needs_gone(gone, rules));
            Markup {
                blockers: Blockers::of(place, why, candidates).cells,
                marks: decisive.map(|gone| (gone, Mark::Removed)).collect(),
                ..Markup::shading(shaded)
            }
        }
        Step::Remove(ref removals, ref found) => {
            let is_last = stretch.end == deduction.whole().end;
            let mut markup = pattern::markup(found, stretch, candidates);
            markup.marks.extend(removals.iter().filter(|_| is_last).map(|&gone| (gone, Mark::Removed)));
            markup
        }
    }
}
