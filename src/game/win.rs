//! What a won game counts for.

use std::time::Duration;

use itertools::Itertools;

use super::{Day, Game, Source, Timestamp};
use crate::sudoku::{House, Level, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub size: Size,
    pub level: Level,
    pub at: Timestamp,
    pub time: Duration,
    pub merit: Merit,
    /// The day on which a daily was begun.
    pub daily: Option<Day>,
}

/// Best first. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::FromRepr)]
pub enum Merit {
    Unhelped = 0,
    Helped = 1,
    /// The solution was shown, or the puzzle was the player's own.
    Unranked = 2,
}

impl Game {
    /// Whether its time is compared with other people's.
    pub fn is_ranked(&self) -> bool {
        matches!(self.log().setup.source(), Some(Source::Daily(_) | Source::Race(_)))
    }

    /// None until it is won, and on a guest grid.
    pub fn win(&self) -> Option<Win> {
        let (answer, help) = (self.log().setup.answer.filter(|_| self.board().is_won())?, self.help());
        let merit = match answer.source {
            Source::Pasted(_) => Merit::Unranked,
            _ if help.solves > 0 => Merit::Unranked,
            _ if help == Default::default() => Merit::Unhelped,
            _ => Merit::Helped,
        };
        let daily = if let Source::Daily(day) = answer.source { Some(day) } else { None };
        Some(Win {
            size: self.board().size(),
            level: answer.level,
            at: self.log().last_active(),
            time: self.time_played(),
            merit,
            daily,
        })
    }

    /// The boxes, in the order in which they were last filled.
    pub fn box_order(&self) -> Vec<House> {
        let rules = self.board().rules();
        let turns_full = |&house: &House| {
            self.history().take_while(|board| rules.cells_of(house).is_within(board.grid().filled())).count()
        };
        rules.boxes().sorted_by_cached_key(|house| std::cmp::Reverse(turns_full(house))).collect()
    }
}
