//! What is written small in the top left corner of a cell.

use std::collections::BTreeMap;

use crate::sudoku::{Cell, Cells, Rules};

/// Each cage's sum. No outline can show which pieces of a pasted cage or region belong together, so each
/// piece also gets its group's letter: a small one for a cage, and a capital for a region.
pub fn captions(rules: &Rules) -> BTreeMap<Cell, String> {
    let sums = rules.cages().iter().filter_map(|cage| Some((cage.corner(), cage.sum?.to_string())));
    let mut captions: BTreeMap<Cell, String> = sums.collect();
    let cages = rules.cages().iter().map(|cage| cage.cells).collect();
    for (groups, is_cage) in [(&cages, true), (&rules.extras().regions, false)] {
        for (index, &group) in groups.iter().filter(|group| !group.is_connected()).enumerate() {
            let name = if is_cage { letters(index).to_lowercase() } else { letters(index) };
            let corners = group.pieces().filter_map(Cells::first);
            corners.for_each(|cell| *captions.entry(cell).or_default() += &name);
        }
    }
    captions
}

/// A name for each of a list of things: `A` to `Z`, then `AA`, `AB` and so on.
pub fn letters(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    (index / 26).checked_sub(1).map_or_else(String::new, letters) + &last.to_string()
}
