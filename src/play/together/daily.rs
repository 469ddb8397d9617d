//! One puzzle for each level and day, and sharing how it went.

use itertools::Itertools;

use crate::game::{Day, Game, Source};
use crate::play::problem::{FAULT, Outcome, Problem, refuse};
use crate::play::table::Table;
use crate::play::view::{Scene, title};
use crate::play::words::{clock, mention, when};
use crate::play::{Call, Message, Reply, Venue, narrate};
use crate::store::{Attempt, Contest, ContestId, Write};
use crate::sudoku::{Level, Size};

impl Call<'_> {
    pub(in crate::play) async fn daily(&self, level: Level) -> Outcome {
        let day = Day::of(self.stamp.at);
        let next = match self.venue {
            Venue::Terminal => "The next one comes at midnight UTC.".to_owned(),
            _ => format!("The next one comes {}.", when(day.end())),
        };
        let Some(table) = self.daily_table(day, level).await? else {
            return refuse(format!("You deleted today's {level} daily, which forfeits it. {next}"));
        };
        let said = if table.game.board().is_won() {
            self.enrol().await?;
            format!("You solved it in {}.", clock(table.game.time_played()))
        } else {
            self.open(&table).await?;
            if table.game.help().solves > 0 {
                narrate::UNRANKED
            } else {
                "One attempt, and the clock is running."
            }
            .to_owned()
        };
        Ok(Reply::Post(self.board(&table, Scene::saying(format!("{said} {next}")))))
    }

    /// The player's one attempt, begun now if need be. None if they have deleted it.
    async fn daily_table(&self, day: Day, level: Level) -> Outcome<Option<Table>> {
        let id = ContestId::Daily(day, level);
        let mut attempt = self.store.attempt(id, self.stamp.by).await?;
        if attempt.is_none() {
            self.begin_attempt(self.daily_contest(id, level).await?, Source::Daily(day)).await?;
            attempt = self.store.attempt(id, self.stamp.by).await?;
        }
        let Some(Attempt::Begun(saved)) = attempt else { return Ok(None) };
        self.saved_table(*saved).map(Some)
    }

    /// Random, and stored by whoever asks first, so it can be neither foreseen nor changed.
    async fn daily_contest(&self, id: ContestId, level: Level) -> Outcome<Contest> {
        if let Some(contest) = self.store.contest(id).await? {
            return Ok(contest);
        }
        let puzzle = self.generate(Size::Nine, level).await?;
        self.store.write(Write::OpenContest(id, Box::new(Contest { puzzle, level, race: None }))).await?;
        self.store.contest(id).await?.ok_or_else(|| Problem::refusal(FAULT))
    }

    pub(in crate::play) async fn share(&self, game: &Game) -> Outcome {
        let day = game.win().and_then(|win| win.daily).ok_or_else(Problem::unknown_button)?;
        let days = super::stats::daily_results(&self.store.wins(self.stamp.by).await?).into_keys().collect();
        let streak = match day.streaks(&days).current {
            streak @ 1.. if days.contains(&day) => format!(" · 🔥 {streak}-day streak"),
            _ => String::new(),
        };
        let who =
            if matches!(self.venue, Venue::Channel { .. }) { mention(self.stamp.by) } else { "I".to_owned() };
        Ok(Reply::Post(Message::public(format!(
            "**{}**\n{who} solved it in {} with {}{streak}\nThe order in which the boxes were finished:\n{}",
            title(game),
            clock(game.time_played()),
            narrate::help_used(game),
            box_order(game)
        ))))
    }
}

fn box_order(game: &Game) -> String {
    let order = game.box_order();
    let keycap =
        |house| format!("{}\u{fe0f}\u{20e3}", order.iter().take_while(|&&other| other != house).count() + 1);
    crate::sudoku::Rules::classic(Size::Nine)
        .boxes()
        .map(keycap)
        .collect_vec()
        .chunks(3)
        .map(<[_]>::concat)
        .join("\n")
}
