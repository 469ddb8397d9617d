//! Showing what was read from a picture, and letting the player put it right.

use itertools::Itertools;

use super::button::{Go, Key, Press};
use super::{Call, Form, Message, Purpose, Reply, Row, narrate};
use crate::import::Scan;
use crate::render::{Picture, Subject};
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

impl Call<'_> {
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
        if let Subject::Board(picture) = &mut figure.subject {
            picture.markup.doubtful = scan.doubtful;
        }

        let fix = Press::Paste(purpose, Some(Box::new(scan.grid))).labelled("Fix");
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
