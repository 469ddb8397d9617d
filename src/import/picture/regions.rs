//! Whether a grid is divided into the usual boxes.

use std::ops::Range;

use itertools::Itertools;

use super::patch::{Cut, Patch};
use super::recognise::{Sight, quantile};
use super::tint::{Tints, ink_sign};
use crate::sudoku::{Cell, CellMap, Cells, Rules, Size};

/// A cell and its lines, with the pixels that cross its far lines, and those that keep clear of its corners.
const CUT: Cut = Cut { side: 40, span: 1.34, ..Cut::MIDDLE };
const LINE: Range<usize> = 30..40;
const CORE: Range<usize> = 34..36;
const MIDDLE: Range<usize> = 11..29;

/// Two cells side by side, and how plainly they are parted.
type Edge = (Cell, Cell, f32);

/// The regions that thick lines or colours mark out, unless they are the usual boxes or there are none.
pub fn unusual(sight: &Sight, tints: &CellMap<Tints>) -> Option<Vec<Cells>> {
    let size = sight.frame.size;
    let sign = ink_sign(tints);
    let (mut by_line, mut by_colour, mut by_core) = (Vec::new(), Vec::new(), Vec::new());
    for cell in size.cells().iter() {
        let patch = sight.frame.patch(cell, &sight.planes.grey, CUT);
        let neighbours = [Cell::new(cell.row(), cell.column() + 1), Cell::new(cell.row() + 1, cell.column())];
        for other in neighbours.into_iter().flatten().filter(|&other| size.cells().contains(other)) {
            by_line.push((cell, other, line_weight(&patch, other.row() == cell.row())));
            by_core.push((cell, other, sign * line_core(&patch, other.row() == cell.row())));
            by_colour.push((cell, other, (tints[cell].ground - tints[other].ground).norm()));
        }
    }
    let faintest = by_core.iter().map(|edge| edge.2).fold(f32::MAX, f32::min);
    by_core.iter_mut().for_each(|edge| edge.2 -= faintest);
    [by_line, by_colour, by_core].into_iter().find_map(|edges| regions(size, edges))
}

/// How much ink lies between a cell and the one to its right or under it, beyond the grounds on either side.
fn line_weight(patch: &Patch, is_beside: bool) -> f32 {
    let across = |along: usize| {
        let levels = LINE.map(|away| level(patch, is_beside, along, away)).collect_vec();
        let (first, last) = (levels[0], levels[levels.len() - 1]);
        levels.iter().map(|level| (level - level.clamp(first.min(last), first.max(last))).abs()).sum::<f32>()
    };
    quantile(MIDDLE.map(across), 0.5).unwrap_or_default()
}

/// The level of the line itself. It needs even light, but is not misled by a disc or a tile beside the line.
fn line_core(patch: &Patch, is_beside: bool) -> f32 {
    let across =
        |along| CORE.map(|away| level(patch, is_beside, along, away)).sum::<f32>() / CORE.len() as f32;
    quantile(MIDDLE.map(across), 0.5).unwrap_or_default()
}

fn level(patch: &Patch, is_beside: bool, along: usize, away: usize) -> f32 {
    patch.levels[if is_beside { along * CUT.side + away } else { away * CUT.side + along }]
}

/// Cells are joined across the faintest edges first. Noise almost never leaves most of them in groups of a
/// house's size. In a small grid it might, so there the next edge must also be much plainer than the last.
fn regions(size: Size, mut edges: Vec<Edge>) -> Option<Vec<Cells>> {
    /// Edges this faint are noise.
    const FAINTEST: f32 = 8.0;
    let rules = Rules::classic(size);
    let is_odd = |group: &Cells| group.len() == size.side() && rules.houses_with(*group).next().is_none();
    edges.sort_by(|one, other| one.2.total_cmp(&other.2));
    let (mut groups, mut joined_at) = (CellMap::from_fn(Cells::from), 0.0);
    for (one, other, weight) in edges {
        if groups[one].contains(other) {
            continue;
        }
        let all = size.cells().iter().map(|cell| groups[cell]).unique().collect_vec();
        let whole = all.iter().filter(|group| group.len() == size.side()).count();
        let odd = all.iter().filter(|group| is_odd(group)).count();
        let is_leap = weight > 1.3 * joined_at;
        let are_many_odd =
            3 * whole >= 2 * size.side() && odd >= size.side() / 2 && (size == Size::Nine || is_leap);
        // A jigsaw may keep most of the usual boxes. Highlights can fake one odd group, but not the rest too.
        let is_any_odd = whole == size.side() && odd > 0 && is_leap;
        if weight > FAINTEST && (are_many_odd || is_any_odd) {
            return Some(all);
        }
        let both = groups[one] | groups[other];
        both.iter().for_each(|cell| groups[cell] = both);
        joined_at = weight;
    }
    None
}
