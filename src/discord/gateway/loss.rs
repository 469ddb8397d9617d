//! Why a shard has no connection, and what that calls for.

use std::time::Duration;

use tokio_tungstenite::tungstenite;

use crate::discord::ServeError;
use crate::discord::rest::fault::Fault;

pub const MORE_SHARDS_NEEDED: u16 = 4011;

/// None of these holds a token.
#[derive(Debug, thiserror::Error)]
pub enum Loss {
    #[error("its address could not be looked up, as {0}")]
    LookUp(#[from] Fault),
    #[error(
        "the token has used up today's new sessions, and one more could get it reset. There are more in {} min",
        .0.as_secs().div_ceil(60)
    )]
    NoSessionsLeft(Duration),
    #[error("it could not be opened ({0})")]
    Unopened(String),
    #[error("it did not send {0} in time")]
    Silent(&'static str),
    #[error("the connection failed ({0})")]
    Cut(Box<tungstenite::Error>),
    #[error("Discord closed it with code {0}")]
    Closed(u16),
    #[error("Discord asked for a new connection")]
    Reconnect,
    #[error("Discord ended the session")]
    InvalidSession { is_resumable: bool },
}

impl Loss {
    /// Whether the next connection must identify, and not resume.
    pub fn ends_session(&self) -> bool {
        matches!(self, Self::Closed(4003 | 4007 | 4009) | Self::InvalidSession { is_resumable: false })
    }

    /// The error to end with, if connecting again cannot help.
    pub fn fatal(&self) -> Option<ServeError> {
        let &Self::Closed(code) = self else {
            return matches!(self, Self::LookUp(fault) if fault.is_unauthorized())
                .then_some(ServeError::Token);
        };
        let cause = match code {
            4004 => "authentication failed: press Reset Token, and put the new one in DISCORD_TOKEN",
            4010 => "invalid shard: check DISCORD_SHARDS",
            MORE_SHARDS_NEEDED => "more shards are needed: raise the total in DISCORD_SHARDS, or unset it",
            4012 => "invalid API version: upgrade sudoku-bot",
            4013 => "invalid intents",
            4014 => "disallowed intents",
            _ => return None,
        };
        Some(ServeError::Closed { code, cause })
    }
}

impl From<tungstenite::Error> for Loss {
    fn from(error: tungstenite::Error) -> Self {
        Self::Cut(error.into())
    }
}
