//! Playing with others: the daily puzzle, races and co-op games, and the results that come of them.

mod coop;
mod daily;
mod fairness;
mod leaderboard;
mod race;
mod race_message;
mod stats;

pub use coop::credits;
pub use race::RaceKey;

use super::Call;
use super::problem::Outcome;
use crate::game::{Answer, Setup, Source, UserId};
use crate::store::{Contest, GameId, Write};
use crate::sudoku::{CellMap, Level, Puzzle};

impl Call<'_> {
    /// Begins a game of which there can be only one. If another got there first, that one stands.
    async fn start_sole(&self, owner: UserId, puzzle: Puzzle, level: Level, source: Source) -> Outcome<()> {
        let answer = Some(Answer { solution: puzzle.solution, level, source });
        let setup =
            Box::new(Setup { stamp: self.stamp, givens: puzzle.givens, notes: CellMap::default(), answer });
        self.store.write(Write::StartSole { id: GameId::random(&mut self.rng()), owner, setup }).await?;
        Ok(())
    }

    async fn begin_attempt(&self, contest: Contest, source: Source) -> Outcome<()> {
        self.start_sole(self.stamp.by, contest.puzzle, contest.level, source).await
    }
}
