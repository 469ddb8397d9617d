//! The solver for any rules.
//!
//! Each cell has its candidates, and each house and sum is a [`Constraint`] that narrows them. A constraint is
//! looked at again only when one of its cells has changed, the cheapest first. When none can do more, the search
//! guesses in the cell with the fewest candidates for the number of contradictions that it has been in.

mod constraint;
mod state;
mod sums;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use super::Visit;
use crate::sudoku::{Candidates, Cell, CellMap, Cells, Digits, Grid, Rules};
use constraint::Constraint;
use state::{Links, State};

/// With fewer cells undecided, the rule of 45 takes longer to apply than the search that it saves.
const MIN_OPEN_FOR_BALANCES: usize = 60;
/// Until it has met contradictions, the search starts where sums are many and short.
const WEIGHT_OF_SUM: u32 = 100;

/// Each guess uses up one of `guesses_left`, and the search ends when there are none.
pub fn search(start: &Candidates, guesses_left: &mut usize, visit: &mut Visit) {
    search_with(start, MIN_OPEN_FOR_BALANCES, guesses_left, visit);
}

fn search_with(
    start: &Candidates,
    min_open_for_balances: usize,
    guesses_left: &mut usize,
    visit: &mut Visit,
) {
    let rules = start.rules();
    if *guesses_left == 0 || !rules.allows(start.grid()) {
        return;
    }
    let mut search = Search {
        links: Links { rules, constraints_of: CellMap::default() },
        constraints: Vec::new(),
        weights: CellMap::from_fn(|_| 1),
        guesses_left,
        visit,
    };
    let Some(mut state) = State::new(start) else { return };
    search.add(Constraint::of_rules(start), &mut state);
    if search.narrow(&mut state).is_err() {
        return;
    }
    if state.open.len() >= min_open_for_balances {
        search.add(Constraint::of_balances(start), &mut state);
    }
    let _ = search.explore(state);
}

struct Search<'a, 'v> {
    links: Links<'a>,
    constraints: Vec<Constraint>,
    weights: CellMap<u32>,
    guesses_left: &'a mut usize,
    visit: &'a mut Visit<'v>,
}

impl Search<'_, '_> {
    /// There is room for every house and cage, and for as many of the rest as there are bits left.
    fn add(&mut self, constraints: impl Iterator<Item = Constraint>, state: &mut State) {
        for (index, constraint) in (self.constraints.len()..u128::BITS as usize).zip(constraints) {
            for &cell in constraint.cells() {
                self.links.constraints_of[cell] |= 1 << index;
                if !matches!(constraint, Constraint::House(..)) {
                    self.weights[cell] += WEIGHT_OF_SUM / constraint.cells().len() as u32;
                }
            }
            state.waiting |= 1 << index;
            self.constraints.push(constraint);
        }
    }

    fn explore(&mut self, mut state: State) -> ControlFlow<()> {
        while self.narrow(&mut state).is_ok() {
            let Some(cell) = self.best_guess(&state) else {
                return (self.visit)(&grid_of(&state, self.links.rules));
            };
            *self.guesses_left -= 1;
            if *self.guesses_left == 0 {
                return ControlFlow::Break(());
            }
            let guess = Digits::from_iter(state.digits[cell].first());
            let mut guessed = state;
            guessed.set(cell, guess, &self.links);
            self.explore(guessed)?;
            state.set(cell, state.digits[cell] - guess, &self.links);
        }
        ControlFlow::Continue(())
    }

    fn narrow(&mut self, state: &mut State) -> Result<(), ()> {
        loop {
            if let Err(clashing) = state.place_singles(&self.links) {
                clashing.into_iter().for_each(|cell| self.weights[cell] += 1);
                return Err(());
            }
            if state.waiting == 0 {
                return Ok(());
            }
            let index = state.waiting.trailing_zeros() as usize;
            if self.constraints[index].narrow(state, &self.links).is_none() {
                self.constraints[index].cells().iter().for_each(|&cell| self.weights[cell] += 1);
                return Err(());
            }
            // A second look at its own changes seldom tells more, unless they have decided a cell.
            if state.singles == Cells::NONE {
                state.waiting &= !(1 << index);
            }
        }
    }

    /// None once the grid is full.
    fn best_guess(&self, state: &State) -> Option<Cell> {
        // Every count of candidates divides this.
        const SCALE: u64 = 2520;
        state
            .open
            .iter()
            .max_by_key(|&cell| u64::from(self.weights[cell]) * (SCALE / state.digits[cell].len() as u64))
    }
}

fn grid_of(state: &State, rules: &Rules) -> Grid {
    Grid::from_fn(rules.size(), |cell| state.digits[cell].first())
}
