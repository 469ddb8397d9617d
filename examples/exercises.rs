//! Finds the positions of `src/sudoku/exercises.tsv`: for each technique, some in which it is the easiest step.
//!
//! `cargo run --release --example exercises -- [TECHNIQUE...]` prints that file's lines.
//!
//! It starts from a random puzzle in which singles lead to the technique, among easier steps. Then it changes
//! a given or two at random, keeping the changes that leave fewer easier steps, until none is left.

use std::env;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use sudoku_bot::internals::{
    Candidates, Exercise, Grid, Level, Position, PuzzleKind, Rules, Size, Solutions, Technique, Variant,
    generate, solve,
};

/// The rarest techniques have fewer.
const MAX_POSITIONS: usize = 6;
const MIN_POSITIONS: usize = 2;
const SEARCH_TIME: Duration = Duration::from_secs(20);
const MAX_EASIER_AT_START: usize = 15;
const CHANGES: usize = 5000;
/// Fewer would be too easy to practise on.
const MIN_BLANKS: usize = 22;
/// A change that adds one easier step is kept this often.
const SETBACK_CHANCE: f64 = 0.1;

fn main() {
    let named: Vec<_> =
        env::args().skip(1).map(|name| Technique::from_name(&name).expect("a technique")).collect();
    let classic =
        Technique::TAUGHT.iter().copied().filter(|technique| technique.variant() == Variant::Classic);
    for technique in if named.is_empty() { classic.collect() } else { named } {
        let mut rng = StdRng::seed_from_u64(technique as u64);
        let (mut found, begun) = (Vec::new(), Instant::now());
        while found.len() < if begun.elapsed() < SEARCH_TIME { MAX_POSITIONS } else { MIN_POSITIONS } {
            found.extend(attempt(technique, &mut rng));
        }
        found.sort_by_cached_key(clutter);
        found.iter().for_each(|exercise| println!("{}\t{}", technique.name(), exercise.grid));
    }
}

fn rules() -> &'static Arc<Rules> {
    Rules::classic(Size::Nine)
}

/// The least cluttered is the worked example.
fn clutter(exercise: &Exercise) -> Option<(usize, usize)> {
    let first = exercise.answer()?.conclusion;
    let marks = first.candidates().all().len() + 3 * first.step.notation().map_or(0, |chain| chain.len());
    Some((first.step.overlap(), marks))
}

fn attempt(technique: Technique, rng: &mut StdRng) -> Option<Exercise> {
    // A random puzzle has too many easier steps for the hardest, which start from a neighbour's exercise.
    let start = match technique {
        Technique::DeathBlossom | Technique::ForcingChain => {
            Exercise::fresh(Technique::FinnedChain, rng).grid
        }
        _ => generate(PuzzleKind::default(), rng).unwrap().solution,
    };
    let mut puzzle = thinned(start, rng);
    if technique.places_a_digit() || technique == Technique::UniqueRectangle5 {
        let on_the_way = |grid| Exercise { technique, grid };
        let position = Position::new(rules(), &puzzle)?;
        let steps = position.steps().take_while(|next| next.step.technique() <= technique);
        return steps
            .filter(|next| next.step.technique() == technique)
            .map(|next| on_the_way(*next.candidates().grid()))
            .find(Exercise::is_easiest);
    }
    let mut easier = easier_steps(technique, &after_singles(&puzzle), MAX_EASIER_AT_START)?;
    for _ in 0..CHANGES {
        let changed = changed(puzzle, rng)?;
        let exercise = Exercise { technique, grid: after_singles(&changed) };
        let allowed = easier + (0..).take_while(|_| rng.random_bool(SETBACK_CHANCE)).count();
        let Some(count) = easier_steps(technique, &exercise.grid, allowed) else { continue };
        if count == 0 && exercise.is_easiest() {
            return Some(exercise);
        }
        (puzzle, easier) = (thinned(exercise.grid, rng), count);
    }
    None
}

/// With no given to spare.
fn thinned(grid: Grid, rng: &mut StdRng) -> Grid {
    let mut cells: Vec<_> = grid.filled().iter().collect();
    cells.shuffle(rng);
    let is_unique = |grid: &Grid| solve(rules(), grid).unique().is_some();
    cells.into_iter().fold(grid, |grid, cell| Some(grid.without(cell)).filter(is_unique).unwrap_or(grid))
}

/// Without one of its givens, and with others for as long as it has several solutions.
fn changed(puzzle: Grid, rng: &mut StdRng) -> Option<Grid> {
    let mut puzzle = puzzle.without(puzzle.filled().iter().choose(rng)?);
    while let Solutions::Several(one, other) = solve(rules(), &puzzle) {
        let cell = one.differing_from(&other).iter().choose(rng)?;
        puzzle.set(cell, if rng.random() { one[cell] } else { other[cell] });
    }
    Some(puzzle)
}

fn after_singles(puzzle: &Grid) -> Grid {
    let mut candidates = Candidates::new(rules(), puzzle);
    candidates.fill_singles().expect("it has a solution");
    *candidates.grid()
}

/// None if there are more than are allowed, or if the technique itself has no step.
fn easier_steps(technique: Technique, grid: &Grid, allowed: usize) -> Option<usize> {
    let candidates = Candidates::new(rules(), grid);
    // Of the plain chains the shortest is taken, whatever its kind.
    let first_rival = if technique.level() == Some(Level::Extreme) { Technique::XChain } else { technique };
    let has_own = || match technique.level() {
        Some(Level::Extreme) => {
            Technique::AlternatingChain.find(&candidates).is_some_and(|step| step.technique() == technique)
        }
        _ => technique.all(&candidates).any(|step| step.technique() == technique),
    };
    // The sets turn up by themselves once easier steps are gone. The rest must be held on to.
    let is_held = technique < Technique::AlsXz;
    if grid.blanks().len() < MIN_BLANKS || (is_held && !has_own()) {
        return None;
    }
    let is_easier = |&&other: &&Technique| other < first_rival && other != Technique::ContinuousLoop;
    let easier = Technique::TAUGHT.iter().filter(is_easier).flat_map(|other| other.all(&candidates));
    let count = easier.take(allowed + 1).count();
    (count <= allowed).then_some(count)
}
