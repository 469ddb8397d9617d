//! What a server's managers set up, and the daily post that comes of it.

pub mod daily_post;
mod setup;

pub use setup::{Lack, Setup, Wish, set_daily, set_private_boards, show, turn_off};
