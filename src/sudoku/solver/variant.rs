//! The solver for any rules.
//!
//! Each digit's places are one set of cells. Singles and [`sums`](super::sums) narrow those for as long as
//! they can, looking only where something has changed. Then the search guesses in the cell with the fewest
//! candidates for the number of times that it has been in a contradiction.

use std::ops::ControlFlow;

use super::Visit;
use super::sums::Sum;
use crate::sudoku::{Candidates, Cell, CellMap, Cells, Digit, Grid, Rules};

/// For each digit, the cells that hold it or still could.
pub type Homes = [Cells; 9];

/// The cells of the house, the sum or the one cell that can no longer be filled.
pub struct Contradiction(pub Cells);

/// Each guess uses up one of `guesses_left`, and the search ends when there are none.
pub fn search(start: &Candidates, guesses_left: &mut usize, visit: &mut Visit) {
    let rules = start.rules();
    let mut homes = Homes::default();
    rules.digits().iter().for_each(|digit| homes[digit.index()] = start.homes(digit));
    // Of two digits that clash, the later has taken the earlier one's place.
    let state = State { homes, checked: [Cells::NONE; 9], open: start.blanks() };
    let mut search = Search {
        rules,
        houses: rules.houses().map(|house| rules.cells_of(house)).collect(),
        sums: Sum::all(start),
        failures: CellMap::default(),
        guesses_left,
        visit,
    };
    if rules.allows(start.grid()) {
        let _ = search.explore(state);
    }
}

#[derive(Clone, Copy)]
struct State {
    homes: Homes,
    /// The homes as they were when the houses were last looked through.
    checked: Homes,
    /// The cells whose digit has not yet been taken from their peers.
    open: Cells,
}

struct Search<'a, 'v> {
    rules: &'a Rules,
    houses: Vec<Cells>,
    sums: Vec<Sum>,
    failures: CellMap<u32>,
    guesses_left: &'a mut usize,
    visit: &'a mut Visit<'v>,
}

impl Search<'_, '_> {
    fn explore(&mut self, mut state: State) -> ControlFlow<()> {
        loop {
            if let Err(Contradiction(cells)) = self.narrow(&mut state) {
                cells.iter().for_each(|cell| self.failures[cell] += 1);
                return ControlFlow::Continue(());
            }
            let Some((cell, digit)) = self.best_guess(&state) else {
                return (self.visit)(&state.grid(self.rules));
            };
            if *self.guesses_left <= 1 {
                *self.guesses_left = 0;
                return ControlFlow::Break(());
            }
            *self.guesses_left -= 1;
            let mut guessed = state;
            keep_only(&mut guessed.homes, cell.into(), digit);
            self.explore(guessed)?;
            state.homes[digit] = state.homes[digit] - cell;
        }
    }

    fn narrow(&self, state: &mut State) -> Result<(), Contradiction> {
        let mut summed = state.checked;
        loop {
            while self.place_naked_singles(state)? || self.find_hidden_singles(state)? {}
            let changed: Cells =
                summed.iter().zip(state.homes).map(|(&old, new)| (old - new) | (new - old)).collect();
            summed = state.homes;
            for sum in self.sums.iter().filter(|sum| !(sum.cells & changed).is_empty()) {
                sum.narrow(&mut state.homes, state.open, self.rules)?;
            }
            if summed == state.homes {
                return Ok(());
            }
        }
    }

    fn place_naked_singles(&self, state: &mut State) -> Result<bool, Contradiction> {
        let count = |[one, two]: [Cells; 2], &homes| [one | homes, two | (one & homes)];
        let [one, two] = state.homes.iter().fold([Cells::NONE; 2], count);
        if let Some(cell) = (self.rules.size().cells() - one).first() {
            return Err(Contradiction(cell.into()));
        }
        let singles = state.open - two;
        if singles.is_empty() {
            return Ok(false);
        }
        for homes in &mut state.homes {
            *homes = (*homes & singles).iter().fold(*homes, |homes, cell| homes - self.rules.peers(cell));
        }
        state.open = state.open - singles;
        Ok(true)
    }

    fn find_hidden_singles(&self, state: &mut State) -> Result<bool, Contradiction> {
        let mut has_found = false;
        for digit in 0..self.rules.size().side() {
            let homes = state.homes[digit];
            if homes == state.checked[digit] {
                continue;
            }
            state.checked[digit] = homes;
            let mut singles = Cells::NONE;
            for &house in &self.houses {
                let places = homes & house;
                if places.is_empty() {
                    return Err(Contradiction(house & state.open));
                }
                if places.sole().is_some() {
                    singles = singles | places;
                }
            }
            has_found |= !(singles & state.open).is_empty();
            keep_only(&mut state.homes, singles, digit);
        }
        Ok(has_found)
    }

    /// None once the grid is full.
    fn best_guess(&self, state: &State) -> Option<(Cell, usize)> {
        let count = |cell| state.homes.iter().filter(|homes| homes.contains(cell)).count() as u32;
        let cell = state.open.iter().min_by_key(|&cell| (count(cell) << 24) / (1 + self.failures[cell]))?;
        Some((cell, state.homes.iter().position(|homes| homes.contains(cell))?))
    }
}

impl State {
    fn grid(&self, rules: &Rules) -> Grid {
        let holds = |cell, digit: &Digit| self.homes[digit.index()].contains(cell);
        Grid::from_fn(rules.size(), |cell| rules.digits().iter().find(|digit| holds(cell, digit)))
    }
}

/// Takes every other digit from these cells.
pub fn keep_only(homes: &mut Homes, cells: Cells, digit: usize) {
    let kept = homes[digit];
    *homes = homes.map(|homes| homes - cells);
    homes[digit] = kept;
}
