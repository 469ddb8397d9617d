//! Grids sent as pictures.

use super::seen::{Seen, seen};
use super::world::{Person, Upload, World};
use crate::chat::button_id::Purpose;
use crate::chat::screens::Viewer;
use crate::chat::screens::scan::with_reading;
use crate::chat::{Input, Message, Reply};
use crate::import::{MAX_PICTURE_BYTES, Scan};
use crate::render::{Ink, Picture, Renderer, Theme};
use crate::sudoku::Digits;
use crate::sudoku::samples::{CLASSIC, P, P_SOLVED, cell, grid, rules};

fn drawn(line: &str) -> Upload {
    let bytes = Renderer::new(400).png(&Picture::classic(&grid(line), grid(line).filled()), Theme::Dark);
    Upload { size: bytes.len(), is_picture: true, bytes: Some(bytes) }
}

/// Presses Fix, and changes the text that it opens.
fn fix(person: Person, message: &Seen, from: &str, to: &str) -> Seen {
    let Reply::Form(form) = person.press(message, "Fix") else { panic!("no form") };
    seen(person.send(Input::Submit { id: form.press.id(), text: form.text.unwrap().replacen(from, to, 1) }))
}

#[test]
fn every_answer_shows_the_grid_as_read_and_can_be_fixed() {
    let world = World::new();
    for (command, outcome) in [
        ("", "||"),
        ("solve", "exactly one"),
        ("hint", "single"),
        ("nudge", "Look"),
        ("new", "A new game"),
        ("blank", "uest grid"),
    ] {
        let answer = world.ann().upload(command, drawn(CLASSIC));
        assert!(answer.says("53. .7. ...\n6.. 195 ...").says(outcome).rows.len() <= 5);
        fix(world.ann(), &answer, "53.", "534").says(outcome).omits("picture");
    }
    assert!(world.ann().say("export").text.contains("Puzzle:\n`534"));
    world.ann().say("games").says("1. Easy").omits("2. Easy");
}

#[test]
fn a_real_mistake_in_a_picture_is_pointed_out() {
    let world = World::new();
    let clash = world.ann().upload("solve", drawn("4.14....123....."));
    assert_eq!(clash.refuses("Two 4s in row 1").cells_in(Ink::Error), ["r1c1", "r1c4"]);
    let typo = fix(world.ann(), &clash, "14", "1");
    let other_clash = fix(world.ann(), typo.refuses("Row 1 has 3 cells"), "14", "11");
    fix(world.ann(), other_clash.refuses("Two 1s"), "11", "1.").shows(P_SOLVED);
    world
        .ann()
        .upload("hint", drawn(&CLASSIC.replacen("53.", "531", 1)))
        .refuses("the 1 at r1c3")
        .button("Fix");
}

/// The classic puzzle as a player might have it: with these entries in its top row, and notes.
fn stuck(top_row: &str, is_noted: impl Fn(Digits) -> bool) -> Upload {
    let (puzzle, position) = (grid(CLASSIC), grid(&CLASSIC.replacen("53..7....", top_row, 1)));
    let notes = |cell| Some(rules(&puzzle).candidates(&puzzle, cell)).filter(|&notes| is_noted(notes));
    let picture = Picture::classic(&position, puzzle.filled()).noted(|cell| notes(cell).unwrap_or_default());
    let bytes = Renderer::new(640).png(&picture, Theme::Light);
    Upload { size: bytes.len(), is_picture: true, bytes: Some(bytes) }
}

#[test]
fn a_stuck_players_entries_stay_erasable_and_their_notes_are_kept() {
    let world = World::new();
    let ann = world.ann();
    ann.upload("new", stuck("53467....", |_| true)).says("2 digits look like your own").says("are now notes");
    ann.say("r1c1=0").refuses("part of the puzzle");
    assert_eq!(ann.say("r1c4=0").notes("r2c2"), "27");
    ann.say("export").says(&CLASSIC.replacen("53.", "534", 1));
}

#[test]
fn a_wrong_entry_is_the_players_mistake_and_still_an_entry_once_fixed() {
    let world = World::new();
    let answer = world.ann().upload("solve", stuck("53167....", |_| false));
    let fixed = fix(world.ann(), answer.says("a mistake: the 1 at r1c3"), "531", "532");
    fixed.says("a mistake: the 2 at r1c3");
}

#[test]
fn a_hint_never_reasons_from_partial_pencil_marks() {
    let world = World::new();
    let answer = world.ann().upload("step", stuck("53..7....", |notes| notes.len() == 2));
    answer.says("may be only some of the candidates").omits("your notes");
}

#[test]
fn doubtful_cells_are_named_and_marked() {
    let world = World::new();
    let scan = Scan { doubtful: cell(3, 2).into(), ..grid(P).into() };
    let message = Seen::from(with_reading(
        Viewer::of(&world.ann().session()),
        Message::default(),
        scan,
        Purpose::Solve,
    ));
    assert_eq!(message.says("r3c2 was hard to read").shows(P).picture().markup.doubtful, scan.doubtful);
}

#[test]
fn a_picture_that_cannot_be_read_gets_its_own_advice() {
    let world = World::new();
    let ann = world.ann();
    let cut_short = || Upload { bytes: drawn(P).bytes.map(|bytes| bytes[..500].to_vec()), ..drawn(P) };
    ann.upload("", cut_short()).refuses("cut short");
    ann.upload("", Upload { size: MAX_PICTURE_BYTES + 1, ..drawn(P) }).refuses("10 MiB").says("Crop");
    ann.upload(
        "",
        Upload { bytes: Some(b"\0\0\0\x18ftypheic\x01\0\x80\xff\xff\xff and so on".into()), ..drawn(P) },
    )
    .refuses("PNG, JPEG, WebP or GIF");
    ann.upload(P, cut_short()).shows(P_SOLVED);
    ann.upload("", Upload { is_picture: false, ..drawn(P) }).shows(P_SOLVED);
}

#[test]
fn reading_a_picture_counts_as_ten_actions() {
    let world = World::new();
    let lost = || Upload { size: 1, is_picture: true, bytes: None };
    assert_eq!((0..).take_while(|_| world.ann().upload("", lost()).text.contains("download")).count(), 20);
}

#[test]
fn doubts_are_marked_only_on_the_grid_that_was_read() {
    let world = World::new();
    let scan = Scan { doubtful: cell(9, 9).into(), ..grid(CLASSIC).into() };
    for (channel, blank) in [(1, "blank 4x4"), (2, "blank")] {
        let board = world.ann().in_channel(channel).say(blank).message;
        let board = Seen::from(with_reading(Viewer::of(&world.ann().session()), board, scan, Purpose::Blank));
        assert!(board.picture().markup.doubtful.is_empty());
    }
}

#[test]
fn a_misread_game_stays_if_its_correction_cannot_be_saved() {
    let world = World::new();
    let misread = world.ann().upload("new", drawn(CLASSIC));
    world.refuse_new_games();
    fix(world.ann(), &misread, "53.", "534").refuses("Nothing has changed");
    world.ann().say("resume").shows(CLASSIC);
}

#[test]
fn a_picture_that_needs_more_memory_than_the_host_allows_is_refused() {
    let mut world = World::new();
    world.app = world.app.with_picture_memory(8);
    world.ann().upload("", drawn(P)).shows(P_SOLVED);
    let large = Renderer::new(2000).png(&Picture::classic(&grid(P), grid(P).filled()), Theme::Dark);
    world.ann().upload("", Upload { bytes: Some(large), ..drawn(P) }).refuses("memory").says("Crop");
}

#[test]
fn a_board_as_text_fits_in_a_message_however_many_notes_it_has() {
    let world = World::new();
    let mut full = world.ann().play("blank / fill notes").message;
    assert!(Seen::from(full.without_picture()).says("{123456789}").text.chars().count() <= 2000);
    full.text = "x".repeat(1000).as_str().into();
    assert!(Seen::from(full.without_picture()).says("| .  .  . |").text.chars().count() <= 2000);
}
