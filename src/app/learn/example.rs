//! What a lesson shows beside its words. It is the same for everyone.

use super::{Concept, Lesson};
use crate::render::{Markup, Picture};
use crate::sudoku::{Cell, Cells, Exercise, Hint, House, Rules, Size, Technique};

pub enum Example {
    None,
    Position(Box<Picture>),
    /// A step, and the givens of its position.
    Step(Box<Hint>, Cells),
}

impl Example {
    pub(super) fn of(lesson: Lesson) -> Self {
        match lesson {
            Lesson::Concept(concept) => Self::of_concept(concept),
            Lesson::Technique(_) => lesson.practice().map_or(Self::None, Self::worked),
        }
    }

    pub(super) fn of_step(exercise: Exercise, hint: Hint) -> Self {
        Self::Step(Box::new(hint), exercise.grid.filled())
    }

    fn worked(technique: Technique) -> Self {
        let exercise = Exercise::worked(technique);
        exercise.answer().map_or(Self::None, |hint| Self::of_step(exercise, hint))
    }

    fn of_concept(concept: Concept) -> Self {
        let rules = Rules::classic(Size::Nine);
        let grid = Exercise::worked(Technique::NakedSingle).grid;
        let plain = Picture::new(rules, &grid, grid.filled());
        let picture = match concept {
            Concept::Rules => {
                let one_of_each =
                    rules.cells_of_all(&[House::Row(1), House::Column(1), House::Box(8, Size::Nine)]);
                Picture { markup: Markup::shading(one_of_each), ..plain }
            }
            Concept::Houses => {
                let focus: Cells = Cell::from_name("r4c7").into_iter().collect();
                Picture { focus, markup: Markup::shading(rules.common_peers(focus.iter())), ..plain }
            }
            Concept::Candidates => plain.noted(|cell| rules.candidates(&grid, cell)),
            Concept::Pictures => return Self::worked(Technique::HiddenSingle),
            Concept::Links => return Self::worked(Technique::Skyscraper),
            Concept::Fins => return Self::worked(Technique::FinnedXWing),
            Concept::Chains => return Self::worked(Technique::XChain),
            Concept::Eureka => return Self::worked(Technique::XyChain),
            Concept::AlmostLockedSets => return Self::worked(Technique::AlsXz),
            Concept::Killer => shading(Technique::LastInCage, |rules| {
                rules
                    .cages()
                    .iter()
                    .map(|cage| cage.cells)
                    .max_by_key(|cells| cells.len())
                    .unwrap_or_default()
            }),
            Concept::Jigsaw => shading(Technique::LawOfLeftovers, |rules| {
                rules.boxes().nth(4).map(|region| rules.cells_of(region)).unwrap_or_default()
            }),
            Concept::XSudoku => shading(Technique::Crossover, |rules| {
                rules.diagonals().map(|house| rules.cells_of(house)).collect()
            }),
        };
        Self::Position(Box::new(picture))
    }
}

/// The position of a technique's example, with some part of its rules shaded.
fn shading(technique: Technique, part: fn(&Rules) -> Cells) -> Picture {
    let exercise @ Exercise { grid, .. } = Exercise::worked(technique);
    let rules = exercise.rules();
    Picture { markup: Markup::shading(part(rules)), ..Picture::new(rules, &grid, grid.filled()) }
}
