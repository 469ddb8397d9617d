//! Buttons, and what is written on them.

use strum::{IntoStaticStr, VariantArray};

use super::Press;
use crate::store::Setting;
use crate::text::Text;

#[derive(Clone, Debug)]
pub struct Button {
    pub press: Press,
    pub label: Label,
    pub style: Style,
    pub enabled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label {
    Word(Word),
    Setting(Setting),
    /// A digit, a cell or a corner, which is the same in every language.
    Symbol(String),
}

/// Each has a message named `button-` and its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Word {
    Back,
    Cancel,
    Check,
    ContinueInDm,
    Delete,
    DeleteEverything,
    Erase,
    Export,
    FillNotes,
    Fix,
    Hint,
    Join,
    Keep,
    Last,
    Lock,
    More,
    MyBoard,
    Next,
    NextStep,
    Notes,
    Nudge,
    Open,
    Pad,
    Play,
    PlayAgain,
    Previous,
    Redo,
    Refresh,
    Replace,
    Restart,
    Rewind,
    Share,
    Show,
    Solve,
    Start,
    StartOver,
    Type,
    Undo,
    Why,
    YesSolve,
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

impl Button {
    pub fn new(press: Press, label: impl Into<Label>) -> Self {
        Self { press, label: label.into(), style: Style::Plain, enabled: true }
    }

    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn suggested(self) -> Self {
        self.styled(Style::Suggested)
    }

    pub fn active_if(self, active: bool) -> Self {
        if active { self.styled(Style::Active) } else { self }
    }

    pub fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl Label {
    pub fn symbol(symbol: impl ToString) -> Self {
        Self::Symbol(symbol.to_string())
    }

    pub fn text(&self) -> Text {
        match self {
            Self::Word(word) => Text::named("button", word.into()),
            Self::Setting(setting) => Text::named("setting", setting.into()),
            Self::Symbol(symbol) => Text::literal(symbol),
        }
    }

    /// Such as `next-step`. It stays the same however the label is worded.
    pub fn name(&self) -> &str {
        match self {
            Self::Word(word) => word.into(),
            Self::Setting(setting) => setting.into(),
            Self::Symbol(symbol) => symbol,
        }
    }
}

impl From<Word> for Label {
    fn from(word: Word) -> Self {
        Self::Word(word)
    }
}
