//! The lines around a group of cells of any shape: borders, the focus's frame, and a cage's dashes.

use itertools::{Itertools, iproduct};

use super::layout::{Depth, Layout};
use super::rect::Rect;
use crate::sudoku::{Cell, Cells};

/// A cell's side, by the step in rows and columns that leads out through it.
type Side = (isize, isize);
const SIDES: [Side; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// One side of one cell, drawn out to meet the next.
struct Stroke {
    area: Rect,
    is_level: bool,
}

pub fn solid(layout: &Layout, cells: Cells, depth: &Depth) -> impl Iterator<Item = Rect> {
    strokes(layout, cells, depth).map(|stroke| stroke.area)
}

/// Dashes have the same places in every cell, so those of neighbouring cages line up, every corner has one,
/// and none crosses a line of the grid.
pub fn dashed(layout: &Layout, cells: Cells) -> impl Iterator<Item = Rect> {
    let Depth { start, end } = layout.cage;
    let (first, span) = ((start + end) as f32 / 2.0, layout.cell_side as f32 - (start + end) as f32);
    let periods = (span / (2.0 * first + 1.0)).round().max(1.0);
    let length = (0.6 * span / periods).round().min(2.0 * first);
    let offset = move |index: u32| (first + span * index as f32 / periods - length / 2.0).round() as u32;

    let areas = cells.iter().filter_map(|cell| layout.cell(cell));
    let starts = [
        areas.clone().map(|area| area.left).unique().collect_vec(),
        areas.map(|area| area.top).unique().collect(),
    ];
    strokes(layout, cells, &layout.cage).flat_map(move |Stroke { area, is_level }| {
        let (from, to) = if is_level { (area.left, area.right()) } else { (area.top, area.bottom()) };
        iproduct!(starts[usize::from(!is_level)].clone(), 0..=periods as u32).filter_map(
            move |(cell, index)| {
                let start = cell + offset(index);
                let (start, end) = (start.max(from), (start + length as u32).min(to));
                (start < end).then(|| match is_level {
                    true => Rect { left: start, width: end - start, ..area },
                    false => Rect { top: start, height: end - start, ..area },
                })
            },
        )
    })
}

fn strokes(layout: &Layout, cells: Cells, depth: &Depth) -> impl Iterator<Item = Stroke> {
    let cells = cells & layout.form.size.cells();
    let beyond = move |cell: Cell, (down, across): Side| {
        Cell::new(cell.row().checked_add_signed(down)?, cell.column().checked_add_signed(across)?)
            .filter(|&other| cells.contains(other))
    };
    // The x or y that lies so far inside a side of a cell.
    let inside = |cell: Cell, side: Side, by: i32| {
        let area = layout.cell(cell)?;
        match side {
            (-1, _) => area.top.checked_add_signed(by),
            (1, _) => area.bottom().checked_add_signed(-by),
            (_, -1) => area.left.checked_add_signed(by),
            _ => area.right().checked_add_signed(-by),
        }
    };
    let open_sides = iproduct!(cells.iter(), SIDES).filter(move |&(cell, side)| beyond(cell, side).is_none());
    open_sides.filter_map(move |(cell, side)| {
        // The line turns around this cell, runs on past the next, or turns away within the next.
        let end = |way: Side| match beyond(cell, way) {
            None => inside(cell, way, depth.start),
            Some(next) if beyond(next, side).is_none() => inside(next, (-way.0, -way.1), 0),
            Some(next) => inside(next, (-way.0, -way.1), depth.end),
        };
        let along = [end((side.1, side.0))?, end((-side.1, -side.0))?];
        let across = [inside(cell, side, depth.start)?, inside(cell, side, depth.end)?];
        let is_level = side.1 == 0;
        let [(left, width), (top, height)] = if is_level { [along, across] } else { [across, along] }
            .map(|[one, other]| (one.min(other), one.abs_diff(other)));
        Some(Stroke { area: Rect { left, top, width, height }, is_level })
    })
}
