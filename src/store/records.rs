//! The IDs and numbers by which the store knows things.

use rand::{Rng, RngExt};

use crate::game::{Division, Mode, UserId};
use crate::sudoku::Level;

/// Random, so that any number of processes can make them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub(super) i64);

impl GameId {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(rng.random())
    }

    pub fn to_hex(self) -> String {
        format!("{:016x}", self.0)
    }

    pub fn from_hex(hex: &str) -> Option<Self> {
        u64::from_str_radix(hex, 16).ok().map(|id| Self(id.cast_signed()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ChannelId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ServerId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoleId(pub u64);

impl RoleId {
    /// The role that everyone has shares its server's ID.
    pub fn is_everyone_in(self, server: ServerId) -> bool {
        self.0 == server.0
    }
}

/// A person, and what they are called if that is known.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name {
    pub user: UserId,
    pub text: Option<String>,
}

impl Name {
    pub(super) fn from_row(player: i64, text: Option<String>) -> Self {
        Self { user: UserId(player.cast_unsigned()), text }
    }
}

/// Whose a saved game is. Both go in one column, and the game's kind tells which it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Player(UserId),
    Channel(ChannelId),
}

impl Owner {
    pub(super) fn key(self) -> i64 {
        match self {
            Self::Player(user) => key(user),
            Self::Channel(channel) => channel.0.cast_signed(),
        }
    }

    pub(super) fn from_key(key: i64, is_coop: bool) -> Self {
        let id = key.cast_unsigned();
        if is_coop { Self::Channel(ChannelId(id)) } else { Self::Player(UserId(id)) }
    }
}

/// The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Own = 0,
    Contest = 1,
    Coop = 2,
}

impl From<Mode> for Kind {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Solo | Mode::Guest => Self::Own,
            Mode::Daily(_) | Mode::Race(_) => Self::Contest,
            Mode::Coop => Self::Coop,
        }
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

/// What the column `level` holds for a daily, in `standings` and `removed_results`.
pub(super) fn division_key(Division { variant, level }: Division) -> i64 {
    16 * variant as i64 + level as i64
}
