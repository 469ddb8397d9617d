//! What the store holds.

use std::fmt;

use rand::{Rng, RngExt};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::game::{Damaged, Game, UserId};

/// Random, so that any number of processes can make them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub(super) i64);

impl GameId {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(rng.random())
    }

    /// The inverse of `Display`.
    pub fn from_hex(hex: &str) -> Option<Self> {
        u64::from_str_radix(hex, 16).ok().map(|id| Self(id.cast_signed()))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

#[derive(Debug)]
pub struct SavedGame {
    pub id: GameId,
    pub owner: UserId,
    pub game: Result<Game, Damaged>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Player {
    pub current: Option<GameId>,
    pub settings: Settings,
}

/// Each is off until the player turns it on. The numbers are stored, and the names are in buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    DarkBoard = 1,
    QuickEntry = 2,
    ShowMistakes = 4,
    PrivateBoards = 8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings(pub(super) i64);

impl Settings {
    pub fn has(self, setting: Setting) -> bool {
        self.0 & setting as i64 != 0
    }
}

/// SQL has no unsigned integers, so an ID is stored as the signed number with the same bits.
pub(super) fn key(user: UserId) -> i64 {
    user.0.cast_signed()
}
