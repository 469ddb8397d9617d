//! The ways in which a person solves. Each finds one step and returns it as data.

mod area;
mod balance;
mod blossom;
mod bug;
mod caged;
pub(super) mod chain;
mod choose;
mod colouring;
mod direct;
mod fish;
mod fits;
pub(super) mod forcing;
mod intersection;
mod leftovers;
mod names;
mod premises;
mod rectangle;
mod removals;
mod single;
mod single_digit;
mod step;
mod subset;
mod sue_de_coq;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod variant_tests;
mod wing;

use strum::{IntoStaticStr, VariantArray};

pub use area::Area;
pub use balance::Balance;
pub use caged::Caged;
use chain::Kind;
pub use chain::{Chain, Link, Node, Within};
pub use colouring::Colouring;
pub use direct::direct_step;
pub use fits::Fits;
pub use forcing::Forcing;
pub use leftovers::Leftovers;
pub use rectangle::{Rectangle, WayOut};
pub use step::{Pattern, Single, Step};
pub use sue_de_coq::Arm;

use super::{Candidates, Level, Variant};

/// In the order in which hints try them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Technique {
    FullHouse,
    LastInCage,
    HiddenSingle,
    NakedSingle,
    SoleCombination,
    #[strum(serialize = "rule-of-45")]
    RuleOf45,
    CageCombinations,
    Pointing,
    Claiming,
    RequiredDigit,
    NakedPair,
    HiddenPair,
    InniesAndOuties,
    NakedTriple,
    HiddenTriple,
    Crossover,
    DoublePointing,
    LawOfLeftovers,
    ConfinedDigit,
    InnieOutieDifference,
    ClashingCombination,
    XWing,
    Swordfish,
    RemotePair,
    Skyscraper,
    TwoStringKite,
    XyWing,
    EmptyRectangle,
    FinnedXWing,
    XyzWing,
    /// Types 1, 2 and 4.
    UniqueRectangle,
    WWing,
    NakedQuad,
    Jellyfish,
    HiddenQuad,
    FinnedSwordfish,
    #[strum(serialize = "bug-1")]
    Bug,
    FinnedJellyfish,
    SimpleColouring,
    #[strum(serialize = "unique-rectangle-3")]
    UniqueRectangle3,
    #[strum(serialize = "unique-rectangle-5")]
    UniqueRectangle5,
    #[strum(serialize = "unique-rectangle-6")]
    UniqueRectangle6,
    HiddenRectangle,
    WxyzWing,
    XChain,
    XyChain,
    ContinuousLoop,
    #[strum(serialize = "alternating-inference-chain")]
    AlternatingChain,
    SueDeCoq,
    GroupedChain,
    AlsXz,
    AlsXyWing,
    DeathBlossom,
    AlsChain,
    FinnedChain,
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
    /// All but the search, which is nothing that a person can learn.
    pub const TAUGHT: &[Self] = Self::VARIANTS.split_at(Self::Search as usize).0;

    /// The first level whose puzzles may need it. None for those that no generated puzzle needs.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::FullHouse | Self::LastInCage | Self::HiddenSingle | Self::SoleCombination => {
                Some(Level::Easy)
            }
            Self::NakedSingle | Self::RuleOf45 | Self::CageCombinations => Some(Level::Medium),
            Self::RemotePair => None,
            _ if self <= Self::Crossover => Some(Level::Hard),
            _ if self <= Self::FinnedJellyfish => Some(Level::Expert),
            Self::XChain | Self::XyChain | Self::ContinuousLoop | Self::AlternatingChain => {
                Some(Level::Extreme)
            }
            _ => None,
        }
    }

    /// The variant that it is taught with. The classic ones, and the crossover, serve in them all.
    pub fn variant(self) -> Variant {
        match self {
            Self::LastInCage
            | Self::SoleCombination
            | Self::RuleOf45
            | Self::CageCombinations
            | Self::RequiredDigit
            | Self::InniesAndOuties
            | Self::ConfinedDigit
            | Self::InnieOutieDifference
            | Self::ClashingCombination => Variant::Killer,
            Self::DoublePointing | Self::LawOfLeftovers => Variant::Jigsaw,
            Self::Crossover => Variant::X,
            _ => Variant::Classic,
        }
    }

    pub fn places_a_digit(self) -> bool {
        self <= Self::NakedSingle || matches!(self, Self::RuleOf45 | Self::Search)
    }

    fn needs_one_solution(self) -> bool {
        matches!(
            self,
            Self::UniqueRectangle
                | Self::UniqueRectangle3
                | Self::UniqueRectangle5
                | Self::UniqueRectangle6
                | Self::HiddenRectangle
                | Self::Bug
        )
    }

    /// Its simplest step. That may be of an easier technique which is a special case of this one.
    pub fn find(self, candidates: &Candidates) -> Option<Step> {
        match self {
            _ if let Some(kind) = self.chain_kind() => chain::simplest(candidates, kind),
            Self::ForcingChain => forcing::shortest(candidates, |_, _| true),
            _ => self.all(candidates).next(),
        }
    }

    /// Enough of its steps to show every digit that it places and every candidate that it removes.
    pub fn all<'a>(self, candidates: &'a Candidates) -> Box<dyn Iterator<Item = Step> + 'a> {
        match self {
            Self::FullHouse => Box::new(single::full_house(candidates)),
            Self::HiddenSingle => Box::new(single::hidden(candidates)),
            Self::NakedSingle => Box::new(single::naked(candidates)),
            Self::LastInCage => Box::new(caged::last_blanks(candidates)),
            Self::SoleCombination => Box::new(caged::sole_combinations(candidates)),
            Self::CageCombinations => Box::new(caged::combinations(candidates)),
            Self::RequiredDigit => Box::new(caged::required_digits(candidates)),
            Self::ConfinedDigit => Box::new(caged::confined_digits(candidates)),
            Self::ClashingCombination => Box::new(caged::clashes(candidates)),
            Self::RuleOf45 => Box::new(balance::singles(candidates)),
            Self::InniesAndOuties => Box::new(balance::groups(candidates)),
            Self::InnieOutieDifference => Box::new(balance::differences(candidates)),
            Self::Crossover => Box::new(intersection::crossover(candidates)),
            Self::DoublePointing => Box::new(intersection::double_pointing(candidates)),
            Self::LawOfLeftovers => Box::new(leftovers::all(candidates)),
            Self::Pointing => Box::new(intersection::pointing(candidates)),
            Self::Claiming => Box::new(intersection::claiming(candidates)),
            Self::NakedPair => Box::new(subset::naked(candidates, 2)),
            Self::NakedTriple => Box::new(subset::naked(candidates, 3)),
            Self::NakedQuad => Box::new(subset::naked(candidates, 4)),
            Self::HiddenPair => Box::new(subset::hidden(candidates, 2)),
            Self::HiddenTriple => Box::new(subset::hidden(candidates, 3)),
            Self::HiddenQuad => Box::new(subset::hidden(candidates, 4)),
            Self::XWing => Box::new(fish::plain(candidates, 2)),
            Self::Swordfish => Box::new(fish::plain(candidates, 3)),
            Self::Jellyfish => Box::new(fish::plain(candidates, 4)),
            Self::FinnedXWing => Box::new(fish::finned(candidates, 2)),
            Self::FinnedSwordfish => Box::new(fish::finned(candidates, 3)),
            Self::FinnedJellyfish => Box::new(fish::finned(candidates, 4)),
            Self::Skyscraper => Box::new(single_digit::skyscraper(candidates)),
            Self::TwoStringKite => Box::new(single_digit::kite(candidates)),
            Self::EmptyRectangle => Box::new(single_digit::empty_rectangle(candidates)),
            Self::XyWing => Box::new(wing::pivoted(candidates, 2)),
            Self::XyzWing => Box::new(wing::pivoted(candidates, 3)),
            Self::WWing => Box::new(wing::w(candidates)),
            Self::UniqueRectangle
            | Self::UniqueRectangle3
            | Self::UniqueRectangle5
            | Self::UniqueRectangle6
            | Self::HiddenRectangle => Box::new(rectangle::all(candidates, self)),
            Self::Bug => Box::new(bug::find(candidates).into_iter()),
            Self::SimpleColouring => Box::new(colouring::all(candidates)),
            Self::RemotePair => Box::new(chain::remote_pairs(candidates)),
            Self::WxyzWing => Box::new(chain::wxyz_wings(candidates)),
            Self::ContinuousLoop => Box::new(chain::loops(candidates, Kind::Plain)),
            Self::SueDeCoq => Box::new(sue_de_coq::all(candidates)),
            Self::DeathBlossom => Box::new(blossom::all(candidates)),
            Self::ForcingChain => Box::new(forcing::all(candidates)),
            // The rest are chains, but for the search: that takes the solution, which a technique never sees.
            _ => Box::new(self.chain_kind().into_iter().flat_map(|kind| chain::all(candidates, kind))),
        }
    }

    fn chain_kind(self) -> Option<Kind> {
        Some(match self {
            Self::XChain => Kind::X,
            Self::XyChain => Kind::Xy,
            Self::AlternatingChain => Kind::Plain,
            Self::GroupedChain => Kind::Grouped,
            Self::AlsXz => Kind::Sets { count: 2, cells: 10 },
            Self::AlsXyWing => Kind::Sets { count: 3, cells: 15 },
            Self::AlsChain => Kind::Any,
            Self::FinnedChain => Kind::Finned,
            _ => return None,
        })
    }
}

/// The step that a teacher would take next, of the techniques that are allowed.
pub fn next_step(
    candidates: &Candidates,
    solvability: Solvability,
    is_allowed: impl Fn(Technique) -> bool,
) -> Option<Step> {
    let is_classic = candidates.rules().is_classic();
    let is_tried = |&technique: &Technique| {
        // The search for any plain chain finds the shortest of all four kinds.
        let is_found_later =
            matches!(technique, Technique::XChain | Technique::XyChain | Technique::ContinuousLoop);
        let is_sound = solvability == Solvability::Unique || !technique.needs_one_solution();
        let applies = technique.variant() == Variant::Classic || !is_classic;
        !is_found_later && is_sound && applies && is_allowed(technique)
    };
    Technique::VARIANTS.iter().copied().filter(is_tried).find_map(|technique| technique.find(candidates))
}
