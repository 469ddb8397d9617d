//! The rules of a puzzle: its houses and its cages, and so which cells may not share a digit.

use std::sync::{Arc, LazyLock};

use super::{
    BadRules, Cage, Cell, CellMap, Cells, Digit, Digits, Extras, Grid, House, Size, Variant, Variants,
    WrongSum,
};

#[derive(Debug)]
pub struct Rules {
    size: Size,
    extras: Extras,
    /// Boxes first, where patterns are easiest to see. Then rows, columns and diagonals.
    houses: Vec<(House, Cells)>,
    /// By [`House::index`].
    cells_of: [Cells; House::COUNT],
    /// The place of each cell's box among the houses.
    box_of: CellMap<u8>,
    peers: CellMap<Cells>,
}

/// Cells that repeat no digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    House(House),
    Cage(Cage),
}

/// A digit in `cell` would repeat the one at `with`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub digit: Digit,
    pub group: Group,
    pub cell: Cell,
    pub with: Cell,
}

/// The rest follows from these.
impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.extras == other.extras
    }
}

impl Eq for Rules {}

impl Rules {
    /// Rows, columns and rectangular boxes. They are worked out once for each size.
    pub fn classic(size: Size) -> &'static Arc<Self> {
        static CLASSIC: LazyLock<[Arc<Rules>; 3]> = LazyLock::new(|| {
            [Size::Four, Size::Six, Size::Nine].map(|size| Arc::new(Rules::with(size, Extras::default())))
        });
        &CLASSIC[size as usize]
    }

    pub fn new(size: Size, extras: Extras) -> Result<Arc<Self>, BadRules> {
        let extras = extras.checked(size)?;
        Ok(if extras == Extras::default() {
            Self::classic(size).clone()
        } else {
            Self::with(size, extras).into()
        })
    }

    /// From the notation of their extras.
    pub fn from_line(size: Size, line: &str) -> Option<Arc<Self>> {
        Self::new(size, Extras::from_line(line)?).ok()
    }

    fn with(size: Size, extras: Extras) -> Self {
        let region = |(number, &cells): (u8, &Cells)| Some((House::Region(number, cells.first()?), cells));
        let mut houses: Vec<_> = match extras.regions.as_slice() {
            [] => (0..).zip(size.boxes()).map(|(number, cells)| (House::Box(number, size), cells)).collect(),
            regions => (0..).zip(regions).filter_map(region).collect(),
        };
        let mut box_of = CellMap::default();
        for (place, (_, cells)) in (0..).zip(&houses) {
            cells.iter().for_each(|cell| box_of[cell] = place);
        }
        let side = size.side();
        houses.extend((0..side).map(|row| (House::Row(row as u8), Cells::block(row, 0, 1, side))));
        houses
            .extend((0..side).map(|column| (House::Column(column as u8), Cells::block(0, column, side, 1))));
        houses.extend(extras.diagonals.iter().map(|&one| (House::Diagonal(one), one.cells(size))));

        let mut cells_of = [Cells::NONE; House::COUNT];
        houses.iter().for_each(|&(house, cells)| cells_of[house.index()] = cells);
        let mut peers = CellMap::<Cells>::default();
        for group in cells_of.into_iter().chain(extras.cages.iter().map(|cage| cage.cells)) {
            group.iter().for_each(|cell| peers[cell] = peers[cell] | (group - cell));
        }
        Self { size, extras, houses, cells_of, box_of, peers }
    }

    pub fn extras(&self) -> &Extras {
        &self.extras
    }

    pub fn variants(&self) -> Variants {
        let Extras { regions, diagonals, cages } = &self.extras;
        let counts =
            [(Variant::Jigsaw, regions.len()), (Variant::Killer, cages.len()), (Variant::X, diagonals.len())];
        counts.into_iter().filter(|&(_, count)| count > 0).map(|(variant, _)| variant).collect()
    }

    pub fn is_classic(&self) -> bool {
        self.variants().is_classic()
    }

    /// About how many bytes they take in memory.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(self.cages()) + size_of_val(self.extras.regions.as_slice())
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn digits(&self) -> Digits {
        self.size.digits()
    }

    /// The rows, and then the columns.
    pub fn lines(&self) -> impl Iterator<Item = House> + Clone {
        let side = self.size.side();
        self.houses[side..3 * side].iter().map(|&(house, _)| house)
    }

    /// Or a jigsaw's regions.
    pub fn boxes(&self) -> impl Iterator<Item = House> + Clone {
        self.houses[..self.size.side()].iter().map(|&(house, _)| house)
    }

    pub fn diagonals(&self) -> impl Iterator<Item = House> + Clone {
        self.houses[3 * self.size.side()..].iter().map(|&(house, _)| house)
    }

    pub fn houses(&self) -> impl Iterator<Item = House> + Clone {
        self.houses.iter().map(|&(house, _)| house)
    }

    /// For the loops that solving spends its time in.
    pub(super) fn houses_with_cells(&self) -> &[(House, Cells)] {
        &self.houses
    }

    /// The cell's row, column and box, and any diagonal that it is on.
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        let [row, column] = House::lines_of(cell);
        let diagonals = self.diagonals().filter(move |&diagonal| self.cells_of(diagonal).contains(cell));
        [row, column, self.box_of(cell)].into_iter().chain(diagonals)
    }

    /// The houses that hold all of these cells.
    pub fn houses_with(&self, cells: Cells) -> impl Iterator<Item = House> {
        let houses = cells.first().into_iter().flat_map(|cell| self.houses_of(cell));
        houses.filter(move |&house| cells.is_within(self.cells_of(house)))
    }

    /// Or its region.
    pub fn box_of(&self, cell: Cell) -> House {
        self.houses[usize::from(self.box_of[cell])].0
    }

    /// In the order of their corners.
    pub fn cages(&self) -> &[Cage] {
        &self.extras.cages
    }

    pub fn cage_of(&self, cell: Cell) -> Option<Cage> {
        self.cages().iter().copied().find(|cage| cage.cells.contains(cell))
    }

    pub fn cells_of(&self, house: House) -> Cells {
        self.cells_of[house.index()]
    }

    pub fn cells_of_all(&self, houses: &[House]) -> Cells {
        houses.iter().map(|&house| self.cells_of(house)).collect()
    }

    /// The other cells that may not hold the same digit as this one.
    pub fn peers(&self, cell: Cell) -> Cells {
        self.peers[cell]
    }

    /// The cells that see every one of these.
    pub fn common_peers(&self, cells: impl IntoIterator<Item = Cell>) -> Cells {
        cells.into_iter().fold(self.size.cells(), |seen, cell| seen & self.peers(cell))
    }

    /// The digits that are allowed in a blank cell. A filled one has none.
    pub fn candidates(&self, grid: &Grid, cell: Cell) -> Digits {
        if grid[cell].is_some() {
            return Digits::NONE;
        }
        self.digits() - grid.digits_in(self.peers(cell))
    }

    /// The blanks in which this digit is allowed.
    pub fn places_for(&self, grid: &Grid, digit: Digit) -> Cells {
        grid.cells_with(digit).iter().fold(grid.blanks(), |places, cell| places - self.peers(cell))
    }

    /// The copy of this digit that stands against it in this cell.
    pub fn clash(&self, grid: &Grid, cell: Cell, digit: Digit) -> Option<Clash> {
        let houses = self.houses_of(cell).map(|house| (Group::House(house), self.cells_of(house)));
        let cage = self.cage_of(cell).map(|cage| (Group::Cage(cage), cage.cells));
        houses.chain(cage).find_map(|(group, cells)| {
            let with = (cells - cell).iter().find(|&other| grid[other] == Some(digit))?;
            Some(Clash { digit, group, cell, with })
        })
    }

    pub fn first_clash(&self, grid: &Grid) -> Option<Clash> {
        if self.is_classic() && !self.has_classic_clash(grid) {
            return None;
        }
        grid.placed().find_map(|(cell, digit)| self.clash(grid, cell, digit))
    }

    pub fn wrong_sums(&self, grid: &Grid) -> impl Iterator<Item = WrongSum> {
        self.cages().iter().filter_map(|cage| cage.wrong_sum(grid))
    }

    /// Whether no digit repeats and no sum is wrong.
    pub fn allows(&self, grid: &Grid) -> bool {
        self.first_clash(grid).is_none() && self.wrong_sums(grid).next().is_none()
    }

    /// Without a branch on what a cell holds, which makes it many times quicker than looking for one.
    fn has_classic_clash(&self, grid: &Grid) -> bool {
        let (height, width) = (self.size.box_height(), self.size.box_width());
        let (mut columns, mut repeated) = ([Digits::NONE; 9], Digits::NONE);
        for band in grid.rows().chunks(height) {
            let mut boxes = [Digits::NONE; 3];
            for row in band {
                let mut in_row = Digits::NONE;
                for ((cells, columns), in_box) in
                    row.chunks(width).zip(columns.chunks_mut(width)).zip(&mut boxes)
                {
                    for (cell, in_column) in cells.iter().zip(columns) {
                        let digit = cell.map_or(Digits::NONE, Digits::from);
                        repeated = repeated | (digit & (in_row | *in_column | *in_box));
                        (in_row, *in_column, *in_box) = (in_row | digit, *in_column | digit, *in_box | digit);
                    }
                }
            }
        }
        !repeated.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_house_is_one_side_long_and_each_cell_has_its_peers() {
        for (size, peers) in [(Size::Four, 7), (Size::Six, 12), (Size::Nine, 20)] {
            let rules = Rules::classic(size);
            assert_eq!(size.cells().len(), size.area());
            assert!(rules.houses().all(|house| rules.cells_of(house).len() == size.side()));
            assert!(size.cells().iter().all(|cell| rules.peers(cell).len() == peers));
        }
    }

    #[test]
    fn a_6x6_box_is_two_high_and_three_wide() {
        let cells = Rules::classic(Size::Six).cells_of(House::Box(3, Size::Six));
        let names: Vec<_> = cells.iter().map(|cell| cell.to_string()).collect();
        assert_eq!(names, ["r3c4", "r3c5", "r3c6", "r4c4", "r4c5", "r4c6"]);
    }
}
