//! Grids and shorthands for tests.

use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{
    Cell, Digit, Exercise, Grid, Hint, Level, Position, Puzzle, PuzzleKind, Rules, Size, Solutions,
    Technique, Variant, generate,
};

/// A 4x4 puzzle on which a 3 at r1c4 breaks no rule but is wrong.
pub const P: &str = "4.1.....123.....";
pub const P_SOLVED: &str = "4312214312343421";

pub const CLASSIC: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SEVERAL_SOLUTIONS: &str = "4.1.....12......";
pub const NO_SOLUTION: &str = "4.13....123.....";

#[track_caller]
pub fn grid(line: &str) -> Grid {
    Grid::from_line(line).unwrap()
}

/// A position in which the technique of this name is the easiest step.
#[track_caller]
pub fn example(technique: &str) -> String {
    Exercise::worked(Technique::from_name(technique).unwrap()).grid.to_string()
}

pub fn generated(variant: Variant, size: Size, level: Level, seed: u64) -> Puzzle {
    generate(PuzzleKind { variant, size, level }, &mut StdRng::seed_from_u64(seed)).unwrap()
}

/// Counted from 1, as players do.
#[track_caller]
pub fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row - 1, column - 1).unwrap()
}

#[track_caller]
pub fn digit(number: u8) -> Digit {
    Digit::new(number).unwrap()
}

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn rules(grid: &Grid) -> &'static Arc<Rules> {
    Rules::classic(grid.size())
}

pub fn solve(grid: &Grid) -> Solutions {
    super::solve(rules(grid), grid)
}

pub fn position(grid: &Grid) -> Position {
    Position::new(rules(grid), grid).unwrap()
}

/// The next digit, with no notes.
pub fn hint(grid: &Grid) -> Option<Hint> {
    position(grid).next_digit()
}
