//! What a front end is asked to show.

use super::{Button, Dm, Live, Press};
use crate::render::{Subject, Theme};
use crate::text::Text;

#[derive(Clone, Debug)]
pub enum Reply {
    /// A new message.
    Post(Message),
    /// Replaces the message whose button was pressed.
    Update(Message),
    /// A new, private message that says why the request was not served.
    Refuse(Message),
    Form(Form),
    Dm(Dm),
    /// Opens the web board where the player is, if that can be done, and is otherwise posted.
    Launch(Message),
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub text: Text,
    pub figure: Option<Box<Figure>>,
    pub rows: Vec<Row>,
    /// Seen only by the player who asked.
    pub private: bool,
    pub live: Option<Live>,
}

#[derive(Clone, Debug)]
pub struct Figure {
    pub subject: Subject,
    pub theme: Theme,
    pub spoiler: bool,
}

#[derive(Clone, Debug)]
pub enum Row {
    Buttons(Vec<Button>),
    /// Picking a choice is a press like any other.
    Menu {
        prompt: Text,
        choices: Vec<(Press, Text)>,
    },
    Link {
        label: Text,
        url: String,
    },
}

/// A box to type several lines in.
#[derive(Clone, Debug)]
pub struct Form {
    /// Comes back with what was typed.
    pub press: Press,
    pub title: Text,
    pub label: Text,
    pub example: Text,
    /// What it holds to begin with.
    pub text: Option<String>,
}

impl Reply {
    /// Changes the message of an answer or a refusal.
    pub(super) fn map(self, change: impl FnOnce(Message) -> Message) -> Self {
        match self {
            Self::Post(message) => Self::Post(change(message)),
            Self::Update(message) => Self::Update(change(message)),
            Self::Refuse(message) => Self::Refuse(change(message)),
            Self::Form(_) | Self::Dm(_) | Self::Launch(_) => self,
        }
    }
}

impl Message {
    pub(super) fn public(text: Text) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn private(text: Text) -> Self {
        Self { private: true, ..Self::public(text) }
    }

    pub(super) fn with_figure(self, figure: Figure) -> Self {
        Self { figure: Some(Box::new(figure)), ..self }
    }

    /// Adds a row, if there are any buttons for it.
    pub(super) fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.rows.extend((!buttons.is_empty()).then_some(Row::Buttons(buttons)));
        self
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flat_map(|row| match row {
            Row::Buttons(buttons) => buttons.as_slice(),
            Row::Menu { .. } | Row::Link { .. } => &[],
        })
    }
}
