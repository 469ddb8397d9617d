//! Where everything goes, in whole pixels, so that cells are equal and lines are crisp.

use std::ops::Range;

use super::rect::Rect;
use crate::sudoku::{Cell, Digit, Rules, Size};

/// All that a layout needs to know of the rules.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub size: Size,
    /// Its thick lines may run anywhere, so its cells are evenly spaced, and those lines overhang them.
    pub is_jigsaw: bool,
    /// Every cell leaves room for a cage's dashes and for a caption, so that all notes line up.
    pub has_captions: bool,
}

impl Form {
    pub const COUNT: usize = 4 * Size::ALL.len();

    pub fn of(rules: &Rules) -> Self {
        let regions = &rules.extras().regions;
        let has_captions = !rules.cages().is_empty() || !regions.iter().all(|region| region.is_connected());
        Self { size: rules.size(), is_jigsaw: !regions.is_empty(), has_captions }
    }

    /// Below [`Self::COUNT`], for tables.
    pub fn index(self) -> usize {
        4 * self.size as usize + 2 * usize::from(self.is_jigsaw) + usize::from(self.has_captions)
    }
}

/// How far a line lies inside the edge of its cells. What is negative lies outside.
pub type Depth = Range<i32>;

/// One form of board at one width.
pub struct Layout {
    pub form: Form,
    pub width: u32,
    pub cell_side: u32,
    /// The depth of the bands that hold the row and column numbers.
    pub label_band: u32,
    pub note_side: u32,
    /// Of the square that holds a digit, with its ring or tile.
    pub digit_side: u32,
    /// Of the digits of a sum.
    pub caption_height: u32,
    pub chip_extent: (u32, u32),
    /// The cells with their lines and border.
    pub board: Rect,
    /// The thick line around a box or a region.
    pub border: Depth,
    /// The focus's frame, which is wider than any line, so that it shows in greyscale.
    pub frame: Depth,
    /// A cage's dashes.
    pub cage: Depth,
    /// Where the cells of each column start, and those of each row.
    starts: [Vec<u32>; 2],
    caption_inset: u32,
    /// The part of a cell that is left for notes, from the cell's top left corner.
    content: Rect,
}

impl Layout {
    pub fn new(form: Form, width: u32) -> Self {
        let Form { size, is_jigsaw, has_captions } = form;
        let thousandths = |share: u32| (width * share + 500) / 1000;
        // Finer lines keep a killer from looking crowded, and leave its notes more room.
        let [thin_line, thick_line, margin] =
            if has_captions { [1, 5, 12] } else { [2, 6, 16] }.map(thousandths);
        let (thin_line, thick_line) = (thin_line.max(1), thick_line.max(2));
        let label_band = thousandths(46).max(7);
        let overhang = if is_jigsaw { (thick_line - thin_line).div_ceil(2) } else { 0 };
        let outer_line = if is_jigsaw { thin_line + overhang } else { thick_line };

        // A 6x6 has more thick lines down than across, so its board is not quite square.
        let side = size.side() as u32;
        let per_box = if is_jigsaw { [size.side(); 2] } else { [size.box_width(), size.box_height()] };
        let lines_before = |position: u32, per_box: usize| {
            let boxes = position / per_box as u32;
            (boxes + 1) * outer_line + (position - boxes) * thin_line
        };
        let [lines_across, lines_down] = per_box.map(|per_box| lines_before(side, per_box));
        let room = width - label_band - margin;
        let cell_side = (room - lines_across.max(lines_down)) / side;
        let board = Rect { left: label_band, top: label_band, width: room, height: room }
            .centre(side * cell_side + lines_across, side * cell_side + lines_down);
        let starts = [(board.left, per_box[0]), (board.top, per_box[1])].map(|(edge, per_box)| {
            (0..side).map(|position| edge + position * cell_side + lines_before(position, per_box)).collect()
        });

        // Notes and sums keep clear of the focus frame, which reaches into the cells beside it too.
        let frame_inset = overhang + width / 340;
        let clearance = (outer_line - thin_line).max(frame_inset);
        let cage_inset = (overhang / 2 + (cell_side + 9) / 18).max(clearance);
        let dash_width = thousandths(2).max(1);
        let caption_height = (cell_side / 5).min(thousandths(28));
        let caption_inset = clearance.max(cage_inset - cage_inset.div_ceil(3));
        let (inset, top) = match has_captions {
            true => (cage_inset + dash_width + width / 600, caption_inset + caption_height + 2),
            false => (clearance, clearance),
        };
        // The smallest killers have no such room, and no legible notes either.
        let [content_width, content_height] =
            [inset, top].map(|start| cell_side.saturating_sub(start + inset).max(3));
        let content = Rect { left: inset, top, width: content_width, height: content_height };

        Self {
            form,
            width,
            cell_side,
            label_band,
            note_side: (content.width / 3).min(content.height / size.box_height() as u32),
            digit_side: if has_captions { content.height } else { cell_side },
            caption_height,
            chip_extent: (board.width / side.max(6) * 92 / 100, thousandths(60).max(7)),
            board,
            border: -(outer_line as i32)..overhang as i32,
            frame: -(outer_line as i32)..frame_inset as i32,
            cage: cage_inset as i32..(cage_inset + dash_width) as i32,
            starts,
            caption_inset,
            content,
        }
    }

    pub fn height_with_tally(&self) -> u32 {
        self.width + self.chip_extent.1 + self.width / 50
    }

    /// The inside of a cell, without its lines.
    /// None for a cell that this size does not have, so nothing can be drawn there.
    pub fn cell(&self, cell: Cell) -> Option<Rect> {
        let (&left, &top) = self.starts[0].get(cell.column()).zip(self.starts[1].get(cell.row()))?;
        Some(Rect { left, top, width: self.cell_side, height: self.cell_side })
    }

    /// The part of a cell that holds its digit or its notes.
    pub fn content(&self, cell: Rect) -> Rect {
        Rect { left: cell.left + self.content.left, top: cell.top + self.content.top, ..self.content }
    }

    /// The strip along the top of a cell, in which its caption starts at the left.
    pub fn caption(&self, cell: Rect) -> Rect {
        let inset = self.caption_inset;
        Rect {
            left: cell.left + inset,
            top: cell.top + inset,
            width: cell.width - 2 * inset,
            height: self.caption_height + 2,
        }
    }

    /// Notes are arranged in their cell as cells are in a box.
    pub fn note(&self, cell: Cell, digit: Digit) -> Option<Rect> {
        let size = self.form.size;
        let content = self.content(self.cell(cell).filter(|_| size.digits().contains(digit))?);
        let (across, down) = (size.box_width() as u32, size.box_height() as u32);
        let (side, place) = (self.note_side, digit.index() as u32);
        // Notes stand further apart where there is room, as when a line has only two.
        let [width, height] =
            [content.width / across, content.height / down].map(|room| room.min(side * 4 / 3));
        let block = content.centre(across * width, down * height);
        let (left, top) = (block.left + place % across * width, block.top + place / across * height);
        Some(Rect { left, top, width, height }.centre(side, side))
    }

    /// Where a cell's question mark goes.
    pub fn top_right(&self, cell: Rect) -> Rect {
        let area = if self.form.has_captions { self.content(cell) } else { cell };
        Rect { left: area.right() - self.note_side, width: self.note_side, height: self.note_side, ..area }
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
        let offset = (self.board.width - width) * digit.index() as u32 / (self.form.size.side() as u32 - 1);
        let top = (self.board.bottom() + self.height_with_tally() - height) / 2;
        Rect { left: self.board.left + offset, top, width, height }
    }
}

/// The parts of a tally chip that hold its digit and its count.
pub fn chip_halves(chip: Rect) -> [Rect; 2] {
    let text = chip.centre((chip.width * 80 / 100).min(chip.height * 3 / 2), chip.height * 72 / 100);
    let digit = Rect { width: text.width * 42 / 100, ..text };
    [digit, Rect { left: digit.right(), width: text.width - digit.width, ..text }]
}
