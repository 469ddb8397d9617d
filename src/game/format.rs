//! A log as stored text: the format's version, the setup, then one entry a line, all in JSON.
//!
//! Released logs must always read back. A change in meaning needs a new version.

use std::collections::BTreeMap;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Action, Answer, Entry, Game, Log, Refusal, Setup, Stamp, UserId};
use crate::sudoku::{Cell, CellMap, Digit, Digits, Grid, Level, Rules, Size};

const VERSION: &str = "1";

#[derive(Debug, thiserror::Error)]
pub enum Damaged {
    #[error("the log is not text")]
    Text,
    #[error("the log is not as long as its revision says")]
    Length,
    #[error("the log is of an unknown version")]
    Version,
    #[error("a line of the log is unreadable: {0}")]
    Line(#[from] serde_json::Error),
    #[error("the log's grids do not fit each other")]
    Grids,
    #[error("the log breaks the rules: {0:?}")]
    Rules(Refusal),
}

/// A setup as it is stored. In this version, the size of the grid tells the rules.
#[derive(Serialize, Deserialize)]
struct StoredSetup {
    stamp: Stamp,
    givens: Grid,
    notes: CellMap<Digits>,
    answer: Option<Answer>,
}

impl Entry {
    /// What a stored log grows by.
    pub fn to_line(&self) -> String {
        line(self)
    }
}

impl UserId {
    /// The text by which a stored log says that they did something.
    pub fn as_logged(self) -> String {
        format!("\"by\":{},", self.0)
    }
}

impl Log {
    pub fn to_text(&self) -> String {
        let Setup { stamp, givens, notes, answer, .. } = self.setup;
        let setup = line(&StoredSetup { stamp, givens, notes, answer });
        format!("{VERSION}\n{setup}{}", self.entries.iter().map(line).collect::<String>())
    }

    fn has_fitting_grids(&self) -> bool {
        let givens = self.setup.givens;
        let solves = self.entries.iter().filter_map(|entry| match entry.action {
            Action::Solve(solution) => Some(solution),
            _ => None,
        });
        let mut solutions = solves.chain(self.setup.answer.map(|answer| answer.solution));
        let fits = |full: Grid| {
            full.size() == givens.size() && full.is_full() && givens.differing_from(&full).is_empty()
        };
        solutions.all(fits)
    }
}

impl Game {
    pub fn from_text(text: &str) -> Result<Self, Damaged> {
        let mut lines = text.lines();
        if lines.next() != Some(VERSION) {
            return Err(Damaged::Version);
        }
        let StoredSetup { stamp, givens, notes, answer } =
            serde_json::from_str(lines.next().unwrap_or_default())?;
        let setup = Setup { stamp, rules: Rules::classic(givens.size()).clone(), givens, notes, answer };
        let log = Log { setup, entries: lines.map(serde_json::from_str).collect::<Result<_, _>>()? };
        if !log.has_fitting_grids() {
            return Err(Damaged::Grids);
        }
        Self::replay(log).map_err(Damaged::Rules)
    }
}

fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("logs hold only strings, numbers and lists") + "\n"
}

/// Stores a type as the text that it displays.
macro_rules! stored_as_text {
    ($($type:ty: $parse:expr),* $(,)?) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = <&str>::deserialize(deserializer)?;
                $parse(text).ok_or_else(|| D::Error::custom(concat!("not a ", stringify!($type))))
            }
        }
    )*};
}

stored_as_text! {
    Cell: Cell::from_name,
    Digit: |text| Digits::from_marks(text)?.sole(),
    Digits: Digits::from_marks,
    Grid: Grid::from_line,
    Level: Level::from_name,
}

/// Only the cells that have notes.
impl Serialize for CellMap<Digits> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let noted = Size::Nine.cells().filter(|cell| !self[cell].is_empty());
        serializer.collect_map(noted.iter().map(|cell| (cell, self[cell])))
    }
}

impl<'de> Deserialize<'de> for CellMap<Digits> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let noted = BTreeMap::<Cell, Digits>::deserialize(deserializer)?;
        Ok(Self::from_fn(|cell| noted.get(&cell).copied().unwrap_or_default()))
    }
}
