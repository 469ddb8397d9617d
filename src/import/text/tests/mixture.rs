//! Writes a grid in a mixture of forms, each part of which is chosen on its own.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;

use crate::sudoku::Size;

const BLANKS: &[&str] = &[".", "0", "_", "*", "x", "-", "?", "⬜", " "];

/// What opens a row, parts its cells, parts its boxes and closes it, and the rule between bands.
const FRAMES: &[[&str; 5]] = &[
    ["", "", "", "", ""],
    ["", "", " ", "", ""],
    ["", " ", " ", "", ""],
    ["", "", "|", "", "---+---+---"],
    ["", "", "!", "", "---!---!---"],
    ["|", "", "|", "|", "|---+---+---|"],
    ["", " ", " | ", "", "------+-------+------"],
    ["| ", " ", " | ", " |", "-------------------------"],
    ["│ ", " ", " │ ", " │", "├───────┼───────┤"],
    ["| ", " | ", " | ", " |", ""],
    ["", ",", ",", "", ""],
    ["", ", ", ", ", "", ""],
    ["", ";", ";", "", ""],
    ["", "\t", "\t", "", ""],
    ["\"", "\",\"", "\",\"", "\"", ""],
    ["[", ", ", ", ", "],", ""],
];

/// `#` is the row's number and `$` its letter. A label of one symbol is a cell of its own in a table.
const LABELS: &[&str] = &["", "", "", "", "#", "$", "r#", "Row #:", "#)", "#."];
const HEADINGS: &[&str] = &["", "", "", "123456789", "ABCDEFGHI"];
const WRAPPINGS: &[&str] = &["@", "@", "```\n@\n```", "```text\n@\n```", "||@||"];
const TITLES: &[&str] =
    &["", "", "Grid 12\n", "Sudoku 7\n", "NYT hard 25 Dec 2026:\n", "My 9x9 of 2026-11-30\n"];
const ENDINGS: &[&str] = &["", "", "\n", "\nrated 7.2 after 14:05", "\nstuck on row 4, any hints?"];
const LINE_ENDS: &[&str] = &["\n", "\r\n", " "];

#[derive(Clone, Debug)]
pub struct Mixture {
    blank: &'static str,
    frame: [&'static str; 5],
    label: &'static str,
    heading: &'static str,
    wrapping: &'static str,
    title: &'static str,
    ending: &'static str,
    line_end: &'static str,
}

pub fn mixtures() -> impl Strategy<Value = Mixture> {
    let parts = [BLANKS, LABELS, HEADINGS, WRAPPINGS, TITLES, ENDINGS, LINE_ENDS].map(select);
    (select(FRAMES), parts).prop_map(|(frame, [blank, label, heading, wrapping, title, ending, line_end])| {
        Mixture { blank, frame, label, heading, wrapping, title, ending, line_end }
    })
}

impl Mixture {
    pub fn write(&self, puzzle: &str) -> String {
        let size = Size::with_area(puzzle.len()).unwrap();
        let mut lines = Vec::new();
        if !self.heading.is_empty() {
            let corner = if self.label.is_empty() { "" } else { " " };
            lines.push(self.row(corner, &self.heading[..size.side()], size));
        }
        for (index, letter) in (0..size.side()).zip('A'..) {
            if index > 0 && index % size.box_height() == 0 && !self.frame[4].is_empty() {
                lines.push(self.frame[4].to_owned());
            }
            let label = self.label.replace('#', &(index + 1).to_string()).replace('$', &letter.to_string());
            lines.push(self.row(&label, &puzzle[index * size.side()..][..size.side()], size));
        }
        if self.frame[1] == " | " {
            let columns = size.side() + usize::from(!self.label.is_empty());
            lines.insert(1, "|---".repeat(columns) + "|");
        }
        let grid = self.wrapping.replace('@', &lines.join("\n"));
        [self.title, &grid, self.ending].concat().replace('\n', self.line_end)
    }

    fn row(&self, label: &str, cells: &str, size: Size) -> String {
        let [open, gap, box_gap, close, _] = self.frame;
        let blank = match self.blank {
            // A rule of hyphens and bars alone could be a blank row.
            "-" if box_gap == "!" => ".",
            " " if self.is_table() && gap != " | " => "",
            " " if !open.contains(['|', '│']) => ".",
            blank => blank,
        };
        let cells = cells.chars().map(|cell| cell.to_string().replace('.', blank)).collect_vec();
        let cells = cells.chunks(size.box_width()).map(|cells| cells.join(gap)).join(box_gap);
        match label {
            "" => format!("{open}{cells}{close}"),
            _ if self.is_table() => {
                format!("{open}{}{gap}{cells}{close}", label.trim_end_matches([':', ')', '.']))
            }
            _ => format!("{label} {open}{cells}{close}"),
        }
    }

    fn is_table(&self) -> bool {
        !self.frame[1].trim_matches(' ').is_empty()
    }
}
