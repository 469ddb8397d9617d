//! Joins the rows of a grid that reach the terminal game as separate lines.

use std::mem::take;

use crate::chat::is_part_of_grid;
use crate::import::{self, ReadError};

/// The start of a grid. Each method gives the requests that are complete now.
#[derive(Default)]
pub struct Rows(String);

impl Rows {
    /// A border alone, as under a grid that has been read, is the start of nothing.
    pub fn are_awaited(&self) -> bool {
        self.0.contains(char::is_alphanumeric)
    }

    pub fn add(&mut self, line: String) -> Vec<String> {
        let goes_on = self.are_awaited() && !line.contains(char::is_alphabetic);
        if !(goes_on || is_part_of_grid(&line)) || self.0.len() > import::MAX_BYTES {
            return self.finish().into_iter().chain([line]).collect();
        }
        self.0 += &(line + "\n");
        match import::read_text(&self.0) {
            Ok(_) | Err(ReadError::Duplicate { .. } | ReadError::ShortLink | ReadError::Seed) => {
                self.finish()
            }
            // A code that seems cut short may go on in the next line.
            Err(error) if error.is_of_variant() && error != ReadError::DamagedVariant => self.finish(),
            Err(_) => Vec::new(),
        }
    }

    /// Someone at the keyboard is not kept waiting over a faulty grid or a mistyped move. Most
    /// terminals hand over a paste in one piece; the others send it line by line.
    pub fn add_typed(&mut self, line: String) -> Vec<String> {
        const CELLS_IN_BAND: usize = 27;
        let mut runs = line.split(|symbol: char| symbol != '.' && !symbol.is_ascii_digit());
        let is_whole_paste = line.contains('\n') || runs.any(|run| run.len() > CELLS_IN_BAND);
        let is_second_blank = line.is_empty() && self.0.ends_with("\n\n");
        let is_like_moves = !self.are_awaited()
            && !line.contains(",,")
            && line.chars().all(|symbol| matches!(symbol, '1'..='9' | ' ' | ','));
        let mut requests = self.add(line);
        if is_whole_paste || is_second_blank || is_like_moves {
            requests.extend(self.finish());
        }
        requests
    }

    pub fn finish(&mut self) -> Vec<String> {
        let (are_awaited, rows) = (self.are_awaited(), take(&mut self.0));
        if are_awaited { vec![rows] } else { Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    /// Lines are parted by `/`, and requests by ` // `.
    #[track_caller]
    fn check(typed: &str, expected: &str) {
        let mut rows = Rows::default();
        let requests = typed.split('/').flat_map(|line| rows.add_typed(line.to_owned()));
        assert_eq!(requests.map(|request| request.trim_end().replace('\n', "/")).join(" // "), expected);
    }

    #[test]
    fn rows_are_joined_and_what_follows_them_is_not() {
        check("4010/0000//1230/0000/123", "4010/0000//1230/0000 // 123");
        check(
            "+----+/|4.1.|/|....|/|123.|/|....|/+----+/1 2 3",
            "+----+/|4.1.|/|....|/|123.|/|....| // 1 2 3",
        );
    }

    #[test]
    fn half_a_grid_waits_for_two_empty_lines_or_a_command() {
        check("4.1./..../", "");
        check("4.1./....//", "4.1./....");
        check("4.1./..../hint", "4.1./.... // hint");
    }

    #[test]
    fn a_faulty_paste_or_move_is_answered_at_once() {
        for line in ["4.1.\n....", &"53..7....".repeat(4), "475 486 49", "4,7,55"] {
            check(line, &line.replace('\n', "/"));
        }
    }
}
