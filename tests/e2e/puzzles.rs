//! Puzzles whose answers are known, as one-line grids.

pub const SMALL: &str = "4.1.....123.....";
/// With a 3 at r1c2.
pub const SMALL_AFTER_ONE_MOVE: &str = "431.....123.....";
pub const SMALL_SOLUTION: &str = "4312214312343421";

pub const CLASSIC: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const CLASSIC_SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
pub const CLASSIC_BOXED: &str = "\
5 3 . | . 7 . | . . .
6 . . | 1 9 5 | . . .
. 9 8 | . . . | . 6 .
------+-------+------
8 . . | . 6 . | . . 3
4 . . | 8 . 3 | . . 1
7 . . | . 2 . | . . 6
------+-------+------
. 6 . | . . . | 2 8 .
. . . | 4 1 9 | . . 5
. . . | . 8 . | . 7 9";

pub const SEVERAL_SOLUTIONS: &str = "4.1.....12......";
pub const NO_SOLUTION: &str = "4.13....123.....";

/// The row, column and digit of each move that leads from one position to a fuller one.
pub fn moves_between(from: &str, to: &str) -> Vec<(usize, usize, u32)> {
    let side = from.len().isqrt();
    let changes = from.chars().zip(to.chars()).enumerate().filter(|(_, (old, new))| old != new);
    changes
        .map(|(index, (old, new))| {
            assert_eq!(old, '.', "{to} changes a digit of {from}");
            (index / side + 1, index % side + 1, new.to_digit(10).unwrap())
        })
        .collect()
}

/// Whether every digit of the position is the solution's.
pub fn leads_to(position: &str, solution: &str) -> bool {
    position.len() == solution.len()
        && position.chars().zip(solution.chars()).all(|(a, b)| a == '.' || a == b)
}
