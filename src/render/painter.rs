//! Draws a picture from ready-made sprites, one layer after another.

use super::arrow::Curve;
use super::canvas::Canvas;
use super::layout::{Depth, Form, Layout, chip_halves};
use super::mask::Mask;
use super::palette::{self, Colour, Ramp, SET_TINTS, solid};
use super::rect::Rect;
use super::sprites::Sprites;
use super::{Ink, Mark, Markup, Picture, Square, captions, outline};
use crate::sudoku::{Candidate, Cell, Cells, Diagonal, Digit, Digits, Rules};

/// A cell's caption, ready to be drawn.
struct Caption<'a> {
    cell: Cell,
    area: Rect,
    glyphs: Vec<&'a Mask>,
}

impl Caption<'_> {
    fn draw(&self, canvas: &mut Canvas, picture: &Picture) {
        let ramp = Ramp::of(Colour::Given, ground(picture, self.cell));
        let mut left = self.area.left;
        for glyph in &self.glyphs {
            canvas.stamp(Rect { left, width: glyph.width(), ..self.area }, glyph, ramp);
            left += glyph.width();
        }
    }
}

/// Paints boards of one form at one width.
pub struct Painter {
    layout: Layout,
    sprites: Sprites,
}

impl Painter {
    pub fn new(form: Form, width: u32) -> Self {
        let layout = Layout::new(form, width);
        Self { sprites: Sprites::new(&layout), layout }
    }

    pub fn paint(&self, picture: &Picture) -> Canvas {
        let (rules, size, width) = (&picture.rules, picture.size(), self.layout.width);
        let height = if picture.tally { self.layout.height_with_tally() } else { width };
        let mut canvas = Canvas::new(width, height, Ramp::of(Colour::Pencil, Colour::Margin).ground());
        self.labels(&mut canvas);
        // The thin lines are what the cells leave uncovered.
        canvas.fill(self.layout.board, solid(Colour::ThinLine));
        for cell in size.cells().iter() {
            self.cell(&mut canvas, picture, cell);
        }
        let captions = self.captions(rules);
        self.cages(&mut canvas, rules, &captions);
        for house in rules.boxes() {
            self.outline(&mut canvas, rules.cells_of(house), &self.layout.border, Colour::ThickLine);
        }
        self.outline(&mut canvas, picture.focus, &self.layout.frame, Colour::Frame);
        // Arrows go under the sums and the marks.
        self.arrows(&mut canvas, picture, &captions);
        captions.iter().for_each(|caption| caption.draw(&mut canvas, picture));
        self.marks(&mut canvas, picture);
        rules.extras().diagonals.iter().for_each(|&diagonal| self.diagonal(&mut canvas, diagonal));
        if picture.tally {
            size.digits().iter().for_each(|digit| self.chip(&mut canvas, picture, digit));
        }
        canvas
    }

    fn labels(&self, canvas: &mut Canvas) {
        let size = self.layout.form.size;
        let ramp = Ramp::of(Colour::Pencil, Colour::Margin);
        let diagonal = size.cells().filter(|cell| cell.row() == cell.column());
        for (cell, number) in
            diagonal.iter().filter_map(|cell| self.layout.cell(cell)).zip(size.digits().iter())
        {
            canvas.stamp(self.layout.row_label(cell), &self.sprites.of(number).label, ramp);
            canvas.stamp(self.layout.column_label(cell), &self.sprites.of(number).label, ramp);
        }
    }

    fn cell(&self, canvas: &mut Canvas, picture: &Picture, cell: Cell) {
        let Some(area) = self.layout.cell(cell) else { return };
        let ground = ground(picture, cell);
        let mut stamp_large = |mask: &Mask, ink| {
            let ramp = Ramp::of(ink, ground);
            if mask.width() < area.width {
                canvas.fill(area, ramp.ground());
            }
            canvas.stamp(self.layout.content(area), mask, ramp);
        };
        match picture.squares[cell] {
            Square::Digit(digit, ink) => {
                let mask = self
                    .sprites
                    .of(digit)
                    .inked(ink)
                    .mask(picture.highlight == Some(digit) || picture.markup.blockers.contains(cell));
                stamp_large(mask, colour(ink));
            }
            Square::Open(_) if picture.dead_ends.contains(cell) => {
                stamp_large(&self.sprites.cross, Colour::Error);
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

    fn captions(&self, rules: &Rules) -> Vec<Caption<'_>> {
        let caption = |(cell, text): (Cell, String)| {
            let room = self.layout.caption(self.layout.cell(cell)?);
            let mut glyphs: Vec<_> = self.sprites.caption(&text).collect();
            let width = |glyphs: &[&Mask]| glyphs.iter().map(|glyph| glyph.width()).sum();
            while width(&glyphs) > room.width {
                glyphs.pop();
            }
            Some(Caption { cell, area: Rect { width: width(&glyphs), ..room }, glyphs })
        };
        captions(rules).into_iter().filter_map(caption).collect()
    }

    fn cages(&self, canvas: &mut Canvas, rules: &Rules, captions: &[Caption]) {
        for cage in rules.cages() {
            let own = captions.iter().filter(|caption| cage.cells.contains(caption.cell));
            let taken: Vec<_> = own.map(|caption| caption.area.grown(1)).collect();
            outline::dashed(&self.layout, cage.cells)
                .filter(|&dash| !taken.iter().any(|area| area.overlaps(dash)))
                .for_each(|dash| canvas.fill(dash, solid(Colour::Cage)));
        }
    }

    fn outline(&self, canvas: &mut Canvas, cells: Cells, depth: &Depth, colour: Colour) {
        outline::solid(&self.layout, cells, depth).for_each(|area| canvas.fill(area, solid(colour)));
    }

    /// A band from corner to corner. It replaces only the ground, so it lies behind all ink and over any tint.
    fn diagonal(&self, canvas: &mut Canvas, diagonal: Diagonal) {
        let (board, reach) = (self.layout.board, self.layout.cell_side.div_ceil(6));
        for down in 0..board.height {
            let along = if diagonal == Diagonal::Falling { down } else { board.height - 1 - down };
            let middle = along * board.width / board.height;
            let (start, end) = (middle.saturating_sub(reach), (middle + reach + 1).min(board.width));
            let row = Rect { left: board.left + start, top: board.top + down, width: end - start, height: 1 };
            canvas.recolour(row, palette::on_diagonal());
        }
    }

    fn arrows(&self, canvas: &mut Canvas, picture: &Picture, captions: &[Caption]) {
        let Layout { form, note_side, cell_side, .. } = self.layout;
        // A killer's notes are small, but its arrows must still stand out from its dashes.
        let scale = if form.has_captions { note_side.max(cell_side / 4) } else { note_side };
        let captions: Vec<_> = captions.iter().map(|caption| caption.area.grown(1)).collect();
        let area = |Candidate { cell, digit }| self.layout.note(cell, digit);
        for arrow in picture.markup.arrows.iter().filter(|arrow| arrow.from.cell != arrow.to.cell) {
            if let Some((from, to)) = area(arrow.from).zip(area(arrow.to)) {
                canvas.arrow(&Curve::new(from, to, scale, &captions), !arrow.is_strong, solid(Colour::Arrow));
            }
        }
    }

    fn marks(&self, canvas: &mut Canvas, picture: &Picture) {
        for cell in picture.markup.doubtful.iter() {
            let Some(area) = self.layout.cell(cell) else { continue };
            let ramp = Ramp::of(Colour::Error, ground(picture, cell));
            canvas.stamp(self.layout.top_right(area), &self.sprites.question, ramp);
        }
        self.letters(canvas, picture);
        let is_open = |cell| matches!(picture.squares[cell], Square::Open(_));
        for &(candidate, mark) in picture.markup.marks.iter().filter(|(candidate, _)| is_open(candidate.cell))
        {
            let Some(area) = self.layout.note(candidate.cell, candidate.digit) else { continue };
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
