//! Grids and shorthands for tests.

use std::sync::Arc;

use proptest::prelude::{Strategy, any};
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::{
    Cage, Cell, Cells, Digit, Exercise, Grid, Hint, Level, Position, Puzzle, PuzzleKind, Rules, Size,
    Solutions, Technique, Variant, generate,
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

/// Any mix of regions, diagonals and cages at any size, with odd cages too. It may have several solutions.
pub fn any_variant() -> impl Strategy<Value = Puzzle> {
    (select(&Size::ALL[..]), select(&Variant::ALL[1..]), any::<u64>()).prop_map(|(size, variant, seed)| {
        let rng = &mut StdRng::seed_from_u64(seed);
        let has_houses = variant != Variant::Killer && size != Size::Four;
        let Puzzle { rules, solution, .. } =
            generated(if has_houses { variant } else { Variant::Classic }, size, Level::Easy, seed);
        let mut extras = rules.extras().clone();
        extras.diagonals.truncate(rng.random_range(1..=3));
        let mut free = if has_houses && rng.random() { Cells::NONE } else { size.cells() };
        while let Some(first) = free.first() {
            let mut cells = Cells::from(first);
            for _ in 0..rng.random_range(0..5) {
                let near = if rng.random_ratio(1, 10) { free } else { free & cells.neighbours() };
                let is_new = |cell| cells.iter().all(|other| solution[other] != solution[cell]);
                cells = cells | Cells::from_iter(near.filter(is_new).iter().choose(rng));
            }
            free = free - cells;
            let sum = rng.random_ratio(9, 10).then(|| solution.sum_of(cells));
            extras.cages.extend(rng.random_ratio(9, 10).then_some(Cage { cells, sum }));
        }
        let blanks =
            size.cells().iter().sample(rng, size.area().min(56) * 9 / 10).into_iter().collect::<Cells>();
        Puzzle { rules: Rules::new(size, extras).unwrap(), givens: solution.without(blanks), solution }
    })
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
