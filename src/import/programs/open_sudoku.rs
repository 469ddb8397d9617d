//! Open Sudoku's export of games in progress. Its files of bare puzzles are left to the general reader.

use itertools::Itertools;
use quick_xml::Reader;
use quick_xml::events::Event;

use super::Findings;
use super::content::{Content, position};
use crate::import::text::read_grid;
use crate::import::{Layout, Read, ReadError};
use crate::sudoku::{Digit, Digits};

const VERSION: &str = "version:";

pub fn read(text: &str) -> Option<Findings> {
    let xml = Some(&text[text.find("<opensudoku")?..]).filter(|xml| xml.contains(VERSION))?;
    let mut reader = Reader::from_str(xml);
    let mut games = Vec::new();
    while let Ok(event) = reader.read_event()
        && event != Event::Eof
    {
        if let Event::Start(tag) | Event::Empty(tag) = event
            && let Ok(Some(data)) = tag.try_get_attribute("data")
        {
            games.push(data.unescape_value().map_or(Err(ReadError::DamagedCode), |data| game(&data)));
        }
    }
    Some((if games.is_empty() { vec![Err(ReadError::DamagedCode)] } else { games }, String::new()))
}

/// The version, and then `value|mask|editable|` for each cell. A cell with a digit may still have old notes.
fn game(data: &str) -> Read {
    let Some(versioned) = data.strip_prefix(VERSION) else { return read_grid(data) };
    let cells = versioned.trim().strip_prefix(['2', '3']).ok_or(ReadError::UnknownLayout(Layout::Xml))?;
    let contents = cells.trim().split('|').tuples().map(|(value, mask, editable)| {
        Some(match (value, editable) {
            ("0", _) => Content::Notes(Digits::from_mask(mask.parse().ok()?)?),
            (_, "0") => Content::Given(Digit::new(value.parse().ok()?)?),
            _ => Content::Entry(Digit::new(value.parse().ok()?)?),
        })
    });
    position(contents).unwrap_or(Err(ReadError::DamagedCode))
}
