//! A triad is the three cells that a box shares with a row, or with a column. [`fast`](super::fast)
//! explains the lanes.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

/// A set of digits, or a number, for each box.
pub type Boxes<S> = u16x16<S>;

pub const ALL_DIGITS: u16 = (1 << 9) - 1;

/// The real lane that a lane repeats, or itself.
pub const fn box_of_lane(lane: usize) -> usize {
    lane / 4 % 3 * 4 + lane % 4 % 3
}

#[derive(Clone, Copy)]
pub enum Direction {
    Across,
    Down,
}

/// For each box, the digits that each of its three triads in one direction may hold.
#[derive(Clone, Copy)]
pub struct Triads<S: Simd>(pub [Boxes<S>; 3]);

/// The other two of three.
const OTHERS: [(usize, usize); 3] = [(1, 2), (0, 2), (0, 1)];

/// The bytes that give each lane the value of the box so many further down and across, wrapping round.
const fn shuffle(down: usize, across: usize) -> [u8; 32] {
    let mut bytes = [0; 32];
    let mut byte = 0;
    while byte < 32 {
        let (band, stack) = (byte / 8, byte / 2 % 4);
        // Staying in its own row or column of lanes keeps the shuffle to one instruction.
        let band = if down == 0 { band } else { (band + down) % 3 };
        let stack = if across == 0 { stack } else { (stack + across) % 3 };
        bytes[byte] = (band * 8 + stack * 2 + byte % 2) as u8;
        byte += 1;
    }
    bytes
}

impl Direction {
    #[inline(always)]
    fn cells<S: Simd>(self, board: &[Boxes<S>; 9], triad: usize) -> [Boxes<S>; 3] {
        match self {
            Self::Across => [board[3 * triad], board[3 * triad + 1], board[3 * triad + 2]],
            Self::Down => [board[triad], board[triad + 3], board[triad + 6]],
        }
    }

    /// What the two other boxes on the same lines have.
    #[inline(always)]
    fn neighbours<S: Simd>(self, boxes: Boxes<S>) -> [Boxes<S>; 2] {
        let [next, last] = match self {
            Self::Across => const { [shuffle(0, 1), shuffle(0, 2)] },
            Self::Down => const { [shuffle(1, 0), shuffle(2, 0)] },
        };
        [boxes.swizzle_dyn(next), boxes.swizzle_dyn(last)]
    }

    /// For each triad, the total of its whole line.
    #[inline(always)]
    pub fn line_sums<S: Simd>(self, numbers: &[Boxes<S>; 9]) -> [Boxes<S>; 3] {
        let mut sums = [numbers[0]; 3];
        for (triad, sum) in sums.iter_mut().enumerate() {
            let [a, b, c] = self.cells(numbers, triad);
            let [next, last] = self.neighbours(a + b + c);
            *sum = a + b + c + next + last;
        }
        sums
    }
}

impl<S: Simd> Triads<S> {
    /// What the cells allow. `decided` has only those that are down to one digit, which no other triad
    /// of their box may hold.
    #[inline(always)]
    pub fn of(cells: &[Boxes<S>; 9], decided: &[Boxes<S>; 9], direction: Direction) -> Self {
        Self::unions(cells, direction).reserving(Self::unions(decided, direction)).shared_out(direction)
    }

    #[inline(always)]
    fn unions(cells: &[Boxes<S>; 9], direction: Direction) -> Self {
        let mut unions = [cells[0]; 3];
        for (triad, union) in unions.iter_mut().enumerate() {
            let [a, b, c] = direction.cells(cells, triad);
            *union = a | b | c;
        }
        Self(unions)
    }

    /// Takes what each triad is sure to hold out of the other two.
    #[inline(always)]
    fn reserving(mut self, sure: Self) -> Self {
        for (triad, (one, other)) in self.0.iter_mut().zip(OTHERS) {
            *triad &= !(sure.0[one] | sure.0[other]);
        }
        self
    }

    /// Three boxes share three lines, one each for every digit. So a digit stays in a triad only if
    /// the two other boxes can hold it on the two other lines, one way round or the other.
    #[inline(always)]
    fn shared_out(mut self, direction: Direction) -> Self {
        let [a, b, c] = self.0;
        let beside = [direction.neighbours(a), direction.neighbours(b), direction.neighbours(c)];
        for (triad, (one, other)) in self.0.iter_mut().zip(OTHERS) {
            *triad &= beside[one][0] & beside[other][1] | beside[other][0] & beside[one][1];
        }
        self
    }

    /// A triad holds exactly three digits. If only three may go there, they do; and if three must, no
    /// other does. This is what refutes at once the sparse grids on which a search can spend seconds.
    #[inline(always)]
    pub fn counted(mut self) -> Self {
        let mut sure = self.exclusive();
        for (triad, sure) in self.0.iter_mut().zip(&mut sure) {
            let (may, must) = (triad.count_ones(), sure.count_ones());
            let is_impossible = may.simd_lt(3) | must.simd_gt(3);
            (*triad, *sure) = (must.simd_eq(3).select(*sure, *triad), may.simd_eq(3).select(*triad, *sure));
            *triad = is_impossible.select(Boxes::splat(may.simd, 0), *triad);
        }
        self.reserving(Self(sure))
    }

    /// The digits that have no other triad in their box.
    #[inline(always)]
    pub fn exclusive(self) -> [Boxes<S>; 3] {
        self.reserving(self).0
    }

    #[inline(always)]
    pub fn union(self) -> Boxes<S> {
        self.0[0] | self.0[1] | self.0[2]
    }

    #[inline(always)]
    pub fn sum(self) -> Boxes<S> {
        self.0[0] + self.0[1] + self.0[2]
    }
}
