//! Pasted grids: reading, solving and hinting them. Nothing here is stored.

use super::advice::ONE_OF_SEVERAL;
use super::button::Press;
use super::problem::{Outcome, Problem, refuse};
use super::{Button, Call, HintKind, Message, Reply, Style, explain};
use crate::import::{self, ReadError, Reading};
use crate::render::{Ink, Picture};
use crate::sudoku::{self, Candidates, Cells, Solutions};

const ACCEPTED_FORM: &str =
    "Give the cells row by row, with `.` for a blank, like this 4x4: `4.1. .... 123. ....`";
const NO_SOLUTION: &str = "That grid has no solution. Check it for a wrong digit.";

impl From<ReadError> for Problem {
    fn from(error: ReadError) -> Self {
        Self::refusal(format!("{error} {ACCEPTED_FORM}"))
    }
}

impl Reading {
    pub(super) fn check_open(&self) -> Outcome<()> {
        if self.grid.is_full() { refuse("That grid is complete already, and it is correct.") } else { Ok(()) }
    }

    fn play_button(self) -> Button {
        Press::PlayPaste(Box::new(self)).labelled("Play")
    }

    fn hint_button(self, step: u16, label: &str) -> Button {
        Press::HintPaste(Box::new(self), step).labelled(label).styled(Style::Suggested)
    }
}

impl Call<'_> {
    pub(super) async fn read(&self, paste: String) -> Outcome<Reading> {
        Ok(self.play.workers.run(move || import::read_text(&paste)).await?)
    }

    pub(super) async fn solve_paste(&self, reading: Reading) -> Outcome<Message> {
        self.solved(reading, false).await
    }

    /// A grid sent without a command may be one that its sender wants to solve, so the answer is hidden.
    pub(super) async fn answer_bare_paste(&self, reading: Reading) -> Outcome {
        self.solved(reading, true).await.map(Reply::Post)
    }

    async fn solved(&self, reading: Reading, spoiler: bool) -> Outcome<Message> {
        reading.check_open()?;
        let grid = reading.grid;
        let (solution, verdict, is_puzzle) = match self.play.workers.run(move || sudoku::solve(&grid)).await {
            Solutions::None => return refuse(NO_SOLUTION),
            Solutions::One(solution) => (solution, "That grid has exactly one solution:", true),
            Solutions::Several(solution, _) => {
                (solution, "That grid has several solutions. Here is one:", false)
            }
        };
        let bars = if spoiler { "||" } else { "" };
        let mut figure = self.figure(Picture::new(&solution, grid.filled()));
        figure.spoiler = spoiler;
        let message = Message {
            figure: Some(figure),
            ..Message::public(format!("{verdict}\n{bars}`{solution}`{bars}"))
        };
        Ok(message
            .with_buttons([reading.hint_button(0, "Hint"), reading.play_button().enabled_if(is_puzzle)]))
    }

    pub(super) async fn hint_paste(&self, reading: Reading, step: u16, kind: HintKind) -> Outcome<Message> {
        reading.check_open()?;
        let grid = reading.grid;
        let walk = move || {
            let solutions = sudoku::solve(&grid);
            let solution = solutions.any()?;
            let mut candidates = Candidates::new(&grid);
            for _ in 0..step {
                candidates.place(sudoku::hint(&candidates, &solution)?.place);
            }
            Some((candidates, sudoku::hint(&candidates, &solution)?, solutions.unique().is_some()))
        };
        let Some((mut candidates, hint, is_puzzle)) = self.play.workers.run(walk).await else {
            return refuse(NO_SOLUTION);
        };
        let (said, focus, next) = match kind {
            HintKind::Nudge => (explain::nudge(&hint), Cells::NONE, reading.hint_button(step, "Hint")),
            HintKind::Move => {
                candidates.place(hint.place);
                let next =
                    reading.hint_button(step + 1, "Next step").enabled_if(!candidates.blanks().is_empty());
                (explain::hint(&hint), hint.place.cell.into(), next)
            }
        };
        let picture =
            Picture { focus, ..Picture::new(candidates.grid(), grid.filled()).inked(focus, Ink::Hint) };
        let text = if is_puzzle { said } else { format!("{said} {ONE_OF_SEVERAL}") };
        let message = Message { figure: Some(self.figure(picture)), ..Message::public(text) };
        Ok(message.with_buttons([next, reading.play_button().enabled_if(is_puzzle)]))
    }
}
