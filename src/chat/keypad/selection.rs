//! What is chosen on the pad, and what each tap does to that.

use crate::game::{Board, Move};
use crate::sudoku::{Cell, Cells, Digit, House, Rules, Size};
use crate::text::{Text, say};

/// All of it travels in the buttons' IDs, so it survives a restart and is never stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub pen: Option<Pen>,
    pub aim: Aim,
    pub notes: bool,
    /// Which of quick entry's pages of cells is showing.
    pub page: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    Digit(Digit),
    Eraser,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aim {
    #[default]
    Board,
    Box(u8),
    Cell(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Aim(Aim),
    Pen(Pen),
    Notes,
    NextPage,
}

impl Selection {
    /// A move is made once a pen and a cell are both chosen, in either order.
    pub fn after(self, tap: Tap) -> (Self, Option<Move>) {
        match (tap, self.pen, self.aim) {
            (Tap::Aim(Aim::Cell(cell)), Some(pen), _) => {
                (Self { aim: Aim::Board, ..self }, Some(self.stroke(pen, cell)))
            }
            (Tap::Aim(aim), ..) => (Self { aim, ..self }, None),
            (Tap::Pen(pen), _, Aim::Cell(cell)) => {
                let aim = if self.notes { self.aim } else { Aim::Board };
                (Self { aim, ..self }, Some(self.stroke(pen, cell)))
            }
            (Tap::Pen(pen), held, _) => {
                (Self { pen: (held != Some(pen)).then_some(pen), page: 0, ..self }, None)
            }
            (Tap::Notes, ..) => (Self { notes: !self.notes, ..self }, None),
            (Tap::NextPage, ..) => (Self { page: self.page.wrapping_add(1), ..self }, None),
        }
    }

    fn stroke(self, pen: Pen, cell: Cell) -> Move {
        match pen {
            Pen::Eraser => Move::Erase(cell),
            Pen::Digit(digit) if self.notes => Move::Note(cell, digit.into()),
            Pen::Digit(digit) => Move::Place(cell, digit),
        }
    }

    /// Lets go of a digit that is complete, and of anything that is not on this board.
    pub fn fitted_to(self, board: &Board) -> Self {
        let size = board.size();
        let is_usable = |digit| size.digits().contains(digit) && !board.is_complete(digit);
        let pen = self.pen.filter(|_| self.digit().is_none_or(is_usable));
        let aim = match self.aim {
            Aim::Box(number) if usize::from(number) < size.side() => self.aim,
            Aim::Cell(cell) if size.cells().contains(cell) => self.aim,
            _ => Aim::Board,
        };
        Self { pen, aim, ..self }
    }

    pub fn digit(self) -> Option<Digit> {
        match self.pen? {
            Pen::Digit(digit) => Some(digit),
            Pen::Eraser => None,
        }
    }

    /// The box whose cells the pad shows. A jigsaw's pad goes by the classic boxes too, since they fit its rows.
    pub fn open_box(self, size: Size) -> Option<House> {
        match self.aim {
            Aim::Board => None,
            Aim::Box(number) => Some(House::Box(number, size)),
            Aim::Cell(cell) => Some(Rules::classic(size).box_of(cell)),
        }
    }

    pub fn framed(self, size: Size) -> Option<Cells> {
        match self.aim {
            Aim::Cell(cell) => Some(cell.into()),
            _ => self.open_box(size).map(|house| Rules::classic(size).cells_of(house)),
        }
    }

    /// Names the selection and the next tap. With quick entry, a chosen digit's cells are on offer.
    pub fn prompt(self, board: &Board, is_quick: bool) -> Text {
        let with_mode = |prompt| Text::sentences([say!("pad-notes-on").only_if(self.notes), prompt]);
        match (self.pen, self.open_box(board.size())) {
            _ if let Aim::Cell(cell) = self.aim => {
                if self.notes {
                    say!("pad-cell-notes", cell)
                } else {
                    say!("pad-cell", cell)
                }
            }
            (None, None) => with_mode(say!("pad-idle")),
            (None, Some(house)) => with_mode(say!("pad-idle-in", house)),
            (Some(Pen::Eraser), None) => say!("pad-erasing"),
            (Some(Pen::Eraser), Some(house)) => say!("pad-erasing-in", house),
            (Some(Pen::Digit(digit)), Some(house)) if self.notes => say!("pad-noting-in", digit, house),
            (Some(Pen::Digit(digit)), Some(house)) => say!("pad-placing-in", digit, house),
            (Some(Pen::Digit(digit)), None) if is_quick => {
                let next = match (self.notes, board.places_for(digit).is_empty()) {
                    (true, true) => say!("pad-noting-nowhere", digit),
                    (true, false) => say!("pad-noting-quick", digit),
                    (false, true) => say!("pad-placing-nowhere", digit),
                    (false, false) => say!("pad-placing-quick", digit),
                };
                Text::sentences([next, say!("pad-let-go", digit)])
            }
            (Some(Pen::Digit(digit)), None) if self.notes => say!("pad-noting", digit),
            (Some(Pen::Digit(digit)), None) => say!("pad-placing", digit),
        }
    }
}
