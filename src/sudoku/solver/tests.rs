use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::sudoku::samples::{P, P_SOLVED, cell, generated, grid, rules, seeded, solve};
use crate::sudoku::{Digit, Level, Variant};

#[test]
fn none_one_and_several_are_told_apart() {
    assert_eq!(solve(&grid(P)), Solutions::One(grid(P_SOLVED)));
    assert_eq!(solve(&grid("4.13....123.....")), Solutions::None);
    assert!(matches!(solve(&grid("4.1.....12......")), Solutions::Several(one, other) if one != other));
}

#[test]
fn a_grid_with_a_clash_has_no_solution_even_when_full() {
    assert_eq!(solve(&grid("44..............")), Solutions::None);
    for area in [16, 81] {
        assert_eq!(solve(&grid(&"1".repeat(area))), Solutions::None);
    }
}

#[test]
fn there_are_288_grids_of_4x4() {
    assert_eq!(count_solutions(Rules::classic(Size::Four), &Grid::empty(Size::Four), 1000), Some(288));
    assert_eq!(count_solutions(Rules::classic(Size::Nine), &Grid::empty(Size::Nine), 50), Some(50));
}

/// Up to this many are compared.
const MAX_COMPARED: usize = 30;

fn found_by(search: impl FnOnce(&mut Visit)) -> HashSet<Grid> {
    let mut found = HashSet::new();
    search(&mut |solution| {
        assert!(found.insert(*solution), "{solution} was found twice");
        if found.len() < MAX_COMPARED { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    found
}

/// A puzzle with a few cells emptied or overwritten: so with one solution, several or none, or a clash.
fn any_grid() -> impl Strategy<Value = Grid> {
    let changes = prop::collection::vec((1..=9_usize, 1..=9_usize, 0..=18_u8), 0..6);
    (any::<u64>(), changes).prop_map(|(seed, changes)| {
        let mut grid = generated(Variant::Classic, Size::Nine, Level::Expert, seed).givens;
        changes.into_iter().for_each(|(row, column, number)| grid.set(cell(row, column), Digit::new(number)));
        grid
    })
}

/// A few digits at random, with no clash. These are the grids on which a search can get lost.
fn sparse_grid() -> impl Strategy<Value = Grid> {
    prop::collection::vec((1..=9_usize, 1..=9_usize, 1..=5_u8), 10..45).prop_map(|digits| {
        digits.into_iter().fold(Grid::empty(Size::Nine), |mut grid, (row, column, number)| {
            grid.set(
                cell(row, column),
                Digit::new(number)
                    .filter(|&digit| rules(&grid).clash(&grid, cell(row, column), digit).is_none()),
            );
            grid
        })
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_fast_solver_finds_what_the_simple_one_does_with_any_instructions(grid in prop_oneof![any_grid(), sparse_grid()]) {
        let expected = found_by(|visit| simple::search(rules(&grid), &grid, visit));
        let (best, baseline) = (fearless_simd::Level::new(), fearless_simd::Level::baseline());
        for (level, guesses) in [(best, MAX_FAST_GUESSES), (baseline, MAX_FAST_GUESSES), (best, 2)] {
            let found = found_by(|visit| simple::search_from(fast::search(level, &grid, guesses, visit), visit));
            prop_assert_eq!(found.len(), expected.len());
            prop_assert!(found.len() == MAX_COMPARED || found == expected);
            for solution in found {
                prop_assert!(solution.is_full() && rules(&grid).first_clash(&solution).is_none());
                prop_assert!(grid.differing_from(&solution).is_empty());
            }
        }
    }
}
