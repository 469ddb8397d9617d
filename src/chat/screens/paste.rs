//! The solution of a pasted grid, a hint for it, or the choice among several.

use itertools::Itertools;

use super::games::MAX_CHOICES;
use super::{Viewer, lesson_link, yes_or_no};
use crate::app::paste::{Hinted, PasteState, Solved};
use crate::app::{HintKind, Venue};
use crate::chat::button::{Label, Word};
use crate::chat::button_id::{PasteAnswer, Purpose};
use crate::chat::{Button, Figure, Message, Press, Row};
use crate::import::{ReadError, Reading};
use crate::render::{Ink, Markup, Picture};
use crate::sudoku::Nudge;
use crate::text::{Style, Text, choose_puzzle, puzzle_choice, say};

pub fn solution(viewer: Viewer, paste: &Reading, solved: Solved, spoiler: bool) -> Message {
    let lead = Text::from(&solved);
    let line = Text::from(solved.solution).styled(Style::Code);
    Message::public(Text::lines([lead, if spoiler { line.styled(Style::Spoiler) } else { line }]))
        .with_figure(Figure { spoiler, ..viewer.figure(solved.picture(paste)) })
        .with_buttons([
            hint_button(paste.clone().into(), Word::Hint),
            play_button(paste.clone()).enabled_if(solved.verdict.is_ok()),
        ])
}

pub fn hint(
    viewer: Viewer,
    state: &PasteState,
    Hinted { hint, next, is_unique, grade }: Hinted,
    kind: HintKind,
) -> Message {
    let again = |word| match kind {
        HintKind::Step => Button::new(Press::StepPaste(Box::new(next.clone())), word).suggested(),
        HintKind::Move | HintKind::Nudge => hint_button(next.clone(), word),
    };
    let (said, picture, buttons) = match (hint, kind) {
        (Err(mistake), _) => {
            let word = if kind == HintKind::Nudge { Word::Hint } else { Word::NextStep };
            (mistake.into(), state.picture_of(mistake), vec![again(word)])
        }
        (Ok(hint), HintKind::Nudge) => {
            let nudge = Nudge::towards(&hint);
            let picture = Picture { markup: Markup::shading(nudge.cells), ..state.picture() };
            (
                nudge.into(),
                picture,
                vec![hint_button(state.clone(), Word::Hint), lesson_link(nudge.technique)],
            )
        }
        (Ok(hint), HintKind::Move | HintKind::Step) => {
            // `Why?` leads to the lesson of each of its steps, and a row has no room for both.
            let more = match hint.removals().next() {
                Some(_) => Button::new(Press::WhyPaste(Box::new(state.clone()), kind, None), Word::Why),
                None => lesson_link(hint.technique()),
            };
            let focus = hint.placement().iter().map(|placed| placed.cell).collect();
            let picture =
                Picture { focus, markup: Markup::of_hint(&hint), ..next.picture().inked(focus, Ink::Hint) };
            (Text::from(&hint), picture, vec![more, again(Word::NextStep).enabled_if(!next.grid.is_full())])
        }
    };
    let heading = grade.map(|grade| Text::from(grade).styled(Style::Bold)).unwrap_or_default();
    Message::public(Text::lines([heading, said, say!("one-of-several").only_if(!is_unique)]))
        .with_figure(viewer.figure(picture))
        .with_buttons(buttons.into_iter().chain([play_button(state.to_play()).enabled_if(is_unique)]))
}

pub fn ask_to_help(paste: Reading, purpose: Purpose) -> Message {
    let (answer, word) = match purpose {
        Purpose::Hint => (PasteAnswer::Hint(HintKind::Move), Word::Hint),
        Purpose::Nudge => (PasteAnswer::Hint(HintKind::Nudge), Word::Nudge),
        Purpose::Step => (PasteAnswer::Hint(HintKind::Step), Word::Step),
        _ => (PasteAnswer::Solution, Word::Solve),
    };
    Message::private(say!("ask-to-help-with-paste"))
        .with_buttons(yes_or_no(Press::AnswerAnyway(Box::new(paste.into()), answer), word))
}

/// None unless the error has puzzles to choose from.
pub fn choices(viewer: Viewer, error: &ReadError, purpose: Purpose) -> Option<Message> {
    let puzzles = Some(error.choices()).filter(|puzzles| !puzzles.is_empty())?;
    let choice = |(number, puzzle): &(usize, Reading)| {
        (Press::Choose(Box::new(puzzle.clone()), purpose), puzzle_choice(*number, puzzle))
    };
    if viewer.venue == Venue::Terminal {
        let (presses, labels): (Vec<_>, Vec<_>) = puzzles.iter().map(choice).unzip();
        let buttons = presses
            .into_iter()
            .zip(&puzzles)
            .map(|(press, (number, _))| Button::new(press, Label::symbol(number)));
        return Some(
            Message::private(Text::lines([choose_puzzle(error), Text::lines(labels)])).with_buttons(buttons),
        );
    }
    let menu = |puzzles: &[(usize, Reading)]| {
        let (first, last) = puzzles.iter().map(|&(number, _)| number).minmax().into_option()?;
        Some(Row::Menu {
            prompt: say!("puzzle-menu", first, last),
            choices: puzzles.iter().map(choice).collect(),
        })
    };
    let rows = puzzles.chunks(MAX_CHOICES).filter_map(menu).collect();
    Some(Message { rows, ..Message::private(choose_puzzle(error)) })
}

fn hint_button(state: PasteState, word: Word) -> Button {
    Button::new(Press::HintPaste(Box::new(state)), word).suggested()
}

fn play_button(paste: Reading) -> Button {
    Button::new(Press::PlayPaste(Box::new(paste)), Word::Play)
}
