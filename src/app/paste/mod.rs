//! Grids that players send: reading them, answering them, and putting a misreading right.

mod answer;
mod correct;
mod read;

pub use answer::{Grade, Hinted, Mistake, PasteState, Solved, hint, retrace_hint, solve};
pub use correct::{Opened, reopen};
pub use read::{File, Found, MAX_FILES, Paste, read, read_with};

pub(super) use answer::check_open;
