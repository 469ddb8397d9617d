//! Where everything goes, in whole pixels, so that cells are equal and lines are crisp.

use crate::sudoku::{Cell, Digit, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: u32,
    pub top: u32,
    pub width: u32,
    pub height: u32,
}

impl Rect {
    pub fn right(self) -> u32 {
        self.left + self.width
    }

    pub fn bottom(self) -> u32 {
        self.top + self.height
    }

    pub fn extent(self) -> (u32, u32) {
        (self.width, self.height)
    }

    /// A rectangle of another size with the same middle.
    pub fn centre(self, width: u32, height: u32) -> Self {
        let (left, top) = ((self.left + self.right() - width) / 2, (self.top + self.bottom() - height) / 2);
        Self { left, top, width, height }
    }

    pub fn grown(self, by: u32) -> Self {
        self.centre(self.width + 2 * by, self.height + 2 * by)
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self { left, top, width: right - left, height: bottom - top }
    }
}

/// One size of board at one width.
pub struct Layout {
    pub size: Size,
    pub width: u32,
    pub thick_line: u32,
    pub cell_side: u32,
    /// The depth of the bands that hold the row and column numbers.
    pub label_band: u32,
    pub note_side: u32,
    pub chip_extent: (u32, u32),
    /// The cells with their lines and border.
    pub board: Rect,
    thin_line: u32,
}

impl Layout {
    pub fn new(size: Size, width: u32) -> Self {
        let thousandths = |share: u32| (width * share + 500) / 1000;
        let (thin_line, thick_line) = (thousandths(2).max(1), thousandths(6).max(2));
        let (label_band, margin) = (thousandths(46).max(7), thousandths(16));

        // A 6x6 has more thick lines down than across, so its board is not quite square.
        let side = size.side() as u32;
        let [lines_across, lines_down] = [size.box_width(), size.box_height()].map(|per_box| {
            let thick_lines = side / per_box as u32 + 1;
            thick_lines * thick_line + (side + 1 - thick_lines) * thin_line
        });
        let room = width - label_band - margin;
        let cell_side = (room - lines_across.max(lines_down)) / side;
        let board = Rect { left: label_band, top: label_band, width: room, height: room }
            .centre(side * cell_side + lines_across, side * cell_side + lines_down);

        // Notes keep clear of the focus frame, which reaches into the cells beside it.
        let note_side = (cell_side - 2 * (thick_line - thin_line)) / 3;
        let chip_extent = (board.width / side.max(6) * 92 / 100, thousandths(60).max(7));
        Self { size, width, thick_line, cell_side, label_band, note_side, chip_extent, board, thin_line }
    }

    pub fn height_with_tally(&self) -> u32 {
        self.width + self.chip_extent.1 + self.width / 50
    }

    /// The inside of a cell, without its lines.
    /// None for a cell that this size does not have, so nothing can be drawn there.
    pub fn cell(&self, cell: Cell) -> Option<Rect> {
        self.size.cells().contains(cell).then(|| Rect {
            left: self.board.left + self.offset(cell.column(), self.size.box_width()),
            top: self.board.top + self.offset(cell.row(), self.size.box_height()),
            width: self.cell_side,
            height: self.cell_side,
        })
    }

    /// Notes are arranged in their cell as cells are in a box.
    pub fn note(&self, cell: Cell, digit: Digit) -> Option<Rect> {
        let cell = self.cell(cell).filter(|_| self.size.digits().contains(digit))?;
        let (across, down) = (self.size.box_width() as u32, self.size.box_height() as u32);
        let (side, place) = (self.note_side, digit.index() as u32);
        // Two notes in a line stand further apart than three.
        let [width, height] = [across, down].map(|notes| if notes == 3 { side } else { side * 4 / 3 });
        let block = cell.centre(across * width, down * height);
        let (left, top) = (block.left + place % across * width, block.top + place / across * height);
        Some(Rect { left, top, width, height }.centre(side, side))
    }

    /// Where the number of this cell's row goes.
    pub fn row_label(&self, cell: Rect) -> Rect {
        Rect { left: self.board.left - self.label_band, width: self.label_band, ..cell }
    }

    /// Where the number of this cell's column goes.
    pub fn column_label(&self, cell: Rect) -> Rect {
        Rect { top: self.board.top - self.label_band, height: self.label_band, ..cell }
    }

    /// A digit's place in the tally, whose chips spread from one side of the board to the other.
    pub fn chip(&self, digit: Digit) -> Rect {
        let (width, height) = self.chip_extent;
        let offset = (self.board.width - width) * digit.index() as u32 / (self.size.side() as u32 - 1);
        let top = (self.board.bottom() + self.height_with_tally() - height) / 2;
        Rect { left: self.board.left + offset, top, width, height }
    }

    /// From the board's edge to the start of a row or column.
    fn offset(&self, position: usize, per_box: usize) -> u32 {
        let (cells, boxes) = (position as u32, (position / per_box) as u32);
        cells * self.cell_side + (boxes + 1) * self.thick_line + (cells - boxes) * self.thin_line
    }
}

/// The parts of a tally chip that hold its digit and its count.
pub fn chip_halves(chip: Rect) -> [Rect; 2] {
    let text = chip.centre((chip.width * 80 / 100).min(chip.height * 3 / 2), chip.height * 72 / 100);
    let digit = Rect { width: text.width * 42 / 100, ..text };
    [digit, Rect { left: digit.right(), width: text.width - digit.width, ..text }]
}
