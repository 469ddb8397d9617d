//! Whether a band runs along one of a grid's diagonals, as in our own pictures of X Sudoku.

use itertools::iproduct;

use super::patch::{Cut, Patch};
use super::recognise::{Sight, quantile};
use super::tint::{Tints, ink_sign};
use crate::sudoku::{Cell, CellMap, Diagonal};

/// A cell without its lines.
const CUT: Cut = Cut { side: 24, span: 0.84, ..Cut::MIDDLE };
/// In grey levels: how much a band differs from the ground beside it, at least.
const FAINTEST: f32 = 6.0;

/// Some bare ground shows between the digits and notes along both diagonals of a cell, unless a band covers one.
pub fn are_marked(sight: &Sight, tints: &CellMap<Tints>) -> bool {
    let size = sight.frame.size;
    let sign = ink_sign(tints);
    Diagonal::BOTH.into_iter().any(|diagonal| {
        let has_band = |cell: Cell| {
            let patch = sight.frame.patch(cell, &sight.planes.grey, CUT);
            let [falling, rising] = Diagonal::BOTH.map(|way| least_ink(&patch, way, sign));
            FAINTEST < if diagonal == Diagonal::Falling { falling - rising } else { rising - falling }
        };
        3 * diagonal.cells(size).filter(has_band).len() >= 2 * size.side()
    })
}

/// The level of the barest part of a strip from corner to corner. `sign` makes ink count as more than ground.
fn least_ink(patch: &Patch, way: Diagonal, sign: f32) -> f32 {
    let strip = iproduct!(0..CUT.side, 0..CUT.side).filter(|(x, y)| x.abs_diff(*y) <= 2);
    let level =
        |(x, y)| patch.levels[y * CUT.side + if way == Diagonal::Falling { x } else { CUT.side - 1 - x }];
    quantile(strip.map(|place| sign * level(place)), 0.2).unwrap_or_default()
}
