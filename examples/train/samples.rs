//! The cells that each network learns from, and the right answers for them.

use rand::RngExt;
use rand::rngs::StdRng;
use sudoku_bot::internals::{Cut, Design, OTHER, Patch, TRAITS, Trait};

use crate::artist::{Artist, Fonts, Mark};

/// For one point of a network's output.
#[derive(Clone, Copy, Default)]
pub struct Truth {
    /// A bit for each class that counts as right.
    pub classes: u16,
    /// None where any answer will do.
    pub traits: [Option<f32>; TRAITS],
}

/// A patch, and the truth at each point of the output.
pub type Sample = (Patch, Vec<Truth>);

const NOTHING: u16 = 1;

/// A digit that has faded to nothing would teach that any blank may hide one, so it is drawn again.
pub fn digit(fonts: &Fonts, rng: &mut StdRng) -> Sample {
    let (kind, is_photo) = (rng.random_range(0..100), rng.random_bool(0.45));
    loop {
        let is_by_hand = kind >= 78;
        let mut artist = Artist::new(Cut::DIGIT, is_photo || (is_by_hand && kind < 96), fonts, rng);
        let is_caged = artist.chance(0.08);
        if is_caged {
            artist.cage();
        }
        let mut truth = match kind {
            0 => {
                artist.cross();
                truth_of(&[])
            }
            1..13 => {
                artist.backdrop();
                truth_of(&[])
            }
            13..29 => truth_of(&artist.notes()),
            29..38 => truth_of(&[artist.other()]),
            38..78 => truth_of(&[artist.printed_digit()]),
            _ => truth_of(&[artist.handwritten_digit()]),
        };
        truth.traits[Trait::Caged as usize] = Some(is_caged.into());
        let patch = artist.finish();
        if truth.classes & NOTHING != 0 || patch.contrast() > if is_by_hand { 0.42 } else { 0.55 } {
            return (patch, vec![truth]);
        }
    }
}

/// A lone mark in the middle is a digit. Only the rest of the grid can show that it is a note.
fn truth_of(marks: &[Mark]) -> Truth {
    let mut truth = Truth { classes: NOTHING, ..Truth::default() };
    match *marks {
        [mark] if mark.offset < 0.1 || (mark.offset < 0.16 && mark.height > 0.3) => {
            truth.classes = 1 << mark.class;
            if mark.class != OTHER {
                truth.traits[Trait::Height as usize] = Some(mark.height);
                truth.traits[Trait::Weight as usize] = mark.weight.map(|weight| (3.0 * weight).min(1.0));
                truth.traits[Trait::Handwritten as usize] = Some(mark.weight.is_none().into());
            }
        }
        [mark] if mark.offset < 0.16 => truth.classes |= 1 << mark.class,
        _ => {}
    }
    truth
}

/// The point that is nearest to a note must name it, and those around it may.
pub fn notes(fonts: &Fonts, rng: &mut StdRng) -> Sample {
    let is_photo = rng.random_bool(0.38);
    let mut artist = Artist::new(Cut::NOTES, is_photo, fonts, rng);
    let marks = if artist.chance(if is_photo { 0.66 } else { 0.93 }) {
        artist.notes()
    } else {
        artist.backdrop();
        Vec::new()
    };
    let points = Design::NOTES.points();
    let (step, edge) = (points[1][0] - points[0][0], -points[0][0]);
    let truth = |point: &[f32; 2]| {
        let near = |steps: f32| {
            let is_near = |mark: &&Mark| {
                (0..2).all(|axis| (mark.place[axis].clamp(-edge, edge) - point[axis]).abs() <= steps * step)
            };
            marks.iter().filter(is_near).fold(0, |classes, mark| classes | 1 << mark.class)
        };
        let classes = if near(0.5) == 0 { NOTHING | near(1.1) } else { near(0.5) };
        Truth { classes, ..Truth::default() }
    };
    (artist.finish(), points.iter().map(truth).collect())
}
