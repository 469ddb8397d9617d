//! Rating on Sudoku Explainer's scale: the hardest step needed when the easiest is always taken.
//!
//! It solves the puzzle in that program's way, which is not a teacher's: some removals rate below a naked
//! single, and most of the named patterns count only as the chains that they are.

use std::fmt;

use super::technique::chain::{self, Graph, Kind};
use super::technique::{direct_step, forcing};
use super::{
    Candidate, Candidates, CellMap, Demand, Grid, House, Pattern, Rules, Single, Step, Technique, WayOut,
};

/// In tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub u8);

#[derive(Clone, Copy, Debug)]
enum Method {
    Usual(Technique),
    /// Only where it gives a single on the spot.
    Direct(Technique),
    /// A chain on one digit, which may have groups, of up to this many links.
    ShortChain(usize),
    /// A cell with two candidates and an almost locked set, with up to this many cells in all.
    Wing(usize),
    Loop(Kind),
    Chain(Kind),
    /// A forcing chain on one digit.
    Nishio,
    /// A chain from each option of a cell or a house, all of which remove the same candidate.
    Branches,
    Forcing,
}

/// From this on, a method is tried only if no earlier one applies, however long that one's chain.
const NISHIO: u8 = 75;

/// Easiest first. A method's longer or rarer forms rate a little higher.
const SCALE: &[(u8, Method)] = {
    use Method::*;
    use Technique::*;
    &[
        (10, Usual(FullHouse)),
        (12, Usual(HiddenSingle)),
        (17, Direct(Pointing)),
        (19, Direct(Claiming)),
        (20, Direct(HiddenPair)),
        (23, Usual(NakedSingle)),
        (25, Direct(HiddenTriple)),
        (26, Usual(Pointing)),
        (28, Usual(Claiming)),
        (30, Usual(NakedPair)),
        (32, Usual(XWing)),
        (34, Usual(HiddenPair)),
        (36, Usual(NakedTriple)),
        (38, Usual(Swordfish)),
        (40, Usual(HiddenTriple)),
        (40, Usual(Skyscraper)),
        (41, Usual(TwoStringKite)),
        (42, Usual(XyWing)),
        (43, ShortChain(2)),
        (44, Usual(XyzWing)),
        (45, Usual(UniqueRectangle)),
        (45, Usual(UniqueRectangle3)),
        (50, Usual(NakedQuad)),
        (52, Usual(Jellyfish)),
        (54, Usual(HiddenQuad)),
        (54, ShortChain(3)),
        (55, Wing(4)),
        (56, Usual(Bug)),
        (63, Wing(5)),
        (65, Loop(Kind::X)),
        (65, Loop(Kind::Xy)),
        (66, Wing(6)),
        (66, Chain(Kind::X)),
        (70, Loop(Kind::Plain)),
        (70, Chain(Kind::Plain)),
        (NISHIO, Nishio),
        (80, Branches),
        (85, Forcing),
    ]
};

impl Rating {
    /// For a puzzle that no method on the scale solves.
    const BEYOND: Self = Self(100);

    /// For a puzzle with exactly one solution. None for a variant, since the scale knows nothing of those.
    pub fn of(rules: &Rules, puzzle: &Grid) -> Option<Self> {
        if !rules.is_classic() {
            return None;
        }
        let mut candidates = Candidates::new(rules, puzzle);
        let mut rating = SCALE[0].0;
        while !candidates.blanks().is_empty() {
            let Some((tenths, after)) = easiest(&candidates, rating) else { return Some(Self::BEYOND) };
            (rating, candidates) = (rating.max(tenths), after);
        }
        Some(Self(rating))
    }

    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.1}", self.value())
    }
}

/// The rating of the easiest step, or of one that is no harder than `so_far`, and the candidates after it.
fn easiest<'r>(candidates: &Candidates<'r>, so_far: u8) -> Option<(u8, Candidates<'r>)> {
    let mut best: Option<(u8, Candidates)> = None;
    for &(base, method) in SCALE {
        if best.is_some_and(|(tenths, _)| tenths <= base.max(so_far) || base >= NISHIO) {
            break;
        }
        let found = method.take(candidates).map(|(surcharge, after)| (base + surcharge, after));
        best = best.into_iter().chain(found).min_by_key(|&(tenths, _)| tenths);
    }
    best
}

impl Method {
    /// What its easiest step rates on top of the method itself, and the candidates after that step.
    fn take<'r>(self, candidates: &Candidates<'r>) -> Option<(u8, Candidates<'r>)> {
        let mut after = *candidates;
        let links = |step: &Step| step.chain().map_or(0, |chain| chain.links.len());
        let step = match self {
            Self::Usual(technique) => technique.find(candidates),
            Self::Direct(technique) => direct_step(technique, candidates),
            Self::ShortChain(max) => chain::all(candidates, Kind::GroupedX)
                .filter(|step| links(step) <= max)
                .min_by_key(|step| self.surcharge(step, candidates)),
            Self::Wing(cells) => chain::all(candidates, Kind::Sets { count: 2, cells }).find(|step| {
                step.chain().is_some_and(|chain| chain.links.iter().any(|link| link.large_set().is_none()))
            }),
            Self::Loop(kind) => chain::loops(candidates, kind).min_by_key(links),
            Self::Chain(kind) => chain::simplest(candidates, kind),
            Self::Nishio => forcing::shortest(
                candidates,
                |assumed, demand| matches!(demand, Demand::House(_, digit) if digit == assumed.digit),
            ),
            Self::Forcing => forcing::shortest(candidates, |_, _| true),
            Self::Branches => {
                let (nodes, gone) = shortest_branches(candidates)?;
                after.remove(gone);
                return Some((for_length(nodes), after));
            }
        }?;
        step.apply(&mut after);
        Some((self.surcharge(&step, candidates), after))
    }

    fn surcharge(self, step: &Step, candidates: &Candidates) -> u8 {
        let pattern = match step {
            Step::Place(_, Single::Hidden(House::Row(_) | House::Column(_))) => return 3,
            Step::Place(..) => return 0,
            Step::Remove(_, pattern) => pattern,
        };
        match (self, pattern) {
            (_, Pattern::Rectangle(rectangle)) => match rectangle.way_out {
                WayOut::SharedExtra(_) => 1,
                WayOut::Subset { cells, .. } => cells.len() as u8,
                _ => 0,
            },
            (Self::ShortChain(3..), _) if step.technique() == Technique::GroupedChain => 2,
            (Self::Loop(_), Pattern::Chain(chain)) => for_length(2 * chain.links.len()),
            (Self::Chain(_), Pattern::Chain(chain)) => for_length(2 * chain.links.len() + 2),
            (_, Pattern::Forcing(forcing)) => for_length(
                2 + forcing.stages().map(|(demand, _)| candidates.options(demand).len()).sum::<usize>(),
            ),
            _ => 0,
        }
    }
}

/// The tenths that a chain adds for this many true and false candidates.
fn for_length(nodes: usize) -> u8 {
    [6, 8, 10, 14, 18, 26, 34, 50, 66, 98].iter().filter(|&&mark| nodes > mark).count() as u8
}

/// The candidate that would rule out every option of some demand by the shortest chains, and their nodes.
fn shortest_branches(candidates: &Candidates) -> Option<(usize, Candidate)> {
    let rules = candidates.rules();
    let graph = Graph::new(candidates, Kind::Plain);
    let cells = candidates.blanks().iter().map(Demand::Cell);
    let houses = itertools::iproduct!(rules.houses(), rules.digits().iter())
        .map(|(house, digit)| Demand::House(house, digit));
    let demands: Vec<_> = cells
        .chain(houses)
        .map(|demand| candidates.options(demand))
        .filter(|options| options.len() > 2)
        .collect();
    let branches = |supposed: Candidate| {
        // For each candidate that is ruled out, the links that it takes.
        let mut links_to = [CellMap::<Option<usize>>::default(); 9];
        for (node, links) in [(supposed.into(), 0)].into_iter().chain(graph.implied_by(supposed)) {
            let in_cell = candidates.among(node.cells, rules.digits() - node.digit);
            for gone in candidates.among(node.seen_by(rules), node.digit).into_iter().chain(in_cell) {
                links_to[gone.digit.index()][gone.cell].get_or_insert(links);
            }
        }
        let nodes = |option: &Candidate| Some(2 * links_to[option.digit.index()][option.cell]? + 2);
        let fewest = demands.iter().filter_map(|options| options.iter().map(nodes).sum()).min()?;
        Some((fewest, supposed))
    };
    candidates.all().into_iter().filter_map(branches).min()
}
