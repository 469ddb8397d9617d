//! Ranked puzzles away from their own boards. Pasting one is help like any other, and none is shown in public.

use crate::game::{Action, Day, Source, Stamp};
use crate::play::problem::{Outcome, amend, refuse};
use crate::play::turn::Intent;
use crate::play::{Call, Reply};
use crate::store::{Attempt, Contest, ContestId, SavedGame};
use crate::sudoku::{Grid, Size};

/// Allows for entries and, in a 9x9, for a few givens left out or mistyped. Smaller puzzles are often
/// that close by chance.
fn resembles(grid: &Grid, puzzle: &Grid) -> bool {
    let slack = if puzzle.size() == Size::Nine { puzzle.filled().len() / 4 } else { 0 };
    grid.size() == puzzle.size() && puzzle.differing_from(grid).len() <= slack
}

impl Call<'_> {
    /// Those of today's dailies, and of the races running here or with this player, that have this puzzle.
    /// Pastes and guest grids work without the database, so a failure to look is let pass.
    async fn contests_with(&self, grid: &Grid) -> Vec<(Contest, Source)> {
        let Stamp { by, at, .. } = self.stamp;
        let dailies = self.store.dailies(Day::of(at)).await.unwrap_or_default();
        let mut contests: Vec<_> =
            dailies.into_iter().map(|daily| (daily, Source::Daily(Day::of(at)))).collect();
        for id in self.store.running_races(by, self.channel.0, at).await.unwrap_or_default() {
            contests.extend(self.race(id).await.ok().map(|(contest, _)| (contest, Source::Race(id))));
        }
        contests.retain(|(contest, _)| resembles(grid, &contest.puzzle.givens));
        contests
    }

    /// The player's unfinished attempts at this puzzle, however old.
    async fn attempts_at(&self, grid: &Grid) -> Outcome<Vec<SavedGame>> {
        let mut games = self.store.unfinished_contest_games(self.stamp.by).await?;
        games.retain(|saved| saved.game.as_ref().is_ok_and(|game| resembles(grid, &game.log().setup.givens)));
        Ok(games)
    }

    /// Whoever has a puzzle from a friend has seen it, so their attempt begins if it still could.
    async fn count_as_seen(&self, contest: Contest, source: Source) -> Outcome<()> {
        let attempt = |id| self.store.attempt(id, self.stamp.by);
        let is_awaited = match source {
            Source::Daily(day) => attempt(ContestId::Daily(day, contest.level)).await?.is_none(),
            Source::Race(id) => matches!(attempt(ContestId::Race(id)).await?, Some(Attempt::NotBegun)),
            _ => false,
        };
        if is_awaited { self.begin_attempt(contest, source).await } else { Ok(()) }
    }

    /// For what would put the puzzle, or help with it, on a board that others can see.
    pub(in crate::play) async fn check_unranked(&self, grid: &Grid) -> Outcome<()> {
        if self.contests_with(grid).await.is_empty()
            && self.attempts_at(grid).await.unwrap_or_default().is_empty()
        {
            return Ok(());
        }
        refuse(
            "That is the puzzle of a daily or a race, so it stays on its own private board. `/games` lists yours.",
        )
    }

    /// Gives the answer to a paste. For a ranked puzzle that is private, and is first recorded as help.
    pub(in crate::play) async fn fairly(
        &self,
        paste: &Grid,
        answer: impl Future<Output = Outcome>,
    ) -> Outcome {
        let contests = self.contests_with(paste).await;
        for &(contest, source) in &contests {
            self.count_as_seen(contest, source).await?;
        }
        let attempts = match self.attempts_at(paste).await {
            Err(_) if contests.is_empty() => Vec::new(),
            attempts => attempts?,
        };
        let remark = match (attempts.is_empty(), contests.is_empty()) {
            (true, true) => return answer.await,
            (true, false) => "Others may still be playing this puzzle, so only you see this.",
            (false, _) => "Pasting the puzzle of your daily or race counts as help there.",
        };
        for saved in attempts {
            let table = self.saved_table(saved)?;
            if table.game.help().pastes == 0 {
                self.turn(table, &Intent::Record(Action::Consult)).await?;
            }
        }
        // The message whose button was pressed may be public.
        let apart = |reply| if let Reply::Update(message) = reply { Reply::Post(message) } else { reply };
        amend(answer.await.map(apart), |message| {
            message.private = true;
            message.text += &format!("\n{remark}");
        })
    }
}
