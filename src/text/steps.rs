//! Hints, nudges and their steps, as a teacher says them.

use std::ops::Range;

use itertools::Itertools;

use super::names::first_few;
use super::{Style, Text, chains, patterns, say, sums};
use crate::sudoku::{
    Blockers, Candidate, Candidates, Clue, Deduction, Digits, Hint, Nudge, Page, Single, Step, Technique,
    WrongNotes,
};

/// The whole of a step, however long.
impl From<&Deduction> for Text {
    fn from(deduction: &Deduction) -> Self {
        told(deduction, deduction.whole())
    }
}

impl From<&Page<'_>> for Text {
    fn from(page: &Page) -> Self {
        Self::lines([
            told(page.deduction, page.stretch.clone()),
            notation(page.deduction).only_if(page.is_last()),
        ])
    }
}

/// More than one step of removals is only named, and left to `Why?`. So are the links of a long chain.
impl From<&Hint> for Text {
    fn from(hint: &Hint) -> Self {
        let groundwork = match hint.groundwork.as_slice() {
            [] => Self::Empty,
            [only] => in_brief(only),
            steps => {
                let techniques =
                    Self::all_of(steps.iter().map(|deduction| deduction.step.technique()).unique());
                say!("hint-groundwork", count = steps.len(), techniques)
            }
        };
        let caveat = say!("hint-from-notes").only_if(hint.is_single_from_notes());
        Self::lines([groundwork, Self::sentences([in_brief(&hint.conclusion), caveat])])
    }
}

impl From<WrongNotes> for Text {
    fn from(WrongNotes(cells): WrongNotes) -> Self {
        say!("wrong-notes", cells = first_few(cells), count = cells.len())
    }
}

/// The technique's name, and then its reason in this grid's own cells and digits.
fn told(deduction: &Deduction, stretch: Range<usize>) -> Text {
    let candidates = &deduction.candidates();
    let reason = match deduction.step {
        Step::Place(place, why) => single(place, why, candidates),
        Step::Remove(_, _)
            if let Some(chain) = deduction.step.chain()
                && stretch.start == chain.links.len() =>
        {
            chains::chain_in_brief(chain, candidates)
        }
        Step::Remove(ref gone, ref pattern) => patterns::explanation(pattern, gone, stretch, candidates),
    };
    say!("step", technique = deduction.step.technique(), reason)
}

fn in_brief(deduction: &Deduction) -> Text {
    let text =
        Text::sentences([told(deduction, deduction.brief()), say!("hint-long").only_if(deduction.is_long())]);
    Text::lines([text, notation(deduction)])
}

fn notation(deduction: &Deduction) -> Text {
    deduction.step.notation().map(|notation| Text::Literal(notation).styled(Style::Code)).unwrap_or_default()
}

impl From<Nudge> for Text {
    fn from(Nudge { technique, clue, .. }: Nudge) -> Self {
        let look = match clue {
            Clue::Nowhere => return say!("nudge-nowhere"),
            Clue::In(house) => say!("nudge-in", house),
            Clue::InCage(cage) => say!("nudge-cage", cage),
            Clue::InArea(area) if technique == Technique::LawOfLeftovers => say!("nudge-compare", area),
            Clue::InArea(area) => say!("nudge-add-up", area),
            Clue::PlacesFor(digit) => say!("nudge-places", digit),
            Clue::Around(cells) => say!("nudge-around", cells),
            Clue::CellsWith(digits) => say!("nudge-cells-with", digits),
            Clue::OnlyCellWithThree => say!("nudge-three-candidates"),
            Clue::ChainFrom(cells) => say!("nudge-from", cells),
        };
        Self::sentences([look, say!("nudge-technique", technique)])
    }
}

fn single(place: Candidate, single: Single, candidates: &Candidates) -> Text {
    let Candidate { cell, digit } = place;
    let is_classic = candidates.rules().is_classic();
    match single {
        Single::FullHouse(house) => say!("single-full-house", cell, digit, house),
        Single::Hidden(house) => {
            let Blockers { cells: blockers, unblocked: cells } = Blockers::of(place, single, candidates);
            let cause = match blockers.len() {
                0 => say!("hidden-by-removal", cells),
                count if cells.is_empty() => say!("hidden-by-blockers", digit, blockers, count),
                count => say!("hidden-by-both", cells, digit, blockers, count),
            };
            Text::sentences([say!("single-hidden", cell, digit, house), cause])
        }
        Single::Naked => match candidates.rules().candidates(candidates.grid(), cell) - digit {
            Digits::NONE if is_classic => say!("single-naked", cell, digit),
            Digits::NONE => say!("single-naked-in-variant", cell, digit),
            digits if is_classic => say!("single-naked-by-removal", cell, digit, digits),
            digits => say!("single-naked-by-removal-in-variant", cell, digit, digits),
        },
        Single::LastInCage(cage) => sums::last_in_cage(place, cage),
        Single::RuleOf45(balance) => sums::balance(balance, candidates),
        Single::Search => say!("single-search", cell, digit),
    }
}
