//! Checks over public puzzle sets, which are not part of the project. `docs/performance.md` names them.
//!
//! `SUDOKU_PUZZLES=folder cargo test --test public_sets -- --ignored --nocapture`

use std::path::Path;
use std::{env, fs};

use sudoku_bot::internals::{Grid, count_solutions, solve};

/// Each line's grid and second column.
fn read(name: &str) -> Vec<(Grid, f64)> {
    let folder = env::var_os("SUDOKU_PUZZLES").expect("SUDOKU_PUZZLES should name the sets' folder");
    let record = |line: &str| {
        let columns: Vec<_> = line.split('\t').collect();
        (Grid::from_line(columns[0]).unwrap(), columns[1].parse().unwrap())
    };
    let records: Vec<_> =
        fs::read_to_string(Path::new(&folder).join(name)).unwrap().lines().map(record).collect();
    assert!(!records.is_empty(), "{name} is empty");
    records
}

#[test]
#[ignore = "needs SUDOKU_PUZZLES"]
fn every_count_of_solutions_is_right() {
    for (grid, count) in read("counts.tsv") {
        assert_eq!(count_solutions(&grid, usize::MAX), count as usize, "{grid}");
        let solutions = solve(&grid);
        assert_eq!(
            (solutions.any().is_some(), solutions.unique().is_some()),
            (count > 0.0, count == 1.0),
            "{grid}"
        );
    }
}
