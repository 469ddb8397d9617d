//! What a list needs to know of a game. It is stored beside the log, so that no list replays one.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Game, Help, Mode, RequestId, Source, Timestamp};
use crate::sudoku::{Grid, Level, Size, Variants};

/// It names nobody, so forgetting a player leaves it true. A stored one that no longer reads is made
/// again from the log, so its fields may change between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub givens: Grid,
    #[serde(default)]
    pub variants: Variants,
    /// None on a guest grid.
    pub puzzle: Option<(Level, Source)>,
    /// The request that began the game.
    pub request: RequestId,
    pub begun: Timestamp,
    pub last_active: Timestamp,
    pub revision: usize,
    pub blanks: usize,
    pub time: Duration,
    pub help: Help,
    pub is_won: bool,
}

/// What a game is called by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Title {
    pub size: Size,
    pub variants: Variants,
    /// None on a guest grid.
    pub puzzle: Option<(Level, Source)>,
}

impl Summary {
    pub fn of(game: &Game) -> Self {
        let setup = &game.log().setup;
        Self {
            givens: setup.givens,
            variants: setup.rules.variants(),
            puzzle: setup.info.map(|info| (info.level, info.source)),
            request: setup.stamp.request,
            begun: setup.stamp.at,
            last_active: game.log().last_active(),
            revision: game.log().revision(),
            blanks: game.board().grid().blanks().len(),
            time: game.time_played(),
            help: game.help(),
            is_won: game.board().is_won(),
        }
    }

    pub fn mode(&self) -> Mode {
        self.puzzle.map_or(Mode::Guest, |(_, source)| source.into())
    }

    pub fn title(&self) -> Title {
        Title { size: self.givens.size(), variants: self.variants, puzzle: self.puzzle }
    }
}
