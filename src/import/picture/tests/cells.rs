//! Digits, entries and pencil marks.

use super::*;
use crate::render::Ink;
use crate::sudoku::samples::cell;
use crate::sudoku::{Digits, PuzzleKind};

const BLUE: [u8; 3] = [40, 80, 200];

#[test]
fn the_bots_own_pictures_read_back_exactly() {
    for (size, theme) in itertools::iproduct!(Size::ALL, [Theme::Light, Theme::Dark]) {
        let (renderer, mut rng) =
            (Renderer::new(Renderer::DEFAULT_WIDTH), StdRng::seed_from_u64(theme as u64));
        let puzzle =
            generate(PuzzleKind { size, level: Level::Medium, ..PuzzleKind::default() }, &mut rng).unwrap();
        let mut some = |cells: Cells| cells.iter().filter(|_| rng.random()).collect::<Cells>();
        let position = puzzle.solution.without(some(puzzle.givens.blanks()));
        let (hinted, wrong) = (some(puzzle.givens.blanks()), some(puzzle.givens.blanks()));
        let busy = Picture::classic(&position, puzzle.givens.filled())
            .inked(hinted, Ink::Hint)
            .inked(wrong - hinted, Ink::Error);
        let focus = rules(&position).cells_of(crate::sudoku::House::Box(1, position.size()));
        let busy = Picture {
            tally: true,
            focus,
            highlight: size.digits().first(),
            ..busy.noted(|cell| rules(&position).candidates(&position, cell))
        };
        let scan = read_picture(&renderer.png(&busy, theme)).unwrap();
        let notes = CellMap::from_fn(|cell| match position.blanks().contains(cell) {
            true => rules(&position).candidates(&position, cell),
            false => Digits::NONE,
        });
        assert_eq!((scan.grid, scan.notes), (position, notes), "{theme:?}");
    }
}

#[test]
fn small_digits_are_digits_and_a_smaller_one_is_a_note() {
    let mut sheet = Sheet::classic(&Grid::empty(Size::Nine));
    grid(CLASSIC)
        .placed()
        .for_each(|(cell, digit)| sheet.write(cell, &digit.to_string(), [30, 30], 15, BLACK));
    sheet.write(cell(5, 5), "5", [30, 30], 9, BLACK);
    let scan = sheet.scan().unwrap();
    assert_eq!((scan.grid, scan.noted()), (grid(CLASSIC), cell(5, 5).into()));
}

#[test]
fn notes_are_read_in_a_line_and_in_corners() {
    let mut sheet = Sheet::classic(&grid(CLASSIC));
    sheet.write(cell(1, 3), "124", [30, 30], 12, BLUE);
    sheet.write(cell(1, 4), "26", [16, 13], 12, BLUE);
    for (digit, corner) in [("2", [11, 12]), ("4", [49, 12]), ("6", [11, 48]), ("8", [49, 48])] {
        sheet.write(cell(1, 6), digit, corner, 12, BLUE);
    }
    let scan = sheet.scan().unwrap();
    let notes: Vec<_> = scan.noted().iter().map(|cell| scan.notes[cell]).collect();
    assert_eq!(scan.grid, grid(CLASSIC));
    assert_eq!(notes, ["124", "26", "2468"].map(|marks| Digits::from_marks(marks).unwrap()));
}

#[test]
fn entries_are_told_by_their_ink_or_by_the_givens_ground_even_when_one_clashes() {
    let entries = [(cell(1, 3), "4"), (cell(2, 2), "7"), (cell(9, 1), "3"), (cell(5, 5), "8")];
    for (ink, ground) in [(BLUE, [255; 3]), (BLACK, [215; 3])] {
        let mut sheet = Sheet::classic(&grid(CLASSIC));
        for (cell, digit) in grid(CLASSIC).placed() {
            sheet.fill(cell, [2, 2, 57, 57], ground);
            sheet.write(cell, &digit.to_string(), [30, 30], 30, BLACK);
        }
        entries.iter().for_each(|&(cell, digit)| sheet.write(cell, digit, [30, 30], 30, ink));
        let reading = sheet.scan().unwrap().reading().unwrap();
        assert_eq!((reading.grid, reading.entries().len()), (grid(CLASSIC), 4));
        assert_eq!(reading.wrong_entries().filled(), cell(5, 5).into());
    }
}

#[test]
fn a_highlight_makes_no_entries_and_hides_no_digit() {
    let mut sheet = Sheet::classic(&grid(CLASSIC));
    for cell in grid(CLASSIC).cells_with(grid(CLASSIC)[cell(1, 2)].unwrap()).iter() {
        // These two are the same grey.
        sheet.fill(cell, [2, 2, 57, 57], [0, 150, 60]);
        sheet.write(cell, "3", [30, 30], 30, [255, 60, 60]);
    }
    assert_eq!(sheet.scan(), Ok(grid(CLASSIC).into()));
}

#[test]
fn ink_that_is_not_understood_is_a_doubt() {
    let mut sheet = Sheet::classic(&grid(CLASSIC));
    sheet.fill(cell(1, 3), [18, 24, 24, 12], BLACK);
    sheet.write(cell(5, 5), "5", [30, 30], 30, [228; 3]);
    let scan = sheet.scan().unwrap();
    assert!(scan.doubtful.contains(cell(1, 3)));
    assert!(scan.doubtful.contains(cell(5, 5)) || scan.grid[cell(5, 5)].is_some());
}
