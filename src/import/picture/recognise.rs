//! What each cell holds, and which way up the grid is.

use itertools::Itertools;

use super::frame::{Frame, turned};
use super::network::{CLASSES, DIGITS, OTHER, TRAITS, Trait};
use super::patch::{Cut, Patch};
use super::planes::Planes;
use super::pyramid::Pyramid;
use crate::sudoku::{Cell, Cells};

/// Of a blank, and of each digit.
pub type Odds = [f32; OTHER];

/// In grey levels. Below this, a grid has no ink but the noise of its compression.
const FAINTEST_INK: f32 = 9.0;
/// Where most lines were not seen, it takes this many digits to show that there is a grid at all, and in a
/// 9x9 more than a keypad has.
const DIGITS_FOR_A_FAINT_GRID: usize = 8;
/// In cells. A mark that is taller is never a note, and digits that are not get a closer look.
const TALLEST_NOTE: f32 = 0.33;

/// What the digit network made of one cell.
#[derive(Clone, Copy)]
pub struct Guess([f32; CLASSES + TRAITS]);

impl Guess {
    pub fn get(&self, wanted: Trait) -> f32 {
        self.0[CLASSES + wanted as usize]
    }

    pub fn odds(&self) -> Odds {
        // A stray mark might be anything, but is more often a smudge than any one digit.
        let share = |class| if class == 0 { 0.55 } else { 0.05 };
        std::array::from_fn(|class| self.0[class] + self.0[OTHER] * share(class))
    }

    fn is_digit(&self) -> bool {
        self.0[0] + self.0[OTHER] < 0.5
    }

    /// A lone mark is a note if it is much smaller than the grid's digits. Near the limit it may be either.
    fn demote(&mut self, usual_height: f32) {
        // Some people write small, and few put a note in the middle, so handwriting is never surely a note.
        let (tallest, least) =
            if self.get(Trait::Handwritten) > 0.5 { (0.24, 0.1) } else { (TALLEST_NOTE, 0.0) };
        let limit = (0.78 * usual_height).min(tallest);
        let kept = (0.5 + (self.get(Trait::Height) / limit - 1.0) / 0.2).clamp(least, 1.0);
        self.0[1..OTHER].iter_mut().for_each(|odds| *odds *= kept);
        self.0[0] = 1.0 - self.0[1..CLASSES].iter().sum::<f32>();
    }

    fn is_surely_handwritten(&self) -> bool {
        self.get(Trait::Handwritten) > 0.9 && self.0[1..OTHER].iter().any(|&odds| odds > 0.9)
    }

    /// Where nobody has written, what looks like faint handwriting is a smudge.
    fn discount_handwriting(&mut self) {
        let share = 1.0 - 0.97 * self.get(Trait::Handwritten).sqrt();
        self.0[1..CLASSES].iter_mut().for_each(|odds| *odds *= share);
        let total: f32 = self.0[..CLASSES].iter().sum();
        self.0[..CLASSES].iter_mut().for_each(|odds| *odds /= total);
    }
}

/// An upright grid in a picture, with a guess at each cell.
pub struct Sight<'a> {
    pub planes: &'a Planes,
    pub frame: Frame,
    /// In reading order, as is `clearest`.
    guesses: Vec<Guess>,
    /// The plane in which the ink in each cell's middle stands out best.
    clearest: Vec<&'a Pyramid>,
    /// The contrast of most digits, in grey levels.
    pub usual_ink: f32,
}

impl<'a> Sight<'a> {
    /// None if what the cells hold is not the digits of such a grid.
    pub fn new(planes: &'a Planes, frame: Frame) -> Option<Self> {
        let cells = frame.size.cells().iter();
        let clearest = cells.clone().map(|cell| clearest(planes, &frame, cell, Cut::MIDDLE).0).collect_vec();
        let patches =
            cells.zip(&clearest).map(|(cell, plane)| frame.patch(cell, plane, Cut::DIGIT)).collect_vec();
        // Even the sparsest puzzle has digits in a fifth of its cells, so the inkiest sixth shows the usual ink.
        let usual_ink = quantile(patches.iter().map(Patch::contrast), 5.0 / 6.0)?;
        let mut sight = Self { planes, frame, guesses: Vec::new(), clearest, usual_ink };
        let patches = patches.iter().map(|patch| sight.normalised(patch)).collect();
        let turns;
        (turns, sight.guesses) = upright(patches);
        for _ in 0..turns {
            sight.frame = sight.frame.turned();
            (sight.guesses, sight.clearest) = (turned(&sight.guesses), turned(&sight.clearest));
        }
        if !sight.guesses.iter().any(Guess::is_surely_handwritten) {
            sight.guesses.iter_mut().for_each(Guess::discount_handwriting);
        }
        sight.weigh_heights();
        sight.is_plausible().then_some(sight)
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row() * self.frame.size.side() + cell.column()
    }

    pub fn guess(&self, cell: Cell) -> &Guess {
        &self.guesses[self.index(cell)]
    }

    pub fn patch(&self, cell: Cell, cut: Cut) -> Patch {
        self.frame.patch(cell, self.clearest[self.index(cell)], cut)
    }

    pub fn normalised(&self, patch: &Patch) -> Patch {
        patch.normalised((patch.cut.faintest * self.usual_ink).max(FAINTEST_INK))
    }

    fn look_again(&self, cells: Cells, cut: Cut) -> Vec<Guess> {
        guesses(&cells.iter().map(|cell| self.normalised(&self.patch(cell, cut))).collect_vec())
    }

    fn digits(&self) -> Cells {
        self.frame.size.cells().filter(|cell| self.guess(cell).is_digit())
    }

    fn weigh_heights(&mut self) {
        let digits = self.digits();
        let heights =
            |sight: &Self| quantile(digits.iter().map(|cell| sight.guess(cell).get(Trait::Height)), 0.7);
        if let Some(height @ ..TALLEST_NOTE) = heights(self) {
            let zoom = (height / 0.5).max(0.4);
            let closer = self.look_again(digits, Cut { span: Cut::DIGIT.span * zoom, ..Cut::DIGIT });
            for (cell, mut guess) in digits.iter().zip(closer).filter(|(_, guess)| guess.is_digit()) {
                guess.0[CLASSES + Trait::Height as usize] *= zoom;
                guess.0[CLASSES + Trait::Caged as usize] = self.guess(cell).get(Trait::Caged);
                let index = self.index(cell);
                self.guesses[index] = guess;
            }
        }
        if let Some(height) = heights(self) {
            self.guesses.iter_mut().for_each(|guess| guess.demote(height));
        }
    }

    fn is_plausible(&self) -> bool {
        let strays = self.guesses.iter().filter(|guess| guess.0[OTHER] > 0.5).count();
        let digits = self.digits().len();
        let is_misfit = |guess: &Guess| guess.0[self.frame.size.side() + 1..OTHER].iter().sum::<f32>() > 0.9;
        !self.guesses.iter().any(is_misfit)
            && strays * 4 <= digits + 4
            && (self.frame.clarity >= 0.6 || digits >= DIGITS_FOR_A_FAINT_GRID.max(self.guesses.len() / 6))
    }

    /// 1 if every cell is certain, and half that for every three cells in a hundred that might be anything.
    /// Much less with hardly a digit, since then its cells may be the boxes of a grid whose thin lines are lost.
    pub fn legibility(&self) -> f32 {
        let doubt: f32 =
            self.guesses.iter().map(|guess| 1.0 - guess.odds().into_iter().fold(0.0, f32::max)).sum();
        let is_sparse = self.digits().len() < 4;
        0.5_f32.powf(doubt / self.guesses.len() as f32 / 0.03) * if is_sparse { 0.1 } else { 1.0 }
    }

    /// Those of these cells that show a large digit once their faint ink is made strong.
    pub fn faint_digits(&self, cells: Cells) -> Cells {
        let guesses = self.look_again(cells, Cut { faintest: 0.15, ..Cut::DIGIT });
        let is_large =
            |guess: &Guess| guess.0[0] + guess.0[OTHER] < 0.1 && guess.get(Trait::Height) > TALLEST_NOTE;
        cells.iter().zip(guesses).filter(|(_, guess)| is_large(guess)).map(|(cell, _)| cell).collect()
    }
}

/// The plane that shows a cell's ink best, and its contrast there. Grey is the sharpest, but red on green,
/// say, hardly shows in it.
pub fn clearest<'a>(planes: &'a Planes, frame: &Frame, cell: Cell, cut: Cut) -> (&'a Pyramid, f32) {
    let glance = |plane| (plane, frame.patch(cell, plane, cut).contrast());
    let grey = glance(&planes.grey);
    let rivals =
        planes.colours.iter().map(glance).filter(|rival| rival.1 > 1.5 * grey.1 + 2.0 * FAINTEST_INK);
    rivals.max_by(|one, other| one.1.total_cmp(&other.1)).unwrap_or(grey)
}

pub fn guesses(patches: &[Patch]) -> Vec<Guess> {
    DIGITS.outputs(patches).into_iter().map(Guess).collect()
}

/// The quarter turns that bring the digits upright, since cameras' tags cannot be trusted, and the guesses then.
fn upright(patches: Vec<Patch>) -> (usize, Vec<Guess>) {
    let doubt =
        |view: &[Guess]| -view.iter().map(|guess| (1.001 - guess.0[OTHER]).ln().min(0.0)).sum::<f32>();
    let first = guesses(&patches);
    let (marked, mut patches): (Vec<_>, Vec<_>) =
        patches.into_iter().enumerate().filter(|&(index, _)| first[index].0[0] < 0.9).unzip();
    let mut best = (0, first.clone());
    for turns in 1..4 {
        if doubt(&best.1) <= 1.0 {
            break;
        }
        patches.iter_mut().for_each(|patch| patch.levels = turned(&patch.levels));
        let mut view = first.clone();
        marked.iter().zip(guesses(&patches)).for_each(|(&index, guess)| view[index] = guess);
        if doubt(&view) < doubt(&best.1) {
            best = (turns, view);
        }
    }
    best
}

/// The value that this share of them lie below.
pub fn quantile(values: impl Iterator<Item = f32>, share: f32) -> Option<f32> {
    let sorted = values.sorted_by(f32::total_cmp).collect_vec();
    sorted.get((sorted.len() as f32 * share) as usize).copied()
}
