//! Telling a puzzle's givens from its player's entries.
//!
//! The digits are sorted into groups that look alike: by handwriting, by ink, by weight and by ground. Looks
//! only suggest. The givens are a choice of groups that is a puzzle with one solution: the one that leaves
//! the fewest digits wrong, and then the smallest.

use itertools::Itertools;

use super::network::Trait;
use super::recognise::Sight;
use super::tint::{Tint, Tints};
use crate::sudoku::{Cell, CellMap, Cells, Grid, Rules, solve};

/// Two digits look alike if they differ by less.
const SAME_INK: f32 = 20.0;
const SAME_GROUND: f32 = 7.0;
/// The smallest groups beyond these count as one.
const MAX_GROUPS: usize = 5;

pub struct Puzzle {
    pub givens: Cells,
    pub solution: Grid,
}

/// What the givens might be.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Choice {
    givens: Cells,
    /// Their look says nothing either way, so they count as givens unless they are wrong.
    highlighted: Cells,
}

impl From<Cells> for Choice {
    fn from(givens: Cells) -> Self {
        Self { givens, highlighted: Cells::NONE }
    }
}

/// None if no choice has exactly one solution.
pub fn find(grid: &Grid, tints: &CellMap<Tints>, sight: &Sight) -> Option<Puzzle> {
    let digits = grid.filled();
    let choices = itertools::chain!(
        by_hand(digits, |cell| sight.guess(cell).get(Trait::Handwritten)),
        by_weight(digits, |cell| sight.guess(cell).get(Trait::Weight)),
        by_ink(grid, tints),
        by_ground(grid, tints),
    );
    let puzzles = choices.unique().filter_map(|Choice { givens, highlighted }| {
        let solution = solve(Rules::classic(grid.size()), &grid.only(givens)).unique()?;
        let wrong = grid.differing_from(&solution);
        Some((wrong.len(), Puzzle { givens: givens | (highlighted - wrong), solution }))
    });
    puzzles.min_by_key(|(wrong, puzzle)| (*wrong, puzzle.givens.len())).map(|(_, puzzle)| puzzle)
}

/// Where some digit is plainly handwritten, the line is drawn as strictly as leaves a puzzle.
fn by_hand(digits: Cells, odds: impl Fn(Cell) -> f32) -> Vec<Choice> {
    if digits.iter().all(|cell| odds(cell) < 0.97) {
        return Vec::new();
    }
    [0.3, 0.5, 0.7, 0.9].map(|limit| digits.filter(|cell| odds(cell) < limit).into()).into()
}

/// The bolder digits, if the weights fall into two clear groups.
fn by_weight(digits: Cells, weight: impl Fn(Cell) -> f32) -> Option<Choice> {
    const FEWEST: usize = 3;
    let weights = digits.iter().map(&weight).sorted_by(f32::total_cmp).collect_vec();
    let mean = |group: &[f32]| group.iter().sum::<f32>() / group.len() as f32;
    let scatter = |group: &[f32]| group.iter().map(|weight| (weight - mean(group)).powi(2)).sum::<f32>();
    let splits = (1..weights.len()).map(|count| weights.split_at(count));
    let (light, bold) = splits.min_by(|one, other| {
        (scatter(one.0) + scatter(one.1)).total_cmp(&(scatter(other.0) + scatter(other.1)))
    })?;
    let deviation = ((scatter(light) + scatter(bold)) / weights.len() as f32).sqrt();
    let is_clear = light.len() >= FEWEST && mean(bold) - mean(light) > (4.0 * deviation).max(0.09);
    is_clear.then(|| digits.filter(|cell| weight(cell) >= bold[0]).into())
}

/// A highlight tints blanks too, so the givens' shade is one that no blank has.
fn by_ground(grid: &Grid, tints: &CellMap<Tints>) -> Vec<Choice> {
    let are_alike = |one: Cell, other: Cell| (tints[one].ground - tints[other].ground).norm() < SAME_GROUND;
    let shaded = grid.filled().filter(|cell| !grid.blanks().iter().any(|blank| are_alike(cell, blank)));
    let highlighted: Cells = groups(shaded, are_alike).into_iter().filter(|group| group.len() <= 2).collect();
    let less_one = highlighted.iter().map(|cell| shaded - cell);
    less_one.chain([shaded - highlighted, shaded]).map(|givens| Choice { givens, highlighted }).collect()
}

fn by_ink(grid: &Grid, tints: &CellMap<Tints>) -> Vec<Choice> {
    // A thin stroke is paler than a thick one, so brightness counts for less.
    let ink = |cell: Cell| tints[cell].ink.component_mul(&Tint::new(0.6, 1.0, 1.0));
    let mut groups = groups(grid.filled(), |one, other| (ink(one) - ink(other)).norm() < SAME_INK);
    let is_dark_on_light = |cell: Cell| tints[cell].ink.x < tints[cell].ground.x;
    let usual = groups.first().and_then(|group| group.first()).map(is_dark_on_light);
    let is_highlight = |group: &&Cells| match group.iter().filter_map(|cell| grid[cell]).all_equal_value() {
        Ok(_) if group.iter().all(|cell| Some(is_dark_on_light(cell)) != usual) => true,
        Ok(digit) => group.len() > 1 && **group == grid.cells_with(digit),
        Err(_) => false,
    };
    let highlighted: Cells = groups.iter().filter(is_highlight).copied().collect();
    // A clash, for one, is shown in red whether the digit is a given or not.
    let odd: Cells = groups.iter().skip(1).filter(|group| group.len() <= 4).copied().collect();
    if groups.len() > MAX_GROUPS {
        let rest = groups.drain(MAX_GROUPS - 1..).collect();
        groups.push(rest);
    }
    let with_one_more = groups
        .iter()
        .take(2)
        .cartesian_product((odd | highlighted).iter())
        .map(|(&group, cell)| group | cell);
    let unions = groups.iter().copied().powerset().map(Cells::from_iter);
    unions.chain(with_one_more).map(|givens| Choice { givens, highlighted }).collect()
}

/// Cells are in one group if a chain of alike ones joins them. The largest comes first.
fn groups(mut cells: Cells, are_alike: impl Fn(Cell, Cell) -> bool) -> Vec<Cells> {
    let mut groups = Vec::new();
    while let Some(first) = cells.first() {
        let (mut group, mut newest) = (Cells::NONE, Cells::from(first));
        while !newest.is_empty() {
            (group, cells) = (group | newest, cells - newest);
            newest = cells.filter(|cell| newest.iter().any(|other| are_alike(cell, other)));
        }
        groups.push(group);
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}
