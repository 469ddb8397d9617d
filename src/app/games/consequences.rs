//! What an action leads to, beyond what it does.

use super::GameView;
use crate::app::{Event, policy};
use crate::game::{Action, Board, Game, Move};
use crate::store::Settings;

/// A win, or else finished houses, mistakes that are shown, and dead ends.
pub fn consequences(before: &Board, view: &GameView) -> Vec<Event> {
    let board = &view.board;
    if board.grid().is_full() {
        return view.result.clone();
    }
    let houses = board.completed_since(before);
    let wrong = view.mistakes & board.grid().differing_from(before.grid());
    let dead_ends = view.dead_ends - before.dead_ends();
    let possible = [
        (!houses.is_empty()).then_some(Event::Completed(houses)),
        (!wrong.is_empty()).then_some(Event::Wrong(wrong)),
        (!dead_ends.is_empty()).then_some(Event::DeadEnds(dead_ends)),
    ];
    possible.into_iter().flatten().collect()
}

/// How many wrong entries an action's player is shown without asking, which counts as help.
pub fn mistakes_flagged(game: &Game, action: &Action, settings: Settings) -> usize {
    let Some(solution) = policy::checked_against(game, settings) else { return 0 };
    let is_wrong = |one: &&Move| matches!(**one, Move::Place(cell, digit) if solution[cell] != Some(digit));
    let placed = if let Action::Moves(moves) = action { moves.iter().filter(is_wrong).count() } else { 0 };
    // These were made before the setting was turned on, and have been shown since.
    let earlier = if game.help().flagged == 0 { game.board().wrong_entries(&solution).len() } else { 0 };
    placed + earlier
}
