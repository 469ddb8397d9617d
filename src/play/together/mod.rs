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
use crate::game::{Answer, Setup, Source};
use crate::store::{Contest, GameId, Write};
use crate::sudoku::{CellMap, Level, Puzzle};

impl Call<'_> {
    fn setup(&self, puzzle: Puzzle, level: Level, source: Source) -> Setup {
        let answer = Some(Answer { solution: puzzle.solution, level, source });
        Setup {
            stamp: self.stamp,
            rules: crate::sudoku::Rules::classic(puzzle.givens.size()).clone(),
            givens: puzzle.givens,
            notes: CellMap::default(),
            answer,
        }
    }

    /// There is one attempt. If another request got there first, that one stands.
    async fn begin_attempt(&self, contest: Contest, source: Source) -> Outcome<()> {
        let setup = Box::new(self.setup(contest.puzzle, contest.level, source));
        self.store.write(Write::BeginAttempt { id: GameId::random(&mut self.rng()), setup }).await?;
        Ok(())
    }
}
