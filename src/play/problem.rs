//! Why a request changed nothing. Players read refusals; logs get faults.

use super::{Message, Reply};
use crate::store::StoreError;

pub const FAULT: &str = "Something went wrong on my side, sorry. `/resume` shows your game as it stands.";
pub const UNKNOWN_COMMAND: &str =
    "I don't know that command or one of its options. Reload Discord to get my latest ones, and try again.";

pub type Outcome<T = Reply> = Result<T, Problem>;

#[derive(Debug)]
pub enum Problem {
    Refused(Box<Message>),
    Store(StoreError),
}

impl Problem {
    pub fn refusal(text: impl Into<String>) -> Self {
        Self::refused(Message::private(text))
    }

    pub fn refused(message: Message) -> Self {
        Self::Refused(Box::new(message))
    }
}

pub fn refuse<T>(text: impl Into<String>) -> Outcome<T> {
    Err(Problem::refusal(text))
}

/// Changes the new message that an outcome has for the player, be it an answer or a refusal.
pub fn amend(mut outcome: Outcome, change: impl FnOnce(&mut Message)) -> Outcome {
    match &mut outcome {
        Ok(Reply::Post(message)) => change(message),
        Err(Problem::Refused(message)) => change(message),
        _ => {}
    }
    outcome
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<Problem> for Message {
    fn from(problem: Problem) -> Self {
        match problem {
            Problem::Refused(message) => Self { private: true, ..*message },
            Problem::Store(error) => {
                tracing::error!("The database failed: {error}");
                metrics::counter!("sudoku_errors_total", "source" => "database").increment(1);
                Self::private(match error {
                    StoreError::InDoubt => {
                        "I lost my database while saving that, so I can't tell whether it was saved. `/resume` will show you."
                    }
                    _ => {
                        "That was not saved: I can't use my database right now. Nothing has changed, so try again in a moment."
                    }
                })
            }
        }
    }
}
