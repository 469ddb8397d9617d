use itertools::Itertools;

use super::*;
use crate::sudoku::samples::generated;
use crate::sudoku::{Solutions, solve};

/// Step by step, as a person would, so as not to trust the steps that `Level::up_to` takes in bulk.
fn falls_to(level: Level, Puzzle { rules, givens, solution }: &Puzzle) -> bool {
    let mut candidates = Candidates::new(rules, givens);
    while let Some(step) = level.next_step(&candidates) {
        let is_true = |candidate: &Candidate| solution[candidate.cell] == Some(candidate.digit);
        let is_sound = step.placement().iter().all(is_true) && !step.removals().iter().any(is_true);
        assert!(is_sound, "{step:?} in {givens} {}", rules.extras());
        step.apply(&mut candidates);
    }
    candidates.blanks().is_empty()
}

fn puzzles(variant: Variant, seeds: u64) -> impl Iterator<Item = (Level, Puzzle)> {
    itertools::iproduct!(Size::ALL, Level::ALL, 0..seeds)
        .filter(move |&(size, level, _)| PuzzleKind { variant, size, level }.is_offered())
        .map(move |(size, level, seed)| (level, generated(variant, size, level, seed)))
}

#[track_caller]
fn assert_unique_and_at(level: Level, puzzle @ Puzzle { rules, givens, solution }: &Puzzle) {
    assert_eq!(solve(rules, givens), Solutions::One(*solution), "{puzzle:?}");
    assert!(falls_to(level, puzzle), "{puzzle:?} is beyond {level:?}");
    if givens.size() == Size::Nine || !rules.is_classic() {
        assert!(Level::ALL.iter().all(|&lower| lower >= level || !falls_to(lower, puzzle)), "{puzzle:?}");
    }
}

#[test]
fn classic_and_x_puzzles_are_unique_symmetric_and_at_their_level() {
    for (level, puzzle) in puzzles(Variant::Classic, 15).chain(puzzles(Variant::X, 3)) {
        assert_unique_and_at(level, &puzzle);
        let givens = puzzle.givens;
        if givens.size() == Size::Nine {
            assert!(level != Level::Easy || givens.filled().len() >= 36, "{givens}");
            let blanks: Vec<_> = givens.to_string().chars().map(|symbol| symbol == '.').collect();
            assert!(blanks.iter().eq(blanks.iter().rev()), "{givens} is not symmetric");
        }
    }
}

#[test]
fn a_jigsaws_regions_are_connected_and_its_own() {
    let jigsaws = puzzles(Variant::Jigsaw, 3).collect_vec();
    for (level, puzzle) in &jigsaws {
        assert_unique_and_at(*level, puzzle);
        assert_eq!(puzzle.rules.variants(), Variant::Jigsaw.into());
        let is_own = |region| !puzzle.givens.size().boxes().contains(region);
        assert!(puzzle.rules.extras().regions.iter().all(|region| region.is_connected() && is_own(region)));
    }
    let large =
        jigsaws.iter().filter(|(level, puzzle)| *level == Level::Hard && puzzle.givens.size() == Size::Nine);
    assert!(large.map(|(_, puzzle)| puzzle.rules.extras()).all_unique());
}

#[test]
fn a_killer_is_like_a_newspapers() {
    for (level, puzzle) in puzzles(Variant::Killer, 3) {
        assert_unique_and_at(level, &puzzle);
        let cages = puzzle.rules.cages();
        let sizes = cages.iter().map(|cage| cage.cells.len()).counts();
        assert_eq!(
            sizes.iter().map(|(size, count)| size * count).sum::<usize>(),
            puzzle.givens.size().area()
        );
        assert!(cages.iter().all(|cage| cage.cells.is_connected() && cage.cells.len() > 1));
        assert!(sizes.len() > 1 && 100 * sizes.get(&2).unwrap_or(&0) <= 55 * cages.len(), "{sizes:?}");
        assert!(level < Level::Hard || puzzle.givens.filled().is_empty());
    }
}

#[test]
fn the_seed_decides_the_puzzle() {
    for variant in Variant::ALL {
        let puzzle = |seed| generated(variant, Size::Nine, Level::Easy, seed);
        assert_eq!(puzzle(1), puzzle(1));
        assert_ne!(puzzle(1).solution, puzzle(2).solution);
    }
}
