//! Drawing and encoding one board, as the bot sends it.

use sudoku_bot::internals::{Grid, Picture, Renderer, Rules, Size, Theme};

use crate::baseline::{self, MID_GAME, PUZZLE};
use crate::timing::{report, time};

const FEWEST_GIVENS: &str =
    "...8.1..........435............7.8........1...2..3....6......75..34........2..6..";

pub fn run() {
    let grid = |line| Grid::from_line(line).unwrap();
    let noted = |grid: Grid| {
        Picture::new(Rules::classic(grid.size()), &grid, grid.filled())
            .noted(|cell| Rules::classic(grid.size()).candidates(&grid, cell))
    };
    report(&format!("baseline ({} KB)", baseline::png().len() / 1000), (0..200).map(|_| time(baseline::png)));
    let renderer = Renderer::new(Renderer::DEFAULT_WIDTH);
    for (name, picture) in [
        ("mid-game", Picture::new(Rules::classic(Size::Nine), &grid(MID_GAME), grid(PUZZLE).filled())),
        ("30 givens, every note", noted(grid(PUZZLE))),
        ("17 givens, every note", noted(grid(FEWEST_GIVENS))),
        ("empty, all 729 notes", noted(grid(&".".repeat(81)))),
    ] {
        let picture = Picture { tally: true, ..picture };
        let kilobytes = renderer.png(&picture, Theme::Light).len() as f64 / 1000.0;
        let times = (0..1000).map(|_| time(|| renderer.png(&picture, Theme::Light)));
        report(&format!("{name} ({kilobytes:.1} KB)"), times);
    }
}
