//! Regions and cages, from the labels that formats give their cells.

use itertools::Itertools;

use crate::sudoku::{Cage, Cells, Size};

/// The cells that share each label. The labels come in reading order.
pub fn by_label<T: Ord>(size: Size, labels: impl IntoIterator<Item = T>) -> Vec<Cells> {
    let labelled = labels.into_iter().zip(size.cells().iter()).sorted().collect_vec();
    let groups = labelled.chunk_by(|(one, _), (other, _)| one == other);
    groups.map(|group| group.iter().map(|&(_, cell)| cell).collect()).collect()
}

/// Boxes of any shape, as regions. The usual ones make classic rules.
pub fn boxes(size: Size, height: usize) -> Vec<Cells> {
    let width = size.side() / height;
    by_label(size, size.cells().iter().map(|cell| (cell.row() / height, cell.column() / width)))
}

/// For a format with a number for each cell: a cage's sum in one of its cells, and 0 in the others.
/// None if a cage has two sums.
pub fn cages(size: Size, groups: impl IntoIterator<Item = Cells>, sums: &[u8]) -> Option<Vec<Cage>> {
    let cage = |cells: Cells| {
        let sums = size.cells().iter().zip(sums).filter(|&(cell, &sum)| sum > 0 && cells.contains(cell));
        Some(Cage { cells, sum: sums.map(|(_, &sum)| sum).at_most_one().ok()? })
    };
    // A lone cell without a sum is how these formats leave a cell out.
    let is_rule = |cage: &Option<Cage>| cage.is_none_or(|cage| cage.sum.is_some() || cage.cells.len() > 1);
    groups.into_iter().map(cage).filter(is_rule).collect()
}

/// Whether they are a newspaper's: every cell is in one, and each is in one piece and has a sum.
pub fn are_complete(size: Size, cages: &[Cage]) -> bool {
    let caged: Cells = cages.iter().map(|cage| cage.cells).collect();
    caged == size.cells() && cages.iter().all(|cage| cage.sum.is_some() && cage.cells.is_connected())
}
