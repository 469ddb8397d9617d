//! Why a request was not served. Players read refusals; logs get faults.

use super::{Message, Reply};
use crate::store::StoreError;

pub const FAULT: &str = "Something went wrong on my side, sorry. `/resume` shows your game as it stands.";
pub const UNKNOWN_COMMAND: &str =
    "I don't know that command or one of its options. Reload Discord to get my latest ones, and try again.";
pub const UNREADABLE_REQUEST: &str = "Discord sent me that in a form that I can't read, so nothing changed. If it happens again, ask my host to upgrade me.";
pub const TOO_LATE: &str = "That reached me too late, so nothing changed. Try it again.";
pub const FORCED_PRIVATE: &str = "Discord shows my replies here only to you, so nobody else could join. \
    Ask an admin to add me to this server, or to give you the **Use External Apps** permission. \
    Meanwhile `/new` starts a game of your own, and `/blank` works in my DMs.";

pub type Outcome<T = Reply> = Result<T, Problem>;

#[derive(Debug)]
pub enum Problem {
    Refused(Box<Message>),
    /// No worker came free in time.
    Busy,
    Store(StoreError),
    /// The store failed after the request had changed something.
    Interrupted(StoreError),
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
        let (error, text) = match problem {
            Problem::Refused(message) => return Self { private: true, ..*message },
            Problem::Busy => {
                return Self::private(
                    "I have too much to work out right now, so nothing changed. Try again in a moment.",
                );
            }
            Problem::Store(StoreError::Fenced) | Problem::Interrupted(StoreError::Fenced) => {
                return Self::private(
                    "That was not saved, because it crossed with a `/forget`. Send it again if you still want it.",
                );
            }
            Problem::Store(error @ StoreError::InDoubt) => (
                error,
                "I lost my database while saving that, so I can't tell whether it was saved. `/resume` will show you.",
            ),
            Problem::Store(error) => (
                error,
                "That was not saved: I can't use my database right now. Nothing has changed, so try again in a moment.",
            ),
            Problem::Interrupted(error) => (
                error,
                "I lost my database partway through that, so some of it may not be saved. In a moment, `/games` and `/resume` will show how things stand.",
            ),
        };
        tracing::error!("The database failed: {error}");
        metrics::counter!("sudoku_errors_total", "source" => "database").increment(1);
        Self::private(text)
    }
}
