//! A step as a teacher shows it: in a sentence, and marked on the board.

mod markup;
mod nudge;
mod pattern;
mod single;
#[cfg(test)]
mod tests;

use itertools::Itertools;

pub use nudge::nudge;

use super::words::{all_of, capitalised, count};
use crate::render::{Ink, Mark, Markup, Picture};
use crate::sudoku::{Candidate, Cells, Hint, Page, Pattern, Step};

/// The technique's name, and then its reason in this grid's own cells and digits.
pub fn sentence(page: &Page) -> String {
    let reason = match &page.step {
        Step::Place(place, why) => single::reason(*place, *why, &page.candidates()),
        Step::Remove(removals, why) => format!(
            "{} So {}{}.",
            pattern::reason(why),
            ruled_out(removals),
            pattern::sight(why, removals.len())
        ),
    };
    format!("**{}:** {reason}", capitalised(page.step.technique().name()))
}

fn ruled_out(removals: &[Candidate]) -> String {
    if let Ok(cell) = removals.iter().map(|gone| gone.cell).all_equal_value() {
        return format!("{} can go from {cell}", all_of(removals.iter().map(|gone| gone.digit)));
    }
    let by_digit = removals.iter().sorted_by_key(|gone| gone.digit).chunk_by(|gone| gone.digit);
    let parts = by_digit.into_iter().zip(0..).map(|((digit, gone), index)| {
        format!(
            "{digit} {} {}",
            if index == 0 { "can go from" } else { "from" },
            all_of(gone.map(|gone| gone.cell))
        )
    });
    parts.collect_vec().join(", and ")
}

/// A whole hint. More than one removal is only named, and left to `Why?`.
pub fn summary(hint: &Hint) -> String {
    let groundwork = match hint.groundwork.as_slice() {
        [] => String::new(),
        [only] => sentence(only),
        pages => {
            let names = pages.iter().map(|page| page.step.technique().name()).unique();
            format!(
                "First, {} remove candidates ({}): Why? shows each.",
                count(pages.len(), "step", "steps"),
                all_of(names)
            )
        }
    };
    format!("{groundwork}\n{}", sentence(&hint.conclusion)).trim().to_owned()
}

/// What goes on the board along with the hint's digit: all that its summary speaks of.
pub fn summary_markup(hint: &Hint) -> Markup {
    let [only] = hint.groundwork.as_slice() else { return conclusion_markup(hint) };
    let Markup { marks, arrows, .. } = markup::of(only);
    Markup { marks, arrows, ..conclusion_markup(hint) }
}

fn conclusion_markup(hint: &Hint) -> Markup {
    let (page, size) = (&hint.conclusion, hint.conclusion.candidates().size());
    let gone = hint.groundwork.iter().flat_map(|page| page.step.removals());
    let decisive = gone
        .filter(|&&gone| page.step.needs_gone(gone, crate::sudoku::Rules::classic(size)))
        .map(|&gone| (gone, Mark::Removed));
    Markup { marks: decisive.collect(), ..markup::of(page) }
}

/// One step of a hint, on the candidates as they stand before it.
pub fn page_picture(hint: &Hint, page: &Page, givens: Cells) -> Picture {
    let mut candidates = page.candidates();
    let Step::Remove(_, pattern) = &page.step else {
        page.step.apply(&mut candidates);
        let focus = hint.place.cell.into();
        let picture = Picture::new(candidates.grid(), givens).inked(focus, Ink::Hint);
        return Picture { focus, markup: conclusion_markup(hint), ..picture };
    };
    // A pattern on one digit is easier to see with the others left out.
    let shown = markup::sole_digit(pattern).map_or(candidates.size().digits(), Into::into);
    let picture = Picture::new(candidates.grid(), givens).noted(|cell| candidates.at(cell) & shown);
    let focus =
        if let Pattern::Forcing(forcing) = pattern { forcing.assumed.cell.into() } else { Cells::NONE };
    Picture { focus, markup: markup::of(page), ..picture }
}
