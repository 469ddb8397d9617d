//! The IDs of buttons, which stay on posted messages for ever. The transcripts named `buttons-` pin what each does.

use super::seen::seen;
use super::world::World;
use crate::chat::Input;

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
        "1:h:4E1.....123.....",
        "1:h:4z1.....123.....",
    ] {
        seen(world.ann().send(Input::Press(id.to_owned()))).refuses("don't know that button");
    }
}
