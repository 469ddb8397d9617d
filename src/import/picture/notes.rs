//! Reading the pencil marks in cells that hold no digit.

use itertools::Itertools;

use super::network::{CLASSES, Design, NOTES, OTHER};
use super::patch::Cut;
use super::projection::Point;
use super::recognise::{Sight, clearest, quantile};
use crate::sudoku::{CellMap, Cells, Digit, Digits};

/// A note with odds nearer than this to even is doubtful.
const MARGIN: f32 = 0.3;
/// In cells: how far a note may be from where its digit usually is.
const SLACK: f32 = 0.11;
/// As shares of the digits' contrast: what is only noise, and what is surely no smudge.
const NO_INK: f32 = 0.05;
const STRONG_INK: f32 = 0.4;

#[derive(Default)]
pub struct Notes {
    pub marks: CellMap<Digits>,
    /// The cells whose marks may have been misread.
    pub doubtful: Cells,
    /// The cells with ink that is neither a digit nor notes.
    pub unexplained: Cells,
}

/// The odds of each class at each point of a cell.
type Map<'a> = Vec<(Point, &'a [f32; CLASSES])>;

pub fn read(sight: &Sight, blanks: Cells) -> Notes {
    const INSIDE: Cut = Cut { side: 22, span: 0.8, ..Cut::MIDDLE };
    let (mut inked, mut faint, mut patches) = (Cells::NONE, Cells::NONE, Vec::new());
    for cell in blanks.iter() {
        let (plane, contrast) = clearest(sight.planes, &sight.frame, cell, INSIDE);
        if contrast < NO_INK * sight.usual_ink {
            continue;
        }
        let patch = sight.frame.patch(cell, plane, Cut::NOTES);
        inked = inked | cell;
        if patch.contrast() < STRONG_INK * sight.usual_ink {
            faint = faint | cell;
        }
        patches.push(sight.normalised(&patch));
    }
    let (outputs, points) = (NOTES.outputs(&patches), Design::NOTES.points());
    let maps: Vec<Map> = outputs
        .chunks(points.len())
        .map(|odds| points.iter().map(|&point| point.into()).zip(odds).collect())
        .collect();
    let digits = sight.frame.size.digits();
    let table = table(&maps, digits);

    let (mut notes, mut bare, mut plain) = (Notes::default(), Cells::NONE, 0);
    for (cell, map) in inked.iter().zip(&maps) {
        let (odds, stray) = odds(map, digits, &table);
        notes.marks[cell] = odds.iter().filter(|(_, odds)| *odds > 0.5).map(|&(digit, _)| digit).collect();
        plain += odds.iter().filter(|(_, odds)| *odds > 0.98).count();
        let is_doubtful = stray > 0.5 || odds.iter().any(|(_, odds)| (odds - 0.5).abs() < MARGIN);
        if is_doubtful && !notes.marks[cell].is_empty() {
            notes.doubtful = notes.doubtful | cell;
        }
        // A lone doubtful note may be a digit that was missed.
        if notes.marks[cell].len() <= usize::from(is_doubtful) {
            bare = bare | cell;
        }
    }
    // In a grid that shows few notes plainly, faint ones are the grain of its paper.
    if plain < 4 {
        faint.iter().for_each(|cell| notes.marks[cell] = Digits::NONE);
        (notes.doubtful, bare) = (notes.doubtful - faint, bare | faint);
    }
    let is_inky = |cell| sight.patch(cell, Cut::MIDDLE).contrast() > STRONG_INK * sight.usual_ink;
    notes.unexplained = bare.filter(is_inky) | sight.faint_digits(bare);
    notes
}

/// Where a class is likeliest, and how likely it is there.
fn peak(map: &Map, class: usize) -> (Point, f32) {
    let odds = map.iter().map(|(point, odds)| (*point, odds[class]));
    odds.max_by(|one, other| one.1.total_cmp(&other.1)).unwrap_or_default()
}

/// Each digit's own place in a cell, if the grid keeps its notes in a table. Otherwise it is empty.
fn table(maps: &[Map], digits: Digits) -> Vec<(Digit, Point)> {
    let (mut places, mut seen, mut in_place) = (Vec::new(), 0, 0);
    for digit in digits.iter() {
        let peaks = maps.iter().map(|map| peak(map, digit.get().into()));
        let points = peaks.filter(|(_, odds)| *odds > 0.8).map(|(point, _)| point).collect_vec();
        let [Some(x), Some(y)] = [0, 1].map(|axis| quantile(points.iter().map(|point| point[axis]), 0.5))
        else {
            continue;
        };
        let near = points.iter().filter(|&point| (point - Point::new(x, y)).amax() < SLACK).collect_vec();
        (seen, in_place) = (seen + points.len(), in_place + near.len());
        if near.len() > 1 {
            places.push((digit, near.iter().copied().sum::<Point>() / near.len() as f32));
        }
    }
    let are_apart =
        places.iter().tuple_combinations().all(|(one, other)| (one.1 - other.1).amax() > 1.4 * SLACK);
    if are_apart && 2 * places.len() > digits.len() && in_place * 100 >= seen * 88 {
        places
    } else {
        Vec::new()
    }
}

/// Of each digit, and of a mark that is none of them. In a table, where a mark is says more than its shape.
fn odds(map: &Map, digits: Digits, table: &[(Digit, Point)]) -> (Vec<(Digit, f32)>, f32) {
    let owner =
        |point: Point| table.iter().find(|(_, place)| (point - place).amax() < SLACK).map(|own| own.0);
    let (mut best, mut stray) = ([0.0_f32; CLASSES], 0.0_f32);
    for &(point, odds) in map {
        if let Some(digit) = owner(point) {
            let class = usize::from(digit.get());
            best[class] = best[class].max(odds[class] + 0.75 * (1.0 - odds[0] - odds[class]));
            continue;
        }
        for (class, &odds) in odds.iter().enumerate().skip(1) {
            let has_own_place = table.iter().any(|(digit, _)| usize::from(digit.get()) == class);
            let total = if has_own_place || class == OTHER || class > digits.len() {
                &mut stray
            } else {
                &mut best[class]
            };
            *total = total.max(odds);
        }
    }
    (digits.iter().map(|digit| (digit, best[usize::from(digit.get())])).collect(), stray)
}
