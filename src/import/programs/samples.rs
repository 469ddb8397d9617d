//! Pasted variants for tests.

use itertools::Itertools;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

use crate::import::{Reading, read_text};
use crate::sudoku::samples::{P_SOLVED, grid};
use crate::sudoku::{Cage, CellMap, Cells, Digits, Extras, Grid, Rules, solve};

#[derive(Clone, Debug, Deserialize)]
pub struct Case {
    pub name: String,
    pub variant: String,
    pub text: String,
    pub solution: Option<Grid>,
    /// Words by which a refusal names its cause.
    pub refuse: Option<String>,
}

pub fn cases() -> Vec<Case> {
    let lines = include_str!("../../../tests/data/variants.jsonl").lines();
    lines.map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn case(name: &str) -> Case {
    cases().into_iter().find(|case| case.name == name).unwrap()
}

/// An unfinished position under any mix of rules, however odd: one diagonal, regions and cages in pieces,
/// cages without a sum, and cells in none.
pub fn any_position(seed: u64) -> Reading {
    let rng = &mut StdRng::seed_from_u64(seed);
    let names = ["solo-x-basic", "solo-x-6x6", "solo-jigsaw-x", "solo-jigsaw-6x6", "ps-killer"];
    let (base, solution) = match names.get(rng.random_range(0..=names.len())).map(|name| case(name)) {
        Some(case) => (read_text(&case.text).unwrap().rules, case.solution.unwrap()),
        None => (Rules::classic(grid(P_SOLVED).size()).clone(), grid(P_SOLVED)),
    };
    let size = solution.size();
    let is_odd = rng.random_bool(0.5);
    let mut regions = base.boxes().map(|house| base.cells_of(house)).collect_vec();
    for digit in size.digits().iter().filter(|_| is_odd).take(rng.random_range(0..9)) {
        // Each region hands its copy of the digit to the next.
        let copies = regions.iter().map(|&region| region & solution.cells_with(digit)).collect_vec();
        for (region, (&own, &next)) in regions.iter_mut().zip(copies.iter().circular_tuple_windows()) {
            *region = (*region - own) | next;
        }
    }
    let diagonals = base.extras().diagonals.iter().copied().filter(|_| rng.random_bool(0.5)).collect();
    let cages = if rng.random_bool(0.6) { any_cages(&solution, is_odd, rng) } else { Vec::new() };
    let rules = Rules::new(size, Extras { regions, diagonals, cages }).unwrap();

    let share = *[0.0, 0.3, 0.6].choose(rng).unwrap();
    let givens = solution.only(size.cells().iter().filter(|_| rng.random_bool(share)).collect());
    let may_have_entries = share > 0.5 && solve(&rules, &givens).unique().is_some();
    let mut position = givens;
    for cell in givens.blanks().iter().skip(1).filter(|_| may_have_entries) {
        position.set(cell, size.digits().iter().choose(rng).filter(|_| rng.random_bool(0.4)));
    }
    let notes = CellMap::from_fn(|cell| match size.cells().contains(cell) && position[cell].is_none() {
        true => Digits::from_mask(rng.random_range(0..512)).unwrap() & size.digits(),
        false => Digits::NONE,
    });
    Reading { notes, ..Reading::new(&rules, givens) }.at(position)
}

fn any_cages(solution: &Grid, is_odd: bool, rng: &mut StdRng) -> Vec<Cage> {
    let mut left = solution.size().cells();
    let mut groups = Vec::new();
    while let Some(first) = left.first() {
        let (mut cells, mut free) = (Cells::from(first), left);
        let mut last = Some(first);
        while let Some(added) = last.filter(|_| cells.len() < 2 || rng.random_bool(0.5)) {
            free = free - solution.cells_with(solution[added].unwrap());
            last = (if is_odd { free } else { free & cells.neighbours() }).iter().choose(rng);
            cells = cells | Cells::from_iter(last);
        }
        left = left - cells;
        groups.push(cells);
    }
    let sum = |cells: Cells| cells.iter().map(|cell| solution[cell].unwrap().get()).sum();
    let cage = |cells| match rng.random_range(0..10) {
        0 if is_odd => None,
        1 if is_odd => Some(Cage { cells, sum: None }),
        _ => Some(Cage { cells, sum: Some(sum(cells)) }),
    };
    groups.into_iter().filter_map(cage).collect()
}
