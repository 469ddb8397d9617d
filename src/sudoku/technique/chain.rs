//! Chains: if the first candidate is false, the next is true, so the next is false, and so on to a
//! last that is true. One end or the other holds, so whatever both ends exclude can go.
//!
//! Each is found breadth first, from every start, so it is the shortest of its kind.

use super::{Pattern, Step};
use crate::sudoku::{Candidate, Candidates, CellMap, Cells, Demand};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    /// Neighbouring links are joined by an end of each, which exclude one another.
    pub links: Vec<StrongLink>,
}

/// A demand with two options: if one is false, the other is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StrongLink {
    pub demand: Demand,
    pub off: Candidate,
    pub on: Candidate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// One digit throughout.
    X,
    /// Through cells with two candidates.
    Xy,
    Any,
}

impl Chain {
    /// The two candidates of which it proves that at least one is true.
    pub fn ends(&self) -> [Candidate; 2] {
        [self.links[0].off, self.links[self.links.len() - 1].on]
    }

    pub fn kind(&self) -> Kind {
        let digit = self.links[0].off.digit;
        if self.links.iter().all(|link| matches!(link.demand, Demand::House(_, d) if d == digit)) {
            Kind::X
        } else if self.links.iter().all(|link| matches!(link.demand, Demand::Cell(_))) {
            Kind::Xy
        } else {
            Kind::Any
        }
    }

    /// False and true by turns.
    pub fn candidates(&self) -> Vec<Candidate> {
        self.links.iter().flat_map(|link| [link.off, link.on]).collect()
    }
}

/// For each digit, a set of cells.
type Set = [Cells; 9];

struct Graph<'a> {
    candidates: &'a Candidates<'a>,
    kind: Kind,
    /// By the candidate that is taken to be false.
    strong: [CellMap<Vec<StrongLink>>; 9],
    /// The candidates that have any strong link.
    linked: Set,
}

pub fn shortest(candidates: &Candidates, kind: Kind) -> Option<Step> {
    let graph = Graph::new(candidates, kind);
    let (mut best, mut most_links) = (None, usize::MAX);
    for start in graph.members(graph.linked) {
        if let Some((removals, chain)) = graph.search(start, most_links) {
            most_links = chain.links.len() - 1;
            best = Step::removing(removals, Pattern::Chain(chain));
        }
    }
    best
}

impl<'a> Graph<'a> {
    fn new(candidates: &'a Candidates<'a>, kind: Kind) -> Self {
        let rules = candidates.rules();
        let strong = std::array::from_fn(|_| CellMap::from_fn(|_| Vec::new()));
        let mut graph = Self { candidates, kind, strong, linked: Set::default() };
        let cells = candidates.bivalues().iter().map(Demand::Cell).filter(|_| kind != Kind::X);
        let houses = itertools::iproduct!(rules.houses(), rules.digits().iter())
            .filter(|&(house, digit)| kind != Kind::Xy && candidates.within(house, digit).len() == 2)
            .map(|(house, digit)| Demand::House(house, digit));
        for demand in cells.chain(houses) {
            let options = candidates.options(demand);
            for (off, on) in [(options[0], options[1]), (options[1], options[0])] {
                graph.strong[off.digit.index()][off.cell].push(StrongLink { demand, off, on });
                graph.linked[off.digit.index()] = graph.linked[off.digit.index()] | off.cell;
            }
        }
        graph
    }

    fn members(&self, set: Set) -> impl Iterator<Item = Candidate> {
        let digits = self.candidates.size().digits().iter();
        digits.flat_map(move |digit| set[digit.index()].iter().map(move |cell| Candidate::new(cell, digit)))
    }

    /// The candidates that this one excludes.
    fn excluded(&self, by: Candidate) -> Set {
        let rules = self.candidates.rules();
        let mut set = Set::default();
        for digit in rules.digits().iter() {
            let reach = if digit == by.digit { rules.peers(by.cell) } else { by.cell.into() };
            set[digit.index()] = self.candidates.cells(digit) & reach;
        }
        set
    }

    fn search(&self, start: Candidate, most_links: usize) -> Option<(Vec<Candidate>, Chain)> {
        let doomed = self.excluded(start);
        let mut unvisited = self.linked;
        unvisited[start.digit.index()] = unvisited[start.digit.index()] - start.cell;
        // Each link reached, with its chain's length and the position here of the link before it.
        let mut queue: Vec<_> =
            self.strong[start.digit.index()][start.cell].iter().map(|&link| (link, 1, None)).collect();
        let mut next = 0;
        while let Some(&(link, length, _)) = queue.get(next).filter(|&&(_, length, _)| length <= most_links) {
            let excluded = self.excluded(link.on);
            let removals: Set = std::array::from_fn(|digit| excluded[digit] & doomed[digit]);
            if removals != Set::default() && (self.kind == Kind::Any || link.on.digit == start.digit) {
                let path = std::iter::successors(Some(next), |&at| queue[at].2);
                let mut links: Vec<_> = path.map(|at| queue[at].0).collect();
                links.reverse();
                return Some((self.members(removals).collect(), Chain { links }));
            }
            let goes_on = |digit| self.kind == Kind::Any || digit == link.on.digit.index();
            let reached: Set = std::array::from_fn(|digit| {
                if goes_on(digit) { excluded[digit] & unvisited[digit] } else { Cells::NONE }
            });
            for off in self.members(reached) {
                unvisited[off.digit.index()] = unvisited[off.digit.index()] - off.cell;
                queue.extend(
                    self.strong[off.digit.index()][off.cell]
                        .iter()
                        .map(|&link| (link, length + 1, Some(next))),
                );
            }
            next += 1;
        }
        None
    }
}
