//! A picture as text: each [`cell`] is written on its own, and a [`table`] lines them up. Between them go the
//! lines of the boxes, or [`walls`] where there are cages or regions.

mod cell;
mod table;
mod walls;

use anstyle::Style;
use itertools::Itertools;
use textwrap::core::display_width;

use super::{Picture, Square};
use crate::sudoku::{Cell, Variant};
use cell::Drawn;
use table::Table;

const FAINT: Style = Style::new().dimmed();

/// With a terminal's styles, in the roomiest form that fits a screen of so many columns and lines, or failing that
/// its columns. Where they can, notes keep their places within taller cells.
pub fn styled_text(picture: &Picture, columns: usize, lines: usize) -> String {
    let has_notes = |cell| matches!(picture.squares[cell], Square::Open(notes) if !notes.is_empty());
    let compact = framed(picture, |cell| cell::one_line(picture, cell));
    if !picture.size().cells().iter().any(has_notes) {
        return compact;
    }
    let [wide, narrow] = [4, 1].map(|gap| framed(picture, |cell| cell::tall(picture, cell, gap)));
    let mut forms = [&wide, &narrow, &compact]
        .into_iter()
        .filter(|form| form.lines().all(|line| display_width(line) <= columns));
    let whole = forms.clone().find(|form| form.lines().count() <= lines);
    whole.or_else(|| forms.next()).unwrap_or(&narrow).clone()
}

/// Short enough for a message: columns widen to hold their notes.
pub fn plain_text(picture: &Picture) -> String {
    anstream::adapter::strip_str(&framed(picture, |cell| cell::one_line(picture, cell))).to_string()
}

/// The notes alone, a row to a line and a word to a cell, for when the board has no room for them.
pub fn notes_text(picture: &Picture) -> String {
    let side = picture.size().side();
    let word = |square: &Square| match square {
        Square::Open(notes) if !notes.is_empty() => notes.iter().join(""),
        _ => ".".to_owned(),
    };
    let rows = picture.squares.rows().iter().zip(1..=side);
    rows.map(|(row, number)| format!("r{number}: {}", row[..side].iter().map(word).join(" "))).join("\n")
}

fn framed(picture: &Picture, draw: impl Fn(Cell) -> Drawn) -> String {
    let (table, variants) = (Table::new(picture, draw), picture.rules.variants());
    let has_walls = variants.has(Variant::Killer) || variants.has(Variant::Jigsaw);
    if has_walls { walls::walled(table, &picture.rules) } else { table.boxed() }.join("\n")
}

/// Styles take no room, which `format!` does not know.
fn centred(text: &str, width: usize) -> String {
    let spare = width.saturating_sub(display_width(text));
    [&" ".repeat(spare / 2), text, &" ".repeat(spare - spare / 2)].concat()
}

fn middle(height: usize) -> usize {
    height.saturating_sub(1) / 2
}
