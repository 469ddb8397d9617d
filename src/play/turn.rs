//! One action on a board: decide it, apply it, keep it, and say what happened.

use super::blank::WHO_MAY_REPLACE;
use super::problem::{Outcome, Problem, refuse};
use super::table::Table;
use super::view::Scene;
use super::{Call, Message, Op, Reply, TypedMove, advice, controls, narrate, together};
use crate::game::{Action, Board, Entry, Game, Move, Obstacle, Refusal, Source};
use crate::store::Written;

/// How often a write may lose the race for one board before the player is asked to try again.
const ATTEMPTS: usize = 64;

const MOST_ACTIONS: usize = 10_000;

pub enum Intent {
    Typed(Vec<TypedMove>),
    Moves(Vec<Move>),
    Do(Op),
    /// Something that happened away from the board.
    Record(Action),
}

/// What to add to the log, if anything, and what to show afterwards.
pub struct Plan {
    pub action: Option<Action>,
    pub scene: Scene,
}

impl Plan {
    pub fn new(action: Action, said: impl Into<String>) -> Self {
        Self { action: Some(action), scene: Scene::saying(said) }
    }
}

impl Call<'_> {
    pub(super) async fn post_turn(&self, table: Table, intent: Intent) -> Outcome {
        let (table, scene) = self.turn(table, &intent).await?;
        Ok(Reply::Post(self.with_race(&table, self.board(&table, scene)).await))
    }

    pub(super) async fn turn(&self, mut table: Table, intent: &Intent) -> Outcome<(Table, Scene)> {
        for _ in 0..ATTEMPTS {
            // The request that is recorded may be the one that began the game.
            if table.game.has_served(self.stamp.request) && !matches!(intent, Intent::Record(_)) {
                return Ok((table, Scene::default()));
            }
            table.check_unfinished()?;
            if table.game.log().revision() >= MOST_ACTIONS {
                return refuse(
                    "This game has reached its limit of 10,000 actions. `/export` gives the position, and `/new` goes on from it.",
                );
            }
            if matches!(intent, Intent::Do(Op::Restart)) && !self.may_replace(&table) {
                return refuse(WHO_MAY_REPLACE);
            }
            if table.is_guest() && matches!(intent, Intent::Do(op) if op.takes_the_solver()) {
                self.check_unranked(table.game.board().grid()).await?;
            }
            let Plan { action, mut scene } = self.plan(&table.game, intent).await?;
            let Some(action) = action else { return Ok((table, scene)) };
            let (before, entry) = (table.game.board().clone(), Entry { stamp: self.stamp, action });
            table.game.act(entry.clone()).map_err(|refusal| table.refused(refusal, &entry.action))?;
            if self.keep(&table, entry).await? == Written::Done {
                self.remark_on(&table, &before, &mut scene);
                return Ok((table, scene));
            }
            table = self.table(table.id).await?;
        }
        refuse("Too many moves reached this board at once, and yours was not made. Please try it again.")
    }

    async fn plan(&self, game: &Game, intent: &Intent) -> Outcome<Plan> {
        let moving = |moves: Vec<Move>| {
            let said = narrate::moves(game.board(), &moves);
            Ok(Plan::new(Action::Moves(moves), said))
        };
        let advise = match intent {
            Intent::Typed(typed) => return moving(TypedMove::all_on(typed, game.board().size())?),
            Intent::Moves(moves) => return moving(moves.clone()),
            Intent::Record(action) => return Ok(Plan::new(action.clone(), "")),
            Intent::Do(Op::Undo) => return Ok(Plan::new(Action::Undo, narrate::undo(game.board()))),
            Intent::Do(Op::Redo) => return Ok(Plan::new(Action::Redo, "Redone.")),
            Intent::Do(Op::FillNotes) => {
                return Ok(Plan::new(Action::FillNotes, "Every candidate is now a note."));
            }
            Intent::Do(Op::Restart) => {
                return Ok(Plan::new(Action::Restart, "Back at the start. Undo brings your moves back."));
            }
            Intent::Do(Op::Hint) => advice::hint,
            Intent::Do(Op::Nudge) => advice::nudge,
            Intent::Do(Op::Solve) => advice::solve,
            Intent::Do(Op::Check) => advice::check,
            Intent::Do(Op::ShowMistakes) => advice::show_mistakes,
            Intent::Do(Op::Rewind) => advice::rewind,
            Intent::Do(Op::Lock) => advice::lock,
        };
        if game.board().is_solved() {
            return refuse(narrate::refusal(Refusal::Solved));
        }
        let game = game.clone();
        self.work(move || advise(&game)).await?
    }

    /// Adds what the action led to: a win, finished houses, a mistake or a dead end.
    fn remark_on(&self, table: &Table, before: &Board, scene: &mut Scene) {
        let (game, board) = (&table.game, table.game.board());
        if board.is_won() {
            scene.add(narrate::win(game));
            if game.is_ranked() && game.help().solves > 0 {
                scene.add(narrate::UNRANKED);
            }
            if game.log().setup.source() == Some(Source::Coop) {
                scene.add(together::credits(game));
            }
        } else if !board.is_solved() {
            scene.add(narrate::completed(&board.completed_since(before)));
            let changed = board.grid().differing_from(before.grid());
            scene.add(narrate::wrong(self.shown_mistakes(table) & changed));
            if !game.is_ranked() {
                scene.add(narrate::dead_ends(board.dead_ends() - before.dead_ends()));
            }
        }
    }
}

impl Table {
    pub fn check_unfinished(&self) -> Outcome<()> {
        if self.game.board().is_won() { refuse(narrate::refusal(Refusal::Won)) } else { Ok(()) }
    }

    fn refused(&self, refusal: Refusal, action: &Action) -> Problem {
        let sentence = narrate::refusal(refusal);
        match (refusal, action) {
            (Refusal::Move(index, one, _), Action::Moves(moves))
                if moves.len() > 1 && !is_replacement(moves) =>
            {
                Problem::refusal(narrate::in_batch(index, TypedMove::from(one), &sentence))
            }
            (Refusal::Move(_, one @ Move::Place(cell, digit), Obstacle::Filled(held)), _)
                if held != digit =>
            {
                if let Some(clash) = self.game.board().clash(cell, digit) {
                    return self.refused(Refusal::Move(0, one, Obstacle::Clash(clash)), action);
                }
                Problem::refused(
                    Message::private(sentence).with_buttons([controls::replace(self.id, cell, digit)]),
                )
            }
            _ => Problem::refusal(sentence),
        }
    }
}

fn is_replacement(moves: &[Move]) -> bool {
    matches!(moves, [Move::Erase(erased), Move::Place(cell, _)] if erased == cell)
}
