//! A message again, for where its picture has been refused.

use super::message::fits;
use super::{Figure, Message};
use crate::render::{self, Subject};
use crate::sudoku::Digits;
use crate::text::{Style, Text, alt_text, say, text_board_key};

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
    let block = |text: String| {
        let block = Text::Literal(text).styled(Style::Block);
        if figure.spoiler { block.styled(Style::Spoiler) } else { block }
    };
    let key = text_board_key(&picture.rules);
    let whole = Text::lines([block(render::plain_text(picture)), key.clone()]);
    let bare = block(render::plain_text(&picture.clone().noted(|_| Digits::NONE)));
    let keyed = Text::lines([bare.clone(), key]);
    // Walls take so much room that a killer's notes seldom fit between them.
    let notes_apart = (!picture.rules.is_classic())
        .then(|| Text::lines([keyed.clone(), say!("alt-key-notes"), block(render::notes_text(picture))]));
    [Some(whole), notes_apart, Some(keyed), Some(bare)].into_iter().flatten().collect()
}
