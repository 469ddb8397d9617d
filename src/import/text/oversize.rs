//! Recognises grids larger than 9x9, whose cells hold letters or two-digit numbers.

use super::stretch::is_separator;

/// Room for a 25x25 grid with a border around every cell.
const MAX_GRID_BYTES: usize = 8 * 1024;

/// The side of the large grid in this text, if there is one.
pub fn side(text: &str) -> Option<usize> {
    if text.len() > MAX_GRID_BYTES {
        return None;
    }
    let lines: Vec<_> = text.lines().filter(|line| line.len() >= 12).map(Tally::of).collect();
    let whole = Tally::of(text);
    [25, 16, 12].into_iter().find(|&side| {
        let rows = lines.iter().filter(|line| line.holds(side, &whole)).count();
        let packed_rows =
            text.split(' ').filter(|row| row.len() == side && Tally::of(row).letters > 0).count();
        rows == side || packed_rows == side || whole.holds(side * side, &whole)
    })
}

/// The cells of some text, counted in each way that a large grid is written.
#[derive(Default)]
struct Tally {
    symbols: usize,
    groups: usize,
    fields: usize,
    letters: usize,
    numbers: usize,
}

impl Tally {
    fn of(text: &str) -> Self {
        let mut tally = Self { fields: text.matches([',', ';', '\t']).count() + 1, ..Self::default() };
        let is_cells =
            |group: &&str| !group.is_empty() && !group.contains(|c: char| c.is_lowercase() && c > 'g');
        for group in text.split(|c| is_separator(c) || c == '\n').filter(is_cells) {
            tally.symbols += group.len();
            tally.groups += 1;
            tally.letters += group.matches(|c| matches!(c, 'A'..='P' | 'a'..='g')).count();
            tally.numbers += usize::from(matches!(group, "10" | "11"));
        }
        tally
    }

    /// Only letters, or numbers that could not be pencil marks, show that the whole is a large grid.
    fn holds(&self, cells: usize, whole: &Self) -> bool {
        let (lettered, numbered) = (whole.letters >= 10, whole.numbers >= 2);
        (lettered && self.symbols == cells)
            || ((lettered || numbered) && [self.groups, self.fields].contains(&cells))
    }
}
