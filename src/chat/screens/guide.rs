//! `/help`.

use strum::VariantArray;

use super::Viewer;
use crate::app::Venue;
use crate::app::ranked::race::MAX_RACERS;
use crate::chat::button::Label;
use crate::chat::{Message, Word};
use crate::text::{Text, say};

pub fn message(viewer: Viewer) -> Message {
    let guide = match viewer.venue {
        Venue::Terminal => say!("guide-terminal"),
        _ => Text::lines([
            say!("guide-discord", racers = MAX_RACERS),
            say!("guide-keys", keys = legend(Word::VARIANTS.iter().copied())),
        ]),
    };
    Message::private(Text::lines([
        say!("guide-rules"),
        guide,
        say!("guide-web-board").only_if(viewer.has_web_board),
    ]))
}

/// Such as `↶ Undo, ⌫ Erase`, for those of the words that have a symbol.
pub fn legend(words: impl Iterator<Item = Word>) -> Text {
    let key = |word: Word| Some(say!("key-legend", symbol = word.symbol()?, word = Label::Word(word).text()));
    Text::Joined(", ", words.filter_map(key).collect())
}
