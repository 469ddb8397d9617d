use itertools::Itertools;
use strum::VariantArray;

use super::*;
use crate::sudoku::samples::{self, grid};
use crate::sudoku::{self, Candidates, Technique};

fn examples() -> impl Iterator<Item = (Hint, Page)> {
    samples::examples().map(|(name, position)| {
        let hint = samples::hint(&grid(position)).unwrap();
        let technique = *Technique::VARIANTS.iter().find(|technique| technique.name() == name).unwrap();
        let page =
            hint.pages().find(|page| page.step.technique() == technique).cloned().unwrap_or_else(|| {
                let candidates = Candidates::new(samples::rules(&grid(position)), &grid(position));
                Page {
                    step: technique.find(&candidates).expect(name),
                    before: sudoku::Snapshot::new(samples::rules(&grid(position)), &candidates),
                }
            });
        (hint, page)
    })
}

#[test]
fn every_technique_has_its_sentence() {
    let techniques = examples().map(|(_, page)| page.step.technique()).dedup().collect_vec();
    assert_eq!(techniques, Technique::VARIANTS);
    insta::assert_snapshot!(examples().map(|(_, page)| sentence(&page)).join("\n\n"));
}

#[test]
fn every_removal_is_marked_apart_from_its_pattern() {
    for (hint, page) in examples().filter(|(_, page)| page.step.placement().is_none()) {
        let markup = page_picture(&hint, &page, Cells::NONE).markup;
        let marked =
            |mark| markup.marks.iter().filter(move |one| one.1 == mark).map(|one| one.0).collect_vec();
        assert_eq!(marked(Mark::Removed), page.step.removals());
        assert!(!marked(Mark::Pattern).is_empty() && !markup.shaded.is_empty(), "{:?}", page.step);
        assert!(
            markup.marks.iter().all(|&(candidate, _)| page.candidates().allows(candidate)),
            "{:?}",
            page.step
        );
    }
}

#[test]
fn a_nudge_names_the_technique_and_no_answer() {
    for (hint, _) in examples().filter(|(_, page)| page.step.technique() != Technique::Search) {
        let (text, markup) = nudge(&hint);
        assert!(text.contains(hint.pages().next().unwrap().step.technique().name()), "{text}");
        assert!(markup.marks.is_empty() && markup.blockers.is_empty());
    }
}
