//! The ways to cut a stretch of text into cells.

use super::mark::Mark;
use super::stretch::{Stretch, groups, is_separator};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// `53. .7. ...`: each symbol is a cell.
    Symbols,
    /// `5 3 124`: each group is a cell, and a long one holds candidates.
    Groups,
    /// `5,3,,,7`: each field is a cell, and an empty one is a blank.
    Fields,
    /// `| 5 3   |   7   |`: cells keep their columns within a box, and a space is a blank.
    Columns,
    /// `|5 3  |  7  |`: the same, with no space beside the bars.
    Flush,
}

#[derive(Clone, Debug)]
pub struct Row<'a> {
    pub marks: Vec<Mark>,
    pub source: Stretch<'a>,
}

impl Split {
    pub const ALL: [Self; 5] = [Self::Symbols, Self::Groups, Self::Fields, Self::Columns, Self::Flush];

    /// A row for each stretch that can be cut this way.
    pub fn rows<'a>(self, stretches: &[Stretch<'a>]) -> Vec<Row<'a>> {
        // Without a long group, this would only repeat `Symbols`.
        let has_long_group = |stretch: &Stretch| groups(stretch.text).any(|group| group.len() > 1);
        if self == Self::Groups && !stretches.iter().any(has_long_group) {
            return Vec::new();
        }
        let row = |&source: &Stretch<'a>| {
            let marks = self.marks(source.text).unwrap_or_default();
            // A row that cannot be cut leaves a gap, or a heading could take its place.
            let is_row = || {
                source.text.contains(['|', ',', ';', '\t'])
                    && source.text.contains(|c| c != '-' && !Mark::of(c).is_stray())
            };
            (!marks.is_empty() || is_row()).then_some(Row { marks, source })
        };
        let mut rows: Vec<_> = stretches.iter().filter_map(row).collect();
        if self == Self::Fields {
            restore_trimmed_tabs(&mut rows, stretches.last());
        }
        rows
    }

    pub fn marks(self, text: &str) -> Option<Vec<Mark>> {
        match self {
            Self::Symbols => Some(symbols(text).collect()),
            Self::Groups if !text.contains(is_separator) => None,
            Self::Groups => groups(text).map(Mark::of_group).collect(),
            Self::Fields => fields(text),
            Self::Columns | Self::Flush => columns(text, self),
        }
    }
}

fn symbols(text: &str) -> impl Iterator<Item = Mark> {
    groups(text).flat_map(str::chars).map(Mark::of)
}

fn fields(text: &str) -> Option<Vec<Mark>> {
    let delimiter = ['\t', ';', ',', '|'].into_iter().find(|&delimiter| text.contains(delimiter))?;
    let text = text.trim_matches(' ');
    let text = text.strip_prefix('|').unwrap_or(text);
    let text = text.strip_suffix('|').unwrap_or(text);
    text.split(delimiter).map(|field| Mark::of_group(field.trim_matches([' ', '|']))).collect()
}

/// Whether every other character is a space, from this one on.
pub fn has_gaps_from(part: &str, first: usize) -> bool {
    part.chars().skip(first).step_by(2).all(|gap| gap == ' ')
}

fn columns(text: &str, split: Split) -> Option<Vec<Mark>> {
    let (before, rest) = text.split_once('|')?;
    let (boxes, after) = rest.rsplit_once('|')?;
    let is_padded = |part: &str| matches!(part.len(), 5 | 7) && has_gaps_from(part, 0);
    let is_flush = |part: &str| matches!(part.len(), 3 | 5) && has_gaps_from(part, 1);
    let is_tight = |part: &str| matches!(part.len(), 2 | 3);
    let (margin, step) = match (boxes.split('|').count(), split) {
        (2 | 3, Split::Flush) if boxes.split('|').all(is_flush) => (0, 2),
        (2 | 3, Split::Columns) if boxes.split('|').all(is_padded) => (1, 2),
        (2 | 3, Split::Columns) if boxes.split('|').all(is_tight) => (0, 1),
        _ => return None,
    };
    let cells = boxes.split('|').flat_map(|part| part.chars().skip(margin).step_by(step));
    let cells = cells.map(|symbol| if symbol == ' ' { Mark::Blank } else { Mark::of(symbol) });
    Some(symbols(before).chain(cells).chain(symbols(after)).collect())
}

/// Chat trims the end of a message, and with it a spreadsheet's last empty cells.
fn restore_trimmed_tabs<'a>(rows: &mut Vec<Row<'a>>, last: Option<&Stretch<'a>>) {
    let Some(&source) = last.filter(|last| last.ends_text && !last.text.ends_with('\t')) else { return };
    if let Some(mark) =
        Mark::of_group(source.text).filter(|mark| mark != &Mark::Blank && source.text.len() == 1)
        && !source.among_words
    {
        rows.push(Row { marks: vec![mark], source });
    }
    if let [.., above, last] = rows.as_mut_slice()
        && last.source.ends_text
        && !last.marks.is_empty()
        && above.source.text.contains('\t')
        && symbols(above.source.text).chain(symbols(last.source.text)).all(|mark| mark != Mark::Blank)
        && last.marks.len() < above.marks.len()
    {
        last.marks.resize(above.marks.len(), Mark::Blank);
    }
}
