//! Pictures of variants for tests. They are fixed, since what the generator makes of a seed may change.

use super::Picture;
use crate::sudoku::Rules;
use crate::sudoku::samples::grid;

/// Each line has a name, the givens, and the rules. `all` and `odd` combine the variants, and are not solvable.
const BOARDS: &str = include_str!("../../tests/data/boards.txt");

pub fn names() -> impl Iterator<Item = &'static str> + Clone {
    BOARDS.lines().filter_map(|line| line.split(' ').next())
}

#[track_caller]
pub fn picture(name: &str) -> Picture {
    let line = BOARDS.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')).unwrap();
    let (givens, rules) = line.split_once(' ').unwrap();
    picture_of(givens, rules)
}

#[track_caller]
pub fn picture_of(givens: &str, rules: &str) -> Picture {
    let grid = grid(givens);
    Picture::new(&Rules::from_line(grid.size(), rules).unwrap(), &grid, grid.filled())
}
