//! Digits, alone and in sets.

use std::fmt;
use std::num::NonZero;
use std::ops::{BitAnd, BitOr, BitXor, Sub};

/// One of 1 to 9. Zero is left for `None`, so a grid takes one byte a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZero<u8>);

impl Digit {
    pub fn new(number: u8) -> Option<Self> {
        NonZero::new(if number <= 9 { number } else { 0 }).map(Self)
    }

    pub fn from_char(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(10)? as u8)
    }

    pub fn get(self) -> u8 {
        self.0.get()
    }

    /// 0 to 8, for tables.
    pub fn index(self) -> usize {
        usize::from(self.get() - 1)
    }

    pub fn to_char(self) -> char {
        (b'0' + self.get()).into()
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.get().fmt(f)
    }
}

/// Notes or candidates, one bit per digit. Iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digits(u16);

impl Digits {
    pub const NONE: Self = Self(0);

    pub(super) const fn up_to(highest: usize) -> Self {
        Self((1 << highest) - 1)
    }

    /// The inverse of `Display`.
    pub fn from_marks(marks: &str) -> Option<Self> {
        marks.chars().map(Digit::from_char).collect()
    }

    /// The inverse of [`Self::mask`].
    pub fn from_mask(mask: u16) -> Option<Self> {
        (mask < 1 << 9).then_some(Self(mask))
    }

    /// The lowest bit is the digit 1.
    pub fn mask(self) -> u16 {
        self.0
    }

    pub fn contains(self, digit: Digit) -> bool {
        !(self & digit).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn sum(self) -> u8 {
        self.iter().map(Digit::get).sum()
    }

    pub fn first(self) -> Option<Digit> {
        Digit::new(self.0.trailing_zeros() as u8 + 1)
    }

    pub fn last(self) -> Option<Digit> {
        Digit::new((u16::BITS - self.0.leading_zeros()) as u8)
    }

    /// With 9 for 1, 8 for 2, and so on.
    pub(super) fn mirrored(self) -> Self {
        Self(self.0.reverse_bits() >> 7)
    }

    /// Quicker than counting them.
    pub fn are_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The digit, when exactly one is left.
    pub fn sole(self) -> Option<Digit> {
        self.first().filter(|_| self.0.is_power_of_two())
    }

    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || rest.first().inspect(|_| rest.0 &= rest.0 - 1))
    }
}

impl From<Digit> for Digits {
    fn from(digit: Digit) -> Self {
        Self(1 << digit.index())
    }
}

impl<T: Into<Digits>> FromIterator<T> for Digits {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        items.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl<T: Into<Digits>> BitOr<T> for Digits {
    type Output = Self;
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Digits>> BitAnd<T> for Digits {
    type Output = Self;
    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<Digits>> BitXor<T> for Digits {
    type Output = Self;
    fn bitxor(self, other: T) -> Self {
        Self(self.0 ^ other.into().0)
    }
}

impl<T: Into<Digits>> Sub<T> for Digits {
    type Output = Self;
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

/// As pencil marks are written: `125`.
impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.iter().try_for_each(|digit| digit.fmt(f))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_1_to_9_are_digits() {
        let digits: Digits = (0..=u8::MAX).filter_map(Digit::new).collect();
        assert_eq!(digits.to_string(), "123456789");
        assert_eq!(Digits::from_marks("10"), None);
    }
}
