//! A message again, for where its picture has been refused.

use super::message::fits;
use super::{Figure, Message};
use crate::render::{self, Picture, Subject};
use crate::sudoku::Digits;
use crate::text::{Style, Text, alt_text, say};

impl Message {
    /// Private, and with the board as text. The board's notes go if they do not fit.
    pub fn without_picture(&self) -> Self {
        let boards = self.figure.as_deref().map(as_text).unwrap_or_default();
        let mut texts =
            boards.into_iter().map(|board| Text::lines([self.text.clone(), board, say!("picture-refused")]));
        let text = texts.find(fits);
        Self {
            text: text.unwrap_or_else(|| self.text.clone()),
            figure: None,
            private: true,
            // A copy that only one person sees must not take the place of a public one.
            live: self.live.filter(|_| self.private),
            ..self.clone()
        }
    }
}

/// The ways of writing it, the fullest first.
fn as_text(figure: &Figure) -> Vec<Text> {
    let Subject::Board(picture) = &figure.subject else {
        return vec![Text::Literal(alt_text(&figure.subject))];
    };
    let block = |picture: &Picture| {
        let block = Text::Literal(render::plain_text(picture)).styled(Style::Block);
        if figure.spoiler { block.styled(Style::Spoiler) } else { block }
    };
    vec![block(picture), block(&picture.clone().noted(|_| Digits::NONE))]
}
