//! The variants by name, their rules in a sentence, and how a sum is wrong.

use super::{Text, say};
use crate::game::Division;
use crate::sudoku::{Cage, Group, House, PuzzleKind, Rules, Size, Variant, Variants, WrongSum};

impl From<Variant> for Text {
    fn from(variant: Variant) -> Self {
        Self::named("variant", variant.name())
    }
}

/// Such as `9x9 killer`. Classic goes without saying.
pub fn with_variants(what: impl Into<Text>, variants: impl Into<Variants>) -> Text {
    variants.into().iter().fold(what.into(), |what, variant| say!("with-variant", what, variant))
}

/// Such as `hard killer`.
impl From<Division> for Text {
    fn from(Division { variant, level }: Division) -> Self {
        with_variants(level, variant)
    }
}

impl From<Cage> for Text {
    fn from(cage: Cage) -> Self {
        match cage.sum {
            Some(sum) => say!("cage", sum = usize::from(sum), cell = cage.corner()),
            None => say!("cage-without-sum", cell = cage.corner()),
        }
    }
}

impl From<Group> for Text {
    fn from(group: Group) -> Self {
        match group {
            Group::House(house) => house.into(),
            Group::Cage(cage) => cage.into(),
        }
    }
}

/// What a move would do to a cage.
pub(super) fn wrong_sum(WrongSum { cage, total, blanks }: WrongSum) -> Text {
    say!("wrong-sum", cage, total = usize::from(total), blanks)
}

pub(super) fn not_offered(PuzzleKind { variant, size, level }: PuzzleKind) -> Text {
    match PuzzleKind::hardest(variant, size) {
        Some(hardest) if PuzzleKind { variant, size: Size::Nine, level }.is_offered() => {
            say!("level-too-hard", size = with_variants(size, variant), level, hardest)
        }
        Some(hardest) => say!("variant-too-hard", size = with_variants(size, variant), level, hardest),
        None => {
            let sizes = Size::ALL.into_iter().filter(|&size| PuzzleKind::hardest(variant, size).is_some());
            say!("size-not-offered", variant, sizes = Text::any_of(sizes))
        }
    }
}

/// What they add to the classic rules. Empty if they add nothing.
pub fn variant_rules(rules: &Rules) -> Text {
    Text::sentences(rules.variants().iter().map(|variant| match rules.extras().diagonals[..] {
        [only] if variant == Variant::X => say!("rule-one-diagonal", diagonal = House::Diagonal(only)),
        _ => Text::named("rule", variant.name()),
    }))
}
