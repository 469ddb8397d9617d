//! Whether a grid has a killer's cages.

use itertools::Itertools;

use super::network::Trait;
use super::patch::{Cut, Patch};
use super::recognise::{Guess, Sight, guesses};
use crate::sudoku::Cells;

/// In pixels: the part of a patch that holds the lines and dashes, and no note.
const RIM: usize = 5;

pub fn are_plain(sight: &Sight) -> bool {
    are_many(caged(sight), sight)
}

/// Notes hide dashes from the network, so a grid with any sign of a cage is read again with its cells wiped.
/// Two cells that look caged both times are enough, since a pasted killer may have few cages.
pub fn are_faint(sight: &Sight) -> bool {
    let (size, first) = (sight.frame.size, caged(sight));
    if first.is_empty() {
        return false;
    }
    let cells = size.cells().iter();
    let rims = cells.clone().map(|cell| rim(&sight.normalised(&sight.patch(cell, Cut::DIGIT)))).collect_vec();
    let second: Cells =
        cells.zip(guesses(&rims)).filter(|(_, guess)| is_caged(guess)).map(|(cell, _)| cell).collect();
    are_many(second, sight) || (first & second).len() >= 2
}

fn caged(sight: &Sight) -> Cells {
    sight.frame.size.cells().filter(|cell| is_caged(sight.guess(cell)))
}

fn is_caged(guess: &Guess) -> bool {
    guess.get(Trait::Caged) > 0.8
}

fn are_many(cells: Cells, sight: &Sight) -> bool {
    cells.len() > sight.frame.size.area() / 8
}

fn rim(patch: &Patch) -> Patch {
    let side = patch.cut.side;
    let is_middle = |place| (RIM..side - RIM).contains(&place);
    Patch::from_fn(
        patch.cut,
        |x, y| if is_middle(x) && is_middle(y) { 0.0 } else { patch.levels[y * side + x] },
    )
}
