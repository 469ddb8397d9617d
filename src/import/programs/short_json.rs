//! SudokuPad's shortened JSON: short or bare keys, single quotes, `t` and `f`, and nothing for `{}` in a list.

use serde_json::{Number, Value};

const KEYS: [(&str, &str); 16] = [
    ("a", "arrows"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("l", "lines"),
    ("o", "overlays"),
    ("re", "regions"),
    ("t", "title"),
    ("th", "thickness"),
    ("u", "underlays"),
    ("v", "value"),
    ("vd", "videos"),
    ("wp", "wayPoints"),
];
const PUNCTUATION: [char; 6] = ['{', '}', '[', ']', ',', ':'];

/// Plain JSON stays as it is. None if a string does not end.
pub fn lengthened(short: &str) -> Option<String> {
    let (mut json, mut rest) = (String::new(), short.trim_start());
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '\'' | '"' => string_length(rest, first)?,
            _ => rest.find(PUNCTUATION).unwrap_or(rest.len()).max(first.len_utf8()),
        };
        let token = rest[..length].trim_end();
        rest = rest[length..].trim_start();
        match token {
            "," if json.ends_with(['[', ',']) => json += "{},",
            "]" if json.ends_with(',') => json += "{}]",
            _ if PUNCTUATION.contains(&first) => json += token,
            _ if rest.starts_with(':') => json += &key(token),
            _ => json += &value(token),
        }
    }
    Some(json)
}

/// With both its quotes.
fn string_length(text: &str, quote: char) -> Option<usize> {
    let mut symbols = text.char_indices().skip(1);
    loop {
        match symbols.next()? {
            (_, '\\') => drop(symbols.next()),
            (at, symbol) if symbol == quote => return Some(at + 1),
            _ => {}
        }
    }
}

fn key(token: &str) -> String {
    let name = token.trim_matches(['\'', '"']);
    Value::from(KEYS.iter().find(|&&(short, _)| short == name).map_or(name, |&(_, long)| long)).to_string()
}

fn value(token: &str) -> String {
    match token {
        "t" | "true" => "true".into(),
        "f" | "false" => "false".into(),
        _ if token == "null" || token.starts_with('"') || token.parse::<Number>().is_ok() => token.into(),
        // Strings are prose or sums, so it does no harm that all quotes in them become one kind.
        _ if token.starts_with('\'') => {
            format!("\"{}\"", token[1..token.len() - 1].replace('"', "'").replace("\\'", "'"))
        }
        // Colours go without quotes.
        _ => Value::from(token).to_string(),
    }
}
