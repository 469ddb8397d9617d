//! A server's leaderboard, and its moderators' menus for taking results off it.

use super::place;
use crate::app::ranked::leaderboard::{Leaderboard, Moderation};
use crate::chat::{Button, Message, Press, Row, Word};
use crate::store::{Period, Scope, Standing};
use crate::sudoku::Variant;
use crate::text::{Text, result_of, say};

pub fn message(&Leaderboard { scope, ref leaders, may_moderate }: &Leaderboard) -> Message {
    let Scope { period, today, division } = scope;
    let (day, _) = period.days(today);
    let heading = match period {
        Period::Today => say!("leaderboard-today", level = division, day),
        Period::Yesterday => say!("leaderboard-yesterday", level = division, day),
        Period::Week => say!("leaderboard-week", level = division, day),
        Period::AllTime => say!("leaderboard-all", level = division),
    };
    let after_any_gap = |(standing, row): (&Standing, usize)| {
        Text::lines([Text::literal("⋮").only_if(standing.place > row), line(standing, period)])
    };
    let lines = Text::lines(leaders.iter().zip(1..).map(after_any_gap));
    let nobody = match period {
        Period::Yesterday => say!("leaderboard-empty-yesterday"),
        _ if division.variant == Variant::Classic => {
            say!("leaderboard-empty", option = division.level.name())
        }
        _ => say!(
            "leaderboard-empty-variant",
            option = division.level.name(),
            variant = division.variant.name()
        ),
    };
    Message::public(Text::lines([heading, lines, nobody.only_if(leaders.is_empty())]))
        .with_buttons(may_moderate.then(|| Button::new(Press::Moderate(scope), Word::Moderate)))
}

pub fn moderation(lead: Text, &Moderation { scope, ref leaders, ref removed }: &Moderation) -> Message {
    let Scope { period, today, division } = scope;
    let (day, _) = period.days(today);
    let heading = match period {
        Period::Today | Period::Yesterday => say!("moderation-one-day", level = division, day),
        Period::Week => say!("moderation-week", level = division, day),
        Period::AllTime => say!("moderation-all", level = division),
    };
    let effect = if leaders.is_empty() { say!("moderation-nothing") } else { say!("moderation-effect") };
    let to_remove =
        leaders.iter().map(|one| (Press::SetRemoved(scope, one.name.user, true), line(one, period)));
    let to_restore = removed.iter().map(|name| (Press::SetRemoved(scope, name.user, false), name.into()));
    let menu = |prompt, choices: Vec<_>| (!choices.is_empty()).then_some(Row::Menu { prompt, choices });
    let menus =
        [menu(say!("menu-remove"), to_remove.collect()), menu(say!("menu-restore"), to_restore.collect())];
    let text = Text::lines([lead, Text::sentences([heading, effect])]);
    Message { rows: menus.into_iter().flatten().collect(), ..Message::private(text) }
}

pub(super) fn line(standing: &Standing, period: Period) -> Text {
    let &Standing { name: ref person, unhelped, helped, .. } = standing;
    let place = place(standing.place - 1);
    let result = |tally| result_of(tally, period);
    match (unhelped.wins, helped.wins) {
        (0, _) => say!("place-helped", place, person, result = result(helped)),
        (_, count @ 1..) => say!("place-partly-helped", place, person, result = result(unhelped), count),
        _ => say!("place-unhelped", place, person, result = result(unhelped)),
    }
}
