//! Typed moves: `r4c7=5`, `r4c7 5`, `4 7 5`, `475`, `erase r4c7`, `note r4c7 125`.

use std::fmt;

use crate::game::Move;
use crate::play::problem::{Outcome, Problem, refuse};
use crate::play::words::quoted;
use crate::play::{TypedMove, narrate};
use crate::sudoku::{Cell, Digit, Digits, Size};

const EXAMPLE: &str = "A move is a row, a column and a digit, like `r4c7=5` or `475`.";

/// Enough to erase, note and fill every cell.
const MOST_MOVES: usize = 250;

/// Splits at spaces and punctuation, and drops the option names of a slash command typed out.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_filler = |word: &str| ["", "row", "column", "value", "values"].contains(&word);
    text.split(|symbol: char| symbol.is_whitespace() || ",;=:".contains(symbol))
        .filter(move |word| !is_filler(word))
}

/// Whether the text can be nothing but moves, well formed or not.
pub fn starts_like_one(text: &str) -> bool {
    words(&text.to_lowercase()).next().is_some_and(|word| verb(word).is_some() || named_cell(word).is_some())
}

pub fn moves(text: &str) -> Outcome<Vec<TypedMove>> {
    let text = text.to_lowercase().replace("\\n", "\n");
    let mut moves = Vec::new();
    text.split(['\n', ';']).try_for_each(|part| read_into(&mut moves, &words(part).collect::<Vec<_>>()))?;
    if moves.is_empty() { refuse(format!("There is no move in that. {EXAMPLE}")) } else { Ok(moves) }
}

fn read_into(moves: &mut Vec<TypedMove>, mut rest: &[&str]) -> Outcome<()> {
    while !rest.is_empty() {
        let Some((one, after)) = first_move(rest) else {
            let unread = quoted(&rest[..rest.len().min(3)].join(" "));
            return refuse(match moves.len() {
                0 => format!("I can't read {unread} as a move. {EXAMPLE}"),
                read => format!(
                    "I can't read move {}, {unread}, so none of the moves was made. {EXAMPLE}",
                    read + 1
                ),
            });
        };
        moves.push(one);
        rest = after;
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Verb {
    Place,
    Erase,
    Note,
}

fn verb(word: &str) -> Option<Verb> {
    match word {
        "place" => Some(Verb::Place),
        "erase" => Some(Verb::Erase),
        "note" | "notes" => Some(Verb::Note),
        _ => None,
    }
}

fn named_cell(word: &str) -> Option<(i64, i64)> {
    let (row, column) = word.strip_prefix('r')?.split_once('c')?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

/// The move that the words begin with, and the words after it.
fn first_move<'a, 'b>(words: &'a [&'b str]) -> Option<(TypedMove, &'a [&'b str])> {
    let (verb, words) = verb(words.first()?).map_or((Verb::Place, words), |verb| (verb, &words[1..]));
    let (first, rest) = words.split_first()?;
    let digits: Option<Vec<_>> = first.chars().map(|symbol| symbol.to_digit(10).map(i64::from)).collect();
    let ((row, column), rest) = match (named_cell(first), digits.as_deref(), verb) {
        (Some(cell), ..) => (cell, rest),
        (_, Some(&[row, column, value]), Verb::Place) => return Some((place(row, column, value), rest)),
        (_, Some(&[row, column]), Verb::Erase) if rest.first().is_none_or(|next| next.len() > 1) => {
            ((row, column), rest)
        }
        _ => ((first.parse().ok()?, rest.first().filter(|next| next.len() < 3)?.parse().ok()?), &rest[1..]),
    };
    if verb == Verb::Erase {
        return Some((TypedMove::Erase { row, column }, rest));
    }
    let value = rest.first()?;
    if verb == Verb::Place {
        return Some((place(row, column, value.parse().ok()?), &rest[1..]));
    }
    // `note r1c1 1 2 5` is three notes, never a note and then a move.
    let (values, rest) = rest.split_at(rest.iter().take_while(|word| word.len() == 1).count().max(1));
    Some((TypedMove::Note { row, column, values: values.concat() }, rest))
}

fn place(row: i64, column: i64, value: i64) -> TypedMove {
    if value == 0 { TypedMove::Erase { row, column } } else { TypedMove::Place { row, column, value } }
}

impl TypedMove {
    pub(in crate::play) fn all_on(moves: &[Self], size: Size) -> Outcome<Vec<Move>> {
        if moves.len() > MOST_MOVES {
            return refuse(format!(
                "That is more than {MOST_MOVES} moves, so none was made. Send fewer at a time."
            ));
        }
        let refusal = |index, one: &Self, cause: String| {
            Problem::refusal(if moves.len() > 1 {
                narrate::in_batch(index, one.clone(), &cause)
            } else {
                cause
            })
        };
        moves
            .iter()
            .enumerate()
            .map(|(index, one)| one.on(size).map_err(|cause| refusal(index, one, cause)))
            .collect()
    }

    /// The move on a board of this size, or a sentence on why it is none.
    pub(in crate::play) fn on(&self, size: Size) -> Result<Move, String> {
        let side = size.side();
        let within = |what: &str, number: i64| {
            let known =
                u8::try_from(number).ok().and_then(Digit::new).filter(|&digit| size.digits().contains(digit));
            known.ok_or_else(|| {
                format!("There is no {what} {number} on a {size} board: {what}s go from 1 to {side}.")
            })
        };
        let (Self::Place { row, column, .. } | Self::Erase { row, column } | Self::Note { row, column, .. }) =
            *self;
        let cell = Cell::at(within("row", row)?, within("column", column)?);
        match self {
            Self::Erase { .. } => Ok(Move::Erase(cell)),
            Self::Place { value, .. } => Ok(Move::Place(cell, within("digit", *value)?)),
            Self::Note { values, .. } => {
                let unreadable =
                    || format!("{} is not a list of digits. Write notes like `124`.", quoted(values));
                let digit =
                    |symbol: char| within("digit", symbol.to_digit(10).ok_or_else(unreadable)?.into());
                let digits: Digits =
                    words(values).flat_map(str::chars).map(digit).collect::<Result<_, _>>()?;
                if digits.is_empty() { Err(unreadable()) } else { Ok(Move::Note(cell, digits)) }
            }
        }
    }
}

impl From<Move> for TypedMove {
    fn from(one: Move) -> Self {
        let (row, column) = (one.cell().row() as i64 + 1, one.cell().column() as i64 + 1);
        match one {
            Move::Place(_, digit) => Self::Place { row, column, value: digit.get().into() },
            Move::Erase(_) => Self::Erase { row, column },
            Move::Note(_, digits) => Self::Note { row, column, values: digits.to_string() },
        }
    }
}

impl fmt::Display for TypedMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place { row, column, value } => write!(f, "r{row}c{column}={value}"),
            Self::Erase { row, column } => write!(f, "erase r{row}c{column}"),
            Self::Note { row, column, values } => write!(f, "note r{row}c{column} {values}"),
        }
    }
}
