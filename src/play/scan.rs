//! Showing what was read from a picture, and letting the player put it right.

use itertools::Itertools;

use super::button::{Go, Key, Press};
use super::problem::{Outcome, Problem, amend};
use super::{BoardId, Button, Call, Form, Message, Purpose, Reply, Row, narrate};
use crate::game::Log;
use crate::import::{self, ReadError, Reading, Scan};
use crate::render::{Picture, Subject};
use crate::store::Write;
use crate::sudoku::Grid;

const MOST_ROWS: usize = 5;

/// Names the doubtful cells, if there are any.
pub fn doubts(scan: Scan) -> String {
    narrate::about(scan.doubtful, "was hard to read, so check it.", "were hard to read, so check them.")
}

fn in_rows(grid: Grid) -> String {
    let size = grid.size();
    let symbols = grid.to_string().chars().collect_vec();
    let row = |row: &[char]| row.chunks(size.box_width()).map(String::from_iter).join(" ");
    symbols.chunks(size.side()).map(row).join("\n")
}

/// Empty, or with a grid to correct.
pub fn form(purpose: Purpose, grid: Option<Grid>) -> Reply {
    Reply::Form(Form {
        id: Press::Paste(purpose, grid.map(Box::new)).to_string(),
        title: if grid.is_some() { "Fix the grid" } else { "Solve a grid" },
        label: "Paste a grid, row by row, with . for a blank",
        example: "4.1.\n....\n123.\n....",
        text: grid.map(in_rows),
    })
}

fn fix_button(purpose: Purpose, grid: Grid) -> Button {
    Press::Paste(purpose, Some(Box::new(grid))).labelled("Fix")
}

impl Call<'_> {
    /// Serves the text from Fix. If that is refused too, it can be fixed again from where it got to.
    pub(super) async fn correct(&self, misread: Grid, text: String, purpose: Purpose) -> Outcome {
        let (grid, outcome) = match self.work(move || import::read_text(&text)).await? {
            Ok(reading) => (reading.grid, self.serve_in_place_of(misread, reading, purpose).await),
            Err(ref error @ ReadError::Duplicate { ref grid, .. }) => (**grid, Err(self.unreadable(error))),
            Err(error) => (misread, Err(self.unreadable(&error))),
        };
        let is_refused = outcome.is_err();
        amend(outcome, |message| {
            // The answer to a picture was private, so the answer to its correction is too.
            message.private |= message.live.is_none();
            if is_refused {
                message.rows.push(Row::Buttons(vec![fix_button(purpose, grid)]));
            }
        })
    }

    /// The board that was opened from the misreading goes, unless it has been played on.
    async fn serve_in_place_of(&self, misread: Grid, reading: Reading, purpose: Purpose) -> Outcome {
        let table = match purpose {
            Purpose::New => self.current_table().await?,
            Purpose::Blank => self.guest_table().filter(|table| self.may_replace(table)),
            _ => None,
        };
        let is_untouched = |log: &Log| log.setup.givens == misread && log.revision() == 0;
        let old = table.filter(|table| is_untouched(table.game.log()) && !table.game.is_ranked());
        let old = old.map(|table| table.id);
        if let Some(BoardId::Guest(id)) = old {
            self.guests().discard(self.channel, id);
        }
        let outcome = self.serve_grid(reading, purpose).await;
        // A saved game goes last, so that it is still there if its successor could not be saved.
        if let Some(BoardId::Saved(id)) = old
            && matches!(outcome, Ok(_) | Err(Problem::Refused(_)))
            && let Err(error) =
                self.store.write(Write::Delete { id, owner: self.stamp.by, revision: Some(0) }).await
        {
            tracing::warn!("A misread game stays in its player's list: {error}");
        }
        outcome
    }

    pub(super) fn show_as_read(&self, message: &mut Message, scan: Scan, purpose: Purpose) {
        let advice = format!("{} If a cell is wrong, press Fix.", doubts(scan));
        message.text = format!(
            "I read your picture as:\n```\n{}\n```{}\n{}",
            in_rows(scan.grid),
            advice.trim(),
            message.text
        );

        let figure =
            message.figure.get_or_insert_with(|| self.figure(Picture::new(&scan.grid, scan.grid.filled())));
        // The answer may be about another board, such as the guest grid that the channel has already.
        if let Subject::Board(picture) = &mut figure.subject
            && picture.holds(&scan.grid)
        {
            picture.markup.doubtful = scan.doubtful;
        }

        let fix = fix_button(purpose, scan.grid);
        if message.rows.len() < MOST_ROWS {
            return message.rows.push(Row::Buttons(vec![fix]));
        }
        // A 9x9 pad has no room to spare, so Fix borrows a place until the next tap.
        let mut buttons = message.rows.iter_mut().flat_map(Row::buttons_mut);
        if let Some(button) =
            buttons.find(|button| matches!(button.id.parse(), Ok(Press::Board(.., Key::Go(Go::Type)))))
        {
            *button = fix;
        }
    }
}
