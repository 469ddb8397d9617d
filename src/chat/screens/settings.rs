//! A player's settings, and the question before forgetting them.

use strum::VariantArray;

use super::yes_or_no;
use crate::chat::button::{Label, Word};
use crate::chat::{Button, Message, Press};
use crate::store::{Setting, Settings};
use crate::text::{Text, say};

pub fn message(settings: Settings) -> Message {
    let line = |&setting: &Setting| {
        let name = Label::Setting(setting).text();
        let effect = Text::named("effect", setting.into());
        if settings.has(setting) {
            say!("settings-on", name, effect)
        } else {
            say!("settings-off", name, effect)
        }
    };
    let button = |&setting: &Setting| {
        let on = settings.has(setting);
        Button::new(Press::Set(setting, !on), Label::Setting(setting)).active_if(on)
    };
    let text = Text::lines([say!("settings-heading")].into_iter().chain(Setting::VARIANTS.iter().map(line)));
    let pairs = Setting::VARIANTS.chunks(2).map(|pair| pair.iter().map(button));
    pairs.fold(Message::private(text), Message::with_buttons)
}

pub fn ask_to_forget() -> Message {
    Message::private(say!("ask-to-forget")).with_buttons(yes_or_no(Press::Forget, Word::DeleteEverything))
}
