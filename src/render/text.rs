//! A picture as text. Hints, errors and notes have marks that work without colour.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::{Ink, Picture, Square};
use crate::sudoku::{Cell, Digits};

const FAINT: Style = Style::new().dimmed();

/// With a terminal's styles.
pub fn styled_text(picture: &Picture) -> String {
    let size = picture.size;
    // Columns widen to hold their notes.
    let width = |column: usize| {
        let cells = size.cells().filter(|cell| cell.column() == column).iter();
        cells.map(|cell| marked(picture.squares[cell]).0.len()).fold(3, usize::max)
    };
    let line = |start: String, cells: Vec<String>, gap: &str| {
        format!("{start}{gap}{}{gap}", cells.chunks(size.box_width()).map(<[_]>::concat).join(gap))
    };
    let rule = format!(
        "{FAINT}{}{FAINT:#}",
        line("  ".into(), (0..size.side()).map(|column| "-".repeat(width(column))).collect(), "+")
    );
    let numbers = (0..size.side()).map(|column| format!("{:^1$}", column + 1, width(column))).collect();
    let mut lines = vec![format!("{FAINT}{}{FAINT:#}", line("  ".into(), numbers, " ").trim_end())];
    for row in 0..size.side() {
        if row % size.box_height() == 0 {
            lines.push(rule.clone());
        }
        let cells = size
            .cells()
            .filter(|cell| cell.row() == row)
            .iter()
            .map(|cell| square(picture, cell, width(cell.column())));
        lines.push(line(
            format!("{FAINT}{}{FAINT:#} ", row + 1),
            cells.collect(),
            &format!("{FAINT}|{FAINT:#}"),
        ));
    }
    lines.push(rule);
    lines.join("\n")
}

pub fn plain_text(picture: &Picture) -> String {
    anstream::adapter::strip_str(&styled_text(picture)).to_string()
}

fn square(picture: &Picture, cell: Cell, width: usize) -> String {
    let (text, style) = marked(picture.squares[cell]);
    let style = if picture.focus.contains(cell) { style.underline() } else { style };
    format!("{style}{text:^width$}{style:#}")
}

fn marked(square: Square) -> (String, Style) {
    match square {
        Square::Digit(digit, Ink::Given) => (digit.to_string(), Style::new().bold()),
        Square::Digit(digit, Ink::Entry) => (digit.to_string(), AnsiColor::BrightBlue.on_default()),
        Square::Digit(digit, Ink::Hint) => (format!("({digit})"), AnsiColor::Green.on_default()),
        Square::Digit(digit, Ink::Error) => (format!("!{digit}!"), AnsiColor::Red.on_default().invert()),
        Square::Open(Digits::NONE) => (".".to_owned(), FAINT),
        Square::Open(notes) => (format!("{{{notes}}}"), FAINT),
    }
}
