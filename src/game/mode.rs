//! The ways of playing.

use super::{Day, RaceId, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// One player's own game, generated or pasted.
    Solo,
    Daily(Day),
    Race(RaceId),
    /// A channel's saved game.
    Coop,
    /// A channel's grid that is never saved, and may have any number of solutions.
    Guest,
}

impl From<Source> for Mode {
    fn from(source: Source) -> Self {
        match source {
            Source::Generated | Source::Pasted(_) => Self::Solo,
            Source::Daily(day) => Self::Daily(day),
            Source::Race(race) => Self::Race(race),
            Source::Coop => Self::Coop,
        }
    }
}
