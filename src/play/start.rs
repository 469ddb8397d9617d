//! Starting a saved game.

use super::allowance::Cost;
use super::flaw::judge;
use super::problem::{Outcome, Problem, refuse};
use super::table::Table;
use super::view::Scene;
use super::{BoardId, Call, Purpose, Reply};
use crate::game::{Answer, Game, Setup, Source};
use crate::import::Reading;
use crate::store::{GameId, SavedGame, Write, Written};
use crate::sudoku::{self, Level, Puzzle, Size};

pub const MOST_UNFINISHED: usize = 25;

pub fn check_offered(size: Size, level: Level) -> Result<(), String> {
    match Level::hardest_at(size) {
        hardest if level > hardest => {
            Err(format!("A {size} goes up to {hardest}. Choose that, or a 9x9 for {level}."))
        }
        _ => Ok(()),
    }
}

impl Call<'_> {
    pub(super) async fn generate(&self, size: Size, level: Level) -> Outcome<Puzzle> {
        check_offered(size, level).or_else(refuse)?;
        self.play.charge(self.stamp, self.venue, Cost::Heavy)?;
        let mut rng = self.rng();
        self.work(move || sudoku::generate(crate::sudoku::Rules::classic(size), level, &mut rng)).await
    }

    pub(super) async fn start_generated(&self, size: Size, level: Level) -> Outcome {
        let puzzle = self.generate(size, level).await?;
        let answer = Answer { solution: puzzle.solution, level, source: Source::Generated };
        self.start(puzzle.givens.into(), answer).await
    }

    pub(super) async fn start_pasted(&self, reading: Reading) -> Outcome {
        let grid = reading.grid;
        let answer = self.work(move || {
            let solution = judge(grid)?;
            let rating =
                sudoku::walk_through(crate::sudoku::Rules::classic(grid.size()), &grid, &solution).rating;
            Ok(Answer {
                solution,
                level: Level::of(crate::sudoku::Rules::classic(grid.size()), &grid),
                source: Source::Pasted(rating.0),
            })
        });
        self.start(reading, answer.await?.map_err(|flaw| self.flawed(flaw))?).await
    }

    /// The guest grid's givens if they make a puzzle, or else all its digits.
    pub(super) async fn start_from_guest(&self, table: &Table) -> Outcome {
        let board = table.game.board().clone();
        // Whoever presses Play has pasted nothing, so this must not count as help.
        self.check_unranked(board.grid()).await?;
        let (rules, puzzle) = (board.rules().clone(), board.puzzle());
        let is_puzzle = self.work(move || sudoku::solve(&rules, &puzzle).unique().is_some()).await?;
        let grid = if is_puzzle { board.puzzle() } else { *board.grid() };
        self.serve_grid(Reading { grid, notes: table.game.log().setup.notes }, Purpose::New).await
    }

    async fn start(&self, Reading { grid, notes }: Reading, answer: Answer) -> Outcome {
        let owner = self.stamp.by;
        let games = self.store.unfinished_games(owner).await?;
        let readable = || games.iter().filter_map(|saved| Some((saved.id, saved.game.as_ref().ok()?)));
        let untouched = readable().filter(|(_, game)| game.log().revision() == 0 && !game.is_ranked());
        // The current one first: after Fix, that is the misreading.
        let spare = untouched.map(|(id, _)| id).min_by_key(|&id| self.player.current != Some(id));
        self.enrol().await?;
        let (id, setup) = (
            GameId::random(&mut self.rng()),
            Setup {
                stamp: self.stamp,
                rules: crate::sudoku::Rules::classic(grid.size()).clone(),
                givens: grid,
                notes,
                answer: Some(answer),
            },
        );
        let write = Write::Start { id, setup: Box::new(setup.clone()), limit: MOST_UNFINISHED, spare };
        if self.store.write(write).await? == Written::Conflict {
            return self.explain_no_start().await;
        }
        self.guests().leave_all(owner);
        let mut scene = Scene::saying("A new game. Good luck!");
        if readable().any(|(id, game)| self.player.current == Some(id) && game.log().revision() > 0) {
            scene.add("Your last one is kept in `/games`.");
        }
        Ok(Reply::Post(self.board(&Table { id: BoardId::Saved(id), game: Game::new(setup) }, scene)))
    }

    async fn explain_no_start(&self) -> Outcome {
        let games = self.store.unfinished_games(self.stamp.by).await?;
        let is_twin =
            |saved: &&SavedGame| saved.game.as_ref().is_ok_and(|game| game.has_served(self.stamp.request));
        if let Some(twin) = games.iter().find(is_twin) {
            return self.resume(twin.id).await;
        }
        let full = format!(
            "You have {MOST_UNFINISHED} unfinished games, the most that I keep. Delete one, then start again."
        );
        Err(Problem::refused(self.game_list(&full).await?))
    }
}
