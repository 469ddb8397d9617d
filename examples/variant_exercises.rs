//! Finds the positions of `src/sudoku/variant_stock.tsv`: for each technique of a variant, some in which it is
//! the easiest step once the easier removals are made.
//!
//! `cargo run --release --example variant_exercises` prints that file's lines.

use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::StdRng;
use sudoku_bot::internals::{Grid, Position, Puzzle, PuzzleKind, Size, Technique, Variant, generate};

const POSITIONS: usize = 4;
/// The least cluttered of so many are kept.
const FOUND: usize = 20;
/// A position is told from the others by its digits, and one that is nearly full is no practice.
const FILLED: std::ops::RangeInclusive<usize> = 10..=48;

fn main() {
    for &technique in Technique::TAUGHT.iter().filter(|technique| technique.variant() != Variant::Classic) {
        let mut rng = StdRng::seed_from_u64(technique as u64);
        let level = technique.level().expect("a generated puzzle may need it");
        let kind = PuzzleKind { variant: technique.variant(), size: Size::Nine, level };
        let puzzles = std::iter::repeat_with(|| generate(kind, &mut rng)).flatten();
        let found = puzzles.filter_map(|puzzle| Some((position_for(technique, &puzzle)?, puzzle.rules)));
        for ((_, grid), rules) in
            found.take(FOUND).sorted_by_key(|((clutter, _), _)| *clutter).take(POSITIONS)
        {
            println!("{}\t{grid}\t{}", technique.code(), rules.extras());
        }
    }
}

/// The least cluttered on the way through a puzzle, and how cluttered that is.
fn position_for(technique: Technique, puzzle: &Puzzle) -> Option<(usize, Grid)> {
    let position = Position::new(&puzzle.rules, &puzzle.givens)?;
    let grids = position.steps().filter(|next| next.step.technique() == technique);
    let grids =
        grids.map(|next| *next.candidates().grid()).filter(|grid| FILLED.contains(&grid.filled().len()));
    let with_clutter = |grid: Grid| {
        let position = Position::new(&puzzle.rules, &grid)?;
        let mut steps = position.steps().enumerate();
        let (earlier, first) =
            steps.find(|(_, next)| next.step.technique() >= technique || next.step.placement().is_some())?;
        let clutter = match technique {
            // Each digit that is placed is one more thing to add up.
            Technique::RuleOf45 => grid.filled().len(),
            _ => first.candidates().all().len() + 2 * earlier,
        };
        (first.step.technique() == technique).then_some((clutter, grid))
    };
    grids.dedup().filter_map(with_clutter).min_by_key(|&(clutter, _)| clutter)
}
