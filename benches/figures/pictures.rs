//! Drawing and encoding one board, as the bot sends it.

use sudoku_bot::internals::{Grid, Picture, Renderer, Rules, Size, Theme};

use crate::baseline::{self, MID_GAME, PUZZLE};
use crate::timing::{report, time};

const FEWEST_GIVENS: &str =
    "...8.1..........435............7.8........1...2..3....6......75..34........2..6..";
const KILLER_CAGES: &str = "15=r1c1,r1c2,r1c3,r2c1 14=r1c4,r1c5 15=r1c6,r1c7,r1c8,r2c7 25=r1c9,r2c8,r2c9,r3c9,r4c9 \
    14=r2c2,r2c3,r3c2 10=r2c4,r2c5 10=r2c6,r3c6 31=r3c1,r4c1,r4c2,r5c1,r5c2 15=r3c3,r3c4,r3c5,r4c3 \
    15=r3c7,r3c8,r4c8 18=r4c4,r4c5,r5c5 22=r4c6,r4c7,r5c6,r5c7 26=r5c3,r5c4,r6c3,r6c4 11=r5c8,r6c8 \
    14=r5c9,r6c9 4=r6c1,r6c2 7=r6c5,r6c6 11=r6c7,r7c7,r8c7 27=r7c1,r8c1,r8c2,r8c3,r9c3 18=r7c2,r7c3,r7c4 \
    19=r7c5,r7c6,r8c5,r8c6,r9c6 19=r7c8,r7c9,r8c8,r8c9 20=r8c4,r9c4,r9c5 6=r9c1,r9c2 19=r9c7,r9c8,r9c9";

pub fn run() {
    let grid = |line| Grid::from_line(line).unwrap();
    let noted = |grid: Grid| {
        Picture::new(Rules::classic(grid.size()), &grid, grid.filled())
            .noted(|cell| Rules::classic(grid.size()).candidates(&grid, cell))
    };
    report(&format!("baseline ({} KB)", baseline::png().len() / 1000), (0..200).map(|_| time(baseline::png)));
    let cages = Rules::from_line(Size::Nine, KILLER_CAGES).unwrap();
    let empty = Grid::empty(Size::Nine);
    let killer = Picture::new(&cages, &empty, empty.filled());
    let renderer = Renderer::new(Renderer::DEFAULT_WIDTH);
    for (name, picture) in [
        ("mid-game", Picture::new(Rules::classic(Size::Nine), &grid(MID_GAME), grid(PUZZLE).filled())),
        ("30 givens, every note", noted(grid(PUZZLE))),
        ("17 givens, every note", noted(grid(FEWEST_GIVENS))),
        ("empty, all 729 notes", noted(empty)),
        ("killer, empty", killer.clone()),
        ("killer, all 729 notes", killer.noted(|_| Size::Nine.digits())),
    ] {
        let picture = Picture { tally: true, ..picture };
        let kilobytes = renderer.png(&picture, Theme::Light).len() as f64 / 1000.0;
        let times = (0..1000).map(|_| time(|| renderer.png(&picture, Theme::Light)));
        report(&format!("{name} ({kilobytes:.1} KB)"), times);
    }
}
