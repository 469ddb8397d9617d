//! The three sizes of grid, and which cells see each other in each.

use std::fmt;

use super::{Cell, Cells, Digits, House};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Size {
    Four,
    Six,
    #[default]
    Nine,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Nine, Self::Six, Self::Four];

    pub fn with_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    pub fn with_area(area: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.area() == area)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.name() == name)
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Four => "4x4",
            Self::Six => "6x6",
            Self::Nine => "9x9",
        }
    }

    pub const fn box_height(self) -> usize {
        match self {
            Self::Four | Self::Six => 2,
            Self::Nine => 3,
        }
    }

    pub const fn box_width(self) -> usize {
        match self {
            Self::Four => 2,
            Self::Six | Self::Nine => 3,
        }
    }

    pub const fn side(self) -> usize {
        self.box_height() * self.box_width()
    }

    pub const fn area(self) -> usize {
        self.side() * self.side()
    }

    pub const fn digits(self) -> Digits {
        Digits::up_to(self.side())
    }

    pub fn cells(self) -> Cells {
        self.layout().all
    }

    pub fn rows(self) -> impl Iterator<Item = House> + Clone {
        (0..self.side() as u8).map(House::Row)
    }

    pub fn columns(self) -> impl Iterator<Item = House> + Clone {
        (0..self.side() as u8).map(House::Column)
    }

    pub fn boxes(self) -> impl Iterator<Item = House> + Clone {
        (0..self.side() as u8).map(House::Box)
    }

    pub fn lines(self) -> impl Iterator<Item = House> + Clone {
        self.rows().chain(self.columns())
    }

    /// Boxes first, where patterns are easiest to see.
    pub fn houses(self) -> impl Iterator<Item = House> + Clone {
        self.boxes().chain(self.lines())
    }

    /// The cell's row, column and box.
    pub fn houses_of(self, cell: Cell) -> [House; 3] {
        self.houses_at(cell.row(), cell.column())
    }

    pub fn box_of(self, cell: Cell) -> House {
        self.houses_of(cell)[2]
    }

    pub fn cells_of(self, house: House) -> Cells {
        self.layout().houses[house.index()]
    }

    /// The other cells that share a house with this one.
    pub fn peers(self, cell: Cell) -> Cells {
        self.layout().peers[cell.index()]
    }

    /// The cells that see every one of these.
    pub fn common_peers(self, cells: impl IntoIterator<Item = Cell>) -> Cells {
        cells.into_iter().fold(self.cells(), |seen, cell| seen & self.peers(cell))
    }

    pub fn cells_of_all(self, houses: &[House]) -> Cells {
        houses.iter().map(|&house| self.cells_of(house)).collect()
    }

    const fn houses_at(self, row: usize, column: usize) -> [House; 3] {
        let boxes_across = self.side() / self.box_width();
        let number = row / self.box_height() * boxes_across + column / self.box_width();
        [House::Row(row as u8), House::Column(column as u8), House::Box(number as u8)]
    }

    fn layout(self) -> &'static Layout {
        static LAYOUTS: [Layout; 3] = [Layout::of(Size::Four), Layout::of(Size::Six), Layout::of(Size::Nine)];
        &LAYOUTS[self as usize]
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// One size's geometry, worked out at compile time.
struct Layout {
    all: Cells,
    houses: [Cells; 27],
    peers: [Cells; 81],
}

impl Layout {
    const fn of(size: Size) -> Self {
        let side = size.side();
        let mut layout = Self { all: Cells::NONE, houses: [Cells::NONE; 27], peers: [Cells::NONE; 81] };
        let mut pair = 0;
        while pair < size.area() * size.area() {
            let (one, other) = (pair / size.area(), pair % size.area());
            let houses = size.houses_at(one / side, one % side);
            let other_houses = size.houses_at(other / side, other % side);
            let other_bit = 1 << (other / side * 9 + other % side);
            layout.all.0 |= other_bit;
            let mut kind = 0;
            while kind < 3 {
                if one != other && houses[kind].index() == other_houses[kind].index() {
                    layout.houses[houses[kind].index()].0 |= other_bit;
                    layout.peers[one / side * 9 + one % side].0 |= other_bit;
                }
                kind += 1;
            }
            pair += 1;
        }
        layout
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_house_is_one_side_long_and_peers_are_its_other_cells() {
        for size in Size::ALL {
            assert_eq!(size.cells().len(), size.area());
            assert!(size.houses().all(|house| size.cells_of(house).len() == size.side()));
            for cell in size.cells().iter() {
                let seen: Cells =
                    size.houses_of(cell).map(|house| size.cells_of(house)).into_iter().collect();
                assert_eq!(size.peers(cell), seen - cell);
            }
        }
    }

    #[test]
    fn a_6x6_box_is_two_high_and_three_wide() {
        let names: Vec<_> = Size::Six.cells_of(House::Box(3)).iter().map(|cell| cell.to_string()).collect();
        assert_eq!(names, ["r3c4", "r3c5", "r3c6", "r4c4", "r4c5", "r4c6"]);
    }
}
