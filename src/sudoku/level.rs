//! Levels of difficulty, each defined by the techniques that its puzzles may need.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::technique::{Solvability, next_step};
use super::{Candidates, Grid, Rules, Step, Technique};

/// The names are in logs, buttons, options and JSON: add to them, never rename.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumString,
    IntoStaticStr,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
    Extreme,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// For a puzzle with one solution: the first level whose techniques solve it, or else the last.
    pub fn of(rules: &Rules, puzzle: &Grid) -> Self {
        Self::up_to(Self::Expert, rules, puzzle).unwrap_or(Self::Extreme)
    }

    /// The first level, no harder than `limit`, whose techniques solve the puzzle.
    pub(super) fn up_to(limit: Self, rules: &Rules, puzzle: &Grid) -> Option<Self> {
        let mut candidates = Candidates::new(rules, puzzle);
        Self::ALL.into_iter().take_while(|&level| level <= limit).find(|level| {
            level.advance(&mut candidates);
            candidates.blanks().is_empty()
        })
    }

    /// Whether its techniques solve the puzzle.
    pub(super) fn solves(self, rules: &Rules, puzzle: &Grid) -> bool {
        let mut candidates = Candidates::new(rules, puzzle);
        self.advance(&mut candidates);
        candidates.blanks().is_empty()
    }

    /// By the techniques that its puzzles may need.
    pub(super) fn next_step(self, candidates: &Candidates) -> Option<Step> {
        next_step(candidates, Solvability::Unique, |technique| self.allows(technique, candidates.rules()))
    }

    /// A killer's sums are of little use without naked singles, so even an easy one may need those.
    fn allows(self, technique: Technique, rules: &Rules) -> bool {
        technique.level().is_some_and(|level| level <= self)
            || (technique == Technique::NakedSingle && !rules.cages().is_empty())
    }

    /// As far as its techniques go. Singles are placed in bulk, which is many times quicker than step by step.
    pub(super) fn advance(self, candidates: &mut Candidates) {
        let is_killer = !candidates.rules().cages().is_empty();
        if self == Self::Easy && !is_killer {
            while candidates.fill_hidden_singles() == Ok(true) {}
            return;
        }
        let has_more = is_killer || self > Self::Medium;
        while candidates.fill_singles().is_ok() && has_more && !candidates.blanks().is_empty() {
            if is_killer && self.take_cage_steps(candidates) {
                continue;
            }
            let Some(step) = self.next_step(candidates) else { break };
            step.apply(candidates);
        }
    }

    /// Takes every step of the first cage technique that has any, and says whether there was one.
    fn take_cage_steps(self, candidates: &mut Candidates) -> bool {
        use Technique::*;
        let before = *candidates;
        let techniques =
            [LastInCage, SoleCombination, CageCombinations, RequiredDigit, RuleOf45, InniesAndOuties];
        techniques.into_iter().filter(|&technique| self.allows(technique, before.rules())).any(|technique| {
            technique.all(&before).for_each(|step| step.apply(candidates));
            *candidates != before
        })
    }
}
