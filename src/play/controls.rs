//! The buttons under a board.

use itertools::Itertools;

use super::button::{Go, Key, Press};
use super::pad::{Aim, Pen, Selection, Tap};
use super::table::Table;
use super::{BoardId, Button, Op, Style};
use crate::game::Board;
use crate::sudoku::{Cell, Digit, House};

/// Quick entry shows its cells in three rows of this many.
const QUICK_ROW: usize = 4;
const QUICK_SLOTS: usize = 3 * QUICK_ROW;

pub type Rows = Vec<Vec<Button>>;

/// Makes the buttons of one copy of a board. Each carries the selection along.
pub struct Controls<'a> {
    pub table: &'a Table,
    pub selection: Option<Selection>,
    /// The position in the log of a hint that has steps to show.
    pub why: Option<usize>,
}

pub fn replace(board: BoardId, cell: Cell, digit: Digit) -> Button {
    Press::Board(board, None, Key::Replace(cell, digit)).labelled("Replace").styled(Style::Suggested)
}

impl Controls<'_> {
    fn board(&self) -> &Board {
        self.table.game.board()
    }

    fn key(&self, key: Key, label: impl Into<String>) -> Button {
        Press::Board(self.table.id, self.selection, key).labelled(label)
    }

    fn tap(&self, tap: Tap, label: impl Into<String>) -> Button {
        self.key(Key::Tap(tap), label)
    }

    fn op(&self, op: Op) -> Button {
        let label = match op {
            Op::Undo => "Undo",
            Op::Redo => "Redo",
            Op::Hint => "Hint",
            Op::Nudge => "Nudge",
            Op::Solve => "Yes, solve it",
            Op::Check => "Check",
            Op::ShowMistakes => "Show",
            Op::Rewind => "Rewind",
            Op::FillNotes => "Fill notes",
            Op::Restart => "Restart",
            Op::Lock => "Lock",
        };
        self.key(Key::Do(op), label)
    }

    fn go(&self, go: Go) -> Button {
        let label = match go {
            Go::Back => "Back",
            Go::More => "More",
            Go::Pad => "Pad",
            Go::Type => "Type",
            Go::AskToSolve => "Solve",
            Go::Export => "Export",
            Go::Dm => "Continue in DM",
            Go::Play => "Play",
            Go::Again => "Play again",
            Go::Share => "Share",
        };
        self.key(Key::Go(go), label)
    }

    fn why(&self) -> Option<Button> {
        self.why.map(|entry| self.key(Key::Why(entry, None), "Why?").styled(Style::Suggested))
    }

    /// What every unfinished board has.
    fn basics(&self) -> Vec<Button> {
        vec![self.op(Op::Undo), self.op(Op::Hint), self.go(Go::AskToSolve)]
    }

    fn offered(&self, offers: &[Op]) -> Vec<Button> {
        offers.iter().map(|&op| self.op(op).styled(Style::Suggested)).collect()
    }

    /// For a board that is won, or that Solve has filled.
    pub fn full(&self) -> Rows {
        let undo_only =
            self.basics().into_iter().zip([true, false, false]).map(|(key, on)| key.enabled_if(on));
        let mut row = if self.board().is_won() { Vec::new() } else { undo_only.collect() };
        if self.table.game.win().is_some_and(|win| win.daily.is_some()) {
            row.push(self.go(Go::Share).styled(Style::Suggested));
        }
        if !self.table.is_shared() {
            row.push(self.go(Go::Again).styled(Style::Suggested));
        }
        vec![row]
    }

    /// Words to type. A typed `solve` is no slip of the finger, so it does not ask.
    pub fn terminal(&self, offers: &[Op]) -> Rows {
        let basics = vec![self.op(Op::Undo), self.op(Op::Hint), self.key(Key::Do(Op::Solve), "Solve")];
        vec![self.offered(offers), self.why().into_iter().collect(), basics, self.for_guests()]
    }

    fn for_guests(&self) -> Vec<Button> {
        if self.table.is_guest() { vec![self.op(Op::Lock), self.go(Go::Play)] } else { Vec::new() }
    }

    /// A shared board cannot hold one person's selection, so `Pad` opens a private copy.
    pub fn shared(&self) -> Rows {
        let pad = self.go(Go::Pad).styled(Style::Suggested);
        vec![
            [vec![pad], self.basics(), self.why().into_iter().collect()].concat(),
            [vec![self.go(Go::Type)], self.for_guests()].concat(),
        ]
    }

    pub fn offers(&self, offers: &[Op]) -> Rows {
        let mut rows = vec![[self.offered(offers), vec![self.go(Go::Back)]].concat()];
        rows.extend(if self.selection.is_some() { vec![self.basics()] } else { self.shared() });
        rows
    }

    pub fn more(&self) -> Rows {
        let elsewhere =
            if self.table.is_guest() { Some(Go::Play) } else { (!self.table.is_shared()).then_some(Go::Dm) };
        vec![
            vec![self.op(Op::Redo), self.op(Op::Check), self.op(Op::Nudge), self.op(Op::FillNotes)],
            [self.op(Op::Restart), self.go(Go::Export)]
                .into_iter()
                .chain(elsewhere.map(|go| self.go(go)))
                .collect(),
            [self.basics(), vec![self.go(Go::Back).styled(Style::Suggested)]].concat(),
        ]
    }

    /// Three rows that mirror the board, with tools beside them, and then the digits.
    pub fn pad(&self, selection: Selection, quick: bool) -> Rows {
        let tools = |last| {
            let erase =
                self.tap(Tap::Pen(Pen::Eraser), "Erase").active_if(selection.pen == Some(Pen::Eraser));
            vec![
                vec![self.op(Op::Undo), erase],
                vec![self.op(Op::Hint), self.go(Go::AskToSolve)],
                // A 9x9 pad has no room to spare, so `Why?` borrows a place until the next tap.
                vec![self.why().unwrap_or_else(|| self.go(Go::Type)), last],
            ]
        };
        let (left, right) = match (selection.open_box(self.board().size()), selection.digit()) {
            (Some(house), _) => (self.cells(house, selection), tools(self.tap(Tap::Aim(Aim::Board), "Back"))),
            // The tools come first, so that they stay put as the cells dwindle.
            (None, Some(digit)) if quick => {
                (in_rows(self.basics().into_iter(), 1), self.legal_cells(digit, selection.page))
            }
            (None, _) => (self.boxes(), tools(self.go(Go::More))),
        };
        let top =
            left.into_iter().zip_longest(right).map(|row| row.reduce(|left, right| [left, right].concat()));
        top.chain(self.digits(selection)).collect()
    }

    fn boxes(&self) -> Rows {
        const CORNERS: [[&str; 3]; 3] = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];
        let size = self.board().size();
        let (across, down) = (size.side() / size.box_width(), size.side() / size.box_height());
        let third = |index, of| if index + 1 == of { 2 } else { index };
        let button = |row, column| {
            self.tap(
                Tap::Aim(Aim::Box((row * across + column) as u8)),
                CORNERS[third(row, down)][third(column, across)],
            )
        };
        (0..down).map(|row| (0..across).map(|column| button(row, column)).collect()).collect()
    }

    /// Only givens are disabled: to disable the cells where a digit clashes would give singles away.
    fn cells(&self, house: House, selection: Selection) -> Rows {
        let board = self.board();
        let button = |cell: Cell| {
            let label = board.grid()[cell].map_or(cell.to_string(), |digit| digit.to_string());
            let button = self.tap(Tap::Aim(Aim::Cell(cell)), label);
            button.active_if(selection.aim == Aim::Cell(cell)).enabled_if(!board.givens().contains(cell))
        };
        in_rows(
            crate::sudoku::Rules::classic(board.size()).cells_of(house).iter().map(button),
            board.size().box_width(),
        )
    }

    fn legal_cells(&self, digit: Digit, page: u8) -> Rows {
        let cells = self.board().places_for(digit);
        let buttons = cells.iter().map(|cell| self.tap(Tap::Aim(Aim::Cell(cell)), cell.to_string()));
        if cells.len() <= QUICK_SLOTS {
            return in_rows(buttons, QUICK_ROW);
        }
        let per_page = QUICK_SLOTS - 1;
        let pages = cells.len().div_ceil(per_page);
        let page = usize::from(page) % pages;
        let next = self.tap(Tap::NextPage, "Next").styled(Style::Suggested);
        in_rows(buttons.skip(page * per_page).take(per_page).chain([next]), QUICK_ROW)
    }

    fn digits(&self, selection: Selection) -> Rows {
        let board = self.board();
        let button = |digit: Digit| {
            let button = self.tap(Tap::Pen(Pen::Digit(digit)), digit.to_string()).styled(Style::Suggested);
            button.active_if(selection.digit() == Some(digit)).enabled_if(!board.is_complete(digit))
        };
        let notes = self.tap(Tap::Notes, "Notes").active_if(selection.notes);
        let keys = board.size().side() + 1;
        in_rows(board.size().digits().iter().map(button).chain([notes]), keys.div_ceil(keys.div_ceil(5)))
    }
}

fn in_rows(buttons: impl Iterator<Item = Button>, width: usize) -> Rows {
    buttons.chunks(width).into_iter().map(Iterator::collect).collect()
}
