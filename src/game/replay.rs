//! A game as its log leaves it: the board, the way back and forth, the time and the help used.

use std::cmp::Reverse;
use std::time::Duration;

use itertools::Itertools;

use super::{Action, Board, Entry, Log, Move, Refusal, RequestId, Setup, UserId};

/// A longer gap between two actions is a break, and counts only this much.
const LONGEST_THOUGHT: Duration = Duration::from_secs(5 * 60);

#[derive(Clone, Debug)]
pub struct Game {
    log: Log,
    start: Board,
    turns: Vec<Turn>,
    /// The turns that each undo or rewind took back, the latest last.
    undone: Vec<Vec<Turn>>,
}

#[derive(Clone, Debug)]
struct Turn {
    /// Who alone may undo it. Solve and Lock stop everyone's play, so anyone may undo those.
    by: Option<UserId>,
    board: Board,
}

/// Help counts even when it was undone: what was seen stays seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    pub hints: usize,
    pub nudges: usize,
    pub checks: usize,
    pub solves: usize,
    pub pastes: usize,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        Self { start: Board::new(&setup), log: Log::new(setup), turns: Vec::new(), undone: Vec::new() }
    }

    pub fn replay(log: Log) -> Result<Self, Refusal> {
        let mut game = Self::new(log.setup.clone());
        log.entries.into_iter().try_for_each(|entry| game.act(entry))?;
        Ok(game)
    }

    /// Appends the entry to the log, or changes nothing.
    pub fn act(&mut self, entry: Entry) -> Result<(), Refusal> {
        let (board, by) = (self.board(), Some(entry.stamp.by));
        if board.is_won() {
            return Err(Refusal::Won);
        }
        match entry.action {
            Action::Moves(ref moves) => self.advance(by, board.played(moves)?),
            Action::Hint(cell, digit) => self.advance(by, board.hinted(cell, digit)?),
            Action::HintErase(cell) => self.advance(by, board.played(&[Move::Erase(cell)])?),
            Action::Solve(solution) => self.advance(None, board.solved(solution)?),
            Action::FillNotes => self.advance(by, board.with_full_notes()?),
            Action::Lock => self.advance(None, board.locked()?),
            Action::Restart => self.advance(by, board.restarted(&self.log.setup)?),
            Action::Undo if self.turns.last().is_some_and(|turn| turn.by.is_some() && turn.by != by) => {
                return Err(Refusal::NotYourTurn);
            }
            Action::Undo => self.go_back(1)?,
            Action::Rewind(turns) => self.go_back(turns)?,
            Action::Redo => self.turns.extend(self.undone.pop().ok_or(Refusal::NothingToRedo)?),
            Action::Check | Action::Nudge | Action::Consult => {}
        }
        self.log.entries.push(entry);
        Ok(())
    }

    fn advance(&mut self, by: Option<UserId>, board: Board) {
        self.turns.push(Turn { by, board });
        self.undone.clear();
    }

    fn go_back(&mut self, turns: usize) -> Result<(), Refusal> {
        let kept = self.turns.len().checked_sub(turns).ok_or(Refusal::NothingToUndo)?;
        self.undone.push(self.turns.split_off(kept));
        Ok(())
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn board(&self) -> &Board {
        self.turns.last().map_or(&self.start, |turn| &turn.board)
    }

    /// The board now, then one turn back, and so on to the start.
    pub fn history(&self) -> impl Iterator<Item = &Board> {
        self.turns.iter().rev().map(|turn| &turn.board).chain([&self.start])
    }

    /// The action at this position in the log, and the board that it met.
    pub fn before(&self, entry: usize) -> Option<(Board, &Action)> {
        let action = &self.log.entries.get(entry)?.action;
        let earlier = Log { setup: self.log.setup.clone(), entries: self.log.entries[..entry].to_vec() };
        Some((Self::replay(earlier).ok()?.board().clone(), action))
    }

    /// How many of the entries on the board each person made, the most first.
    pub fn credits(&self) -> Vec<(UserId, usize)> {
        let board = self.board();
        let turns = || self.turns.iter().rev().zip(self.history().skip(1));
        let maker = |cell| turns().find(|(_, before)| before.grid()[cell] != board.grid()[cell])?.0.by;
        let counts = (board.entries() - board.revealed()).iter().filter_map(maker).counts();
        counts.into_iter().sorted_by_key(|&(user, cells)| (Reverse(cells), user.0)).collect()
    }

    pub fn has_served(&self, request: RequestId) -> bool {
        self.log.stamps().any(|stamp| stamp.request == request)
    }

    /// A ranked game runs to its latest stamp, since a break may be spent thinking. Stamps tell when
    /// requests were sent, so they can reach the log out of order.
    pub fn time_played(&self) -> Duration {
        if self.is_ranked() {
            let begun = self.log.setup.stamp.at;
            return self.log.stamps().map(|stamp| stamp.at.since(begun)).max().unwrap_or_default();
        }
        self.log.stamps().tuple_windows().map(|(one, next)| next.at.since(one.at).min(LONGEST_THOUGHT)).sum()
    }

    pub fn help(&self) -> Help {
        let mut help = Help::default();
        for entry in &self.log.entries {
            match entry.action {
                Action::Hint(..) | Action::HintErase(_) => help.hints += 1,
                Action::Nudge => help.nudges += 1,
                Action::Check | Action::Rewind(_) => help.checks += 1,
                Action::Solve(_) => help.solves += 1,
                Action::Consult => help.pastes += 1,
                _ => {}
            }
        }
        help
    }
}
