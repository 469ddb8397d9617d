//! A killer or a jigsaw as text, with room for a wall on every side of every cell. A cage's sum is set into
//! the wall over its corner.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::FAINT;
use super::table::{INDENT, Table};
use crate::render::captions;
use crate::sudoku::{Cell, Rules};

const CAPTION: Style = AnsiColor::Yellow.on_default();

/// What parts two cells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wall {
    Open,
    /// The edge of the board or of a cage, or in a plain jigsaw that of a region.
    Plain,
    /// The edge of a cage that is also that of a box.
    Heavy,
    /// The edge of a box, where no cage ends.
    Dotted,
}

impl Wall {
    /// Either cell may be off the board.
    fn between(rules: &Rules, cells: [Option<Cell>; 2]) -> Self {
        let (one, other) = match cells.map(|cell| cell.filter(|&cell| rules.size().cells().contains(cell))) {
            [Some(one), Some(other)] => (one, other),
            [None, None] => return Self::Open,
            _ => return Self::Plain,
        };
        match (rules.box_of(one) != rules.box_of(other), rules.cage_of(one) != rules.cage_of(other)) {
            (false, false) => Self::Open,
            (false, true) => Self::Plain,
            (true, true) => Self::Heavy,
            (true, false) if rules.cages().is_empty() => Self::Plain,
            (true, false) => Self::Dotted,
        }
    }

    fn is_solid(self) -> bool {
        matches!(self, Self::Plain | Self::Heavy)
    }

    fn upright(self) -> String {
        self.styled(match self {
            Self::Open => " ",
            Self::Plain => "|",
            Self::Heavy => "#",
            Self::Dotted => ":",
        })
    }

    fn level(self, width: usize) -> String {
        let symbol = match self {
            Self::Open => " ",
            Self::Plain => "-",
            Self::Heavy => "=",
            Self::Dotted => "~",
        };
        self.styled(&symbol.repeat(width))
    }

    /// The walls that end no cage are faint, so that the cages stand out.
    fn styled(self, text: &str) -> String {
        let style = if self == Self::Dotted { FAINT } else { Style::new() };
        format!("{style}{text}{style:#}")
    }
}

pub fn walled(mut table: Table, rules: &Rules) -> Vec<String> {
    let side = rules.size().side();
    let mut captions = captions(rules);
    // Without this, it would look like cells that are in no cage.
    for cage in rules.cages().iter().filter(|cage| cage.sum.is_none()) {
        captions.entry(cage.corner()).or_default().insert(0, '?');
    }
    for (cell, caption) in &captions {
        table.widths[cell.column()] = table.widths[cell.column()].max(caption.len());
    }

    // Rows and columns count from 1 here, so that 0 is off the board.
    let at = |row: usize, column: usize| Cell::new(row.checked_sub(1)?, column.checked_sub(1)?);
    let right_of = |row, column| Wall::between(rules, [at(row, column), at(row, column + 1)]);
    let under = |row, column| Wall::between(rules, [at(row, column), at(row + 1, column)]);
    let line_under = |row: usize| {
        let corners = (0..=side).map(|column| {
            corner(
                [under(row, column), under(row, column + 1)],
                [right_of(row, column), right_of(row + 1, column)],
            )
        });
        let walls = table.widths.iter().zip(1..).map(|(&width, column)| {
            let caption = at(row + 1, column).and_then(|cell| captions.get(&cell)).map_or("", String::as_str);
            let style = if caption.is_empty() { Style::new() } else { CAPTION };
            format!("{style}{caption}{style:#}{}", under(row, column).level(width - caption.len()))
        });
        format!("{INDENT}{}", corners.interleave(walls).format(""))
    };

    let numbers = table.column_numbers().join(" ");
    let mut lines = vec![format!("{FAINT}{INDENT} {}{FAINT:#}", numbers.trim_end()), line_under(0)];
    for row in 1..=side {
        let walls = (0..=side).map(|column| right_of(row, column).upright());
        let line = |(start, parts): (String, Vec<String>)| start + &walls.clone().interleave(parts).join("");
        lines.extend(table.lines_of(row - 1).into_iter().map(line));
        lines.push(line_under(row));
    }
    lines
}

/// Where four cells meet. A wall that only passes through runs on unbroken, even past a dotted one.
fn corner(level: [Wall; 2], upright: [Wall; 2]) -> String {
    let runs_on = |[one, other]: [Wall; 2], crossing: [Wall; 2]| {
        let gives_way = |wall| wall == Wall::Open || (wall == Wall::Dotted && one.is_solid());
        one == other && crossing.into_iter().all(gives_way)
    };
    if runs_on(level, upright) {
        level[0].level(1)
    } else if runs_on(upright, level) {
        upright[0].upright()
    } else {
        "+".to_owned()
    }
}
