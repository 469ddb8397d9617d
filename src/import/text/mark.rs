//! What a cell was written as.

use crate::sudoku::{Digit, Digits, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Blank,
    Given(Digit),
    Candidates(Digits),
    /// Two digits that are not candidates, such as `10`.
    Number,
    /// A label or a typo.
    Stray(char),
}

impl Mark {
    pub fn of(symbol: char) -> Self {
        match symbol {
            '.' | '0' | '_' | '*' | 'x' | 'X' | '-' | '?' => Self::Blank,
            _ => Digit::from_char(symbol).map_or(Self::Stray(symbol), Self::Given),
        }
    }

    /// One cell from a group of symbols: nothing, one symbol, or distinct digits as candidates.
    pub fn of_group(group: &str) -> Option<Self> {
        let mut symbols = group.chars();
        match (symbols.next(), symbols.next()) {
            (None, _) => Some(Self::Blank),
            (Some(symbol), None) => Some(Self::of(symbol)),
            (Some(a @ '0'..='9'), Some(b @ '0'..='9'))
                if group.len() == 2 && (a == b || group.contains('0')) =>
            {
                Some(Self::Number)
            }
            _ => {
                let digits: Digits =
                    group.chars().map(|symbol| Self::of(symbol).given()).collect::<Option<_>>()?;
                (digits.len() == group.len()).then_some(Self::Candidates(digits))
            }
        }
    }

    /// The symbol that has no place in a grid of this size, if there is one.
    pub fn misfit(self, size: Size) -> Option<char> {
        let digits = match self {
            Self::Blank => Digits::NONE,
            Self::Given(digit) => digit.into(),
            Self::Candidates(digits) => digits,
            Self::Number => return Some('#'),
            Self::Stray(symbol) => return Some(symbol),
        };
        (digits - size.digits()).first().map(Digit::to_char)
    }

    pub fn given(self) -> Option<Digit> {
        if let Self::Given(digit) = self { Some(digit) } else { None }
    }

    /// How many symbols it was written with.
    pub fn width(self) -> usize {
        match self {
            Self::Candidates(digits) => digits.len(),
            Self::Number => 2,
            _ => 1,
        }
    }

    pub fn is_stray(self) -> bool {
        matches!(self, Self::Stray(_))
    }
}

/// How many symbols these cells account for.
pub fn weight(marks: &[Mark]) -> usize {
    marks.iter().map(|mark| mark.width()).sum()
}

/// Tells part of a grid from a date, a phone number or a few typed moves: it is long, or rich in blanks.
pub fn look_like_a_grid(marks: &[Mark]) -> bool {
    let blanks = marks.iter().filter(|&&mark| mark == Mark::Blank).count();
    let digits = marks.iter().filter_map(|mark| mark.given()).count();
    blanks + digits >= 24 || (marks.len() >= 8 && digits >= 2 && blanks * 5 >= marks.len() * 2)
}
