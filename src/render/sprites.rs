//! Every mark that a board can show, rasterised once.

use std::collections::BTreeMap;

use super::layout::{Layout, chip_halves};
use super::mask::{Mask, Weight};
use super::rect::Rect;
use super::{Ink, Mark};
use crate::sudoku::{Digit, Size};

/// A mark as it usually looks, and as it looks when its digit is highlighted.
pub struct Sprite {
    plain: Mask,
    highlighted: Mask,
}

impl Sprite {
    pub fn mask(&self, is_highlighted: bool) -> &Mask {
        if is_highlighted { &self.highlighted } else { &self.plain }
    }
}

/// The ways in which one digit is written.
pub struct Numeral {
    given: Sprite,
    entry: Sprite,
    hint: Sprite,
    error: Sprite,
    pub note: Sprite,
    ringed_note: Mask,
    struck_note: Mask,
    /// As the number of a row or column.
    pub label: Mask,
    /// As the subject of a tally chip.
    pub tallied: Mask,
    /// As the subject of a tally chip with none left to place.
    pub complete: Mask,
}

impl Numeral {
    pub fn marked(&self, mark: Mark) -> &Mask {
        match mark {
            Mark::Pattern => &self.note.highlighted,
            Mark::Other => &self.ringed_note,
            Mark::Removed => &self.struck_note,
        }
    }

    pub fn inked(&self, ink: Ink) -> &Sprite {
        match ink {
            Ink::Given => &self.given,
            Ink::Entry => &self.entry,
            Ink::Hint => &self.hint,
            Ink::Error => &self.error,
        }
    }
}

pub struct Sprites {
    numerals: Vec<Numeral>,
    pub question: Mask,
    /// The names of sets, from A.
    letters: Vec<Mask>,
    /// The digits and letters of captions, if the layout has room for any.
    captions: BTreeMap<char, Mask>,
    pub cross: Mask,
    pub chip: Mask,
    /// A tick, then `×1`, `×2` and so on.
    pub counts: Vec<Mask>,
}

impl Sprites {
    pub fn new(layout: &Layout) -> Self {
        let has_captions = layout.form.has_captions;
        let cell = (layout.digit_side, layout.digit_side);
        let note = (layout.note_side, layout.note_side);
        let label_side = layout.label_band.min(layout.cell_side);
        let (chip_width, chip_height) = layout.chip_extent;
        let [tallied, count] = chip_halves(Rect { left: 0, top: 0, width: chip_width, height: chip_height });

        // Shape, not colour, carries the meaning: a ring is a hint, a tile an error, a disc a highlight.
        let side = layout.cell_side as f32;
        let ring_width = (side * 0.035).max(0.5);
        // Under a caption, the layout has left the white space already.
        let [gap, tile_gap] =
            if has_captions { [0.0; 2] } else { [0.07, 0.05].map(|share| (side * share).floor()) };
        let disc = Mask::rounded(cell, gap, 1.0);
        let ring = Mask::rounded(cell, gap + ring_width, 1.0).xor(&disc);
        let small_disc = Mask::rounded(cell, gap + 2.0 * ring_width, 1.0);
        let tile = Mask::rounded(cell, tile_gap, 0.16);
        let note_disc = Mask::rounded(note, 0.0, 0.7);
        let note_ring = Mask::rounded(note, (layout.note_side as f32 * 0.08).max(0.5), 0.7).xor(&note_disc);

        // The smallest pictures stay readable by giving up their white space.
        let digit_height = (side * 0.52).max(6.0).round();
        let digit_height = if has_captions {
            digit_height.min((layout.digit_side as f32 * 0.68).round())
        } else {
            digit_height
        };
        let note_height = (layout.note_side as f32 * 0.74).min(side * 0.22).round();
        let label_height = (layout.label_band as f32 * 0.54).max(5.0).round();
        let [tallied_height, count_height] = [0.52, 0.37].map(|share| chip_height as f32 * share);

        let numeral = |digit: Digit| {
            let text = |weight, height, extent| Mask::text(&digit.to_string(), weight, height, extent);
            let in_cell = |plain: Mask, disc| Sprite { highlighted: plain.clone().xor(disc), plain };
            let enclosed_height = (digit_height * 0.88).round();
            let (bare_note, struck_note) = if has_captions {
                // A killer's notes are short of room, so they fill more of it, but stay smaller than its sums.
                let height =
                    (layout.note_side as f32 * 0.84).min(layout.caption_height as f32 * 0.95).round();
                let bare = text(Weight::Regular, height, note).heavier();
                (bare.clone(), bare.heavier())
            } else {
                (
                    text(Weight::Regular, note_height, note),
                    text(Weight::Bold, layout.note_side as f32 * 0.9, note),
                )
            };
            Numeral {
                given: in_cell(text(Weight::Bold, digit_height, cell), &disc),
                entry: in_cell(text(Weight::Regular, digit_height, cell), &disc),
                hint: in_cell(text(Weight::Regular, enclosed_height, cell).xor(&ring), &small_disc),
                error: in_cell(text(Weight::Bold, enclosed_height, cell).xor(&tile), &small_disc),
                note: Sprite {
                    plain: bare_note,
                    highlighted: text(Weight::Bold, note_height, note).xor(&note_disc),
                },
                ringed_note: text(Weight::Bold, (note_height * 0.85).round(), note).xor(&note_ring),
                struck_note: struck_note.struck(),
                label: text(Weight::Regular, label_height, (label_side, label_side)),
                tallied: text(Weight::Bold, tallied_height, tallied.extent()),
                complete: text(Weight::Regular, tallied_height, tallied.extent()),
            }
        };
        let counts = (0..=layout.form.size.side()).map(|left| {
            let text = if left == 0 { "✓".to_owned() } else { format!("×{left}") };
            Mask::text(&text, Weight::Regular, count_height, count.extent())
        });
        let caption = |symbol: char| {
            let room = (layout.cell_side, layout.caption_height + 2);
            (symbol, Mask::line(&symbol.to_string(), Weight::Bold, layout.caption_height as f32, room))
        };
        Self {
            captions: ('0'..='z')
                .filter(|symbol| has_captions && symbol.is_alphanumeric())
                .map(caption)
                .collect(),
            numerals: Size::Nine.digits().iter().map(numeral).collect(),
            question: Mask::text("?", Weight::Bold, note_height, note).xor(&note_disc),
            letters: ('A'..='Z')
                .map(|letter| Mask::text(&letter.to_string(), Weight::Bold, note_height, note))
                .collect(),
            cross: Mask::text("×", Weight::Bold, (side * 0.7).round(), cell),
            chip: Mask::rounded(layout.chip_extent, 0.0, 0.6),
            counts: counts.collect(),
        }
    }

    pub fn letter(&self, letter: char) -> Option<&Mask> {
        self.letters.get((letter as usize).checked_sub('A' as usize)?)
    }

    pub fn caption(&self, text: &str) -> impl Iterator<Item = &Mask> {
        text.chars().filter_map(|symbol| self.captions.get(&symbol))
    }

    pub fn of(&self, digit: Digit) -> &Numeral {
        &self.numerals[digit.index()]
    }
}
