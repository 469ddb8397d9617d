//! Sets of labelled pictures, and how well they are read. The tests and the benchmarks share this.
//!
//! A set is a folder with a `grids.tsv`, whose columns `docs/performance.md` describes.

use std::fmt;
use std::fs;
use std::path::Path;

use itertools::Itertools;
use sudoku_bot::internals::{Grid, ReadError, Scan};

#[derive(Clone)]
pub struct Labelled {
    pub bytes: Vec<u8>,
    cells: Option<Grid>,
    givens: Option<Grid>,
    notes: Vec<String>,
    kind: String,
    /// What it must be refused as.
    refusal: Option<ReadError>,
}

/// In the order of their names.
pub fn load(folder: impl AsRef<Path>) -> Vec<Labelled> {
    let labels = fs::read_to_string(folder.as_ref().join("grids.tsv")).unwrap();
    let picture = |line: &str| {
        let columns = line.split('\t').pad_using(5, |_| "").collect_array();
        let [name, cells, givens, notes, kind] = columns.unwrap();
        let variants = [("killer", ReadError::Killer), ("jigsaw", ReadError::Jigsaw)];
        Labelled {
            bytes: fs::read(folder.as_ref().join(name)).unwrap(),
            cells: Grid::from_line(cells),
            givens: Grid::from_line(givens),
            notes: notes.split(',').map(String::from).collect(),
            kind: kind.into(),
            refusal: variants.into_iter().find(|(word, _)| name.contains(word)).map(|(_, refusal)| refusal),
        }
    };
    labels.lines().filter(|line| !line.starts_with("file\t")).sorted().map(picture).collect()
}

/// So many right, of so many.
#[derive(Clone, Copy, Default)]
pub struct Share(pub usize, pub usize);

impl Share {
    fn count(&mut self, is_right: bool) {
        *self = Self(self.0 + usize::from(is_right), self.1 + 1);
    }
}

#[derive(Default)]
pub struct Score {
    pub exact: Share,
    /// Pictures with a wrong cell that was not called doubtful.
    pub silent: usize,
    /// Pictures with any doubtful cell.
    doubted: usize,
    givens: Share,
    pub noted_cells: Share,
    /// Cells whose wrong notes a hint would reason from.
    pub misleading_notes: usize,
    pub hand_filled_cells: Share,
}

impl Score {
    pub fn add(&mut self, picture: &Labelled, read: Result<Scan, ReadError>) {
        if let Some(refusal) = &picture.refusal {
            self.exact.count(read.as_ref().err() == Some(refusal));
            self.silent += usize::from(read.is_ok());
            return;
        }
        let label = picture.cells.expect("a classic grid has a label");
        let cells = label.size().cells();
        // All that a refused picture holds is missed, but not in silence.
        let scan = read.unwrap_or(Scan { doubtful: cells, ..Grid::empty(label.size()).into() });
        let wrong = cells.filter(|cell| label[cell] != scan.grid[cell]);
        self.exact.count(scan.grid == label);
        self.silent += usize::from(!wrong.is_within(scan.doubtful));
        self.doubted += usize::from(!scan.doubtful.is_empty());
        if let Some(givens) = picture.givens {
            self.givens.count(scan.grid.without(scan.entries) == givens);
        }
        let reliable = scan.reliable().noted();
        for (cell, notes) in cells.iter().zip(&picture.notes) {
            let is_right = scan.notes[cell].iter().join("") == *notes;
            self.misleading_notes += usize::from(!is_right && reliable.contains(cell));
            if !notes.is_empty() {
                self.noted_cells.count(is_right);
            }
        }
        if picture.kind.contains("handwritten") {
            cells.iter().for_each(|cell| self.hand_filled_cells.count(!wrong.contains(cell)));
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let shares = [
            ("exact", self.exact),
            ("with the right givens", self.givens),
            ("cells with notes exact", self.noted_cells),
            ("cells of hand-filled grids right", self.hand_filled_cells),
        ];
        for (name, Share(right, all)) in shares.into_iter().filter(|(_, share)| share.1 > 0) {
            write!(formatter, "{right} of {all} {name}, ")?;
        }
        let Self { silent, doubted, misleading_notes, .. } = self;
        write!(
            formatter,
            "{silent} wrong with no doubt shown, {doubted} with a doubt, {misleading_notes} misleading notes"
        )
    }
}
