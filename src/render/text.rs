//! A picture as text. Hints, errors, dead ends and notes have marks that work without colour.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use textwrap::core::display_width;

use super::{Ink, Mark, Picture, Square};
use crate::sudoku::{Candidate, Cell, Digit, Digits};

const FAINT: Style = Style::new().dimmed();

/// A cell's lines of text, and their style.
type Drawn = (Vec<String>, Style);

/// With a terminal's styles, in the roomiest form that fits a screen of so many columns and lines, or failing that
/// its columns. Where they can, notes keep their places within taller cells.
pub fn styled_text(picture: &Picture, columns: usize, lines: usize) -> String {
    let has_notes = |cell| matches!(picture.squares[cell], Square::Open(notes) if !notes.is_empty());
    let compact = framed(picture, |cell| one_line_cell(picture, cell));
    if !picture.size().cells().iter().any(has_notes) {
        return compact;
    }
    let [wide, narrow] = [4, 1].map(|gap| framed(picture, |cell| tall_cell(picture, cell, gap)));
    let mut forms = [&wide, &narrow, &compact]
        .into_iter()
        .filter(|form| form.lines().all(|line| display_width(line) <= columns));
    let whole = forms.clone().find(|form| form.lines().count() <= lines);
    whole.or_else(|| forms.next()).unwrap_or(&narrow).clone()
}

/// Short enough for a message: columns widen to hold their notes.
pub fn plain_text(picture: &Picture) -> String {
    anstream::adapter::strip_str(&framed(picture, |cell| one_line_cell(picture, cell))).to_string()
}

/// The cells with the rules between their boxes, and the numbers of the rows and columns.
fn framed(picture: &Picture, draw: impl Fn(Cell) -> Drawn) -> String {
    let size = picture.size();
    let cells = size.cells().iter().map(|cell| (cell, draw(cell))).collect_vec();
    let width = |column| {
        let texts =
            cells.iter().filter(|(cell, _)| cell.column() == column).flat_map(|(_, (texts, _))| texts);
        texts.map(|text| display_width(text)).fold(3, usize::max)
    };
    let widths = (0..size.side()).map(width).collect_vec();
    let line = |start: &str, cells: Vec<String>, gap: &str| {
        format!("{start}{gap}{}{gap}", cells.chunks(size.box_width()).map(<[_]>::concat).join(gap))
    };
    let filled_with = |symbol: &str| widths.iter().map(|&width| symbol.repeat(width)).collect();
    let rule = format!("{FAINT}{}{FAINT:#}", line("  ", filled_with("-"), "+"));
    let bar = format!("{FAINT}|{FAINT:#}");
    let numbers = widths.iter().zip(1..).map(|(&width, number)| format!("{number:^width$}")).collect();
    let mut lines = vec![format!("{FAINT}{}{FAINT:#}", line("  ", numbers, " ").trim_end())];
    for (row, cells) in cells.chunks(size.side()).enumerate() {
        let height = cells.iter().map(|(_, (texts, _))| texts.len()).max().unwrap_or_default();
        if row % size.box_height() == 0 {
            lines.push(rule.clone());
        } else if height > 1 {
            lines.push(line("  ", filled_with(" "), &bar));
        }
        for index in 0..height {
            let part = |((cell, (texts, style)), &width): (&(Cell, Drawn), &usize)| {
                let is_framed = picture.focus.contains(*cell) && index + 1 == height;
                let style = if is_framed { style.underline() } else { *style };
                format!("{style}{}{style:#}", centred(&texts[index], width))
            };
            let label = if index == middle(height) {
                format!("{FAINT}{}{FAINT:#} ", row + 1)
            } else {
                "  ".to_owned()
            };
            lines.push(line(&label, cells.iter().zip(&widths).map(part).collect(), &bar));
        }
    }
    lines.push(rule);
    lines.join("\n")
}

fn one_line_cell(picture: &Picture, cell: Cell) -> Drawn {
    let (text, style) = marked(picture, cell);
    (vec![text], style)
}

/// A digit is in brackets here, so that it is not taken for a lone note.
fn tall_cell(picture: &Picture, cell: Cell, gap: usize) -> Drawn {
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
    let texts = texts.iter().map(|text| centred(text, width)).collect();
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

/// Styles take no room, which `format!` does not know.
fn centred(text: &str, width: usize) -> String {
    let spare = width.saturating_sub(display_width(text));
    [&" ".repeat(spare / 2), text, &" ".repeat(spare - spare / 2)].concat()
}

fn middle(height: usize) -> usize {
    height.saturating_sub(1) / 2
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
