//! Pasting a ranked puzzle to the bot is help like any other.

use crate::game::{Action, Day, Source};
use crate::play::Call;
use crate::play::problem::Outcome;
use crate::play::turn::Intent;
use crate::sudoku::Grid;

/// Allows for entries, and for a few givens left out or mistyped.
fn resembles(paste: &Grid, puzzle: &Grid) -> bool {
    paste.size() == puzzle.size() && puzzle.differing_from(paste).len() * 4 <= puzzle.filled().len()
}

impl Call<'_> {
    /// Says whether the paste is a ranked puzzle. Pastes work without the database, so a failure to look
    /// is let pass. A failure to mark a game that was found is not.
    pub(in crate::play) async fn note_paste(&self, paste: &Grid) -> Outcome<bool> {
        // Whoever has a puzzle from a friend has seen it, so their attempt begins.
        let (today, mut is_ranked) = (Day::of(self.stamp.at), false);
        for daily in self.store.dailies(today).await.unwrap_or_default() {
            if resembles(paste, &daily.puzzle.givens) {
                self.daily_table(today, daily.level).await?;
                is_ranked = true;
            }
        }
        for race in self.store.races_awaiting(self.stamp.by).await.unwrap_or_default() {
            let (contest, _) = self.race(race).await?;
            if resembles(paste, &contest.puzzle.givens) {
                self.begin_attempt(contest, Source::Race(race)).await?;
            }
        }
        for saved in self.store.unfinished_contest_games(self.stamp.by).await.unwrap_or_default() {
            let Ok(game) = &saved.game else { continue };
            if resembles(paste, &game.log().setup.givens) {
                is_ranked = true;
                if game.help().pastes == 0 {
                    self.turn(self.saved_table(saved)?, &Intent::Record(Action::Consult)).await?;
                }
            }
        }
        Ok(is_ranked)
    }
}
