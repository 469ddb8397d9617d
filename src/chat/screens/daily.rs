//! What dailies show to a channel: one player's result, and the leaderboard.

use itertools::Itertools;

use super::{Viewer, place};
use crate::app::ranked::daily::Share;
use crate::app::ranked::leaderboard::Leaderboard;
use crate::chat::Message;
use crate::game::UserId;
use crate::store::{Period, Standing};
use crate::text::{Style, Text, help_used, result_of, say};

pub fn share(
    viewer: Viewer,
    person: UserId,
    Share { title, time, help, streak, box_places }: Share,
) -> Message {
    let help = help_used(help);
    let mut result = match viewer.venue.has_others() {
        true => say!("share-by", person, time, help),
        false => say!("share-own", time, help),
    };
    if let Some(days) = streak {
        result = say!("share-streak", result, days);
    }
    let keycap = |place: &usize| format!("{}\u{fe0f}\u{20e3}", place + 1);
    let boxes =
        box_places.chunks(title.size.box_height()).map(|band| band.iter().map(keycap).join("")).join("\n");
    Message::public(Text::lines([
        Text::from(title).styled(Style::Bold),
        result,
        say!("share-boxes"),
        Text::Literal(boxes),
    ]))
}

pub fn leaderboard(Leaderboard { period, today, level, leaders }: Leaderboard) -> Message {
    let heading = match period {
        Period::Today => say!("leaderboard-today", level, day = today),
        Period::Week => say!("leaderboard-week", level, day = today.monday()),
        Period::AllTime => say!("leaderboard-all", level),
    };
    let lines = leaders.iter().enumerate().map(|(index, standing)| line(place(index), standing, period));
    let nobody = say!("leaderboard-empty", option = level.name()).only_if(leaders.is_empty());
    Message::public(Text::lines([heading, Text::lines(lines), nobody]))
}

fn line(place: Text, &Standing { user: person, unhelped, helped }: &Standing, period: Period) -> Text {
    let result = |tally| result_of(tally, period);
    match (unhelped.wins, helped.wins) {
        (0, _) => say!("place-helped", place, person, result = result(helped)),
        (_, count @ 1..) if period != Period::Today => {
            say!("place-partly-helped", place, person, result = result(unhelped), count)
        }
        _ => say!("place-unhelped", place, person, result = result(unhelped)),
    }
}
