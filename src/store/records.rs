//! What the store holds.

use std::fmt;

use rand::{Rng, RngExt};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Fence;
use crate::game::{Damaged, Game, Setup, Source, UserId};
use crate::sudoku::Level;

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
    pub is_own: bool,
    pub game: Result<Game, Damaged>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Player {
    pub current: Option<GameId>,
    /// The co-op game that they have opened since.
    pub coop: Option<GameId>,
    pub settings: Settings,
    /// Whether they have played in the server that was asked about.
    pub is_member: bool,
    pub fence: Fence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ServerId(pub u64);

/// The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Own = 0,
    Contest = 1,
    /// Its owner is its channel: Discord's IDs are unique across users and channels.
    Coop = 2,
}

impl Kind {
    pub fn of(setup: &Setup) -> Self {
        match setup.source() {
            Some(Source::Daily(_) | Source::Race(_)) => Self::Contest,
            Some(Source::Coop) => Self::Coop,
            Some(Source::Generated | Source::Pasted(_)) | None => Self::Own,
        }
    }
}

/// Each is off until the player turns it on. The numbers are stored, and the names are in buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    DarkBoard = 1,
    QuickEntry = 2,
    ShowMistakes = 4,
    PrivateBoards = 8,
    HideResults = 16,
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

/// A level is stored as its place in the list.
pub(super) fn level_at(place: i64) -> Option<Level> {
    Level::ALL.get(usize::try_from(place).ok()?).copied()
}
