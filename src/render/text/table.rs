//! Cells as text, in columns that are as wide as they need.

use itertools::Itertools;
use textwrap::core::display_width;

use super::cell::Drawn;
use super::{FAINT, centred, middle};
use crate::render::Picture;
use crate::sudoku::{Cell, Cells, Size};

/// What stands in place of a row's number on the other lines.
pub const INDENT: &str = "  ";

pub struct Table {
    size: Size,
    focus: Cells,
    /// In reading order.
    cells: Vec<(Cell, Drawn)>,
    pub widths: Vec<usize>,
}

impl Table {
    pub fn new(picture: &Picture, draw: impl Fn(Cell) -> Drawn) -> Self {
        let size = picture.size();
        let cells = size.cells().iter().map(|cell| (cell, draw(cell))).collect_vec();
        let width = |column| {
            let texts =
                cells.iter().filter(|(cell, _)| cell.column() == column).flat_map(|(_, (texts, _))| texts);
            texts.map(|text| display_width(text)).fold(3, usize::max)
        };
        Self { size, focus: picture.focus, widths: (0..size.side()).map(width).collect(), cells }
    }

    pub fn column_numbers(&self) -> Vec<String> {
        self.widths.iter().zip(1..).map(|(&width, number)| format!("{number:^width$}")).collect()
    }

    /// Each line of a row: how it starts, and each cell's part of it.
    pub fn lines_of(&self, row: usize) -> Vec<(String, Vec<String>)> {
        let cells = &self.cells[row * self.size.side()..][..self.size.side()];
        let height = cells.iter().map(|(_, (texts, _))| texts.len()).max().unwrap_or_default();
        let line = |index: usize| {
            let part = |((cell, (texts, style)), &width): (&(Cell, Drawn), &usize)| {
                let is_framed = self.focus.contains(*cell) && index + 1 == height;
                let style = if is_framed { style.underline() } else { *style };
                format!("{style}{}{style:#}", centred(&texts[index], width))
            };
            let start = if index == middle(height) {
                format!("{FAINT}{}{FAINT:#} ", row + 1)
            } else {
                INDENT.to_owned()
            };
            (start, cells.iter().zip(&self.widths).map(part).collect())
        };
        (0..height).map(line).collect()
    }

    /// With lines between the boxes only.
    pub fn boxed(&self) -> Vec<String> {
        let line = |start: &str, cells: Vec<String>, gap: &str| {
            format!("{start}{gap}{}{gap}", cells.chunks(self.size.box_width()).map(<[_]>::concat).join(gap))
        };
        let filled_with = |symbol: &str| self.widths.iter().map(|&width| symbol.repeat(width)).collect();
        let rule = format!("{FAINT}{}{FAINT:#}", line(INDENT, filled_with("-"), "+"));
        let bar = format!("{FAINT}|{FAINT:#}");
        let mut lines =
            vec![format!("{FAINT}{}{FAINT:#}", line(INDENT, self.column_numbers(), " ").trim_end())];
        for row in 0..self.size.side() {
            let of_row = self.lines_of(row);
            if row % self.size.box_height() == 0 {
                lines.push(rule.clone());
            } else if of_row.len() > 1 {
                lines.push(line(INDENT, filled_with(" "), &bar));
            }
            lines.extend(of_row.into_iter().map(|(start, parts)| line(&start, parts, &bar)));
        }
        lines.push(rule);
        lines
    }
}
