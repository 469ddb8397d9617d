//! Positions to practise a technique on, and the marking of an answer.
//!
//! A common technique is looked for in a few fresh puzzles. Failing that, one of the positions in
//! `exercises.tsv` is shuffled, which keeps its logic and changes its look. `examples/exercises` finds those.
//! A variant's technique has a [stock](super::variant_stock) of its own.

use std::sync::Arc;

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::technique::{Solvability, next_step};
use super::{
    Candidate, Candidates, Cell, Deduction, Grid, Hint, Level, PuzzleKind, Rules, Size, Step, Technique,
    Variant, generate, solve, variant_stock,
};

/// Each line is a technique's name and a position. Its first is the worked example.
const STOCK: &str = include_str!("exercises.tsv");
const FRESH_PUZZLES: usize = 30;
/// A full house among fewer blanks would be no search.
const MIN_BLANKS: usize = 20;

/// A position in which, with its [candidates](Self::candidates), this technique is the easiest step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub technique: Technique,
    pub grid: Grid,
}

#[derive(Debug)]
pub enum Marking {
    /// With the step that shows it.
    Right(Box<Hint>),
    /// It is true, but for some other reason.
    NotByThisTechnique,
    Wrong,
    NotACandidate,
}

impl Exercise {
    /// The same simple one every time.
    pub fn worked(technique: Technique) -> Self {
        Self::stock(technique).next().unwrap_or(Self { technique, grid: Grid::empty(Size::Nine) })
    }

    pub fn fresh(technique: Technique, rng: &mut impl Rng) -> Self {
        if technique.variant() != Variant::Classic {
            return Self::stock(technique).choose(rng).unwrap_or_else(|| Self::worked(technique));
        }
        let level = technique.level().filter(|&level| level <= Level::Expert);
        let mut puzzles = level.into_iter().flat_map(|level| std::iter::repeat_n(level, FRESH_PUZZLES));
        puzzles
            .find_map(|level| {
                Self::met_in(generate(PuzzleKind { level, ..PuzzleKind::default() }, rng)?.givens, technique)
            })
            .unwrap_or_else(|| {
                let stock = Self::stock(technique).choose(rng).unwrap_or_else(|| Self::worked(technique));
                // Of two chains that are as short, a shuffle may put one of another kind first.
                let shuffles = (0..20).map(|_| Self { grid: shuffled(&stock.grid, rng), ..stock });
                shuffles.into_iter().find(Self::is_easiest).unwrap_or(stock)
            })
    }

    /// The classic ones, unless it is of a variant's stock.
    pub fn rules(&self) -> &'static Arc<Rules> {
        let stocked = Self::variant_stock(self.technique).find(|(exercise, _)| exercise == self);
        stocked.map_or(Rules::classic(self.grid.size()), |(_, rules)| rules)
    }

    /// All that the digits allow. But a variant's exercise comes with the easier removals made, since there nearly
    /// always are some. So does a unique rectangle of type 5, which cannot arise without: two of its corners have
    /// the extra digit wherever the other two do.
    pub fn candidates(&self) -> Candidates<'static> {
        let mut candidates = Candidates::new(self.rules(), &self.grid);
        while (self.technique == Technique::UniqueRectangle5 || self.technique.variant() != Variant::Classic)
            && let Some(step @ Step::Remove(..)) =
                next_step(&candidates, Solvability::Unique, |easier| easier < self.technique)
        {
            step.apply(&mut candidates);
        }
        candidates
    }

    /// Whether its technique is indeed the easiest step.
    pub fn is_easiest(&self) -> bool {
        self.easiest().is_some_and(|step| step.technique() == self.technique)
    }

    pub fn answer(&self) -> Option<Hint> {
        self.solution()?;
        Some(self.hint(self.easiest().filter(|step| step.technique() == self.technique)?))
    }

    /// The answer is a digit to place or a candidate to remove, as the technique has it. Any instance of the
    /// technique will do. None if the grid lacks a single solution, and so is no exercise.
    pub fn mark(&self, answer: Candidate) -> Option<Marking> {
        let is_true_digit = self.solution()?[answer.cell] == Some(answer.digit);
        let candidates = self.candidates();
        if !candidates.allows(answer) {
            return Some(Marking::NotACandidate);
        }
        if is_true_digit != self.technique.places_a_digit() {
            return Some(Marking::Wrong);
        }
        let shows = |step: &Step| step.placement() == Some(answer) || step.removals().contains(&answer);
        let step = self
            .technique
            .find(&candidates)
            .filter(shows)
            .or_else(|| self.technique.all(&candidates).find(shows));
        Some(step.map_or(Marking::NotByThisTechnique, |step| Marking::Right(self.hint(step).into())))
    }

    /// The first position of the right kind on the way through a puzzle.
    fn met_in(puzzle: Grid, technique: Technique) -> Option<Self> {
        let mut candidates = Candidates::new(Rules::classic(puzzle.size()), &puzzle);
        while candidates.blanks().len() >= MIN_BLANKS {
            let step = Level::Expert.next_step(&candidates)?;
            let exercise = Self { technique, grid: *candidates.grid() };
            if step.technique() == technique && exercise.is_easiest() {
                return Some(exercise);
            }
            step.apply(&mut candidates);
        }
        None
    }

    fn stock(technique: Technique) -> impl Iterator<Item = Self> {
        let lines = STOCK.lines().filter_map(|line| line.split_once('\t'));
        let grids = lines
            .filter(move |&(name, _)| name == technique.name())
            .filter_map(|(_, grid)| Grid::from_line(grid));
        grids
            .map(move |grid| Self { technique, grid })
            .chain(Self::variant_stock(technique).map(|&(one, _)| one))
    }

    /// It is read only for those who need it.
    fn variant_stock(technique: Technique) -> impl Iterator<Item = &'static (Self, Arc<Rules>)> {
        let stock = if technique.variant() == Variant::Classic { &[][..] } else { &variant_stock::STOCK };
        stock.iter().filter(move |(exercise, _)| exercise.technique == technique)
    }

    fn solution(&self) -> Option<Grid> {
        solve(self.rules(), &self.grid).unique()
    }

    fn easiest(&self) -> Option<Step> {
        // The plain chains are all found by the search for the last of them.
        let is_plain_chain = self.technique.level() == Some(Level::Extreme);
        let last = if is_plain_chain { Technique::AlternatingChain } else { self.technique };
        next_step(&self.candidates(), Solvability::Unique, |technique| technique <= last)
    }

    fn hint(&self, step: Step) -> Hint {
        Deduction::take(self.rules(), &mut self.candidates(), step).into()
    }
}

/// The same 9x9 puzzle with its bands, stacks, lines and digits permuted, and perhaps mirrored.
pub fn shuffled(grid: &Grid, rng: &mut impl Rng) -> Grid {
    let mut three = || {
        let mut order = [0, 1, 2];
        order.shuffle(rng);
        order
    };
    let [rows, columns]: [Vec<usize>; 2] =
        [(); 2].map(|()| three().into_iter().flat_map(|band| three().map(|line| band * 3 + line)).collect());
    let mut digits: Vec<_> = Size::Nine.digits().iter().collect();
    digits.shuffle(rng);
    let is_mirrored = rng.random();
    Grid::from_fn(Size::Nine, |cell| {
        let (row, column) = (rows[cell.row()], columns[cell.column()]);
        let source = if is_mirrored { Cell::new(column, row) } else { Cell::new(row, column) };
        Some(digits[grid[source?]?.index()])
    })
}
