//! Cages, regions and diagonals in a PNG.

use itertools::{Itertools, iproduct};

use super::*;
use crate::render::samples::{names, picture, picture_of};
use crate::sudoku::{Candidate, Diagonal};

fn forms() -> impl Iterator<Item = Form> + Clone {
    iproduct!(Size::ALL, [false, true], [false, true]).map(|(size, is_jigsaw, has_captions)| Form {
        size,
        is_jigsaw,
        has_captions,
    })
}

/// Every kind of mark, all over the board.
fn crowded(plain: &Picture) -> Picture {
    let (cells, digits) = (plain.size().cells(), plain.size().digits());
    let mut picture = Picture { highlight: Some(digit(1)), ..plain.clone() }.noted(|_| digits);
    for (cell, index) in cells.iter().step_by(2).zip(0..) {
        picture.squares[cell] = Square::Digit(digit(1 + index as u8 / 4 % 2), INKS[index % 4]);
    }
    picture.dead_ends = cells.iter().skip(1).step_by(6).collect();
    picture.markup.doubtful = cells;
    let candidates = iproduct!(cells.iter(), digits.iter()).map(|(cell, digit)| Candidate::new(cell, digit));
    picture.markup.marks =
        candidates.zip([Mark::Pattern, Mark::Other, Mark::Removed].into_iter().cycle()).collect();
    picture
}

#[test]
fn every_form_has_room_for_its_parts_at_every_width() {
    for (form, width) in iproduct!(forms(), Renderer::MIN_WIDTH..=Renderer::MAX_WIDTH) {
        let layout = Layout::new(form, width);
        let case = format!("{form:?} at {width}");
        let area = layout.cell(cell(1, 1)).unwrap();
        let content = layout.content(area);
        assert!(layout.board.right().max(layout.board.bottom()) < width, "{case}");
        assert!(layout.note_side > 0 && area.union(content) == area, "{case}");
        if form.has_captions && width >= 150 {
            let within_dashes = layout.cell_side - 2 * layout.cage.end as u32;
            let inside = area.centre(within_dashes, within_dashes);
            assert!(inside.union(content) == inside && !content.overlaps(layout.caption(area)), "{case}");
        }
    }
}

#[test]
fn every_variant_is_drawn_at_the_smallest_and_largest_widths() {
    for (name, width) in iproduct!(names(), [100, 101, 117, 149]).chain([("odd", 2000)]) {
        let shot = Shot::new(&Renderer::new(width), &crowded(&picture(name)), Theme::Light);
        assert!(shot.image.width() == width && has(&shot.image, Colour::ThickLine), "{name} at {width}");
    }
}

#[test]
fn thick_lines_part_the_regions_and_nothing_else() {
    let renderer = Renderer::new(350);
    for name in names() {
        let picture = picture(name);
        let shot = Shot::new(&renderer, &picture, Theme::Light);
        let pairs = picture.size().cells().iter().tuple_combinations();
        for (one, other) in pairs.filter(|&(one, other)| Cells::from(one).neighbours().contains(other)) {
            let both = shot.layout.cell(one).unwrap().union(shot.layout.cell(other).unwrap());
            let is_border = picture.rules.box_of(one) != picture.rules.box_of(other);
            assert_eq!(
                has(&shot.crop(both.centre(3, 3)), Colour::ThickLine),
                is_border,
                "{name}: {one}, {other}"
            );
        }
    }
}

#[test]
fn dashes_run_where_a_cage_ends_and_its_sum_is_in_its_corner() {
    let renderer = Renderer::new(768);
    for name in ["killer", "small-killer"] {
        let picture = picture(name);
        let shot = Shot::new(&renderer, &picture, Theme::Light);
        for cell in picture.size().cells().iter() {
            let (cage, area) = (picture.rules.cage_of(cell).unwrap(), shot.layout.cell(cell).unwrap());
            let (middle, depth) = (area.centre(area.width / 2, area.height / 2), shot.layout.cage.end as u32);
            let right = Rect { left: area.right() - depth, width: depth, ..middle };
            let bottom = Rect { top: area.bottom() - depth, height: depth, ..middle };
            for (side, down, across) in [(right, 0, 1), (bottom, 1, 0)] {
                let next = Cell::new(cell.row() + down, cell.column() + across);
                let ends = next.is_none_or(|next| !cage.cells.contains(next));
                assert_eq!(has(&shot.crop(side), Colour::Cage), ends, "{name}: {cell}");
            }
            let has_sum = has(&shot.crop(shot.layout.caption(area)), Colour::Given);
            assert_eq!(has_sum, cell == cage.corner(), "{name}: {cell}");
        }
    }
}

#[test]
fn nothing_in_a_cell_touches_a_sum_or_a_dash() {
    let renderer = Renderer::new(768);
    for name in ["killer", "small-killer", "all", "odd"] {
        let plain = Picture { squares: CellMap::from_fn(|_| Square::Open(Digits::NONE)), ..picture(name) };
        let [bare, crowded] =
            [&plain, &crowded(&plain)].map(|one| Shot::new(&renderer, one, Theme::Light).image);
        let inks = [Colour::Cage, Colour::Given].map(|ink| Rgb(ink.rgb(Theme::Light)));
        let inked = bare.pixels().zip(crowded.pixels()).filter(|(bare, _)| inks.contains(bare)).collect_vec();
        assert!(inked.len() > 1000 && inked.iter().all(|(bare, crowded)| bare == crowded), "{name}");
    }
}

#[test]
fn an_arrow_leaves_the_sums_whole_and_keeps_its_head() {
    let renderer = Renderer::new(768);
    let mut picture = picture("killer");
    let bare = Shot::new(&renderer, &picture, Theme::Light);
    let [from, to] = [cell(1, 1), cell(3, 1)].map(|cell| Candidate::new(cell, digit(1)));
    picture.markup.arrows = vec![Arrow { from, to, is_strong: true }];
    let shot = Shot::new(&renderer, &picture, Theme::Light);
    let sum = Rect { width: 18, ..shot.layout.caption(shot.layout.cell(to.cell).unwrap()) };
    assert!(shot.crop(sum) == bare.crop(sum) && has(&shot.cell(to.cell), Colour::Arrow));
}

#[test]
fn only_the_diagonals_in_the_rules_are_marked_and_they_show_in_greyscale_on_every_ground() {
    let renderer = Renderer::new(350);
    let plain = picture_of(&".".repeat(36), "rising");
    let all = Size::Six.cells();
    let given =
        Picture { squares: CellMap::from_fn(|_| Square::Digit(digit(1), Ink::Given)), ..plain.clone() };
    let sets = ['A', 'B', 'C'].map(|letter| Markup { sets: vec![(letter, all)], ..Markup::default() });
    let tinted =
        sets.into_iter().chain([Markup::shading(all)]).map(|markup| Picture { markup, ..plain.clone() });
    for (picture, theme) in iproduct!(tinted.chain([given, plain.clone()]), THEMES) {
        let shot = Shot::new(&renderer, &picture, theme);
        let has_band = |cell| {
            let grey = imageops::grayscale(&shot.cell(cell));
            grey[(8, 8)][0].abs_diff(grey[(8, grey.height() - 9)][0]) >= 18
        };
        assert_eq!(all.filter(has_band), Diagonal::Rising.cells(Size::Six), "{theme:?}");
    }
}

#[test]
fn a_focus_of_any_shape_is_framed_around_its_edge() {
    let mut picture = picture("jigsaw");
    picture.focus = picture.rules.cells_of(picture.rules.box_of(cell(1, 1)));
    let shot = Shot::new(&Renderer::new(768), &picture, Theme::Light);
    let is_framed = |(row, column)| has(&shot.cell(cell(row, column)), Colour::Frame);
    assert_eq!([(1, 1), (2, 3), (4, 4)].map(is_framed), [true, true, false]);
    assert!(!has(&shot.crop(shot.layout.content(shot.layout.cell(cell(2, 2)).unwrap())), Colour::Frame));
}
