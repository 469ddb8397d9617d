//! What a won game counts for.

use std::time::Duration;

use super::{Day, Division, Source, Summary, Timestamp};
use crate::sudoku::{Level, Size, Variants};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub size: Size,
    pub variants: Variants,
    pub level: Level,
    pub at: Timestamp,
    pub time: Duration,
    pub merit: Merit,
    /// The day on which a daily was begun.
    pub daily: Option<Day>,
}

/// Best first. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::FromRepr)]
pub enum Merit {
    Unhelped = 0,
    Helped = 1,
    /// The solution was shown, or the puzzle was the player's own.
    Unranked = 2,
}

impl Win {
    /// Of a daily.
    pub fn division(self) -> Division {
        Division { variant: self.variants.main(), level: self.level }
    }

    /// None until the game is won, and on a guest grid.
    pub fn of(game: &Summary) -> Option<Self> {
        let (level, source) = game.puzzle.filter(|_| game.is_won)?;
        let merit = if matches!(source, Source::Pasted(_)) { Merit::Unranked } else { game.help.merit() };
        let daily = if let Source::Daily(day) = source { Some(day) } else { None };
        Some(Self {
            size: game.givens.size(),
            variants: game.variants,
            level,
            at: game.last_active,
            time: game.time,
            merit,
            daily,
        })
    }
}
