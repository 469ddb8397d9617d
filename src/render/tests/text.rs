//! Boards as text.

use anstream::adapter::strip_str;

use super::*;
use crate::render::samples::{names, picture, picture_of};
use crate::sudoku::samples::{CLASSIC, grid};

/// The expected board starts on its second line.
#[track_caller]
fn check(picture: &Picture, expected: &str) {
    assert_eq!(plain_text(picture), expected[1..]);
}

#[test]
fn notes_in_a_terminal_take_a_form_that_fits_it() {
    let puzzle = grid(CLASSIC);
    let rules = Rules::classic(Size::Nine);
    let picture = Picture::classic(&puzzle, puzzle.filled()).noted(|cell| rules.candidates(&puzzle, cell));
    for (columns, lines, height) in [(100, 50, 38), (50, 50, 38), (80, 19, 14), (45, 19, 38)] {
        let text = strip_str(&styled_text(&picture, columns, lines)).to_string();
        assert!(text.lines().count() == height && text.lines().all(|line| line.len() <= columns), "{text}");
    }
}

#[test]
fn a_variant_with_every_note_lines_up_and_fits_a_terminal() {
    for (name, columns) in itertools::iproduct!(names(), [80, 60]) {
        let picture = picture(name);
        let picture = picture.clone().noted(|_| picture.size().digits());
        let text = strip_str(&styled_text(&picture, columns, 24)).to_string();
        let width = text.lines().last().unwrap().len();
        assert!(width <= columns && text.lines().skip(1).all(|line| line.len() == width), "{text}");
    }
}

#[test]
fn a_killer_shows_its_cages_and_its_boxes() {
    let cages =
        "9=r1c1,r1c2,r1c3 3=r1c4,r2c4 6=r2c1,r3c1 3=r2c2,r3c2 7=r2c3,r3c3 8=r3c4,r4c3,r4c4 4=r4c1,r4c2";
    check(
        &picture_of("4...............", cages),
        "
    1   2   3   4
  +9----------+3--+
1 | 4   . : . | . |
  +6--+3--+7--+   |
2 | . | . # . | . |
  |~~~|~~~#~~~+8==+
3 | . | . # . | . |
  +4--+---+---+   |
4 | .   . # .   . |
  +-------+-------+",
    );
}

#[test]
fn cages_and_regions_in_pieces_have_letters_and_a_cage_with_no_sum_is_marked() {
    check(
        &picture("odd"),
        r"
    1   2   3   4
  +7aA----+-------+
1 | 1   . | . :/./|
  +?======+~~~+   |
2 | . : . |/./  . |
  +---+===+a==+~~~|
3 | . :/./| . | . |
  |   +~~~+---+3A=+
4 |/./  . : . # . |
  +-----------+---+",
    );
}

#[test]
fn a_jigsaw_has_walls_around_its_regions() {
    let regions = "region=r1c1,r1c2,r1c3,r2c1 region=r1c4,r2c4,r2c3,r2c2 \
                   region=r3c1,r3c2,r4c1,r4c2 region=r3c3,r3c4,r4c3,r4c4";
    check(
        &picture_of("4...............", regions),
        "
    1   2   3   4
  +-----------+---+
1 | 4   .   . | . |
  |   +-------+   |
2 | . | .   .   . |
  +---+---+-------+
3 | .   . | .   . |
  |       |       |
4 | .   . | .   . |
  +-------+-------+",
    );
}

#[test]
fn cells_on_a_diagonal_stand_between_slashes() {
    check(
        &picture_of("4...............", "falling rising"),
        r"
    1  2   3  4
  +------+------+
1 |\4\ . | . /./|
2 | . \.\|/./ . |
  +------+------+
3 | . /./|\.\ . |
4 |/./ . | . \.\|
  +------+------+",
    );
}
