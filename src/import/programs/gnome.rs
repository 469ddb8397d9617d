//! What GNOME Sudoku copies: `#`, how many givens each digit has, and then their cells.

use crate::import::{Read, Reading};
use crate::sudoku::{Cell, Grid, Size};

/// No puzzle has fewer, and a shorter run of symbols may be anything.
const MIN_GIVENS: usize = 17;

pub fn read(word: &str) -> Option<Read> {
    let grid = word.match_indices('#').find_map(|(at, _)| grid(&word.as_bytes()[at + 1..]))?;
    Some(Reading::from(grid).checked())
}

fn grid(code: &[u8]) -> Option<Grid> {
    let (head, cells) = code.split_first_chunk::<5>()?;
    let counts = head.iter().map(numbers).collect::<Option<Vec<_>>>()?.concat();
    // There is no tenth digit.
    if counts.last() != Some(&0) || counts.iter().sum::<usize>() < MIN_GIVENS {
        return None;
    }
    let mut cells = cells.iter();
    let mut grid = Grid::empty(Size::Nine);
    for (digit, count) in Size::Nine.digits().iter().zip(counts) {
        for _ in 0..count {
            let [row, column] = numbers(cells.next()?)?;
            grid.set(Cell::new(row, column).filter(|&cell| grid[cell].is_none())?, Some(digit));
        }
    }
    // The counts fix the length, so what follows can only be markup or the end of a sentence.
    (!cells.any(u8::is_ascii_alphanumeric)).then_some(grid)
}

/// A character is `!`, plus one number, plus nine times another.
fn numbers(symbol: &u8) -> Option<[usize; 2]> {
    let both = usize::from(symbol.checked_sub(b'!')?);
    (both < 81).then_some([both % 9, both / 9])
}
