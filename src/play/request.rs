//! What a front end can ask for.

use strum::{EnumString, IntoStaticStr};
use tokio::time::Instant;

use super::Paste;
use crate::game::{Stamp, UserId};
use crate::store::{Period, ServerId};
use crate::sudoku::{Level, Size};

#[derive(Clone, Debug)]
pub struct Request {
    pub stamp: Stamp,
    /// No work and no commit begins after this.
    pub deadline: Instant,
    pub channel: ChannelId,
    pub venue: Venue,
    pub server: Option<ServerId>,
    /// The ID of the message whose button was pressed.
    pub pressed: Option<u64>,
    /// Whether nobody else will see the reply, even if it is meant for everyone.
    pub is_forced_private: bool,
    pub input: Input,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ChannelId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    /// Where others can see. A moderator is someone who can manage messages there.
    Channel {
        moderator: bool,
    },
    /// The bot's DM.
    Direct,
    Terminal,
}

/// All the strings are untrusted, IDs too.
#[derive(Clone, Debug, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Input {
    Command(Command),
    Text(String),
    /// Files, and any text that came with them.
    Files(Paste),
    /// A button, or a menu's choice, by its ID.
    Press(String),
    /// A form, by its ID, with what was typed in it.
    Submit {
        id: String,
        text: String,
    },
}

impl Input {
    pub fn has_files(&self) -> bool {
        match self {
            Self::Files(paste)
            | Self::Command(
                Command::New { paste: Some(paste), .. }
                | Command::Blank { paste: Some(paste), .. }
                | Command::Hint { paste: Some(paste), .. }
                | Command::Solve { paste: Some(paste) },
            ) => !paste.files.is_empty(),
            _ => false,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Command {
    New {
        level: Option<Level>,
        size: Option<Size>,
        paste: Option<Paste>,
    },
    Blank {
        size: Option<Size>,
        paste: Option<Paste>,
    },
    Move(TypedMove),
    /// Several moves, as typed.
    Moves(String),
    Do(Op),
    Hint {
        kind: HintKind,
        paste: Option<Paste>,
    },
    Solve {
        paste: Option<Paste>,
    },
    Export,
    /// A game's number in the list, or its ID.
    Resume(Option<String>),
    Delete(String),
    Games,
    Dm,
    Quit,
    Daily(Option<Level>),
    Race {
        level: Option<Level>,
        size: Option<Size>,
    },
    Coop {
        level: Option<Level>,
        size: Option<Size>,
    },
    Stats(Option<UserId>),
    Leaderboard {
        period: Option<Period>,
        level: Option<Level>,
    },
    Settings,
    Help,
    Forget,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HintKind {
    #[default]
    Move,
    Nudge,
}

impl HintKind {
    pub const ALL: [Self; 2] = [Self::Move, Self::Nudge];

    pub fn name(self) -> &'static str {
        match self {
            Self::Move => "move",
            Self::Nudge => "nudge",
        }
    }
}

/// Something done to a board as a whole. The names are in buttons: add to them, never rename.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Op {
    Undo,
    Redo,
    Hint,
    Nudge,
    Solve,
    Check,
    ShowMistakes,
    Rewind,
    FillNotes,
    Restart,
    Lock,
}

impl Op {
    pub(super) fn takes_the_solver(self) -> bool {
        !matches!(self, Self::Undo | Self::Redo | Self::FillNotes | Self::Restart)
    }
}

/// A move as the player gave it, not yet held against any board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypedMove {
    Place { row: i64, column: i64, value: i64 },
    Erase { row: i64, column: i64 },
    Note { row: i64, column: i64, values: String },
}
