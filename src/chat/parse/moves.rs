//! Typed moves: `r4c7=5`, `r4c7 5`, `4 7 5`, `475`, `erase r4c7`, `note r4c7 125`.

use itertools::Itertools;

use crate::app::games::TypedMove;
use crate::text::{Text, quoted, say};

/// Whether the text can be nothing but moves, well formed or not.
pub fn starts_like_one(text: &str) -> bool {
    let is_start = |word: &str| verb(word).is_some() || named_cell(word).is_some();
    TypedMove::words(&text.to_lowercase()).next().is_some_and(is_start)
}

pub fn moves(text: &str) -> Result<Vec<TypedMove>, Text> {
    let text = text.to_lowercase().replace("\\n", "\n");
    let with_example = |reason| Text::sentences([reason, say!("move-example")]);
    let mut moves = Vec::new();
    for part in text.split(['\n', ';']) {
        read_into(&mut moves, &TypedMove::words(part).collect_vec()).map_err(with_example)?;
    }
    if moves.is_empty() { Err(with_example(say!("no-move"))) } else { Ok(moves) }
}

fn read_into(moves: &mut Vec<TypedMove>, mut rest: &[&str]) -> Result<(), Text> {
    while !rest.is_empty() {
        let Some((one, after)) = first_move(rest) else {
            let words = quoted(&rest[..rest.len().min(3)].join(" "));
            return Err(match moves.len() {
                0 => say!("unreadable-move", words),
                read => say!("unreadable-later-move", number = read + 1, words),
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
