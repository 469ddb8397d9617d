//! Whatever people do, every message keeps within Discord's limits.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::world::World;
use crate::play::{Input, Message, Reply, Row};
use crate::sudoku::samples::{CLASSIC, NO_SOLUTION, P, SEVERAL_SOLUTIONS, example, seeded};

#[derive(Clone, Debug)]
enum Step {
    Say(String),
    /// One of the buttons or choices that were last on offer.
    Press(Index),
}

fn any_step() -> impl Strategy<Value = Step> {
    let command = "new|new 6x6|new hard 4x4|new expert|blank|blank 6x6|blank 4x4|hint|nudge|check|solve|undo|rewind|fill notes|\
        games|resume|settings|export|help|dm|quit|daily|race 4x4|coop 4x4|stats|leaderboard";
    let paste = (
        select(vec!["", "new", "hint", "nudge", "blank"]),
        select(vec![P, CLASSIC, example("forcing chain"), SEVERAL_SOLUTIONS, NO_SOLUTION]),
    );
    prop_oneof![
        12 => any::<Index>().prop_map(Step::Press),
        3 => command.prop_map(Step::Say),
        2 => "([1-9]{3} ){1,3}".prop_map(Step::Say),
        1 => paste.prop_map(|(command, grid)| Step::Say(format!("{command} {grid}"))),
        1 => "(new |resume |note r1c2 )?.{0,300}".prop_map(Step::Say),
    ]
}

/// Gives the IDs that the message offers.
#[track_caller]
fn check_limits(message: &Message) -> Vec<String> {
    let fits = |text: &str, most| assert!((1..=most).contains(&text.encode_utf16().count()), "{text:?}");
    fits(&message.text, 2000);
    message.figure.iter().for_each(|figure| fits(&figure.subject.alt_text(), 1024));
    assert!(message.rows.len() <= 5, "{}", message.layout());
    let mut ids = Vec::new();
    for row in &message.rows {
        let (most, controls) = match row {
            Row::Buttons(buttons) => {
                (5, buttons.iter().map(|button| (&button.id, &button.label)).collect_vec())
            }
            Row::Menu(menu) => (25, menu.choices.iter().map(|choice| (&choice.id, &choice.label)).collect()),
        };
        assert!((1..=most).contains(&controls.len()), "{}", message.layout());
        for (id, label) in controls {
            fits(id, 100);
            fits(label, 80);
            ids.push(id.clone());
        }
    }
    assert!(ids.iter().all_unique(), "{ids:?}");
    ids.extend(message.also.iter().flat_map(|public| check_limits(public)));
    ids
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn every_message_fits(steps in prop::collection::vec((any_step(), 0..10), 150), quick: bool) {
        let world = World::new();
        if quick {
            world.ann().switch("Quick entry");
        }
        let mut offered = check_limits(&world.ann().say("new"));
        for (step, who) in steps {
            let input = match step {
                Step::Say(text) => Input::Text(text),
                Step::Press(index) => Input::Press(index.get(&offered).clone()),
            };
            let ids = match world.person(if who == 0 { 102 } else { 101 }).send(input) {
                Reply::Post(message) | Reply::Update(message) | Reply::Dm { board: message, .. } => check_limits(&message),
                Reply::Form(form) => {
                    prop_assert!(form.id.len() <= 100 && form.example.len() <= 100);
                    prop_assert!(form.title.len() <= 45 && form.label.len() <= 45);
                    continue;
                }
            };
            if !ids.is_empty() {
                offered = ids;
            }
        }
    }
}
