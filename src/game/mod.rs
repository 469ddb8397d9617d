//! One game: a puzzle and a log of actions. Everything else comes from replaying that log.
//!
//! Knows nothing of storage or screens, and never calls the solver: a better solver cannot alter
//! an old game.

mod action;
mod board;
mod day;
mod format;
mod log;
mod replay;
#[cfg(test)]
mod tests;
mod win;

pub use action::{Action, Move, Obstacle, Refusal};
pub use board::Board;
pub use day::Day;
pub use format::Damaged;
pub use log::{Answer, Entry, Log, RaceId, RequestId, Setup, Source, Stamp, Timestamp, UserId};
pub use replay::Game;
pub use win::{Merit, Win};
