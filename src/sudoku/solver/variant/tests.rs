use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::sudoku::diagnose::diagnose_with;
use crate::sudoku::samples::{any_variant, generated, seeded};
use crate::sudoku::{Count, Flaw, Level, Size, Solutions, Solver, Variant};

/// Up to this many are compared.
const MAX_COMPARED: usize = 20;

/// Tries each digit in the blank with the fewest, and knows of the rules only whether a grid breaks them.
fn plain_search(rules: &Rules, grid: Grid, found: &mut HashSet<Grid>) {
    let options = |cell| {
        let with = move |digit| {
            let mut next = grid;
            next.set(cell, Some(digit));
            next
        };
        let next = rules.candidates(&grid, cell).iter().map(with);
        next.filter(|next| rules.cage_of(cell).is_none_or(|cage| cage.wrong_sum(next).is_none()))
            .collect::<Vec<_>>()
    };
    let Some(fewest) = grid.blanks().iter().map(options).min_by_key(Vec::len) else {
        found.insert(grid);
        return;
    };
    for next in fewest {
        if found.len() < MAX_COMPARED {
            plain_search(rules, next, found);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn it_finds_what_a_plain_search_does_under_any_rules(puzzle in any_variant(), typo in any::<(usize, usize)>()) {
        let (rules, mut grid) = (&puzzle.rules, puzzle.givens);
        // One time in three, a digit that need not be right.
        let cell = rules.size().cells().iter().cycle().nth(typo.0 % 81).unwrap();
        if let Some(digit) = rules.digits().iter().nth(typo.1 % (3 * rules.size().side())) {
            grid.set(cell, Some(digit));
        }
        let mut expected = HashSet::new();
        if rules.allows(&grid) {
            plain_search(rules, grid, &mut expected);
        }
        // With the rule of 45 from the start, and with none.
        for min_open in [0, usize::MAX] {
            let mut found = HashSet::new();
            search_with(&Candidates::new(rules, &grid), min_open, &mut 10_000, &mut |solution| {
                assert!(found.insert(*solution), "{solution} was found twice");
                if found.len() < MAX_COMPARED { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            prop_assert_eq!(found.len(), expected.len());
            prop_assert!(found.len() == MAX_COMPARED || found == expected);
            prop_assert!(found.iter().all(|one| one.is_full() && one.holds(&grid) && rules.allows(one)));
        }
    }
}

#[test]
fn a_search_that_reaches_its_bound_claims_nothing() {
    let puzzle = generated(Variant::X, Size::Nine, Level::Extreme, 1);
    let (rules, givens) = (&puzzle.rules, &puzzle.givens);
    let mut verdicts = (1..100).map(|guesses| Solver::with_guesses(guesses).solve(rules, givens));
    assert_eq!(verdicts.next(), Some(Solutions::Unknown));
    assert_eq!(
        verdicts.find(|&verdict| verdict != Solutions::Unknown),
        Some(Solutions::One(puzzle.solution))
    );
    assert!(matches!(diagnose_with(Solver::with_guesses(1), rules, givens), Err(Flaw::TooHard)));

    let uncounted = diagnose_with(Solver::with_guesses(500), rules, &Grid::empty(Size::Nine));
    assert!(matches!(uncounted, Err(Flaw::Ambiguous { count: Count::AtLeast(2..), .. })), "{uncounted:?}");
}
