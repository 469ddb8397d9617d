//! The IDs of buttons, which stay on posted messages for ever.

use super::world::{World, seen};
use crate::play::Input;
use crate::play::button::Press;

/// One of each released form. Add to these, and never change one.
const RELEASED: &[&str] = &[
    "1:b:s00000000000000ff:,all,,0:b8",
    "1:b:s00000000000000ff:5,b3,n,2:r4c1",
    "1:b:s00000000000000ff:erase,r4c1,,0:9",
    "1:b:s00000000000000ff::r1c2=3",
    "1:b:gff::pad",
    "1:b:gff:,all,,0:12?",
    "1:b:gff::12?3",
    "1:h:4c1.....123.....",
    "1:w:4c1.....123.....:",
    "1:w:4c1.....123.....:2",
    "1:p:4丄1.....123.....",
    "1:o:ff:................",
    "1:resume:00000000000000ff",
    "1:ask-to-delete:00000000000000ff",
    "1:delete:00000000000000ff",
    "1:games",
    "1:forget",
    "1:cancel",
];
const RELEASED_KEYS: &str = "all erase notes page undo redo hint nudge solve check show-mistakes rewind \
    fill-notes restart lock back more pad type ask-to-solve export dm play again";
const RELEASED_SETTINGS: &str = "dark-board quick-entry show-mistakes private-boards";

#[test]
fn released_ids_still_mean_what_they_did() {
    let keys = RELEASED_KEYS.split(' ').map(|key| format!("1:b:gff:,all,,0:{key}"));
    let settings = RELEASED_SETTINGS.split(' ').map(|name| format!("1:set:{name}:true"));
    for id in RELEASED.iter().map(|&id| id.to_owned()).chain(keys).chain(settings) {
        assert_eq!(id.parse::<Press>().map(|press| press.to_string()).ok(), Some(id));
    }
}

#[test]
fn an_unreadable_id_is_explained() {
    let world = World::new();
    for id in [
        "",
        "2:games",
        "1:b:gff:0,all,,0:b0",
        "1:b:gff:,b9,,0:1",
        "1:b:é::undo",
        "1:p:44..............",
        "1:h:4z1.....123.....",
    ] {
        seen(world.ann().send(Input::Press(id.to_owned()))).refuses("don't know that button");
    }
}
