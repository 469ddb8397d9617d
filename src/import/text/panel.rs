//! Moves the words beside a framed grid, such as a terminal game's list of keys, to the end of the text.

use itertools::Itertools;

pub fn set_aside(text: &str) -> String {
    let is_framed = |line: &&str| line.trim_start().starts_with('|') && line.matches('|').count() > 2;
    let lines = text.split('\n').collect_vec();
    let Some((first, last)) = lines.iter().positions(is_framed).minmax().into_option() else {
        return text.to_owned();
    };
    let (mut kept, mut aside) = (Vec::new(), Vec::new());
    for (number, line) in lines.into_iter().enumerate() {
        let (row, beside) = line.split_at(line.rfind('|').map_or(0, |bar| bar + 1));
        // The words beside a border have a line of their own by now.
        if (first..=last).contains(&number) && (row.is_empty() || is_framed(&row)) && is_panel(beside) {
            kept.push(row);
            aside.push(beside);
        } else {
            kept.push(line);
        }
    }
    kept.into_iter().chain(aside).join("\n")
}

/// It has a word, and does not begin as the last cells of a row might.
fn is_panel(text: &str) -> bool {
    let is_letter = |symbol: char| symbol.is_alphabetic() && !symbol.eq_ignore_ascii_case(&'x');
    let has_word = text.chars().tuple_windows().any(|(one, next)| is_letter(one) && is_letter(next));
    has_word && (text.starts_with("  ") || text.trim_start().starts_with(is_letter))
}
