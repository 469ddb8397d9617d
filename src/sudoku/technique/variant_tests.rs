use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::sudoku::samples::{any_variant, generated, seeded};
use crate::sudoku::{
    Cage, Candidate, CellMap, Diagonal, Digits, Exercise, Extras, Grid, Position, Puzzle, Rules, Size,
    Solutions, solve,
};

#[track_caller]
fn assert_sound(step: &Step, solution: &Grid) {
    let is_true = |one: &Candidate| solution[one.cell] == Some(one.digit);
    assert!(step.placement().iter().all(is_true) && !step.removals().iter().any(is_true), "{step:?}");
}

/// With just the givens that it takes to have one solution.
fn made_unique(Puzzle { rules, mut givens, solution }: Puzzle) -> Puzzle {
    while let Solutions::Several(one, other) = solve(&rules, &givens) {
        let wrong = if one == solution { other } else { one };
        let cell = wrong.differing_from(&solution).first().unwrap();
        givens.set(cell, solution[cell]);
    }
    Puzzle { rules, givens, solution }
}

fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let kinds =
        (select(&Variant::ALL[1..]), select(&Size::ALL[..2]), select(&Level::ALL[2..4]), any::<u64>());
    let generated = kinds.prop_map(|(variant, size, level, seed)| {
        // Expert killers take long to find, and the mixed rules have their steps too.
        generated(variant, size, if variant == Variant::Killer { Level::Hard } else { level }, seed)
    });
    prop_oneof![generated, any_variant().prop_map(made_unique)]
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Every step of every technique is tried, at a few places on the way through the puzzle.
    #[test]
    fn no_step_removes_a_true_candidate_under_any_rules(Puzzle { rules, givens, solution } in any_puzzle()) {
        let position = Position::new(&rules, &givens).unwrap();
        let steps = position.steps().collect_vec();
        steps.iter().for_each(|next| assert_sound(&next.step, &solution));
        let hardest = steps.iter().max_by_key(|next| next.step.technique());
        for next in steps.iter().step_by(25).chain(hardest) {
            let candidates = next.candidates();
            // The chains through sets take too long where every cell has many candidates.
            let last = if candidates.all().len() > 150 { Technique::AlternatingChain } else { Technique::Search };
            for technique in Technique::VARIANTS.iter().filter(|&&technique| technique <= last) {
                technique.all(&candidates).for_each(|step| assert_sound(&step, &solution));
            }
        }
    }

    #[test]
    fn hints_alone_finish_any_puzzle_and_each_digit_follows_from_the_steps_shown(puzzle in any_puzzle()) {
        let Puzzle { rules, givens: mut grid, solution } = puzzle;
        let mut notes = CellMap::<Digits>::from_fn(|_| rules.digits());
        while !grid.is_full() {
            let position = Position::new(&rules, &grid).unwrap().with_notes(|cell| notes[cell]).unwrap();
            let hint = position.next_digit().unwrap();
            hint.deductions().for_each(|next| assert_sound(&next.step, &solution));
            let (last, technique) = (&hint.conclusion, hint.conclusion.step.technique());
            prop_assert!(technique == Technique::Search || technique.all(&last.candidates()).contains(&last.step));
            hint.removals().for_each(|gone| notes[gone.cell] = notes[gone.cell] - gone.digit);
            let placed = hint.placement().unwrap();
            grid.set(placed.cell, Some(placed.digit));
        }
    }
}

#[test]
fn uniqueness_is_argued_only_where_the_swap_keeps_every_rule() {
    let finds = |technique: Technique, extras: Extras| {
        let rules = Rules::new(Size::Nine, extras).unwrap();
        let exercise = Exercise::worked(technique);
        let step = exercise.answer().unwrap().conclusion.step;
        let is_same = |other: Step| other == step;
        technique.all(&Candidates::new(&rules, &exercise.grid)).any(is_same)
    };
    let step = Exercise::worked(Technique::UniqueRectangle).answer().unwrap().conclusion.step;
    let Step::Remove(_, Pattern::Rectangle(Rectangle { corners, .. })) = step else { panic!("{step:?}") };
    let caging = |count| {
        let cages = vec![Cage { cells: corners.iter().take(count).collect(), sum: None }];
        Extras { cages, ..Extras::default() }
    };
    assert!(finds(Technique::UniqueRectangle, caging(2)), "a cage that has a whole side keeps its digits");
    assert!(!finds(Technique::UniqueRectangle, caging(1)));
    assert!(finds(Technique::Bug, Extras::default()) && !finds(Technique::Bug, caging(1)));

    let x = Rules::new(Size::Nine, Extras { diagonals: Diagonal::BOTH.into(), ..Extras::default() }).unwrap();
    let named = |names: [&str; 4]| names.into_iter().filter_map(crate::sudoku::Cell::from_name).collect();
    assert!(rectangle::can_swap(named(["r1c2", "r1c3", "r4c2", "r4c3"]), &x));
    assert!(!rectangle::can_swap(named(["r1c1", "r1c3", "r4c1", "r4c3"]), &x));
}

#[test]
fn each_exercise_of_a_variant_is_told_apart_by_its_grid_and_has_its_technique_first() {
    let stock = &*crate::sudoku::variant_stock::STOCK;
    assert_eq!(stock.len(), 8 * include_str!("../variant_stock.tsv").lines().count());
    for (exercise, rules) in stock {
        assert!(exercise.rules() == rules && exercise.is_easiest(), "{exercise:?}");
    }
}
