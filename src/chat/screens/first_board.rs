//! What a person is told once, on the first board that they can play on.

use super::Viewer;
use super::guide::legend;
use crate::app::games::GameRef;
use crate::app::{Topic, Venue};
use crate::chat::button::Label;
use crate::chat::button_id::{Go, Key};
use crate::chat::{Button, Message, Press, Word};
use crate::store::Setting;
use crate::text::{Text, say};

/// Whether it is one person's copy of a saved game. A guest grid leaves no trace of who has seen it.
pub fn could_be(message: &Message) -> bool {
    message.live.is_some_and(|live| {
        matches!(live.topic, Topic::Game(GameRef::Saved(_))) && live.role.is_none_or(|role| role.is_pad())
    })
}

pub fn with_introduction(viewer: Viewer, mut message: Message) -> Message {
    let erase = message
        .buttons()
        .find(|button| button.label == Word::Erase.into())
        .map(|button| button.press.clone());
    let mut offer = Text::Empty;
    if let Some(Press::Board(game, selection, _)) =
        erase.filter(|_| !viewer.settings.has(Setting::QuickEntry))
    {
        let quick = Button::new(Press::Board(game, selection, Key::Go(Go::QuickEntry)), Word::QuickEntry);
        // A full pad has no room to spare, but a newcomer has nothing to erase yet.
        message = message.with_extra_button(quick, &[Word::Erase]);
        offer = say!("first-quick-entry", key = message.label_of(Word::QuickEntry));
    }
    let symbols = message.buttons().filter_map(|button| match button.label {
        Label::Word(word) if button.is_short && word != Word::QuickEntry => Some(word),
        _ => None,
    });
    let has_symbols = message.buttons().any(|button| button.is_short);
    let keys = say!("first-keys", keys = legend(symbols)).only_if(has_symbols);
    let pad = Text::sentences([say!("first-pad"), keys, offer]);
    let text = Text::lines([message.text, say!("guide-rules"), pad.only_if(viewer.venue != Venue::Terminal)]);
    Message { text, ..message }
}
