//! Ranked puzzles away from their own boards. Pasting one is help like any other, and none is shown in public.

use crate::game::{Action, Day, Source};
use crate::play::Call;
use crate::play::problem::{Outcome, amend, refuse};
use crate::play::turn::Intent;
use crate::store::{Contest, SavedGame};
use crate::sudoku::Grid;

/// Allows for entries, and for a few givens left out or mistyped.
fn resembles(grid: &Grid, puzzle: &Grid) -> bool {
    grid.size() == puzzle.size() && puzzle.differing_from(grid).len() * 4 <= puzzle.filled().len()
}

// Pastes and guest grids work without the database, so a failure to look is let pass.
impl Call<'_> {
    /// Today's dailies and the player's running races that have this puzzle.
    async fn contests_with(&self, grid: &Grid) -> Vec<(Contest, Source)> {
        let today = Day::of(self.stamp.at);
        let dailies = self.store.dailies(today).await.unwrap_or_default();
        let mut contests: Vec<_> = dailies.into_iter().map(|daily| (daily, Source::Daily(today))).collect();
        for id in self.store.running_races(self.stamp.by, self.stamp.at).await.unwrap_or_default() {
            contests.extend(self.race(id).await.ok().map(|(contest, _)| (contest, Source::Race(id))));
        }
        contests.retain(|(contest, _)| resembles(grid, &contest.puzzle.givens));
        contests
    }

    /// The player's unfinished attempts at this puzzle, however old.
    async fn attempts_at(&self, grid: &Grid) -> Vec<SavedGame> {
        let mut games = self.store.unfinished_contest_games(self.stamp.by).await.unwrap_or_default();
        games.retain(|saved| saved.game.as_ref().is_ok_and(|game| resembles(grid, &game.log().setup.givens)));
        games
    }

    /// For what would put the puzzle, or help with it, on a board that others can see.
    pub(in crate::play) async fn check_unranked(&self, grid: &Grid) -> Outcome<()> {
        if self.contests_with(grid).await.is_empty() && self.attempts_at(grid).await.is_empty() {
            return Ok(());
        }
        refuse(
            "That is the puzzle of a daily or a race, so it stays on its own private board: `/daily` or **My board** opens it.",
        )
    }

    /// Gives the answer to a paste, but records it as help first if the puzzle is ranked.
    pub(in crate::play) async fn fairly(
        &self,
        paste: &Grid,
        answer: impl Future<Output = Outcome>,
    ) -> Outcome {
        let contests = self.contests_with(paste).await;
        // Whoever has a puzzle from a friend has seen it, so their attempt begins.
        for &(contest, source) in &contests {
            self.begin_attempt(contest, source).await?;
        }
        let attempts = self.attempts_at(paste).await;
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
        amend(answer.await, |message| {
            message.private = true;
            message.text += &format!("\n{remark}");
        })
    }
}
