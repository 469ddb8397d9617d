//! An area of a picture, in whole pixels.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: u32,
    pub top: u32,
    pub width: u32,
    pub height: u32,
}

impl Rect {
    pub fn right(self) -> u32 {
        self.left + self.width
    }

    pub fn bottom(self) -> u32 {
        self.top + self.height
    }

    pub fn extent(self) -> (u32, u32) {
        (self.width, self.height)
    }

    /// A rectangle of another size with the same middle.
    pub fn centre(self, width: u32, height: u32) -> Self {
        let (left, top) = ((self.left + self.right() - width) / 2, (self.top + self.bottom() - height) / 2);
        Self { left, top, width, height }
    }

    pub fn grown(self, by: u32) -> Self {
        self.centre(self.width + 2 * by, self.height + 2 * by)
    }

    /// The smallest rectangle that holds both.
    #[cfg(test)]
    pub fn union(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self { left, top, width: right - left, height: bottom - top }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right()
            && other.left < self.right()
            && self.top < other.bottom()
            && other.top < self.bottom()
    }
}
