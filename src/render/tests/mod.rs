//! Pictures are judged by decoding their PNGs.

mod text;
mod variants;

use image::{Rgb, RgbImage, imageops};

use super::layout::Layout;
use super::palette::{Colour, PAIRS};
use super::rect::Rect;
use super::*;
use crate::sudoku::{Cell, CellMap, Cells, Digit, Digits, Grid, House, Rules, Size};

const THEMES: [Theme; 2] = [Theme::Light, Theme::Dark];
const INKS: [Ink; 4] = [Ink::Given, Ink::Entry, Ink::Hint, Ink::Error];
const MID_GAME: &str = "534.7...26721953...98....6.8597614.34..8.3..17.3.2...696....28.28.419..53...8..79";
const FEWEST_GIVENS: &str =
    ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...";

/// A decoded picture, and the layout that says where to look in it.
struct Shot {
    image: RgbImage,
    layout: Layout,
}

impl Shot {
    fn new(renderer: &Renderer, picture: &Picture, theme: Theme) -> Self {
        let image = image::load_from_memory(&renderer.png(picture, theme)).unwrap().into_rgb8();
        Self { layout: Layout::new(Form::of(&picture.rules), image.width()), image }
    }

    fn crop(&self, area: Rect) -> RgbImage {
        imageops::crop_imm(&self.image, area.left, area.top, area.width, area.height).to_image()
    }

    fn cell(&self, cell: Cell) -> RgbImage {
        self.crop(self.layout.cell(cell).unwrap())
    }
}

fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row - 1, column - 1).unwrap()
}

fn digit(number: u8) -> Digit {
    Digit::new(number).unwrap()
}

fn filled_with(size: Size, square: impl FnMut(Cell) -> Square) -> Picture {
    Picture { squares: CellMap::from_fn(square), ..Picture::classic(&Grid::empty(size), Cells::NONE) }
}

fn has(image: &RgbImage, colour: Colour) -> bool {
    image.pixels().any(|pixel| pixel.0 == colour.rgb(Theme::Light))
}

/// The bounds of all that differs from the top left pixel.
fn inked_area(image: &RgbImage) -> Option<Rect> {
    let inked = image.enumerate_pixels().filter(|(_, _, pixel)| **pixel != image[(0, 0)]);
    inked.map(|(left, top, _)| Rect { left, top, width: 1, height: 1 }).reduce(Rect::union)
}

/// The share of pixels whose greys are plainly different.
fn grey_difference(one: &RgbImage, other: &RgbImage) -> f64 {
    let (one, other) = (imageops::grayscale(one), imageops::grayscale(other));
    one.iter().zip(other.iter()).filter(|(a, b)| a.abs_diff(**b) > 48).count() as f64 / one.len() as f64
}

/// As WCAG 2 defines it.
fn contrast(ink: Colour, ground: Colour, theme: Theme) -> f64 {
    let [one, other] = [ink.rgb_on(ground, theme), ground.rgb(theme)].map(|rgb| {
        let [red, green, blue] = rgb.map(|byte| match f64::from(byte) / 255.0 {
            value @ ..=0.04045 => value / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(other) / one.min(other)
}

#[test]
fn a_picture_has_the_nearest_allowed_width_and_is_square_without_a_tally() {
    for (asked, width) in [(0, 100), (351, 351), (u32::MAX, 2000)] {
        let renderer = Renderer::new(asked);
        let plain = Picture::classic(&Grid::empty(Size::Nine), Cells::NONE);
        assert_eq!(Shot::new(&renderer, &plain, Theme::Light).image.dimensions(), (width, width));
        let tallied = Shot::new(&renderer, &Picture { tally: true, ..plain }, Theme::Light).image;
        assert_eq!(tallied.width(), width);
        assert!((width + 1..=width * 11 / 10).contains(&tallied.height()));
    }
}

#[test]
fn everything_fits_at_every_width() {
    for size in Size::ALL {
        for width in Renderer::MIN_WIDTH..=Renderer::MAX_WIDTH {
            let layout = Layout::new(Form::of(Rules::classic(size)), width);
            let cells = size.cells().iter().filter_map(|cell| layout.cell(cell)).reduce(Rect::union).unwrap();
            assert_eq!(cells.grown(layout.border.start.unsigned_abs()), layout.board, "{size:?} at {width}");
            assert!(layout.board.right().max(layout.board.bottom()) < width, "{size:?} at {width}");
            assert!(layout.note_side > 0, "{size:?} at {width}");
            let [first, second] = [1, 2].map(|number| layout.chip(digit(number)));
            assert!(first.right() <= second.left && first.top > layout.board.bottom(), "{size:?} at {width}");
        }
    }
}

#[test]
fn digits_are_centred_and_scaled() {
    for (width, size) in [100, 101, 173, 350, 768, 2000].into_iter().flat_map(|w| Size::ALL.map(|s| (w, s))) {
        let square = |cell: Cell| Square::Digit(digit(cell.column() as u8 + 1), INKS[cell.row() % 2]);
        let shot = Shot::new(&Renderer::new(width), &filled_with(size, square), Theme::Light);
        let side = shot.layout.cell_side;
        assert!(side * size.side() as u32 >= width * 7 / 10);
        for cell in size.cells().iter().filter(|cell| cell.row() < 2) {
            let ink = inked_area(&shot.cell(cell)).unwrap();
            let case = format!("{cell} of {size:?} at {width}: {ink:?} in {side}");
            assert!(ink.left.abs_diff(side - ink.right()) <= 1, "{case}");
            assert!(ink.top.abs_diff(side - ink.bottom()) <= 1, "{case}");
            assert!((side / 2..=side * 55 / 100 + 4).contains(&ink.height), "{case}");
        }
    }
}

#[test]
fn givens_and_entries_differ_in_colour_and_weight() {
    let renderer = Renderer::new(768);
    for theme in THEMES {
        let [given, entry] =
            [(Ink::Given, Colour::Given), (Ink::Entry, Colour::Entry)].map(|(ink, colour)| {
                let shot =
                    Shot::new(&renderer, &filled_with(Size::Nine, |_| Square::Digit(digit(8), ink)), theme);
                shot.cell(cell(1, 1)).pixels().filter(|&&pixel| pixel == Rgb(colour.rgb(theme))).count()
            });
        assert_ne!(Colour::Given.rgb(theme), Colour::Entry.rgb(theme));
        assert!(entry > 0 && given > entry * 3 / 2, "{given} and {entry} pixels");
    }
}

#[test]
fn every_ink_differs_in_greyscale_highlighted_or_not_on_every_ground() {
    let renderer = Renderer::new(350);
    let plain = filled_with(Size::Nine, |cell| Square::Digit(digit(8), INKS[cell.column() % 4]));
    for (theme, focus) in THEMES.into_iter().flat_map(|t| [(t, Cells::NONE), (t, Size::Nine.cells())]) {
        let looks = [None, Some(digit(8))].map(|highlight| {
            let shot = Shot::new(&renderer, &Picture { focus, highlight, ..plain.clone() }, theme);
            [1, 2, 3, 4].map(|column| shot.cell(cell(2, column)))
        });
        let looks = looks.as_flattened();
        for (one, other) in (0..looks.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let difference = grey_difference(&looks[one], &looks[other]);
            assert!(difference > 0.04, "{theme:?}: looks {one} and {other} differ by {difference}");
        }
    }
}

#[test]
fn a_note_keeps_its_place_and_stands_out_when_highlighted() {
    let renderer = Renderer::new(350);
    for size in Size::ALL {
        let alone = filled_with(size, |cell| Square::Open(digit(cell.column() as u8 + 1).into()));
        let alone = Shot::new(&renderer, &alone, Theme::Light);
        let all = Picture { highlight: Some(digit(2)), ..filled_with(size, |_| Square::Open(size.digits())) };
        let all = Shot::new(&renderer, &all, Theme::Light);
        for note in size.digits().iter() {
            let cell = cell(1, note.get().into());
            assert!(inked_area(&alone.cell(cell)).unwrap().height >= 7, "note {note} of {size:?}");
            let place = all.layout.note(cell, note).unwrap();
            let difference = grey_difference(&alone.crop(place), &all.crop(place));
            assert!(
                if note == digit(2) { difference > 0.5 } else { difference == 0.0 },
                "{note} of {size:?}"
            );
        }
    }
}

#[test]
fn the_focus_is_tinted_and_framed_as_one() {
    let renderer = Renderer::new(350);
    for focus in
        [cell(1, 1).into(), cell(6, 6).into(), Rules::classic(Size::Six).cells_of(House::Box(3, Size::Six))]
    {
        let picture = Picture { focus, ..filled_with(Size::Six, |_| Square::Open(Digits::NONE)) };
        let shot = Shot::new(&renderer, &picture, Theme::Light);
        assert_eq!(Size::Six.cells().filter(|cell| has(&shot.cell(cell), Colour::FocusCell)), focus);
        let area = focus.iter().filter_map(|cell| shot.layout.cell(cell)).reduce(Rect::union).unwrap();
        assert!(has(&shot.crop(area.grown(1)), Colour::Frame));
        assert!(!has(&shot.crop(area.centre(area.width - 4, area.height - 4)), Colour::Frame));
    }
}

#[test]
fn the_tally_counts_what_is_left_and_dims_what_is_complete() {
    let grid = Grid::from_line("12343.1..1.....1").unwrap();
    let picture = Picture { tally: true, ..Picture::classic(&grid, grid.filled()) };
    let shot = Shot::new(&Renderer::new(768), &picture, Theme::Light);
    let chips = [1, 2, 3, 4].map(|number| shot.layout.chip(digit(number)));
    assert_eq!(chips.map(|chip| has(&shot.crop(chip), Colour::Dimmed)), [true, false, false, false]);
    let [_, twos, threes, fours] = chips.map(|chip| shot.crop(layout::chip_halves(chip)[1]));
    assert!(twos == fours && twos != threes);
}

#[test]
fn text_and_lines_have_enough_contrast_on_every_ground() {
    use Colour::*;
    let texts = PAIRS.iter().filter(|(ink, _)| *ink != Chip).map(|&(ink, ground)| (ink, ground, 4.5));
    let lines = [ThinLine, ThickLine, Cage, Frame, Arrow].into_iter().flat_map(|line| {
        [Margin, OpenCell, GivenCell, FocusCell, FirstSet, SecondSet, ThirdSet]
            .map(|ground| (line, ground, 3.0))
    });
    for (ink, ground, least) in texts.chain(lines) {
        for theme in THEMES {
            let ratio = contrast(ink, ground, theme);
            assert!(ratio >= least, "{theme:?}: {ink:?} on {ground:?} is {ratio:.2}:1");
        }
    }
}

#[test]
fn files_are_small() {
    let renderer = Renderer::new(Renderer::DEFAULT_WIDTH);
    let grid = Grid::from_line(MID_GAME).unwrap();
    let mid_game = Picture::classic(&grid, grid.filled().filter(|cell| cell.index() % 3 > 0));
    let grid = Grid::from_line(FEWEST_GIVENS).unwrap();
    let all_notes = Picture::classic(&grid, grid.filled())
        .noted(|cell| Rules::classic(grid.size()).candidates(&grid, cell));
    for (picture, limit) in [(mid_game, 40_000), (all_notes, 64_000)] {
        let picture = Picture { focus: cell(5, 5).into(), highlight: Some(digit(8)), tally: true, ..picture };
        let bytes = renderer.png(&picture, Theme::Light).len();
        assert!(bytes < limit, "{bytes} bytes");
    }
}

#[test]
fn a_card_tells_its_three_kinds_of_day_apart_in_greyscale_and_takes_any_text() {
    let card = |solve, title: &str| Card {
        calendar_title: title.to_owned(),
        weekdays: [title; 7].map(str::to_owned),
        legend: [title; 2].map(str::to_owned),
        days: vec![(28, solve); 40],
        trend_title: title.to_owned(),
        bars: vec![(f32::NAN, Solve::Helped), (2.0, Solve::Unhelped)],
        rules: vec![(1.0, title.to_owned()), (0.0, title.to_owned())],
    };
    for (theme, title) in [(Theme::Light, ""), (Theme::Dark, &*"a long 🙂 title ".repeat(9))] {
        let [none, helped, unhelped] = [None, Some(Solve::Helped), Some(Solve::Unhelped)].map(|solve| {
            image::load_from_memory(&card(solve, title).paint().png(theme)).unwrap().into_rgb8()
        });
        assert!(grey_difference(&none, &helped) > 0.03 && grey_difference(&helped, &unhelped) > 0.1);
    }
}

#[test]
fn marks_outside_the_grid_are_not_drawn() {
    use crate::sudoku::Candidate;
    let renderer = Renderer::new(200);
    let plain = Picture::classic(&Grid::empty(Size::Four), Cells::NONE);
    let inside = Candidate { cell: cell(1, 1), digit: digit(1) };
    let outside = [Candidate { cell: cell(9, 9), ..inside }, Candidate { cell: cell(4, 4), digit: digit(9) }];
    let beyond = Size::Nine.cells() - Size::Four.cells();
    let markup = Markup {
        shaded: beyond,
        blockers: beyond,
        doubtful: beyond,
        sets: vec![('A', beyond)],
        marks: outside.map(|candidate| (candidate, Mark::Removed)).into(),
        arrows: outside.map(|to| Arrow { from: inside, to, is_strong: true }).into(),
    };
    let marked = Picture { focus: beyond, markup, ..plain.clone() };
    assert!(renderer.png(&marked, Theme::Light) == renderer.png(&plain, Theme::Light));
}
