//! `Why?`: a hint's steps, one picture each. They are worked out afresh at every press.

use super::button::{Key, Press};
use super::problem::{Outcome, Problem, refuse};
use super::table::Table;
use super::{Call, Message, Reply, Style, teach};
use crate::game::Action;
use crate::sudoku::{self, Cells, Hint};

/// The page to turn to. None opens the first in a new, private message, and leaves the board as it is.
pub type PageNumber = Option<u8>;

impl Call<'_> {
    /// About the hint at this position in the game's log.
    pub(super) async fn why(&self, table: &Table, entry: usize, page: PageNumber) -> Outcome {
        let (board, action) = table.game.before(entry).ok_or_else(Problem::unknown_button)?;
        let grid = *board.grid();
        let hint =
            self.work(move || sudoku::hint(crate::sudoku::Rules::classic(grid.size()), &grid, &grid)).await?;
        let Some(hint) = hint.filter(|hint| *action == Action::Hint(hint.place.cell, hint.place.digit))
        else {
            return refuse(
                "I reason differently since that hint was given, so I can't retrace it. Its digit is still right.",
            );
        };
        Ok(self.page(&hint, board.givens(), page, |page| {
            Press::Board(table.id, None, Key::Why(entry, Some(page)))
        }))
    }

    pub(super) fn page(
        &self,
        hint: &Hint,
        givens: Cells,
        number: PageNumber,
        turn_to: impl Fn(u8) -> Press,
    ) -> Reply {
        let last = hint.groundwork.len().min(u8::MAX.into()) as u8;
        let at = number.unwrap_or_default().min(last);
        let page = hint.groundwork.get(usize::from(at)).unwrap_or(&hint.conclusion);
        let text =
            format!("Step {} of {}\n{}", usize::from(at) + 1, usize::from(last) + 1, teach::sentence(page));
        let previous = at.checked_sub(1).map(|page| turn_to(page).labelled("Previous"));
        let next = (at < last).then(|| turn_to(at + 1).labelled("Next").styled(Style::Suggested));
        let skip = (last - at > 1).then(|| turn_to(last).labelled("Last"));
        let figure = Some(self.figure(teach::page_picture(hint, page, givens)));
        let message = Message { figure, ..Message::private(text) }
            .with_buttons(previous.into_iter().chain(next).chain(skip));
        if number.is_some() { Reply::Update(message) } else { Reply::Post(message) }
    }
}
