//! What chains are made of: nodes, and the strong links between them.

use itertools::Itertools;

use super::Kind;
use crate::sudoku::technique::choose::tight_groups;
use crate::sudoku::{Candidate, Candidates, Cells, Digit, Digits, House, Rules};

/// A larger set is more than a person can check by eye.
const MAX_SET_CELLS: usize = 5;

/// The claim that a digit is in one of some cells. Most have one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub cells: Cells,
    pub digit: Digit,
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { cells: cell.into(), digit }
    }
}

impl Node {
    pub fn candidates(self) -> impl Iterator<Item = Candidate> + Clone {
        self.cells.iter().map(move |cell| Candidate::new(cell, self.digit))
    }

    /// The cells that see all of its own.
    pub fn seen_by(self, rules: &Rules) -> Cells {
        rules.common_peers(self.cells.iter())
    }
}

/// Cells of one house with one digit more than they have room for. They go without exactly one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AlmostLockedSet {
    pub cells: Cells,
    pub digits: Digits,
}

/// A strong link: if `off` is false, `on` is true, unless a fin is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub within: Within,
    pub off: Node,
    pub on: Node,
    /// The house's other places for the digit. Only a finned chain has any.
    pub fins: Cells,
}

/// Why a link is strong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Within {
    /// The house has no other place for the digit.
    House(House),
    /// The set cannot go without both digits. A cell with two candidates is the smallest.
    Set(AlmostLockedSet),
}

impl Link {
    pub fn set(&self) -> Option<AlmostLockedSet> {
        if let Within::Set(set) = self.within { Some(set) } else { None }
    }

    /// All that it takes in.
    pub fn cells(&self) -> Cells {
        self.set().map_or(self.off.cells | self.on.cells, |set| set.cells)
    }

    /// Its set, if that is more than one cell.
    pub fn large_set(&self) -> Option<AlmostLockedSet> {
        self.set().filter(|set| set.cells.len() > 1)
    }

    /// What its large set is called among those of these links: A, B, and so on to Z.
    pub fn letter(&self, links: &[Self]) -> Option<char> {
        let own = self.large_set()?;
        let mut lettered = links.iter().filter_map(Self::large_set).unique().zip(('A'..='Z').cycle());
        lettered.find(|&(set, _)| set == own).map(|(_, letter)| letter)
    }

    /// Whether the link would be no more, or another, if this candidate were still there.
    pub fn needs_gone(&self, gone: Candidate, rules: &Rules) -> bool {
        match self.within {
            Within::House(house) => gone.digit == self.on.digit && rules.cells_of(house).contains(gone.cell),
            Within::Set(set) => set.cells.contains(gone.cell),
        }
    }
}

/// How many cells the large sets among these links share with another link.
pub fn overlap(links: &[Link]) -> usize {
    let pairs = links.iter().tuple_combinations();
    let with_sets =
        pairs.filter(|(one, other): &(&Link, &Link)| one.large_set().or(other.large_set()).is_some());
    with_sets.map(|(one, other)| (one.cells() & other.cells()).len()).sum()
}

/// Each link that a chain of this kind may use, in both directions.
pub fn of_kind(candidates: &Candidates, kind: Kind) -> Vec<Link> {
    let cells = || set_links(candidates, 1);
    match kind {
        Kind::Pair(digits) => {
            cells().into_iter().filter(|link| link.set().is_some_and(|set| set.digits == digits)).collect()
        }
        Kind::X => house_links(candidates, false),
        Kind::GroupedX => house_links(candidates, true),
        Kind::Xy => cells(),
        Kind::Plain => [cells(), house_links(candidates, false)].concat(),
        Kind::Grouped => [cells(), house_links(candidates, true)].concat(),
        Kind::Sets { cells, .. } => set_links(candidates, cells - 1),
        Kind::Any => [set_links(candidates, usize::MAX), house_links(candidates, true)].concat(),
        Kind::Finned => [of_kind(candidates, Kind::Any), finned_links(candidates)].concat(),
    }
}

/// Through the sets of up to this many cells, the smallest first.
pub fn set_links(candidates: &Candidates, max_cells: usize) -> Vec<Link> {
    let rules = candidates.rules();
    let single = |cell| AlmostLockedSet { cells: Cells::from(cell), digits: candidates.at(cell) };
    let larger = (2..=max_cells.min(MAX_SET_CELLS)).flat_map(|count| {
        let groups = rules.houses().flat_map(move |house| {
            let blanks = rules.cells_of(house) & candidates.blanks();
            let members = blanks.iter().map(|cell| (Cells::from(cell), candidates.at(cell)));
            tight_groups(members, count, |digits| digits.len() <= count + 1)
        });
        let sets = groups.filter(move |(_, digits)| digits.len() == count + 1);
        sets.map(|(cells, digits)| AlmostLockedSet { cells, digits }).unique()
    });
    let mut links = Vec::new();
    for set in candidates.bivalues().iter().map(single).chain(larger) {
        let nodes = set.digits.iter().map(|digit| Node { cells: set.cells & candidates.cells(digit), digit });
        // A node that excludes nothing can be no part of a chain.
        let leads_on = |node: &Node| {
            node.cells.len() == 1 || !(node.seen_by(rules) & candidates.cells(node.digit)).is_empty()
        };
        for (one, other) in nodes.filter(leads_on).collect_vec().into_iter().tuple_combinations() {
            links.extend(both_ways(Within::Set(set), one, other));
        }
    }
    links
}

/// Through each house whose places for a digit are two cells or, with groups, lie in two other houses.
fn house_links(candidates: &Candidates, with_groups: bool) -> Vec<Link> {
    let rules = candidates.rules();
    let mut links = Vec::new();
    for (house, digit) in itertools::iproduct!(rules.houses(), rules.digits().iter()) {
        let places = candidates.within(house, digit);
        if with_groups || places.len() == 2 {
            links.extend(parted(places, house, digit, rules));
        }
    }
    links
}

/// Through each house that would have a link, but for the places that some candidate outside it sees.
fn finned_links(candidates: &Candidates) -> Vec<Link> {
    let rules = candidates.rules();
    let mut links = Vec::new();
    for (house, digit) in itertools::iproduct!(rules.houses(), rules.digits().iter()) {
        let places = candidates.within(house, digit);
        let seen = (candidates.cells(digit) - places).iter().map(|outside| places & rules.peers(outside));
        for fins in seen.filter(|fins| !fins.is_empty()).unique() {
            links.extend(
                parted(places - fins, house, digit, rules).into_iter().map(|link| Link { fins, ..link }),
            );
        }
    }
    links
}

/// A link for each way to part some places of a house in two, so that each part lies in another house too.
fn parted(places: Cells, house: House, digit: Digit, rules: &Rules) -> Vec<Link> {
    let link = |part: Cells| {
        both_ways(Within::House(house), Node { cells: part, digit }, Node { cells: places - part, digit })
    };
    if let Some([one, _]) = places.iter().collect_array() {
        return link(one.into()).into();
    }
    let across = |cell| rules.houses_of(cell).filter(move |&other| other != house);
    let is_group = |cells: Cells| {
        cells.first().is_some_and(|first| across(first).any(|other| cells.is_within(rules.cells_of(other))))
    };
    let parts = places.iter().flat_map(across).unique().map(|other| places & rules.cells_of(other));
    parts.filter(|&part| is_group(places - part)).flat_map(link).collect()
}

fn both_ways(within: Within, one: Node, other: Node) -> [Link; 2] {
    [(one, other), (other, one)].map(|(off, on)| Link { within, off, on, fins: Cells::NONE })
}
