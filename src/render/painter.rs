//! Draws a picture from ready-made sprites, one layer after another.

use super::canvas::Canvas;
use super::layout::{Layout, Rect, chip_halves};
use super::palette::{Colour, Ramp, SET_TINTS, solid};
use super::sprites::Sprites;
use super::{Ink, Mark, Markup, Picture, Square};
use crate::sudoku::{Candidate, Cell, Cells, Digit, Digits, Rules, Size};

/// Paints boards of one size at one width.
pub struct Painter {
    layout: Layout,
    sprites: Sprites,
}

impl Painter {
    pub fn new(size: Size, width: u32) -> Self {
        let layout = Layout::new(size, width);
        Self { sprites: Sprites::new(&layout), layout }
    }

    pub fn paint(&self, picture: &Picture) -> Canvas {
        let Layout { size, width, .. } = self.layout;
        let height = if picture.tally { self.layout.height_with_tally() } else { width };
        let mut canvas = Canvas::new(width, height, Ramp::of(Colour::Pencil, Colour::Margin).ground());
        self.labels(&mut canvas);
        self.lines(&mut canvas);
        for cell in size.cells().iter() {
            self.cell(&mut canvas, picture, cell);
        }
        if let Some(focus) = self.area_of(picture.focus) {
            self.frame(&mut canvas, focus);
        }
        self.markup(&mut canvas, picture);
        if picture.tally {
            size.digits().iter().for_each(|digit| self.chip(&mut canvas, picture, digit));
        }
        canvas
    }

    fn labels(&self, canvas: &mut Canvas) {
        let size = self.layout.size;
        let ramp = Ramp::of(Colour::Pencil, Colour::Margin);
        let diagonal = size.cells().filter(|cell| cell.row() == cell.column());
        for (cell, number) in
            diagonal.iter().filter_map(|cell| self.layout.cell(cell)).zip(size.digits().iter())
        {
            canvas.stamp(self.layout.row_label(cell), &self.sprites.of(number).label, ramp);
            canvas.stamp(self.layout.column_label(cell), &self.sprites.of(number).label, ramp);
        }
    }

    /// The lines are what the cells will leave uncovered.
    fn lines(&self, canvas: &mut Canvas) {
        let size = self.layout.size;
        canvas.fill(self.layout.board, solid(Colour::ThickLine));
        let rules = Rules::classic(size);
        for area in rules.boxes().filter_map(|house| self.area_of(rules.cells_of(house))) {
            canvas.fill(area, solid(Colour::ThinLine));
        }
    }

    fn cell(&self, canvas: &mut Canvas, picture: &Picture, cell: Cell) {
        let Some(area) = self.layout.cell(cell) else { return };
        let ground = ground(picture, cell);
        match picture.squares[cell] {
            Square::Digit(digit, ink) => {
                let mask = self
                    .sprites
                    .of(digit)
                    .inked(ink)
                    .mask(picture.highlight == Some(digit) || picture.markup.blockers.contains(cell));
                canvas.stamp(area, mask, Ramp::of(colour(ink), ground));
            }
            Square::Open(_) if picture.dead_ends.contains(cell) => {
                canvas.stamp(area, &self.sprites.cross, Ramp::of(Colour::Error, ground));
            }
            Square::Open(notes) => {
                let [pencil, highlighted] = [Colour::Pencil, Colour::Entry].map(|ink| Ramp::of(ink, ground));
                canvas.fill(area, pencil.ground());
                for digit in notes.iter() {
                    let Some(area) = self.layout.note(cell, digit) else { continue };
                    let mask = self.sprites.of(digit).note.mask(picture.highlight == Some(digit));
                    let ramp = if picture.highlight == Some(digit) { highlighted } else { pencil };
                    canvas.stamp(area, mask, ramp);
                }
            }
        }
    }

    /// Arrows first, so that none runs over a mark.
    fn markup(&self, canvas: &mut Canvas, picture: &Picture) {
        let area = |Candidate { cell, digit }| self.layout.note(cell, digit);
        for arrow in picture.markup.arrows.iter().filter(|arrow| arrow.from.cell != arrow.to.cell) {
            if let Some((from, to)) = area(arrow.from).zip(area(arrow.to)) {
                canvas.arrow(from, to, !arrow.is_strong, solid(Colour::Arrow));
            }
        }
        for cell in picture.markup.doubtful.iter() {
            let Some(area) = self.layout.cell(cell) else { continue };
            let side = self.layout.note_side;
            let corner = Rect { left: area.right() - side, width: side, height: side, ..area };
            canvas.stamp(corner, &self.sprites.question, Ramp::of(Colour::Error, ground(picture, cell)));
        }
        self.letters(canvas, picture);
        let is_open = |cell| matches!(picture.squares[cell], Square::Open(_));
        for &(candidate, mark) in picture.markup.marks.iter().filter(|(candidate, _)| is_open(candidate.cell))
        {
            let Some(area) = area(candidate) else { continue };
            let ink = match mark {
                Mark::Pattern => Colour::Hint,
                Mark::Other => Colour::Entry,
                Mark::Removed => Colour::Error,
            };
            let ramp = Ramp::of(ink, ground(picture, candidate.cell));
            canvas.stamp(area, self.sprites.of(candidate.digit).marked(mark), ramp);
        }
    }

    /// A set's letter stands in each of its cells, in the last place that no note or mark takes.
    fn letters(&self, canvas: &mut Canvas, picture: &Picture) {
        let Markup { sets, marks, .. } = &picture.markup;
        for cell in sets.iter().map(|&(_, cells)| cells).collect::<Cells>().iter() {
            let Square::Open(notes) = picture.squares[cell] else { continue };
            let marked: Digits =
                marks.iter().filter(|(one, _)| one.cell == cell).map(|(one, _)| one.digit).collect();
            let free: Vec<_> = (picture.size().digits() - notes - marked).iter().collect();
            let letters = sets.iter().filter(|(_, cells)| cells.contains(cell));
            for (&(letter, _), &place) in letters.zip(free.iter().rev()) {
                if let Some((area, mask)) = self.layout.note(cell, place).zip(self.sprites.letter(letter)) {
                    canvas.stamp(area, mask, Ramp::of(Colour::Arrow, ground(picture, cell)));
                }
            }
        }
    }

    /// Covers the lines around an area. It is wider than any of them, so that it shows in greyscale.
    fn frame(&self, canvas: &mut Canvas, area: Rect) {
        let outer = area.grown(self.layout.thick_line);
        let stroke = self.layout.thick_line + self.layout.width / 340;
        for edge in [
            Rect { height: stroke, ..outer },
            Rect { width: stroke, ..outer },
            Rect { top: outer.bottom() - stroke, height: stroke, ..outer },
            Rect { left: outer.right() - stroke, width: stroke, ..outer },
        ] {
            canvas.fill(edge, solid(Colour::Frame));
        }
    }

    /// `5 ×3` on a chip, or a dimmed `5 ✓` without one.
    fn chip(&self, canvas: &mut Canvas, picture: &Picture, digit: Digit) {
        let holds_digit = |cell| matches!(picture.squares[cell], Square::Digit(held, _) if held == digit);
        let left = picture.size().side().saturating_sub(picture.size().cells().filter(holds_digit).len());
        let (numeral, count) = (self.sprites.of(digit), &self.sprites.counts[left]);
        let chip = self.layout.chip(digit);
        let [digit_area, count_area] = chip_halves(chip);
        if left == 0 {
            let dimmed = Ramp::of(Colour::Dimmed, Colour::Margin);
            canvas.stamp(digit_area, &numeral.complete, dimmed);
            canvas.stamp(count_area, count, dimmed);
        } else {
            canvas.stamp(chip, &self.sprites.chip, Ramp::of(Colour::Chip, Colour::Margin));
            canvas.stamp(digit_area, &numeral.tallied, Ramp::of(Colour::Entry, Colour::Chip));
            canvas.stamp(count_area, count, Ramp::of(Colour::Pencil, Colour::Chip));
        }
    }

    fn area_of(&self, cells: Cells) -> Option<Rect> {
        cells.iter().filter_map(|cell| self.layout.cell(cell)).reduce(Rect::union)
    }
}

fn ground(picture: &Picture, cell: Cell) -> Colour {
    let set = || picture.markup.sets.iter().find(|(_, cells)| cells.contains(cell));
    match picture.squares[cell] {
        Square::Open(_) if let Some(&(letter, _)) = set() => {
            SET_TINTS[(letter as usize).saturating_sub('A' as usize) % SET_TINTS.len()]
        }
        _ if (picture.focus | picture.markup.shaded).contains(cell) => Colour::FocusCell,
        Square::Digit(_, Ink::Given) => Colour::GivenCell,
        _ => Colour::OpenCell,
    }
}

fn colour(ink: Ink) -> Colour {
    match ink {
        Ink::Given => Colour::Given,
        Ink::Entry => Colour::Entry,
        Ink::Hint => Colour::Hint,
        Ink::Error => Colour::Error,
    }
}
