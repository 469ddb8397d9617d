use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::sudoku::samples::{
    SEVERAL_SOLUTIONS, cell, digit, example, generated, grid, hint, position, rules, seeded, solve,
};
use crate::sudoku::{
    Candidate, CellMap, Cells, Digits, Exercise, Grid, Marking, Position, PuzzleKind, Size, WrongNotes,
};

/// A position in mid-game, with notes from which some false candidates are gone.
#[derive(Clone, Debug)]
struct MidGame {
    grid: Grid,
    notes: CellMap<Digits>,
    solution: Grid,
}

impl MidGame {
    /// Up to a third of the blanks are filled in, and up to a fifth of the false candidates removed.
    fn of(puzzle: Grid, rng: &mut StdRng) -> Self {
        let solution = solve(&puzzle).unique().unwrap();
        let (blanks, share) = (puzzle.blanks(), f64::from(rng.random_range(0..3)) / 10.0);
        let count = blanks.len() * rng.random_range(6..=12).min(9) / 9;
        let grid = solution.without(blanks.iter().sample(rng, count).into_iter().collect::<Cells>());
        let notes = CellMap::from_fn(|cell| {
            grid.size()
                .digits()
                .iter()
                .filter(|&digit| solution[cell] == Some(digit) || !rng.random_bool(share))
                .collect()
        });
        Self { grid, notes, solution }
    }

    fn position(&self) -> Position {
        position(&self.grid).with_notes(|cell| self.notes[cell]).unwrap()
    }

    #[track_caller]
    fn assert_sound(&self, step: &Step) {
        let is_true = |one: &Candidate| self.solution[one.cell] == Some(one.digit);
        assert!(step.placement().iter().all(is_true) && !step.removals().iter().any(is_true), "{step:?}");
    }
}

/// Exercises are where the rare techniques are met.
fn any_mid_game() -> impl Strategy<Value = MidGame> {
    let common = (select(Size::ALL.to_vec()), any::<u64>()).prop_map(|(size, seed)| {
        let rng = &mut StdRng::seed_from_u64(seed);
        MidGame::of(
            generated(Variant::Classic, size, PuzzleKind::hardest(Variant::Classic, size).unwrap(), seed)
                .givens,
            rng,
        )
    });
    let rare = (select(&Technique::TAUGHT[Technique::NakedQuad as usize..]), any::<u64>()).prop_map(
        |(technique, seed)| {
            let rng = &mut StdRng::seed_from_u64(seed);
            MidGame::of(Exercise::fresh(technique, rng).grid, rng)
        },
    );
    prop_oneof![common, rare]
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Every step of every technique is tried, not just the easiest that applies.
    #[test]
    fn no_technique_ever_errs(game in any_mid_game()) {
        let position = game.position();
        let removals = position.steps().skip(1).filter(|next| next.step.placement().is_none()).take(1);
        for deduction in position.steps().take(1).chain(removals) {
            for technique in Technique::VARIANTS {
                technique.all(&deduction.candidates()).for_each(|step| game.assert_sound(&step));
            }
        }
    }

    #[test]
    fn a_hint_shows_the_steps_that_its_digit_needs_each_with_all_that_it_removes(mut game in any_mid_game()) {
        while let Some(hint) = game.position().next_digit() {
            let steps = hint.deductions().collect_vec();
            for (index, deduction) in steps.iter().enumerate() {
                let (step, candidates) = (&deduction.step, deduction.candidates());
                game.assert_sound(step);
                let is_needed = |&gone| steps[index + 1..].iter().any(|later| later.step.needs_gone(gone, rules(&game.grid)));
                prop_assert!(step.placement().is_some() || step.removals().iter().any(is_needed));
                prop_assert!(step.technique().find(&candidates).is_some(), "{step:?} has lost its ground");
                let mut after = candidates;
                step.apply(&mut after);
                prop_assert!(step.placement().is_some() || step.clone().refitted(&after).is_none(), "{step:?} left some");
            }
            hint.removals().for_each(|gone| game.notes[gone.cell] = game.notes[gone.cell] - gone.digit);
            let placed = hint.placement().unwrap();
            game.grid.set(placed.cell, Some(placed.digit));
        }
        prop_assert_eq!(game.grid, game.solution);
    }
}

#[test]
fn every_exercise_has_its_technique_as_the_easiest_step_and_accepts_each_of_its_instances() {
    let rng = &mut StdRng::seed_from_u64(1);
    for &technique in Technique::TAUGHT {
        let [worked, fresh] = [Exercise::worked(technique), Exercise::fresh(technique, rng)];
        // A variant's are few, so a fresh one may be the worked one.
        assert!(worked != fresh || technique.variant() != Variant::Classic);
        for exercise in [worked, fresh] {
            let candidates = exercise.candidates();
            let noted = Position::new(exercise.rules(), &exercise.grid)
                .unwrap()
                .with_notes(|cell| candidates.at(cell))
                .unwrap();
            let first = noted.next_step().unwrap().conclusion;
            assert_eq!(
                (first.step.technique(), &exercise.answer().unwrap().conclusion.step),
                (technique, &first.step)
            );
            for step in technique.all(&first.candidates()).take(3) {
                let answer = step.placement().or(step.removals().last().copied()).unwrap();
                assert!(matches!(exercise.mark(answer), Some(Marking::Right(_))), "{answer} in {exercise:?}");
            }
        }
    }
}

#[test]
fn an_answer_that_is_true_for_another_reason_is_told_from_a_wrong_one() {
    let exercise = Exercise::worked(Technique::XWing);
    let solution = solve(&exercise.grid).unique().unwrap();
    let first = exercise.answer().unwrap().conclusion;
    let marks = first.candidates().all().into_iter().map(|answer| {
        let is_the_digit = solution[answer.cell] == Some(answer.digit);
        match exercise.mark(answer).unwrap() {
            Marking::Right(hint) if hint.removals().contains(&answer) && !is_the_digit => "right",
            Marking::NotByThisTechnique if !is_the_digit => "otherwise",
            Marking::Wrong if is_the_digit => "wrong",
            other => panic!("{answer} is {other:?}"),
        }
    });
    assert_eq!(marks.unique().count(), 3);
    let (given, held) = exercise.grid.placed().next().unwrap();
    assert!(matches!(exercise.mark(Candidate::new(given, held)), Some(Marking::NotACandidate)));
}

#[test]
fn uniqueness_is_not_assumed_of_a_puzzle_with_several_solutions() {
    for &technique in Technique::VARIANTS.iter().filter(|technique| technique.needs_one_solution()) {
        let position = position(&Exercise::worked(technique).grid).of_ambiguous_puzzle();
        assert!(position.steps().all(|next| !next.step.technique().needs_one_solution()));
    }
    assert!(hint(&grid(SEVERAL_SOLUTIONS)).is_some());
}

#[test]
fn notes_are_wrong_only_if_no_solution_keeps_them() {
    let empty = position(&Grid::empty(Size::Four));
    for number in 1..=4 {
        let only =
            |cells: Cells| move |cell| if cells.contains(cell) { digit(number).into() } else { Digits::NONE };
        let hint = empty.with_notes(only(cell(1, 1).into())).unwrap().next_digit().unwrap();
        assert_eq!(hint.placement(), Some(Candidate::new(cell(1, 1), digit(number))));
        let both = Cells::from(cell(1, 1)) | cell(1, 2);
        assert!(empty.with_notes(only(both)).is_err_and(|WrongNotes(cells)| cells.is_within(both)));
    }
}

#[test]
fn a_pattern_names_every_cell_that_it_has_once_needless_steps_are_left_out() {
    let position = grid("37....2...2.7.3..11.96823.7593867412..21495734172356989..37612523.9..7..7.1.2..3.");
    let hint = hint(&position).unwrap();
    let patterns = hint.deductions().filter_map(|deduction| match deduction.step {
        Step::Remove(_, Pattern::Intersection { digit, cells, base, .. }) => {
            Some((cells, deduction.candidates().within(base, digit)))
        }
        _ => None,
    });
    let (named, present): (Vec<_>, Vec<_>) = patterns.unzip();
    assert!(!named.is_empty());
    assert_eq!(named, present);
}

#[test]
fn a_puzzle_that_singles_solve_is_explained_with_singles() {
    for seed in 0..20 {
        let puzzle = generated(Variant::Classic, Size::Nine, Level::Medium, seed);
        assert_eq!(position(&puzzle.givens).hardest_technique(), Some(Technique::NakedSingle));
    }
}

#[test]
fn a_long_chain_is_paged_with_every_link_once() {
    let long = position(&grid(&example("ALS chain"))).steps().find(|next| next.is_long()).unwrap();
    let (whole, hint) = (long.whole(), crate::sudoku::Hint::from(long));
    assert!(hint.pages().len() > 1);
    assert!(hint.pages().into_iter().flat_map(|page| page.stretch).eq(whole));
}

#[test]
fn each_technique_is_found_by_each_of_its_names() {
    for &technique in Technique::VARIANTS {
        for name in [technique.name(), technique.slug(), &(technique.name().to_uppercase() + "s")] {
            assert_eq!(Technique::from_name(name), Some(technique));
        }
        assert_eq!(Technique::from_code(technique.code()), Some(technique));
    }
    let found = ["xwing", "Simple Coloring", "unique rectangle type 3", "wing", ""].map(Technique::from_name);
    assert_eq!(
        found.map(|found| found.map(Technique::code)),
        [Some("f2"), Some("col"), Some("ur3"), None, None]
    );
}
