//! Recognises a 6x6 grid whose boxes are drawn three high and two wide. With wide ones it is another puzzle.

use itertools::Itertools;

use super::mark::Mark;
use super::normalise::normalise;
use super::split::has_gaps_from;
use super::stretch::groups;
use crate::sudoku::Size;

const SIDE: usize = Size::Six.side();
/// How many pairs of cells the rows are parted into.
const PAIRS: usize = Size::Six.area() / 2;

/// For a text that holds a 6x6 grid.
pub fn are_tall(written: &str) -> bool {
    let text = normalise(&without_thin_lines(written));
    let widths = widths_between_bars(&text);
    let count = |width| widths.iter().filter(|&&one| one == width).count();
    // Lone cells between bars may be labels. More of them show a bar around every cell.
    let has_barred_pairs = count(2) >= SIDE && count(1) <= SIDE + 1;
    count(3) < SIDE / 2 && (has_barred_pairs || has_spaced_pairs(&text) || has_bands_of_three(written))
}

/// For a text whose cells could not be counted: whether its frame alone shows such a grid.
pub fn are_framed_tall(text: &str) -> bool {
    let parts = widths_between_bars(text);
    let widths = parts.iter().filter(|&&width| width > 0).collect_vec();
    // A 4x4 has fewer parts than this, even with a row too many.
    parts.len() >= PAIRS - 3
        && (PAIRS / 2..=PAIRS).contains(&widths.len())
        && widths.iter().all(|&&width| width == 2)
}

/// Where some lines are thick, only those part the boxes.
fn without_thin_lines(written: &str) -> String {
    // Where nothing marks the blanks, two bars together are an empty cell.
    if written.matches("||").count() >= 2 * SIDE && written.contains(['.', '0', '_']) {
        return written.split("||").map(|part| part.replace('|', "")).join("|");
    }
    if written.contains(['┃', '║']) { written.replace('│', "") } else { written.to_owned() }
}

/// Empty for a table with bars around every cell, whose padding could pass for a blank.
fn widths_between_bars(text: &str) -> Vec<usize> {
    if text.matches('|').count() >= SIDE * (SIDE - 1) {
        return Vec::new();
    }
    text.lines()
        .flat_map(|line| line.split('|').skip(1).tuple_windows().map(|(part, _)| width(part)))
        .collect()
}

/// How many cells a part of a row holds. Where a space is a blank, that shows in the columns that they keep.
fn width(part: &str) -> usize {
    match (part.len(), groups(part).exactly_one()) {
        _ if part.trim().is_empty() => 0,
        (3 | 5 | 7, _) if has_gaps_from(part, 0) => part.len() / 2,
        (3 | 5, _) if has_gaps_from(part, 1) => part.len() / 2 + 1,
        (2 | 3, _) => part.len(),
        (_, Ok(group)) => group.len(),
        (_, Err(groups)) => groups.count(),
    }
}

/// `45 .. .6`, or `4 5  . .  . 6`.
fn has_spaced_pairs(text: &str) -> bool {
    let is_cell = |symbol| !Mark::of(symbol).is_stray();
    let pairs = text.split_whitespace().filter_map(|group| group.chars().collect_array());
    let pairs = pairs.filter(|&[one, next]| is_cell(one) && is_cell(next)).collect_vec();
    // Pencil marks come in pairs too, but have no blanks.
    let with_blanks = pairs.iter().filter(|pair| pair.iter().any(|&symbol| Mark::of(symbol) == Mark::Blank));
    let is_wide_pair = |part: &&str| {
        part.trim()
            .chars()
            .collect_array()
            .is_some_and(|[one, gap, next]| is_cell(one) && gap == ' ' && is_cell(next))
    };
    // If the rows have run together, only their middle pairs still stand apart.
    let parts = text.lines().flat_map(|line| line.split("  "));
    let wide_pairs = parts.clone().filter(is_wide_pair).count();
    // Where every cell stands so far apart, a pair is a label and its row's first cell.
    let lone_cells = parts.filter(|part| part.trim().len() == 1).count();
    let has_wide_pairs = wide_pairs >= SIDE && lone_cells <= SIDE && !text.contains('|');
    has_wide_pairs || (pairs.len() >= PAIRS && with_blanks.count() >= SIDE)
}

/// One rule or empty line, after the third row.
fn has_bands_of_three(written: &str) -> bool {
    let is_rule = |line: &&str| {
        let has_stroke = ["---", "===", "─", "━", "═"].iter().any(|stroke| line.contains(stroke));
        line.trim().is_empty() || (has_stroke && !line.contains(char::is_alphanumeric))
    };
    let is_row = |line: &&&str| {
        let is_cell = |symbol: &char| !Mark::of(*symbol).is_stray();
        line.chars().filter(is_cell).count() >= SIDE || line.matches([',', ';', '\t']).count() == SIDE - 1
    };
    let lines = written.lines().collect_vec();
    let heights = lines.split(is_rule).map(|band| band.iter().filter(is_row).count());
    heights.filter(|&height| height > 1).eq([3, 3])
}
