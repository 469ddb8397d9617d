use proptest::prelude::*;
use proptest::sample::select;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::*;
use crate::sudoku::samples::{SEVERAL_SOLUTIONS, example, grid, hint, rules, seeded};
use crate::sudoku::{Cells, Grid, Rules, Size, generate, walk_through};

/// A generated puzzle with up to a third of its blanks filled in, and its solution.
fn any_position() -> impl Strategy<Value = (Grid, Grid)> {
    let sizes = select(vec![Size::Four, Size::Six, Size::Nine, Size::Nine]);
    (sizes, select(vec![Level::Expert, Level::Extreme]), any::<u64>(), 0..4_usize).prop_map(
        |(size, level, seed, ninths)| {
            let mut rng = StdRng::seed_from_u64(seed);
            let puzzle = generate(Rules::classic(size), level.min(Level::hardest_at(size)), &mut rng);
            let blanks = puzzle.givens.blanks();
            let open = blanks.iter().sample(&mut rng, blanks.len() * (9 - ninths) / 9);
            (puzzle.solution.without(open.into_iter().collect::<Cells>()), puzzle.solution)
        },
    )
}

#[track_caller]
fn assert_sound(step: &Step, solution: &Grid) {
    assert!(step.placement().is_none_or(|place| solution[place.cell] == Some(place.digit)), "{step:?}");
    assert!(step.removals().iter().all(|gone| solution[gone.cell] != Some(gone.digit)), "{step:?}");
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Every technique is tried, not just the easiest that applies.
    #[test]
    fn no_technique_ever_errs((position, solution) in any_position()) {
        for page in walk_through(rules(&position), &position, &solution).pages.iter().step_by(4) {
            for step in Technique::VARIANTS.iter().filter_map(|technique| technique.find(&page.candidates())) {
                assert_sound(&step, &solution);
            }
        }
    }

    #[test]
    fn a_hint_shows_all_that_its_digit_needs_and_no_more((mut position, solution) in any_position()) {
        while let Some(hint) = hint(&position) {
            let pages: Vec<_> = hint.pages().collect();
            for (index, page) in pages.iter().enumerate() {
                assert_sound(&page.step, &solution);
                let is_needed = |&gone| pages[index + 1..].iter().any(|later| later.step.needs_gone(gone, rules(&position)));
                prop_assert!(page.step.removals().iter().all(is_needed));
                prop_assert!(page.step.technique().find(&page.candidates()).is_some(), "{:?} has lost its ground", page.step);
            }
            position.set(hint.place.cell, Some(hint.place.digit));
        }
        prop_assert_eq!(position, solution);
    }
}

#[test]
fn uniqueness_is_not_assumed_of_a_grid_with_several_solutions() {
    for line in [example("unique rectangle"), example("BUG+1")] {
        let hint =
            crate::sudoku::hint(Rules::classic(Size::Nine), &grid(line), &Grid::empty(Size::Nine)).unwrap();
        assert!(
            hint.pages()
                .all(|page| !matches!(page.step.technique(), Technique::UniqueRectangle | Technique::Bug))
        );
    }
    assert!(hint(&grid(SEVERAL_SOLUTIONS)).is_some());
}

#[test]
fn a_pattern_names_every_cell_that_it_has_once_needless_removals_are_left_out() {
    let position = grid("37....2...2.7.3..11.96823.7593867412..21495734172356989..37612523.9..7..7.1.2..3.");
    let hint = hint(&position).unwrap();
    let patterns = hint.pages().filter_map(|page| match page.step {
        Step::Remove(_, Pattern::Intersection { digit, cells, base, .. }) => {
            Some((cells, page.candidates().within(base, digit)))
        }
        _ => None,
    });
    let (named, present): (Vec<_>, Vec<_>) = patterns.unzip();
    assert!(!named.is_empty());
    assert_eq!(named, present);
}
