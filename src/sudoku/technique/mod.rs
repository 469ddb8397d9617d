//! The ways in which a person solves. Each finds one step and returns it as data.

mod chain;
mod choose;
mod direct;
mod fish;
mod forcing;
mod intersection;
mod premises;
mod single;
mod single_digit;
mod step;
mod subset;
#[cfg(test)]
mod tests;
mod uniqueness;
mod wing;

use strum::VariantArray;

pub use chain::Chain;
pub use direct::direct_step;
pub use forcing::Forcing;
pub use step::{Pattern, Rectangle, Single, Step};

use super::{Candidates, Level};

/// In the order in which hints try them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub enum Technique {
    FullHouse,
    HiddenSingle,
    NakedSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    XWing,
    Swordfish,
    Skyscraper,
    TwoStringKite,
    XyWing,
    EmptyRectangle,
    FinnedXWing,
    XyzWing,
    UniqueRectangle,
    WWing,
    NakedQuad,
    Jellyfish,
    HiddenQuad,
    FinnedSwordfish,
    Bug,
    FinnedJellyfish,
    XChain,
    XyChain,
    AlternatingChain,
    ForcingChain,
    Search,
}

/// Whether a grid is known to have exactly one solution, which some techniques rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solvability {
    Unique,
    Several,
}

impl Technique {
    /// The name that scripts see.
    pub fn name(self) -> &'static str {
        match self {
            Self::FullHouse => "full house",
            Self::HiddenSingle => "hidden single",
            Self::NakedSingle => "naked single",
            Self::Pointing => "pointing",
            Self::Claiming => "claiming",
            Self::NakedPair => "naked pair",
            Self::HiddenPair => "hidden pair",
            Self::NakedTriple => "naked triple",
            Self::HiddenTriple => "hidden triple",
            Self::XWing => "X-wing",
            Self::Swordfish => "swordfish",
            Self::Skyscraper => "skyscraper",
            Self::TwoStringKite => "two-string kite",
            Self::XyWing => "XY-wing",
            Self::EmptyRectangle => "empty rectangle",
            Self::FinnedXWing => "finned X-wing",
            Self::XyzWing => "XYZ-wing",
            Self::UniqueRectangle => "unique rectangle",
            Self::WWing => "W-wing",
            Self::NakedQuad => "naked quad",
            Self::Jellyfish => "jellyfish",
            Self::HiddenQuad => "hidden quad",
            Self::FinnedSwordfish => "finned swordfish",
            Self::Bug => "BUG+1",
            Self::FinnedJellyfish => "finned jellyfish",
            Self::XChain => "X-chain",
            Self::XyChain => "XY-chain",
            Self::AlternatingChain => "alternating inference chain",
            Self::ForcingChain => "forcing chain",
            Self::Search => "search",
        }
    }

    /// The first level whose puzzles may need it. No generated puzzle needs the last resorts.
    pub fn level(self) -> Option<Level> {
        let last_of_each = [
            Self::HiddenSingle,
            Self::NakedSingle,
            Self::HiddenTriple,
            Self::FinnedJellyfish,
            Self::AlternatingChain,
        ];
        last_of_each.into_iter().zip(Level::ALL).find(|&(last, _)| self <= last).map(|(_, level)| level)
    }

    pub fn find(self, candidates: &Candidates) -> Option<Step> {
        match self {
            Self::FullHouse => single::full_house(candidates),
            Self::HiddenSingle => single::hidden(candidates),
            Self::NakedSingle => single::naked(candidates),
            Self::Pointing => intersection::pointing(candidates).next(),
            Self::Claiming => intersection::claiming(candidates).next(),
            Self::NakedPair => subset::naked(candidates, 2),
            Self::NakedTriple => subset::naked(candidates, 3),
            Self::NakedQuad => subset::naked(candidates, 4),
            Self::HiddenPair => subset::hidden(candidates, 2).next(),
            Self::HiddenTriple => subset::hidden(candidates, 3).next(),
            Self::HiddenQuad => subset::hidden(candidates, 4).next(),
            Self::XWing => fish::plain(candidates, 2),
            Self::Swordfish => fish::plain(candidates, 3),
            Self::Jellyfish => fish::plain(candidates, 4),
            Self::FinnedXWing => fish::finned(candidates, 2),
            Self::FinnedSwordfish => fish::finned(candidates, 3),
            Self::FinnedJellyfish => fish::finned(candidates, 4),
            Self::Skyscraper => single_digit::skyscraper(candidates),
            Self::TwoStringKite => single_digit::kite(candidates),
            Self::EmptyRectangle => single_digit::empty_rectangle(candidates),
            Self::XyWing => wing::xy(candidates),
            Self::XyzWing => wing::xyz(candidates),
            Self::WWing => wing::w(candidates),
            Self::UniqueRectangle => uniqueness::rectangle(candidates),
            Self::Bug => uniqueness::bug(candidates),
            Self::XChain => chain::shortest(candidates, chain::Kind::X),
            Self::XyChain => chain::shortest(candidates, chain::Kind::Xy),
            Self::AlternatingChain => chain::shortest(candidates, chain::Kind::Any),
            Self::ForcingChain => forcing::shortest(candidates),
            // It takes the solution, which a technique never sees.
            Self::Search => None,
        }
    }
}

/// The step that a teacher would take next, with the techniques up to a level.
pub fn next_step(candidates: &Candidates, level: Level, solvability: Solvability) -> Option<Step> {
    let is_allowed = |technique: &Technique| {
        let is_sound = solvability == Solvability::Unique
            || !matches!(technique, Technique::UniqueRectangle | Technique::Bug);
        is_sound && technique.level().is_some_and(|needed| needed <= level)
    };
    // The search for any chain finds the shortest of all three kinds.
    let techniques = Technique::VARIANTS
        .iter()
        .copied()
        .filter(|technique| !matches!(technique, Technique::XChain | Technique::XyChain));
    techniques.filter(is_allowed).find_map(|technique| technique.find(candidates))
}
