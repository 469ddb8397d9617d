//! A grid with the digits still possible in each blank: what the solver and the techniques work on.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

use super::{Cell, Cells, Digit, Digits, Grid, House, Rules, Size};

/// One digit in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    pub fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// Each digit among these, from the lowest, with its cells.
    pub fn by_digit(candidates: &[Self]) -> impl Iterator<Item = (Digit, Cells)> {
        let digits: Digits = candidates.iter().map(|one| one.digit).collect();
        digits.iter().map(|digit| {
            (digit, candidates.iter().filter(|one| one.digit == digit).map(|one| one.cell).collect())
        })
    }

    /// Whether the two cannot both be true.
    pub fn excludes(self, other: Self, rules: &Rules) -> bool {
        if self.digit == other.digit {
            rules.peers(self.cell).contains(other.cell)
        } else {
            self.cell == other.cell
        }
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.digit)
    }
}

/// Something that the rules demand exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// The cell needs a digit.
    Cell(Cell),
    /// The house needs a place for the digit.
    House(House, Digit),
}

impl Demand {
    pub fn is_met_by(self, candidate: Candidate, rules: &Rules) -> bool {
        match self {
            Self::Cell(cell) => candidate.cell == cell,
            Self::House(house, digit) => {
                candidate.digit == digit && rules.cells_of(house).contains(candidate.cell)
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidates<'r> {
    rules: &'r Rules,
    grid: Grid,
    blanks: Cells,
    /// For each digit, the cells that hold it or still could.
    homes: [Cells; 9],
}

impl<'r> Candidates<'r> {
    pub fn new(rules: &'r Rules, grid: &Grid) -> Self {
        let size = rules.size();
        let mut homes = [Cells::NONE; 9];
        homes[..size.side()].fill(size.cells());
        let mut candidates = Self { rules, grid: Grid::empty(size), blanks: size.cells(), homes };
        grid.placed().for_each(|(cell, digit)| candidates.place(Candidate::new(cell, digit)));
        candidates
    }

    pub fn rules(&self) -> &'r Rules {
        self.rules
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn size(&self) -> Size {
        self.grid.size()
    }

    pub fn blanks(&self) -> Cells {
        self.blanks
    }

    pub fn at(&self, cell: Cell) -> Digits {
        let cell = self.blanks & cell;
        let mask =
            self.homes.iter().rev().fold(0, |mask, &homes| mask << 1 | u16::from(!(homes & cell).is_empty()));
        Digits::from_mask(mask).unwrap_or_default()
    }

    /// The digits that any of these cells could take.
    pub fn in_any(&self, cells: Cells) -> Digits {
        self.size().digits().iter().filter(|&digit| !(self.cells(digit) & cells).is_empty()).collect()
    }

    /// The blanks that could take this digit.
    pub fn cells(&self, digit: Digit) -> Cells {
        self.homes[digit.index()] & self.blanks
    }

    /// The cells that hold this digit, and the blanks that could.
    pub(super) fn homes(&self, digit: Digit) -> Cells {
        self.homes[digit.index()]
    }

    pub fn within(&self, house: House, digit: Digit) -> Cells {
        self.cells(digit) & self.rules().cells_of(house)
    }

    /// Those of these digits in these cells that are still possible.
    pub fn among(&self, cells: Cells, digits: impl Into<Digits>) -> Vec<Candidate> {
        let digits = digits.into();
        let in_cell = |cell| (self.at(cell) & digits).iter().map(move |digit| Candidate::new(cell, digit));
        cells.iter().flat_map(in_cell).collect()
    }

    /// Those that are false whichever of these is true.
    pub fn excluded_by_all(&self, holders: &[Candidate]) -> Vec<Candidate> {
        let near = |cells, holder: &Candidate| cells & (self.rules.peers(holder.cell) | holder.cell);
        let mut excluded = self.among(holders.iter().fold(self.blanks, near), self.rules.digits());
        excluded.retain(|&other| holders.iter().all(|holder| holder.excludes(other, self.rules)));
        excluded
    }

    pub fn all(&self) -> Vec<Candidate> {
        self.among(self.blanks, self.size().digits())
    }

    /// The blanks with exactly two candidates.
    pub fn bivalues(&self) -> Cells {
        let [_, two, three] = self.crowding();
        two - three
    }

    /// The digit's places in the house, if there are exactly two.
    pub fn pair(&self, house: House, digit: Digit) -> Option<[Cell; 2]> {
        self.within(house, digit).iter().collect_array()
    }

    /// The unmet demands that have one option left, or none.
    pub fn forced(&self) -> Vec<Demand> {
        let (rules, [_, undecided, _]) = (self.rules(), self.crowding());
        let mut forced: Vec<_> = (self.blanks - undecided).iter().map(Demand::Cell).collect();
        for digit in rules.digits().iter() {
            rules.houses_with_cells().iter().for_each(|&(house, cells)| {
                let homes = self.homes[digit.index()] & cells;
                if homes.is_within(self.blanks) && (homes.is_empty() || homes.sole().is_some()) {
                    forced.push(Demand::House(house, digit));
                }
            });
        }
        forced
    }

    pub fn sole_option(&self, demand: Demand) -> Option<Candidate> {
        match demand {
            Demand::Cell(cell) => Some(Candidate::new(cell, self.at(cell).sole()?)),
            Demand::House(house, digit) => Some(Candidate::new(self.within(house, digit).sole()?, digit)),
        }
    }

    pub fn allows(&self, candidate: Candidate) -> bool {
        self.cells(candidate.digit).contains(candidate.cell)
    }

    /// The ways in which a demand can still be met.
    pub fn options(&self, demand: Demand) -> Vec<Candidate> {
        match demand {
            Demand::Cell(cell) => self.among(cell.into(), self.size().digits()),
            Demand::House(house, digit) => self.among(self.within(house, digit), digit),
        }
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let kept = self.homes[digit.index()] - self.rules().peers(cell);
        self.homes = self.homes.map(|homes| homes - cell);
        self.homes[digit.index()] = kept;
        self.blanks = self.blanks - cell;
        self.grid.set(cell, Some(digit));
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.homes[digit.index()] = self.homes[digit.index()] - cell;
    }

    /// The blanks with at least one, two and three candidates.
    pub fn crowding(&self) -> [Cells; 3] {
        let count =
            |[one, two, three]: [Cells; 3], &homes| [one | homes, two | (one & homes), three | (two & homes)];
        self.homes.iter().fold([Cells::NONE; 3], count).map(|cells| cells & self.blanks)
    }

    /// Places singles until none is left, or until a demand can no longer be met.
    pub fn fill_singles(&mut self) -> Result<(), Demand> {
        while self.fill_naked_singles()? || self.fill_hidden_singles()? {}
        Ok(())
    }

    /// One sweep over the cells. Says whether it placed anything.
    fn fill_naked_singles(&mut self) -> Result<bool, Demand> {
        let [_, undecided, _] = self.crowding();
        let decided = self.blanks - undecided;
        for cell in decided.iter() {
            let digit = self.at(cell).first().ok_or(Demand::Cell(cell))?;
            self.place(Candidate::new(cell, digit));
        }
        Ok(!decided.is_empty())
    }

    /// One sweep over the houses. Says whether it placed anything.
    pub fn fill_hidden_singles(&mut self) -> Result<bool, Demand> {
        let (rules, before) = (self.rules(), self.blanks);
        for digit in rules.digits().iter() {
            if self.cells(digit).is_empty() && self.homes(digit).len() == rules.size().side() {
                continue;
            }
            rules.houses_with_cells().iter().try_for_each(|&(house, cells)| {
                let homes = self.homes[digit.index()] & cells;
                if homes.is_empty() {
                    return Err(Demand::House(house, digit));
                }
                if let Some(cell) = (homes & self.blanks).sole() {
                    self.place(Candidate::new(cell, digit));
                }
                Ok(())
            })?;
        }
        Ok(self.blanks != before)
    }
}

/// Candidates that own their rules, and so can be kept.
#[derive(Clone, Debug)]
pub struct Snapshot {
    rules: Arc<Rules>,
    grid: Grid,
    blanks: Cells,
    homes: [Cells; 9],
}

impl Snapshot {
    pub fn new(rules: &Arc<Rules>, &Candidates { grid, blanks, homes, .. }: &Candidates) -> Self {
        Self { rules: rules.clone(), grid, blanks, homes }
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn candidates(&self) -> Candidates<'_> {
        Candidates { rules: &self.rules, grid: self.grid, blanks: self.blanks, homes: self.homes }
    }
}
