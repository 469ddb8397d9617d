//! Pasting a ranked puzzle to the bot is help like any other.

use crate::game::{Action, Day};
use crate::play::Call;
use crate::play::problem::Outcome;
use crate::play::turn::Intent;
use crate::sudoku::Grid;

/// Allows for entries, and for a few givens left out or mistyped.
fn resembles(paste: &Grid, puzzle: &Grid) -> bool {
    paste.size() == puzzle.size() && puzzle.differing_from(paste).len() * 4 <= puzzle.filled().len()
}

impl Call<'_> {
    /// Pastes work without the database, so a failure here only goes to the log.
    pub(in crate::play) async fn note_paste(&self, paste: &Grid) {
        if self.mark_as_helped(paste).await.is_err() {
            tracing::warn!("A paste was not held against the player's ranked games.");
        }
    }

    async fn mark_as_helped(&self, paste: &Grid) -> Outcome<()> {
        // Whoever has the daily from a friend has seen it, so their attempt begins.
        let today = Day::of(self.stamp.at);
        for daily in self.store.dailies(today).await? {
            if resembles(paste, &daily.puzzle.givens) {
                self.daily_table(today, daily.level).await?;
            }
        }
        for saved in self.store.unfinished_contest_games(self.stamp.by).await? {
            if saved
                .game
                .as_ref()
                .is_ok_and(|game| resembles(paste, &game.log().setup.givens) && game.help().pastes == 0)
            {
                self.turn(self.saved_table(saved)?, &Intent::Record(Action::Consult)).await?;
            }
        }
        Ok(())
    }
}
