//! Levels of difficulty, each defined by the techniques that its puzzles may need.

use std::fmt;

use super::technique::easiest_step;
use super::{Candidates, Grid};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }

    /// The first level whose techniques solve the puzzle.
    pub fn of(puzzle: &Grid) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.solves(puzzle))
    }

    pub fn solves(self, puzzle: &Grid) -> bool {
        let mut candidates = Candidates::new(puzzle);
        if self == Self::Easy {
            while candidates.fill_hidden_singles() == Ok(true) {}
            return candidates.blanks().is_empty();
        }
        // Singles are placed in bulk, which is many times quicker than step by step.
        while candidates.fill_singles().is_ok() {
            if candidates.blanks().is_empty() {
                return true;
            }
            let Some(step) = easiest_step(&candidates, self) else { break };
            step.apply(&mut candidates);
        }
        false
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
