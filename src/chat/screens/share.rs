//! One player's result at a daily, for others to see.

use itertools::Itertools;

use super::{Viewer, daily_post};
use crate::app::ranked::daily::Share;
use crate::chat::Message;
use crate::store::Name;
use crate::text::{Style, Text, help_used, say};

pub fn message(
    viewer: Viewer,
    person: &Name,
    Share { title, division, time, help, streak, box_places }: Share,
) -> Message {
    let help = help_used(help);
    let mut result = match viewer.venue.has_others() {
        true => say!("share-by", person, time, help),
        false => say!("share-own", time, help),
    };
    if let Some(days) = streak {
        result = say!("share-streak", result, days);
    }
    let keycap = |place: &usize| format!("{}\u{fe0f}\u{20e3}", place + 1);
    let boxes =
        box_places.chunks(title.size.box_height()).map(|band| band.iter().map(keycap).join("")).join("\n");
    Message::public(Text::lines([
        Text::from(title).styled(Style::Bold),
        result,
        say!("share-boxes"),
        Text::Literal(boxes),
    ]))
    .with_buttons([daily_post::play_button(division)])
}
