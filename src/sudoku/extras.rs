//! What a variant adds to the classic rules, the checks that it must pass, and its notation.

use std::fmt;

use itertools::Itertools;

use super::cage::combinations;
use super::{Cage, Cell, Cells, Diagonal, Size};

/// Its notation is stored: add to it, never change. That is words such as `rising`, `region=r1c1,r1c2,…`,
/// `15=r1c1,r1c2`, and `cage=r1c1,r1c2` for a cage with no sum.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Extras {
    /// In place of the boxes, unless there are none.
    pub regions: Vec<Cells>,
    pub diagonals: Vec<Diagonal>,
    pub cages: Vec<Cage>,
}

/// Why no grid could keep some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadRules {
    /// The region that begins at this cell has so many cells, which is not the grid's side.
    RegionSize(Cell, usize),
    NoRegion(Cell),
    /// The cell is in two regions, or in two cages.
    Overlap(Cell),
    OffGrid(Cell),
    /// It has more cells than there are digits, or a sum that so many different digits cannot make.
    ImpossibleCage(Cage),
}

impl Extras {
    /// The inverse of `Display`.
    pub fn from_line(line: &str) -> Option<Self> {
        let mut extras = Self::default();
        for word in line.split_whitespace() {
            let Some((kind, cells)) = word.split_once('=') else {
                extras.diagonals.push(word.parse().ok()?);
                continue;
            };
            let cells = cells.split(',').map(Cell::from_name).collect::<Option<_>>()?;
            match kind {
                "region" => extras.regions.push(cells),
                "cage" => extras.cages.push(Cage { cells, sum: None }),
                sum => extras.cages.push(Cage { cells, sum: Some(sum.parse().ok()?) }),
            }
        }
        Some(extras)
    }

    /// In one order and with nothing needless, so that the same rules are always equal.
    pub(super) fn checked(self, size: Size) -> Result<Self, BadRules> {
        let Self { mut regions, mut diagonals, mut cages } = self;
        regions.retain(|region| !region.is_empty());
        regions.sort_by_key(|region| region.first());
        diagonals.sort();
        diagonals.dedup();
        cages.retain(|cage| !cage.cells.is_empty());
        cages.sort_by_key(|cage| cage.corner());

        let in_regions = covered(regions.iter().copied(), size)?;
        covered(cages.iter().map(|cage| cage.cells), size)?;
        if let Some(cell) = (size.cells() - in_regions).first().filter(|_| !regions.is_empty()) {
            return Err(BadRules::NoRegion(cell));
        }
        let misfit =
            |region: &Cells| Some((region.first()?, region.len())).filter(|&(_, len)| len != size.side());
        if let Some((first, len)) = regions.iter().find_map(misfit) {
            return Err(BadRules::RegionSize(first, len));
        }
        if let Some(&cage) = cages.iter().find(|cage| !is_possible(cage, size)) {
            return Err(BadRules::ImpossibleCage(cage));
        }
        if regions.iter().copied().eq(size.boxes()) {
            regions.clear();
        }
        Ok(Self { regions, diagonals, cages })
    }
}

/// The cells of some groups, which must lie on the grid and apart from each other.
fn covered(mut groups: impl Iterator<Item = Cells>, size: Size) -> Result<Cells, BadRules> {
    groups.try_fold(Cells::NONE, |covered, cells| {
        let off_grid = (cells - size.cells()).first().map(BadRules::OffGrid);
        off_grid.or((cells & covered).first().map(BadRules::Overlap)).map_or(Ok(covered | cells), Err)
    })
}

fn is_possible(Cage { cells, sum }: &Cage, size: Size) -> bool {
    cells.len() <= size.side() && sum.is_none_or(|sum| combinations(size, cells.len(), sum).next().is_some())
}

impl fmt::Display for Extras {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let word = |kind: &str, cells: Cells| format!("{kind}={}", cells.iter().format(","));
        let diagonals = self.diagonals.iter().map(|diagonal| <&str>::from(diagonal).to_owned());
        let regions = self.regions.iter().map(|&cells| word("region", cells));
        let cages = self
            .cages
            .iter()
            .map(|cage| word(&cage.sum.map_or("cage".into(), |sum| sum.to_string()), cage.cells));
        diagonals.chain(regions).chain(cages).format(" ").fmt(f)
    }
}
