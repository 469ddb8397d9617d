//! One action on a game: decide it, apply it, keep it, and tell what happened.

use strum::{EnumString, IntoStaticStr};

use super::assist::{self, Plan};
use super::consequences::{consequences, mistakes_flagged};
use super::{GameRef, MAX_MOVES, OpenGame, Outcome, TypedMove, enrol};
use crate::app::error::refuse;
use crate::app::ranked::fairness;
use crate::app::workers::work;
use crate::app::{Error, Event, Policy, Question, Refusal, Result, Session, Topic, policy};
use crate::game::{Action, Board, Change, Entry, Game, Illegal, Mode, Move, Obstacle};
use crate::store::{GameId, Written};
use crate::sudoku::{Cell, Cells, Digit, Hint};

/// In one game.
const MAX_ACTIONS: usize = 10_000;
/// How often a write may lose to another process's before the player is asked to try again.
const MAX_ATTEMPTS: usize = 64;

#[derive(Clone, Debug)]
pub enum Intent {
    Typed(Vec<TypedMove>),
    Move(Move),
    /// Places a digit in one turn, whether or not the cell has an entry.
    Replace(Cell, Digit),
    Change(Vec<Change>),
    Pause,
    Unpause,
    /// Asks first, if it has a cost.
    Do(Op),
    /// Asks first, whatever the cost.
    AskToSolve,
    /// The player has been asked, and has said yes.
    Confirmed(Op),
}

/// Something done to a board as a whole. The names are in buttons: add to them, never rename.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Op {
    Undo,
    Redo,
    Hint,
    Step,
    Nudge,
    Solve,
    Check,
    ShowMistakes,
    Rewind,
    FillNotes,
    Restart,
    Lock,
}

/// Whatever the outcome tells of has been saved. A request that has been served before changes nothing.
pub async fn act(session: &Session<'_>, game: GameRef, intent: Intent) -> Result<Outcome> {
    let decide = |open: OpenGame| {
        let intent = &intent;
        async move {
            if open.game().has_served(session.actor.stamp) {
                return Ok(Plan::default());
            }
            check_can_go_on(&open)?;
            plan(session, open.game(), intent).await
        }
    };
    take_turn(session, game, decide).await
}

/// Records, once, that the player has pasted the puzzle of this game.
pub(in crate::app) async fn record_paste(session: &Session<'_>, game: GameId) -> Result<()> {
    let decide = |open: OpenGame| async move {
        if open.game().help().pastes > 0 {
            return Ok(Plan::default());
        }
        check_can_go_on(&open)?;
        Ok(Plan::new(Action::Consult, []))
    };
    take_turn(session, GameRef::Saved(game), decide).await.map(drop)
}

/// Records the wrong entries that the player's current game shows them, if no action has counted those yet.
pub(in crate::app) async fn record_shown_mistakes(session: &Session<'_>) -> Result<()> {
    let decide = |open: OpenGame| async move {
        let are_uncounted = mistakes_flagged(open.game(), &Action::Flag, session.settings()) > 0;
        Ok(if are_uncounted && check_can_go_on(&open).is_ok() {
            Plan::new(Action::Flag, [])
        } else {
            Plan::default()
        })
    };
    let Some(game) = session.player.current else { return Ok(()) };
    match take_turn(session, GameRef::Saved(game), decide).await {
        // A game that is gone or damaged shows nothing.
        Ok(_) | Err(Error::Refused(_)) => Ok(()),
        Err(error) => Err(error),
    }
}

/// Works out again the hint at this place in a game's log. Gives it with the givens of that time.
pub async fn retrace_hint(session: &Session<'_>, game: GameRef, entry: usize) -> Result<(Hint, Cells)> {
    let log = OpenGame::read(session, game).await?.game().log().clone();
    let retrace = move || {
        let action = &log.entries().nth(entry).ok_or(Refusal::Senseless)?.action;
        let earlier = Game::replay(&log, entry).map_err(Refusal::Illegal)?;
        Ok((assist::retrace(earlier.board(), action)?, earlier.board().givens()))
    };
    work(session, retrace).await?
}

async fn take_turn<F: Future<Output = Result<Plan>>>(
    session: &Session<'_>,
    game: GameRef,
    decide: impl Fn(OpenGame) -> F,
) -> Result<Outcome> {
    // Others wait while the turn is held, so whatever else needs the store comes before or after it.
    let read = OpenGame::read(session, game).await?;
    let turn = session.unless_busy(session.app.turns.turn(game)).await?;
    let mut open = read.caught_up(session).await?;
    for _ in 0..MAX_ATTEMPTS {
        let Plan { action, mut events } = decide(open.clone()).await?;
        let Some(action) = action else { return Ok(open.outcome(session, events)) };
        let before = open.game().board().clone();
        let flagged = mistakes_flagged(open.game(), &action, session.settings());
        let entry = Entry { flagged, ..Entry::new(session.actor.stamp, action.clone()) };
        open.game_mut().act(entry).map_err(|illegal| refusal(game, &before, &action, illegal))?;
        if open.keep(session).await? == Written::Conflict {
            open = OpenGame::read(session, game).await?;
            continue;
        }
        let mut view = open.view(session);
        events.extend(consequences(&before, &view));
        // Only a win has more to it. That has no next turn to hold up, and its watchers should hear all of it.
        events.extend(view.complete_result(session).await);
        announce(session, &open, &events);
        drop(turn);
        if view.mode != Mode::Guest && join_leaderboard(session, open.game()).await.is_err() {
            tracing::warn!("A player, or their name, gets on their server's leaderboard only later.");
        }
        return Ok(Outcome { view, events });
    }
    refuse(Refusal::Contended)
}

async fn join_leaderboard(session: &Session<'_>, game: &Game) -> Result<()> {
    enrol(session).await?;
    if matches!(game.mode(), Mode::Daily(_)) && game.board().is_won() && !policy::has_lost_rank(game) {
        session.store_name().await?;
    }
    Ok(())
}

fn check_can_go_on(open: &OpenGame) -> Result<()> {
    open.check_unfinished()?;
    if open.game().log().revision() >= MAX_ACTIONS { refuse(Refusal::TooManyActions) } else { Ok(()) }
}

async fn plan(session: &Session<'_>, game: &Game, intent: &Intent) -> Result<Plan> {
    let board = game.board();
    match *intent {
        Intent::Typed(ref typed) => Ok(moving(board, TypedMove::all_on(typed, board.size())?)),
        Intent::Move(one) => Ok(moving(board, vec![one])),
        Intent::Replace(cell, digit) => Ok(moving(board, board.replacing(cell, digit))),
        Intent::Change(ref changes) => changing(board, changes),
        Intent::Pause if Policy::of(game) == Policy::Ranked => refuse(Refusal::RankedNeverPauses),
        Intent::Pause if !game.is_paused() => Ok(Plan::new(Action::Pause, [Event::Paused])),
        Intent::Unpause if game.is_paused() => Ok(Plan::new(Action::Unpause, [Event::Unpaused])),
        Intent::Pause | Intent::Unpause => Ok(Plan::default()),
        Intent::Do(op) => doing(session, game, op, policy::question_before(game, op)).await,
        Intent::AskToSolve => {
            let question = policy::question_before(game, Op::Solve).unwrap_or(Question::Solve);
            doing(session, game, Op::Solve, Some(question)).await
        }
        Intent::Confirmed(op) => doing(session, game, op, None).await,
    }
}

/// What would be refused is refused before the question is asked.
async fn doing(session: &Session<'_>, game: &Game, op: Op, question: Option<Question>) -> Result<Plan> {
    let assist = match op {
        Op::Undo => {
            let (undo, cells) = game.undo_for(session.user()).map_err(Refusal::Illegal)?;
            return Ok(Plan::new(undo, [Event::Undone(cells.sole())]));
        }
        Op::Redo => {
            game.check_may_redo(session.user()).map_err(Refusal::Illegal)?;
            return Ok(Plan::new(Action::Redo, [Event::Redone]));
        }
        Op::FillNotes => return Ok(Plan::new(Action::FillNotes, [Event::NotesFilled])),
        Op::Restart if !policy::may_replace(session, game) => return refuse(Refusal::MayNotReplace),
        Op::Restart => return Ok(Plan::new(Action::Restart, [Event::Restarted])),
        Op::Hint => assist::hint,
        Op::Step => assist::step,
        Op::Nudge => assist::nudge,
        Op::Solve => {
            policy::check_may_solve(session, game)?;
            assist::solve
        }
        Op::Check => assist::check,
        Op::ShowMistakes => assist::show_mistakes,
        Op::Rewind => assist::rewind,
        Op::Lock => assist::lock,
    };
    if policy::takes_any_puzzle(game) {
        fairness::check_unranked(session, game.board().rules(), game.board().grid()).await?;
    }
    if game.board().is_solution_shown() {
        return refuse(Refusal::Illegal(Illegal::SolutionShown));
    }
    if let Some(question) = question {
        return Ok(Plan { action: None, events: vec![Event::Asked(question)] });
    }
    let game = game.clone();
    work(session, move || assist(&game)).await?
}

fn changing(board: &Board, changes: &[Change]) -> Result<Plan> {
    let moves = Change::moves(changes, board).map_err(Refusal::Illegal)?;
    match moves.len() {
        0 => Ok(Plan::default()),
        1..=MAX_MOVES => Ok(moving(board, moves)),
        _ => refuse(Refusal::TooManyMoves),
    }
}

fn moving(board: &Board, moves: Vec<Move>) -> Plan {
    let event = match *moves {
        [Move::Place(cell, digit)] => Event::Placed(cell, digit),
        [Move::Erase(cell)] => {
            board.grid()[cell].map_or(Event::NotesCleared(cell), |digit| Event::Erased(cell, digit))
        }
        [Move::Note(cell, digits)] => Event::Noted(cell, board.pencil_marks(cell) ^ digits),
        _ if moves.iter().all(|one| matches!(one, Move::Mark(..))) => {
            Event::Marked(moves.iter().map(|one| one.cell()).collect())
        }
        _ => {
            replacement(&moves).map_or(Event::Moved(moves.len()), |(cell, digit)| Event::Changed(cell, digit))
        }
    };
    Plan::new(Action::Moves(moves), [event])
}

/// The cell and its new digit, if the moves only change one entry. Players think of that as one move.
fn replacement(moves: &[Move]) -> Option<(Cell, Digit)> {
    match *moves {
        [Move::Erase(erased), Move::Place(cell, digit)] if erased == cell => Some((cell, digit)),
        _ => None,
    }
}

fn refusal(game: GameRef, board: &Board, action: &Action, illegal: Illegal) -> Refusal {
    match (illegal, action) {
        (Illegal::Move(index, one, _), Action::Moves(moves))
            if moves.len() > 1 && replacement(moves).is_none() =>
        {
            Refusal::InBatch(index, one.into(), Refusal::Illegal(illegal).into())
        }
        // Replacing the entry is offered only if that would be allowed.
        (Illegal::Move(index, one @ Move::Place(cell, wanted), Obstacle::Filled(held)), _)
            if held != wanted =>
        {
            match board.obstacle(cell, wanted) {
                Some(obstacle) => Refusal::Illegal(Illegal::Move(index, one, obstacle)),
                None => Refusal::Occupied { game, cell, held, wanted },
            }
        }
        _ => Refusal::Illegal(illegal),
    }
}

/// Tells the subscribers of the game, and of its race.
fn announce(session: &Session, open: &OpenGame, events: &[Event]) {
    if Policy::of(open.game()) == Policy::Shared {
        session.app.latest_turns.record(open, events);
    }
    session.app.subscriptions.signal_revision(open.id(), open.game().log().revision());
    if let Mode::Race(race) = open.game().mode() {
        session.app.subscriptions.signal(Topic::Race(race));
    }
}
