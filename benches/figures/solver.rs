//! Telling none, one and several solutions apart, and finding hints.

use itertools::Itertools;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use sudoku_bot::internals::{Grid, Rules, hint, solve};

use crate::timing::{public_set, report, time};

/// The same puzzle with its bands, stacks, lines and digits permuted, and perhaps mirrored.
pub fn shuffled(line: &str, rng: &mut StdRng) -> String {
    let mut three = || {
        let mut order = [0, 1, 2];
        order.shuffle(rng);
        order
    };
    let [rows, columns] = [(); 2]
        .map(|()| three().into_iter().flat_map(|band| three().map(|line| band * 3 + line)).collect_vec());
    let (mut digits, is_mirrored) = (*b"123456789", rng.random());
    digits.shuffle(rng);
    let symbol = |(row, column): (usize, usize)| match line.as_bytes()
        [if is_mirrored { column * 9 + row } else { row * 9 + column }]
    {
        b'.' => '.',
        digit => char::from(digits[usize::from(digit - b'1')]),
    };
    rows.into_iter().cartesian_product(columns).map(symbol).collect()
}

/// Each grid counts with the better of two runs, so that the worst is the solver's and not the scheduler's.
pub fn counts() {
    let Some(lines) = public_set("counts.tsv") else { return };
    let mut rng = StdRng::seed_from_u64(1);
    let timed = |line: &str| {
        let grid = Grid::from_line(line).unwrap();
        time(|| solve(Rules::classic(grid.size()), &grid))
            .min(time(|| solve(Rules::classic(grid.size()), &grid)))
    };
    report("each grid of counts.tsv", lines.iter().map(|line| timed(line)));
    let shuffles = lines.iter().flat_map(|line| std::iter::repeat_n(line, 10_000));
    report("10,000 shuffles of each", shuffles.map(|line| timed(&shuffled(line, &mut rng))));
}

/// Each puzzle is played to its end by hints alone.
pub fn hints() {
    for name in ["rated.tsv", "hardest.txt"] {
        let Some(lines) = public_set(name) else { continue };
        let mut times = Vec::new();
        for mut grid in lines.iter().map(|line| Grid::from_line(line).unwrap()) {
            while !grid.is_full() {
                times.push(time(|| {
                    let place = hint(Rules::classic(grid.size()), &grid, &grid).unwrap().place;
                    grid.set(place.cell, Some(place.digit));
                }));
            }
        }
        report(&format!("each hint of {name}"), times);
    }
}
