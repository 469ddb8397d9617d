//! The solution of a pasted grid, or a hint for it.

use super::{Viewer, yes_or_no};
use crate::app::paste::{HintKind, Hinted, PasteState, Solved};
use crate::chat::button::Word;
use crate::chat::button_id::{PasteAnswer, Purpose};
use crate::chat::{Button, Figure, Message, Press};
use crate::import::Reading;
use crate::render::{Ink, Markup, Picture};
use crate::sudoku::{Cells, Nudge};
use crate::text::{Style, Text, say};

pub fn solution(viewer: Viewer, paste: Reading, solved: Solved, spoiler: bool) -> Message {
    let lead = Text::from(&solved);
    let line = Text::from(solved.solution).styled(Style::Code);
    Message::public(Text::lines([lead, if spoiler { line.styled(Style::Spoiler) } else { line }]))
        .with_figure(Figure { spoiler, ..viewer.figure(solved.picture(&paste)) })
        .with_buttons([
            hint_button(paste.into(), Word::Hint),
            play_button(paste).enabled_if(solved.verdict.is_ok()),
        ])
}

pub fn hint(
    viewer: Viewer,
    state: PasteState,
    Hinted { hint, is_unique, grade }: Hinted,
    kind: HintKind,
) -> Message {
    let PasteState { paste, mut grid } = state;
    let (said, markup, focus, mut buttons) = match kind {
        HintKind::Nudge => {
            let nudge = Nudge::towards(&hint);
            (nudge.into(), Markup::shading(nudge.cells), Cells::NONE, vec![hint_button(state, Word::Hint)])
        }
        HintKind::Move => {
            grid.set(hint.place.cell, Some(hint.place.digit));
            let why = Button::new(Press::WhyPaste(Box::new(state), None), Word::Why);
            let next = hint_button(PasteState { paste, grid }, Word::NextStep).enabled_if(!grid.is_full());
            let buttons = if hint.groundwork.is_empty() { vec![next] } else { vec![why, next] };
            (Text::from(&hint), Markup::of_hint(&hint), hint.place.cell.into(), buttons)
        }
    };
    buttons.push(play_button(paste).enabled_if(is_unique));
    let picture = Picture::new(&grid, paste.grid.filled())
        .inked(focus, Ink::Hint)
        .noted(|cell| paste.notes[cell] & paste.rules().candidates(&grid, cell));
    let heading = grade.map(|grade| Text::from(grade).styled(Style::Bold)).unwrap_or_default();
    Message::public(Text::lines([heading, said, say!("one-of-several").only_if(!is_unique)]))
        .with_figure(viewer.figure(Picture { focus, markup, ..picture }))
        .with_buttons(buttons)
}

pub fn ask_to_help(paste: Reading, purpose: Purpose) -> Message {
    let (answer, word) = match purpose {
        Purpose::Hint => (PasteAnswer::Hint(HintKind::Move), Word::Hint),
        Purpose::Nudge => (PasteAnswer::Hint(HintKind::Nudge), Word::Nudge),
        _ => (PasteAnswer::Solution, Word::Solve),
    };
    Message::private(say!("ask-to-help-with-paste"))
        .with_buttons(yes_or_no(Press::AnswerAnyway(Box::new(paste.into()), answer), word))
}

fn hint_button(state: PasteState, word: Word) -> Button {
    Button::new(Press::HintPaste(Box::new(state)), word).suggested()
}

fn play_button(paste: Reading) -> Button {
    Button::new(Press::PlayPaste(Box::new(paste)), Word::Play)
}
