//! A refusal, with the picture or the buttons that help to get past it.

use super::{Viewer, board, course, games, yes_or_no};
use crate::app::{Refusal, Replacement};
use crate::chat::button::Word;
use crate::chat::button_id::{Key, RaceKey};
use crate::chat::{Button, Message, Press};
use crate::import::ReadError;
use crate::render::Picture;
use crate::sudoku::{Flaw, PuzzleKind};
use crate::text::Text;

pub fn refusal(viewer: Viewer, refusal: &Refusal) -> Message {
    let message = Message::private(Text::of_refusal(refusal, viewer.venue));
    match *refusal {
        Refusal::TooManyGames(ref list) => games::list(viewer, message.text, list),
        Refusal::NoSuchLesson(_, ref nearest) => course::with_ways_on(message, nearest),
        Refusal::Occupied { game, cell, wanted, .. } => {
            let replace = Press::Board(game, None, Key::Replace(cell, wanted));
            message.with_buttons([Button::new(replace, Word::Replace).suggested()])
        }
        Refusal::CoopUnreadable { game, may_replace: true } => {
            message.with_buttons([board::start_over_button(Replacement::Coop(game, PuzzleKind::default()))])
        }
        Refusal::RaceBegun(race) => {
            message.with_buttons(yes_or_no(Press::Race(race, RaceKey::GiveUp), Word::GiveUp))
        }
        Refusal::RacersStillPlaying(race, _) => {
            message.with_buttons(yes_or_no(Press::Race(race, RaceKey::EndAnyway), Word::EndAnyway))
        }
        Refusal::Flawed(ref flaw @ Flaw::Unsolvable { .. }) if let Some(picture) = Picture::of_flaw(flaw) => {
            message.with_figure(viewer.figure(picture))
        }
        Refusal::Unreadable(ReadError::Duplicate { ref rules, ref grid, clash })
        | Refusal::Misread(ReadError::Duplicate { ref rules, ref grid, clash }) => {
            message.with_figure(viewer.figure(Picture::of_clash(rules, grid, clash)))
        }
        _ => message,
    }
}
