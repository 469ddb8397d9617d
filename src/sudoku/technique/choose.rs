//! The search that subsets and fish share: a few members that have little room between them.

use std::ops::BitOr;

pub trait Set: Copy + Default + PartialEq + BitOr<Output = Self> {}

impl<T: Copy + Default + PartialEq + BitOr<Output = T>> Set for T {}

/// Every group of `count` members whose joint room is tight, as that group and that room.
/// A member with no room is settled already, and joins no group.
pub fn tight_groups<M: Set, R: Set>(
    members: impl Iterator<Item = (M, R)>,
    count: usize,
    is_tight: impl Fn(R) -> bool,
) -> Vec<(M, R)> {
    let members: Vec<_> = members.filter(|&(_, room)| room != R::default() && is_tight(room)).collect();
    let mut groups = Vec::new();
    grow(Default::default(), &members, count, &is_tight, &mut groups);
    groups
}

fn grow<M: Set, R: Set>(
    group: (M, R),
    rest: &[(M, R)],
    lacking: usize,
    is_tight: &impl Fn(R) -> bool,
    groups: &mut Vec<(M, R)>,
) {
    if lacking == 0 {
        return groups.push(group);
    }
    for (index, &(member, room)) in rest.iter().enumerate() {
        if is_tight(group.1 | room) {
            grow((group.0 | member, group.1 | room), &rest[index + 1..], lacking - 1, is_tight, groups);
        }
    }
}
