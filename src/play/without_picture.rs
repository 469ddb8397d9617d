//! A message again, for where its picture has been refused.

use super::{Figure, Message};
use crate::render::{self, Picture, Subject};
use crate::sudoku::Digits;

/// In characters.
const MAX_LENGTH: usize = 2000;

const EXPLANATION: &str = "Discord would not take my picture here, so this is text.";

impl Message {
    /// Private, and with the board as text. The board's notes go if they do not fit.
    pub fn without_picture(&self) -> Self {
        let boards = self.figure.as_deref().map(as_text).unwrap_or_default();
        let texts = boards.iter().map(|board| format!("{}\n{board}\n{EXPLANATION}", self.text));
        let text = texts.into_iter().find(|text| text.chars().count() <= MAX_LENGTH);
        Self {
            text: text.unwrap_or_else(|| self.text.clone()),
            figure: None,
            rows: self.rows.clone(),
            private: true,
            is_refusal: self.is_refusal,
            // A copy that only one person sees must not take the place of a public one.
            live: self.live.filter(|_| self.private),
            also: None,
        }
    }
}

/// The ways of writing it, the fullest first.
fn as_text(figure: &Figure) -> Vec<String> {
    let Subject::Board(picture) = &figure.subject else { return vec![figure.subject.alt_text()] };
    let bars = if figure.spoiler { "||" } else { "" };
    let block = |picture: &Picture| format!("{bars}```\n{}\n```{bars}", render::plain_text(picture));
    vec![block(picture), block(&picture.clone().noted(|_| Digits::NONE))]
}
