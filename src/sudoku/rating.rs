//! Rating on Sudoku Explainer's scale: the hardest step needed when the easiest is always taken.

use std::fmt;
use std::sync::Arc;

use super::hint::from_search;
use super::technique::direct_step;
use super::{Candidates, Grid, House, Page, Pattern, Rectangle, Rules, Single, Step, Technique};

/// In tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub u8);

impl Rating {
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.1}", self.value())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Usual,
    /// Only where it gives a single on the spot.
    Direct,
}

/// Easiest first. A technique's longer or rarer forms rate a little higher.
const SCALE: [(u8, Technique, Form); 34] = {
    use Form::*;
    use Technique::*;
    [
        (10, FullHouse, Usual),
        (12, HiddenSingle, Usual),
        (17, Pointing, Direct),
        (19, Claiming, Direct),
        (20, HiddenPair, Direct),
        (23, NakedSingle, Usual),
        (25, HiddenTriple, Direct),
        (26, Pointing, Usual),
        (28, Claiming, Usual),
        (30, NakedPair, Usual),
        (32, XWing, Usual),
        (34, HiddenPair, Usual),
        (36, NakedTriple, Usual),
        (38, Swordfish, Usual),
        (40, HiddenTriple, Usual),
        (40, Skyscraper, Usual),
        (41, TwoStringKite, Usual),
        (42, XyWing, Usual),
        (43, EmptyRectangle, Usual),
        (43, FinnedXWing, Usual),
        (44, XyzWing, Usual),
        (45, UniqueRectangle, Usual),
        (50, NakedQuad, Usual),
        (52, Jellyfish, Usual),
        (54, HiddenQuad, Usual),
        (55, FinnedSwordfish, Usual),
        (55, WWing, Usual),
        (56, Bug, Usual),
        (58, FinnedJellyfish, Usual),
        (65, XChain, Usual),
        (65, XyChain, Usual),
        (68, AlternatingChain, Usual),
        (75, ForcingChain, Usual),
        (100, Search, Usual),
    ]
};

/// A whole solution, easiest step first.
pub struct Walkthrough {
    pub pages: Vec<Page>,
    pub rating: Rating,
}

/// For a puzzle with exactly this one solution.
pub fn walk_through(rules: &Arc<Rules>, puzzle: &Grid, solution: &Grid) -> Walkthrough {
    let mut candidates = Candidates::new(rules, puzzle);
    let mut walk = Walkthrough { pages: Vec::new(), rating: Rating(SCALE[0].0) };
    while let Some(fallback) = from_search(&candidates, solution) {
        let (rating, step) = easiest(&candidates).unwrap_or((Rating(SCALE[SCALE.len() - 1].0), fallback));
        walk.rating = walk.rating.max(rating);
        walk.pages.push(Page::turn(rules, &mut candidates, step));
    }
    walk
}

fn easiest(candidates: &Candidates) -> Option<(Rating, Step)> {
    let mut best: Option<(Rating, Step)> = None;
    for (base, technique, form) in SCALE {
        if best.as_ref().is_some_and(|(rating, _)| rating.0 <= base || technique == Technique::ForcingChain) {
            break;
        }
        let step = if form == Form::Direct {
            direct_step(technique, candidates)
        } else {
            technique.find(candidates)
        };
        let rated = step.map(|step| (Rating(base + surcharge(&step)), step));
        best = best.into_iter().chain(rated).min_by_key(|&(rating, _)| rating);
    }
    best
}

/// In tenths, on top of the technique's own rating.
fn surcharge(step: &Step) -> u8 {
    let passed = |length: usize, marks: &[usize]| marks.iter().filter(|&&mark| length > mark).count() as u8;
    match step {
        Step::Place(_, Single::Hidden(House::Row(_) | House::Column(_))) => 3,
        Step::Remove(_, Pattern::UniqueRectangle { kind: Rectangle::SharedExtra { .. }, .. }) => 1,
        Step::Remove(_, Pattern::Chain(chain)) => passed(chain.links.len(), &[2, 3, 4, 5, 6, 8, 12]),
        Step::Remove(_, Pattern::Forcing(forcing)) => {
            passed(forcing.forced.len(), &[1, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 8, 9, 11, 13, 16, 20, 25])
        }
        _ => 0,
    }
}
