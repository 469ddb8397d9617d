//! The variants by name: one as it is asked for, and those that a puzzle combines.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

/// The names are in buttons, options and JSON, and the numbers are stored: add to them, never change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Variant {
    #[default]
    Classic = 0,
    Killer = 1,
    Jigsaw = 2,
    X = 4,
}

impl Variant {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Killer, Self::Jigsaw, Self::X];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A generated puzzle is of one variant, but a pasted one may combine them. Classic is the lack of any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Variants(pub u8);

impl Variants {
    pub fn is_classic(self) -> bool {
        self.0 == 0
    }

    pub fn has(self, variant: Variant) -> bool {
        self.0 & variant as u8 != 0
    }

    /// In the order in which solvers name them, as in "jigsaw killer X".
    pub fn iter(self) -> impl Iterator<Item = Variant> {
        [Variant::Jigsaw, Variant::Killer, Variant::X].into_iter().filter(move |&variant| self.has(variant))
    }

    /// The one that changes the game most.
    pub fn main(self) -> Variant {
        Variant::ALL.into_iter().find(|&variant| self.has(variant)).unwrap_or_default()
    }

    /// What scripts see, such as `killer+x`.
    pub fn name(self) -> String {
        if self.is_classic() {
            Variant::Classic.name().into()
        } else {
            self.iter().map(Variant::name).join("+")
        }
    }
}

impl From<Variant> for Variants {
    fn from(variant: Variant) -> Self {
        Self(variant as u8)
    }
}

impl FromIterator<Variant> for Variants {
    fn from_iter<I: IntoIterator<Item = Variant>>(variants: I) -> Self {
        Self(variants.into_iter().fold(0, |bits, variant| bits | variant as u8))
    }
}
