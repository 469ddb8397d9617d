//! Boards that belong to a channel: its guest grid and its co-op game.

pub mod coop;
pub mod guest;
mod guests;
mod watch;

pub use guests::GuestId;
pub use watch::{Latest, latest, public_message, set_public_message};

pub(super) use guests::{Guest, Guests};
pub(super) use watch::LatestTurns;
