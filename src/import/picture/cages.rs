//! Whether a grid has a killer's cages.

use itertools::Itertools;

use super::network::Trait;
use super::patch::{Cut, Patch};
use super::recognise::{Guess, Sight, guesses};
use crate::sudoku::Cells;

/// In pixels: the part of a patch that holds the lines and dashes, and no note.
const RIM: usize = 5;

/// Notes hide dashes from the network, so a grid with any sign of a cage is read again with its cells wiped.
/// Two cells that look caged both times are enough, since a pasted killer may have few cages.
pub fn are_drawn(sight: &Sight) -> bool {
    let size = sight.frame.size;
    let is_caged = |guess: &Guess| guess.get(Trait::Caged) > 0.8;
    let are_many = |cells: Cells| cells.len() > size.area() / 8;
    let first = size.cells().filter(|cell| is_caged(sight.guess(cell)));
    if first.is_empty() || are_many(first) {
        return are_many(first);
    }
    let cells = size.cells().iter();
    let rims = cells.clone().map(|cell| rim(&sight.normalised(&sight.patch(cell, Cut::DIGIT)))).collect_vec();
    let second: Cells =
        cells.zip(guesses(&rims)).filter(|(_, guess)| is_caged(guess)).map(|(cell, _)| cell).collect();
    are_many(second) || (first & second).len() >= 2
}

fn rim(patch: &Patch) -> Patch {
    let side = patch.cut.side;
    let is_middle = |place| (RIM..side - RIM).contains(&place);
    Patch::from_fn(
        patch.cut,
        |x, y| if is_middle(x) && is_middle(y) { 0.0 } else { patch.levels[y * side + x] },
    )
}
