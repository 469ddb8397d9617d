//! What a front end is asked to show.

use super::BoardId;
use crate::game::RaceId;
use crate::render::{Subject, Theme};
use crate::store::Post;

#[derive(Clone, Debug)]
pub enum Reply {
    /// A new message.
    Post(Message),
    /// Replaces the message whose button was pressed.
    Update(Message),
    Form(Form),
    /// Sends a board to the player's DMs, and tells them privately how that went.
    Dm {
        board: Message,
        sending: String,
        sent: String,
        closed: String,
        no_shared_server: String,
        failed: String,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    /// With Discord's `**bold**`, `` `code` `` and `||spoiler||` marks. A player's own text only
    /// ever appears inside code marks.
    pub text: String,
    pub figure: Option<Box<Figure>>,
    pub rows: Vec<Row>,
    /// Seen only by the player who asked.
    pub private: bool,
    /// Whether it says that the request was not served.
    pub is_refusal: bool,
    pub live: Option<Live>,
    /// A public message to bring up to date afterwards, where it can be reached.
    pub also: Option<Box<Message>>,
}

#[derive(Clone, Debug)]
pub struct Figure {
    pub subject: Subject,
    pub theme: Theme,
    pub spoiler: bool,
}

/// Marks a message as one that a channel should hold only one copy of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Live {
    pub topic: Topic,
    /// Higher on a later copy.
    pub revision: usize,
    /// Where it is, if that is stored.
    pub home: Option<Post>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Board(BoardId),
    Race(RaceId),
}

#[derive(Clone, Debug)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

#[derive(Clone, Debug)]
pub struct Button {
    pub id: String,
    pub label: String,
    pub style: Style,
    pub enabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    /// The natural next step.
    Suggested,
    /// Chosen, or switched on.
    Active,
    Danger,
}

/// Picking a choice presses its ID.
#[derive(Clone, Debug)]
pub struct Menu {
    pub prompt: &'static str,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub id: String,
    pub label: String,
}

/// A box to type several lines in.
#[derive(Clone, Debug)]
pub struct Form {
    pub id: String,
    pub title: &'static str,
    pub label: &'static str,
    pub example: &'static str,
    /// What it holds to begin with.
    pub text: Option<String>,
}

impl Message {
    pub(super) fn public(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn private(text: impl Into<String>) -> Self {
        Self { private: true, ..Self::public(text) }
    }

    pub(super) fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.rows.extend((!buttons.is_empty()).then_some(Row::Buttons(buttons)));
        self
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flat_map(|row| match row {
            Row::Buttons(buttons) => buttons.as_slice(),
            Row::Menu(_) => &[],
        })
    }
}

impl Row {
    pub(super) fn buttons_mut(&mut self) -> &mut [Button] {
        if let Self::Buttons(buttons) = self { buttons } else { &mut [] }
    }
}

impl Button {
    pub(super) fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub(super) fn active_if(self, active: bool) -> Self {
        if active { self.styled(Style::Active) } else { self }
    }

    pub(super) fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}
