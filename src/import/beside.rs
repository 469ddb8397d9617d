//! Plain grids that stand beside a program's code: its givens again, progress on it, or other puzzles.

use super::{Read, ReadError, Reading, text};
use crate::sudoku::Solver;

/// What is said beside the codes is no attempt at a grid, unless it is a whole one.
pub fn grids(codes: &[Read], text: &str, solver: &mut Solver) -> Vec<Reading> {
    let reads = match text::read_grid(text) {
        Err(ReadError::SeveralGrids(puzzles)) => puzzles,
        read => vec![read],
    };
    // One grid beside a refused variant is most likely its givens, which are another puzzle without its rules.
    let is_refused_variant = |code: &Read| code.as_ref().is_err_and(ReadError::is_of_variant);
    if reads.len() == 1 && !codes.is_empty() && codes.iter().all(is_refused_variant) {
        return Vec::new();
    }
    let code = codes.first().and_then(|read| read.as_ref().ok());
    let variant = code.filter(|code| !code.rules.is_classic());
    // The export of a guest grid gives its few givens too, and they are no second puzzle.
    let is_part_of_code = |grid| code.is_some_and(|code| !code.has_notes() && code.grid.holds(&grid));
    let is_puzzle = |reading: &Reading| !reading.grid.filled().is_empty() && !is_part_of_code(reading.grid);
    let reading = |read: Read| variant.and_then(|variant| position_of(variant, &read, solver)).or(read.ok());
    reads.into_iter().filter_map(reading).filter(is_puzzle).collect()
}

/// The grid under the variant's rules, if it was reached from that puzzle.
fn position_of(variant: &Reading, read: &Read, solver: &mut Solver) -> Option<Reading> {
    let rules = variant.rules.clone();
    let position = match read {
        Ok(reading) => Reading { rules, ..reading.clone() },
        // A jigsaw's digits may repeat in a box.
        Err(ReadError::Duplicate { grid, .. }) => Reading::new(&rules, **grid),
        Err(_) => return None,
    };
    let size = variant.grid.size();
    if position.grid.size() != size || !position.grid.holds(&variant.grid) {
        return None;
    }
    // Another puzzle may hold a killer's few givens by chance, but would not fit its cages.
    let has_many_givens = variant.grid.filled().len() >= size.side();
    let mut fits = || {
        position.rules.allows(&position.grid) && solver.solve(&position.rules, &position.grid).any().is_some()
    };
    (has_many_givens || fits()).then_some(position)
}
