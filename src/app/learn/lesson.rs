//! What can be learnt: a technique, or a concept that techniques rest on.

use std::str::FromStr;

use strum::{IntoStaticStr, ParseError};

use super::Chapter;
use crate::sudoku::Technique;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Concept(Concept),
    Technique(Technique),
}

/// The names are in buttons and in the store: add to them, never rename.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Concept {
    Rules,
    Houses,
    Pictures,
    Candidates,
    Links,
    Fins,
    Chains,
    Eureka,
    AlmostLockedSets,
    Killer,
    Jigsaw,
    XSudoku,
}

impl Lesson {
    /// In the course's order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Chapter::all().flat_map(|chapter| chapter.lessons().iter().copied())
    }

    pub fn slug(self) -> &'static str {
        match self {
            Self::Concept(concept) => concept.into(),
            Self::Technique(technique) => technique.slug(),
        }
    }

    /// The technique to practise, if it has a practice.
    pub fn practice(self) -> Option<Technique> {
        Technique::TAUGHT.iter().copied().find(|&technique| self == technique.into())
    }

    /// All that follow it in the course.
    pub fn later(self) -> impl Iterator<Item = Self> {
        Self::all().skip_while(move |&lesson| lesson != self).skip(1)
    }

    pub fn next(self) -> Option<Self> {
        self.later().next()
    }
}

impl From<Technique> for Lesson {
    fn from(technique: Technique) -> Self {
        Self::Technique(technique)
    }
}

/// By its slug.
impl FromStr for Lesson {
    type Err = ParseError;

    fn from_str(slug: &str) -> Result<Self, ParseError> {
        Self::all().find(|lesson| lesson.slug() == slug).ok_or(ParseError::VariantNotFound)
    }
}
