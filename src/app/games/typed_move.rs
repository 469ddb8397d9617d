//! A move as a player gave it, which may name a row, a column or a digit that the board lacks.

use crate::app::Refusal;
use crate::game::Move;
use crate::sudoku::{Cell, Digit, Digits, Size};

/// In one action: enough to erase, note and fill every cell.
pub const MAX_MOVES: usize = 250;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypedMove {
    Place { row: i64, column: i64, value: i64 },
    Erase { row: i64, column: i64 },
    Note { row: i64, column: i64, values: String },
}

/// Why a typed move is no move on a board.
#[derive(Clone, Debug)]
pub enum Misfit {
    Row(i64, Size),
    Column(i64, Size),
    Digit(i64, Size),
    NotDigits(String),
}

impl TypedMove {
    pub fn all_on(moves: &[Self], size: Size) -> Result<Vec<Move>, Refusal> {
        if moves.len() > MAX_MOVES {
            return Err(Refusal::TooManyMoves);
        }
        let fit = |(index, one): (usize, &Self)| match one.on(size).map_err(Refusal::Misfit) {
            Err(cause) if moves.len() > 1 => Err(Refusal::InBatch(index, one.clone(), cause.into())),
            fitted => fitted,
        };
        moves.iter().enumerate().map(fit).collect()
    }

    /// Splits typed moves at spaces and punctuation, and drops the option names of a slash command typed out.
    pub fn words(text: &str) -> impl Iterator<Item = &str> {
        let is_filler = |word: &str| ["", "row", "column", "value", "values"].contains(&word);
        text.split(|symbol: char| symbol.is_whitespace() || ",;=:".contains(symbol))
            .filter(move |word| !is_filler(word))
    }

    pub fn on(&self, size: Size) -> Result<Move, Misfit> {
        let within = |number: i64, misfit: fn(i64, Size) -> Misfit| {
            let digit = u8::try_from(number).ok().and_then(Digit::new);
            digit.filter(|&digit| size.digits().contains(digit)).ok_or(misfit(number, size))
        };
        let (Self::Place { row, column, .. } | Self::Erase { row, column } | Self::Note { row, column, .. }) =
            *self;
        let cell = Cell::at(within(row, Misfit::Row)?, within(column, Misfit::Column)?);
        match self {
            Self::Erase { .. } => Ok(Move::Erase(cell)),
            Self::Place { value, .. } => Ok(Move::Place(cell, within(*value, Misfit::Digit)?)),
            Self::Note { values, .. } => {
                let unreadable = || Misfit::NotDigits(values.clone());
                let digit =
                    |symbol: char| within(symbol.to_digit(10).ok_or_else(unreadable)?.into(), Misfit::Digit);
                let digits: Digits =
                    Self::words(values).flat_map(str::chars).map(digit).collect::<Result<_, _>>()?;
                if digits.is_empty() { Err(unreadable()) } else { Ok(Move::Note(cell, digits)) }
            }
        }
    }

    /// As it could be typed, in any language.
    pub fn notation(&self) -> String {
        match self {
            Self::Place { row, column, value } => format!("r{row}c{column}={value}"),
            Self::Erase { row, column } => format!("erase r{row}c{column}"),
            Self::Note { row, column, values } => format!("note r{row}c{column} {values}"),
        }
    }
}

impl From<Move> for TypedMove {
    fn from(one: Move) -> Self {
        let row = one.cell().row() as i64 + 1;
        let column = one.cell().column() as i64 + 1;
        match one {
            Move::Place(_, digit) => Self::Place { row, column, value: digit.get().into() },
            Move::Erase(_) => Self::Erase { row, column },
            Move::Note(_, digits) | Move::Mark(.., digits) => {
                Self::Note { row, column, values: digits.to_string() }
            }
        }
    }
}
