//! A game as one viewer may see it.

use super::{GameRef, OpenGame};
use crate::app::ranked::race;
use crate::app::workers::work;
use crate::app::{Event, Policy, Result, Session, policy};
use crate::game::{Board, Clock, Game, Mode, Summary, Title, UserId};
use crate::render::{Ink, Picture};
use crate::store::Settings;
use crate::sudoku::{Cells, Position};

/// It never holds the solution, unless the player has had that put on the board.
#[derive(Clone, Debug)]
pub struct GameView {
    pub id: GameRef,
    pub revision: usize,
    pub mode: Mode,
    pub policy: Policy,
    pub title: Title,
    /// Who owns a game, or who opened a shared board.
    pub opener: UserId,
    pub last_mover: Option<UserId>,
    /// The place in the log of the latest hint that has steps to look through.
    pub last_removals: Option<usize>,
    pub board: Board,
    pub clock: Clock,
    pub is_paused: bool,
    /// How it was won. Empty until then.
    pub result: Vec<Event>,
    /// The wrong entries that this viewer is shown without asking.
    pub mistakes: Cells,
    /// The open cells that can take no digit, if this viewer is warned of them.
    pub dead_ends: Cells,
    /// Whether nobody else may see it.
    pub is_private: bool,
}

/// A game as a request leaves it, and what happened on the way.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub view: GameView,
    pub events: Vec<Event>,
}

pub async fn view(session: &Session<'_>, game: GameRef) -> Result<GameView> {
    let mut view = OpenGame::read(session, game).await?.view(session);
    view.complete_result(session).await;
    Ok(view)
}

impl GameView {
    /// Its digits in their inks, and its pencil marks.
    pub fn picture(&self) -> Picture {
        let board = &self.board;
        Picture { dead_ends: self.dead_ends, ..Picture::new(board.rules(), board.grid(), board.givens()) }
            .inked(board.revealed(), Ink::Hint)
            .inked(self.mistakes | board.corrected(), Ink::Error)
            .noted(|cell| board.pencil_marks(cell))
    }

    /// Adds the parts of a win that take the store or the solver, and gives them.
    pub(super) async fn complete_result(&mut self, session: &Session<'_>) -> Vec<Event> {
        let rest: Vec<_> =
            [race::place(session, self).await, self.needed(session).await].into_iter().flatten().collect();
        self.result.extend(rest.clone());
        rest
    }

    /// A win is saved by now, so a busy bot leaves this out instead of refusing.
    async fn needed(&self, session: &Session<'_>) -> Option<Event> {
        if !self.board.is_won() || self.mode == Mode::Guest {
            return None;
        }
        let (rules, puzzle) = (self.board.rules().clone(), self.board.puzzle());
        let hardest = move || Position::new(&rules, &puzzle)?.hardest_technique();
        work(session, hardest).await.ok().flatten().map(Event::Needed)
    }

    pub(in crate::app) fn new(id: GameRef, game: &Game, settings: Settings) -> Self {
        let policy = Policy::of(game);
        let setup = &game.log().setup;
        let solution = policy::checked_against(game, settings);
        Self {
            id,
            revision: game.log().revision(),
            mode: game.mode(),
            policy,
            title: Summary::of(game).title(),
            opener: setup.stamp.by,
            last_mover: game.last_mover(),
            last_removals: game.last_removals(),
            board: game.board().clone(),
            clock: game.clock(),
            is_paused: game.is_paused(),
            result: if game.board().is_won() { result(game) } else { Vec::new() },
            mistakes: solution.map_or(Cells::NONE, |solution| game.board().wrong_entries(&solution)),
            dead_ends: if policy.warns_of_dead_ends() { game.board().dead_ends() } else { Cells::NONE },
            is_private: setup.is_private || policy.is_private(settings),
        }
    }
}

fn result(game: &Game) -> Vec<Event> {
    let credits = if game.mode() == Mode::Coop { game.credits() } else { Vec::new() };
    let (time, help) = (game.time_played(), game.help());
    let is_race = matches!(game.mode(), Mode::Race(_));
    let possible = [
        Some(if is_race { Event::Finished { time, help } } else { Event::Won { time, help } }),
        policy::has_lost_rank(game).then_some(Event::Unranked),
        (!credits.is_empty()).then_some(Event::Credited(credits)),
    ];
    possible.into_iter().flatten().collect()
}

impl OpenGame {
    pub fn view(&self, session: &Session) -> GameView {
        GameView::new(self.id(), self.game(), session.settings())
    }

    pub fn outcome(&self, session: &Session, events: impl IntoIterator<Item = Event>) -> Outcome {
        Outcome { view: self.view(session), events: events.into_iter().collect() }
    }
}
