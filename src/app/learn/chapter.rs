//! The order of the course. It goes by family, and so is not quite the order in which hints try techniques.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Concept, Lesson};
use crate::sudoku::Technique;

/// The names are in buttons: add to them, never rename.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Chapter {
    FirstSteps,
    Subsets,
    OneDigit,
    Wings,
    Uniqueness,
    Chains,
    Sets,
    Killer,
    JigsawAndX,
}

impl Chapter {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn from_number(number: &str) -> Option<Self> {
        Self::all().find(|chapter| number.trim().parse() == Ok(chapter.number()))
    }

    pub fn lessons(self) -> &'static [Lesson] {
        use Lesson::{Concept as C, Technique as T};
        use Technique::*;
        match self {
            Self::FirstSteps => &[
                C(Concept::Rules),
                C(Concept::Houses),
                C(Concept::Pictures),
                T(FullHouse),
                T(HiddenSingle),
                C(Concept::Candidates),
                T(NakedSingle),
            ],
            Self::Subsets => &[
                T(Pointing),
                T(Claiming),
                T(NakedPair),
                T(HiddenPair),
                T(NakedTriple),
                T(HiddenTriple),
                T(NakedQuad),
                T(HiddenQuad),
            ],
            Self::OneDigit => &[
                T(XWing),
                T(Swordfish),
                T(Jellyfish),
                C(Concept::Links),
                T(Skyscraper),
                T(TwoStringKite),
                T(EmptyRectangle),
                C(Concept::Fins),
                T(FinnedXWing),
                T(FinnedSwordfish),
                T(FinnedJellyfish),
                T(SimpleColouring),
            ],
            Self::Wings => &[T(RemotePair), T(XyWing), T(XyzWing), T(WWing)],
            Self::Uniqueness => &[
                T(UniqueRectangle),
                T(UniqueRectangle3),
                T(UniqueRectangle5),
                T(UniqueRectangle6),
                T(HiddenRectangle),
                T(Bug),
            ],
            Self::Chains => &[
                C(Concept::Chains),
                T(XChain),
                T(XyChain),
                C(Concept::Eureka),
                T(AlternatingChain),
                T(ContinuousLoop),
                T(GroupedChain),
            ],
            Self::Sets => &[
                C(Concept::AlmostLockedSets),
                T(WxyzWing),
                T(AlsXz),
                T(AlsXyWing),
                T(SueDeCoq),
                T(DeathBlossom),
                T(AlsChain),
                T(FinnedChain),
                T(ForcingChain),
                T(Search),
            ],
            Self::Killer => &[
                C(Concept::Killer),
                T(LastInCage),
                T(SoleCombination),
                T(RuleOf45),
                T(CageCombinations),
                T(RequiredDigit),
                T(InniesAndOuties),
                T(ConfinedDigit),
                T(InnieOutieDifference),
                T(ClashingCombination),
            ],
            Self::JigsawAndX => {
                &[C(Concept::Jigsaw), T(DoublePointing), T(LawOfLeftovers), C(Concept::XSudoku), T(Crossover)]
            }
        }
    }
}
