//! One cell as text. Hints, errors, dead ends, notes and diagonals have marks that work without colour.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::{FAINT, centred, middle};
use crate::render::{Ink, Mark, Picture, Square};
use crate::sudoku::{Candidate, Cell, Diagonal, Digit, Digits};

/// A cell's lines of text, and their style.
pub type Drawn = (Vec<String>, Style);

pub fn one_line(picture: &Picture, cell: Cell) -> Drawn {
    let (text, style) = marked(picture, cell);
    (vec![on_diagonals(picture, cell, text, 0)], style)
}

/// A digit is in brackets here, so that it is not taken for a lone note.
pub fn tall(picture: &Picture, cell: Cell, gap: usize) -> Drawn {
    let size = picture.size();
    let (text, style) = marked(picture, cell);
    let alone = |text: String| {
        (0..size.box_height())
            .map(|index| if index == middle(size.box_height()) { text.clone() } else { String::new() })
            .collect()
    };
    let texts: Vec<String> = match picture.squares[cell] {
        Square::Open(notes) if !notes.is_empty() && !picture.dead_ends.contains(cell) => {
            notes_in_place(picture, cell, notes)
        }
        Square::Digit(digit, Ink::Given | Ink::Entry) => alone(format!("[{digit}]")),
        _ => alone(text),
    };
    let width = size.box_width() + gap;
    let texts = texts
        .into_iter()
        .map(|text| centred(&on_diagonals(picture, cell, text, size.box_width()), width))
        .collect();
    (texts, style)
}

/// Laid out like a box, with a dot for each digit that is not noted.
fn notes_in_place(picture: &Picture, cell: Cell, notes: Digits) -> Vec<String> {
    let symbol =
        |digit: Digit| if notes.contains(digit) { note(picture, cell, digit) } else { ".".to_owned() };
    let symbols = picture.size().digits().iter().map(symbol).collect_vec();
    symbols.chunks(picture.size().box_width()).map(<[_]>::concat).collect()
}

/// One that a hint marks has the colour that it has in a PNG. The rest of its cell is faint.
fn note(picture: &Picture, cell: Cell, digit: Digit) -> String {
    let mark = picture.markup.marks.iter().rfind(|&&(marked, _)| marked == Candidate::new(cell, digit));
    let style = match mark {
        None => return digit.to_string(),
        Some((_, Mark::Pattern)) => AnsiColor::Green.on_default().invert(),
        Some((_, Mark::Other)) => AnsiColor::BrightBlue.on_default().underline(),
        Some((_, Mark::Removed)) => AnsiColor::Red.on_default().strikethrough(),
    };
    format!("{FAINT:#}{style}{digit}{style:#}{FAINT}")
}

/// A cell on a diagonal stands between slashes that lean its way, or one of each where the two cross.
fn on_diagonals(picture: &Picture, cell: Cell, text: String, width: usize) -> String {
    let diagonals = picture.rules.extras().diagonals.iter();
    let slashes = diagonals
        .filter(|diagonal| diagonal.cells(picture.size()).contains(cell))
        .map(|&diagonal| if diagonal == Diagonal::Falling { '\\' } else { '/' })
        .collect_vec();
    match slashes.first().zip(slashes.last()) {
        Some((before, after)) => format!("{before}{}{after}", centred(text.trim_end(), width)),
        None => text,
    }
}

fn marked(picture: &Picture, cell: Cell) -> (String, Style) {
    match picture.squares[cell] {
        Square::Digit(digit, Ink::Given) => (digit.to_string(), Style::new().bold()),
        Square::Digit(digit, Ink::Entry) => (digit.to_string(), AnsiColor::BrightBlue.on_default()),
        Square::Digit(digit, Ink::Hint) => (format!("({digit})"), AnsiColor::Green.on_default()),
        Square::Digit(digit, Ink::Error) => (format!("!{digit}!"), AnsiColor::Red.on_default().invert()),
        Square::Open(_) if picture.dead_ends.contains(cell) => {
            ("X".to_owned(), AnsiColor::Red.on_default().bold())
        }
        Square::Open(Digits::NONE) => (".".to_owned(), FAINT),
        Square::Open(notes) => {
            (format!("{{{}}} ", notes.iter().map(|digit| note(picture, cell, digit)).join("")), FAINT)
        }
    }
}
