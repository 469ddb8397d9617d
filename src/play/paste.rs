//! Solving and hinting pasted grids. Nothing here is stored.

use itertools::Itertools;

use super::advice::ONE_OF_SEVERAL;
use super::button::Press;
use super::flaw::{Flaw, judge};
use super::packing::Progress;
use super::problem::{Outcome, Problem, refuse};
use super::view::rated;
use super::why::PageNumber;
use super::{Button, Call, HintKind, Message, Style, teach};
use crate::import::Reading;
use crate::render::{Ink, Picture};
use crate::sudoku::{self, Cells, Grid, Hint, Level};

impl Reading {
    pub(super) fn check_open(&self) -> Outcome<()> {
        if self.grid.is_full() { refuse("That grid is complete already, and it is correct.") } else { Ok(()) }
    }

    fn play_button(self) -> Button {
        Press::PlayPaste(Box::new(self)).labelled("Play")
    }
}

impl Progress {
    fn hint_button(self, label: &str) -> Button {
        Press::HintPaste(Box::new(self)).labelled(label).styled(Style::Suggested)
    }

    /// Notes that came with the paste tell what its sender has found already.
    fn hint(&self) -> Option<Hint> {
        Some(
            sudoku::hint(crate::sudoku::Rules::classic(self.grid.size()), &self.grid, &self.paste.grid)?
                .beyond(|cell| self.paste.notes[cell]),
        )
    }
}

/// The level and rating of a puzzle with this one solution.
fn grade(puzzle: &Grid, solution: &Grid) -> String {
    format!(
        "**{}**",
        rated(
            Level::of(crate::sudoku::Rules::classic(puzzle.size()), puzzle),
            puzzle.size(),
            sudoku::walk_through(crate::sudoku::Rules::classic(puzzle.size()), puzzle, solution).rating
        )
    )
}

impl Call<'_> {
    pub(super) async fn solve_paste(&self, reading: Reading, spoiler: bool) -> Outcome<Message> {
        let grid = reading.grid;
        let think = move || judge(grid).map(|solution| (solution, grade(&grid, &solution)));
        let judged = self.work(think).await?;
        let is_puzzle = judged.is_ok();
        let (solution, verdict, picture) = match judged {
            Ok((solution, grade)) => (
                solution,
                format!("{grade} · It has exactly one solution:"),
                Picture::new(&solution, grid.filled()),
            ),
            Err(ref flaw @ Flaw::Ambiguous { ref solution, .. }) => {
                (**solution, format!("{flaw} Here is one:"), flaw.picture())
            }
            Err(flaw) => return Err(self.flawed(flaw)),
        };
        let bars = if spoiler { "||" } else { "" };
        let mut figure = self.figure(picture);
        figure.spoiler = spoiler;
        let message = Message {
            figure: Some(figure),
            ..Message::public(format!("{verdict}\n{bars}`{solution}`{bars}"))
        };
        Ok(message.with_buttons([
            Progress::from(reading).hint_button("Hint"),
            reading.play_button().enabled_if(is_puzzle),
        ]))
    }

    pub(super) async fn hint_paste(&self, progress: Progress, kind: HintKind) -> Outcome<Message> {
        let Progress { paste, mut grid } = progress;
        let think = move || match judge(paste.grid) {
            Err(flaw @ Flaw::Unsolvable { .. }) => Err(flaw),
            judged => {
                let heading =
                    judged.as_ref().ok().filter(|_| grid == paste.grid).map(|one| grade(&paste.grid, one));
                Ok((progress.hint(), heading, judged.is_ok()))
            }
        };
        let (hint, heading, is_puzzle) = self.work(think).await?.map_err(|flaw| self.flawed(flaw))?;
        let hint = hint.ok_or_else(Problem::unknown_button)?;
        let ((said, markup), focus, mut buttons) = match kind {
            HintKind::Nudge => (teach::nudge(&hint), Cells::NONE, vec![progress.hint_button("Hint")]),
            HintKind::Move => {
                grid.set(hint.place.cell, Some(hint.place.digit));
                let next = Progress { paste, grid }.hint_button("Next step").enabled_if(!grid.is_full());
                let why = Press::WhyPaste(Box::new(progress), None).labelled("Why?");
                let buttons =
                    (!hint.groundwork.is_empty()).then_some(why).into_iter().chain([next]).collect();
                ((teach::summary(&hint), teach::summary_markup(&hint)), hint.place.cell.into(), buttons)
            }
        };
        buttons.push(paste.play_button().enabled_if(is_puzzle));
        let picture = Picture::new(&grid, paste.grid.filled()).inked(focus, Ink::Hint);
        let picture = Picture {
            focus,
            markup,
            ..picture.noted(|cell| {
                paste.notes[cell] & crate::sudoku::Rules::classic(grid.size()).candidates(&grid, cell)
            })
        };
        let text = heading
            .into_iter()
            .chain([said])
            .chain((!is_puzzle).then(|| ONE_OF_SEVERAL.to_owned()))
            .join("\n");
        Ok(Message { figure: Some(self.figure(picture)), ..Message::public(text) }.with_buttons(buttons))
    }

    pub(super) async fn why_paste(&self, progress: Progress, page: PageNumber) -> Outcome {
        let hint = self.work(move || progress.hint()).await?.ok_or_else(Problem::unknown_button)?;
        Ok(self.page(&hint, progress.paste.grid.filled(), page, |page| {
            Press::WhyPaste(Box::new(progress), Some(page))
        }))
    }
}
