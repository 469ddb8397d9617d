//! The post that invites a server to the day's puzzle.

use super::leaderboard;
use crate::app::server::daily_post::DailyPostView;
use crate::chat::{Button, Message, Press, Word};
use crate::store::Period;
use crate::sudoku::Level;
use crate::text::{Style, Text, say};

pub fn message(&DailyPostView { schedule, day, ref podium, streak, finishers }: &DailyPostView) -> Message {
    let title = say!("title-daily", day, level = schedule.level).styled(Style::Bold);
    let places = podium.iter().map(|standing| leaderboard::line(standing, Period::Yesterday));
    Message::public(Text::lines([
        Text::sentences([title, Text::of_role(schedule)]),
        say!("daily-post-invitation"),
        say!("daily-post-finishers", count = finishers),
        say!("daily-post-streak", days = streak),
        say!("daily-post-podium").only_if(!podium.is_empty()),
        Text::lines(places),
    ]))
    .with_buttons([play_button(schedule.level)])
}

pub(super) fn play_button(level: Level) -> Button {
    Button::new(Press::Daily(level), Word::Play).suggested()
}
