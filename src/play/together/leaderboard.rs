//! A server's best at the dailies.

use itertools::Itertools;

use crate::game::Day;
use crate::play::problem::{Outcome, refuse};
use crate::play::words::{clock, count, mention, rank};
use crate::play::{Call, Message, Reply};
use crate::store::{Period, Standing, Tally};
use crate::sudoku::Level;

const MOST_LISTED: usize = 15;

impl Call<'_> {
    pub(in crate::play) async fn leaderboard(&self, period: Period, level: Level) -> Outcome {
        let Some(server) = self.server else {
            return refuse(
                "Each server has its own leaderboard, so ask for it in one. `/stats` shows your own results.",
            );
        };
        let day = Day::of(self.stamp.at);
        let leaders = self.store.leaders(server, period, day, level, MOST_LISTED).await?;
        let span = match period {
            Period::Today => format!("today, {day}"),
            Period::Week => format!("the week from {}", day.monday()),
            Period::AllTime => "all time".to_owned(),
        };
        let line = |(place, standing): (usize, &Standing)| {
            format!("{} {} {}", rank(place), mention(standing.user), result(standing, period))
        };
        let lines = match leaders.as_slice() {
            [] => format!("Nobody here has a result yet. `/daily difficulty:{level}` starts yours."),
            leaders => leaders.iter().enumerate().map(line).join("\n"),
        };
        Ok(Reply::Post(Message::public(format!("**Leaderboard · {level} dailies · {span}**\n{lines}"))))
    }
}

fn result(&Standing { unhelped, helped, .. }: &Standing, period: Period) -> String {
    let total = |Tally { wins, time }| format!("{} in {}", count(wins, "win", "wins"), clock(time));
    match (period, unhelped.wins, helped.wins) {
        (Period::Today, 0, _) => format!("{}, helped", clock(helped.time)),
        (Period::Today, ..) => clock(unhelped.time),
        (_, 0, _) => format!("{}, helped", total(helped)),
        (_, _, 0) => total(unhelped),
        (.., helped) => format!("{}, and {helped} helped", total(unhelped)),
    }
}
