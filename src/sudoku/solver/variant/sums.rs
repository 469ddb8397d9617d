//! Narrowing the candidates of cells whose sum is known.

use super::constraint::{Census, MAX_BALANCE_CELLS};
use super::state::{Links, State};
use crate::sudoku::{Cell, Digit, Digits};

/// Keeps what some combination can use. A digit that they all need goes from the cells that see all its places.
pub fn narrow_cage(cells: &[Cell], combinations: &[Digits], state: &mut State, links: &Links) -> Option<()> {
    let mut census = Census::default();
    let (mut open, mut options, mut count) = ([*cells.first()?; 9], [Digits::NONE; 9], 0);
    for &cell in cells {
        census = census.with(state.digits[cell]);
        (open[count], options[count]) = (cell, state.digits[cell]);
        count += usize::from(state.digits[cell].are_several());
    }
    let mut used = [Digits::NONE; 9];
    let mut required = None;
    for &digits in combinations {
        let rest = digits - census.decided;
        if (digits - census.anywhere).is_empty()
            && (census.decided - digits).is_empty()
            && let Some(shares) = share_out(rest, options, count)
        {
            used = std::array::from_fn(|index| used[index] | shares[index]);
            required = Some(rest & required.unwrap_or(rest));
        }
    }
    let required = required?;
    for (&cell, used) in open[..count].iter().zip(used) {
        state.keep(cell, used, links)?;
    }
    for digit in (required & census.repeated).iter() {
        let places = open[..count].iter().copied().filter(|&cell| state.digits[cell].contains(digit));
        let seeing = places.fold(state.open, |seeing, cell| seeing & links.rules.peers(cell));
        for cell in seeing.iter() {
            state.keep(cell, links.rules.digits() - digit, links)?;
        }
    }
    Some(())
}

/// What each cell can take of one combination, as far as one round of singles tells.
#[inline]
fn share_out(combination: Digits, options: [Digits; 9], count: usize) -> Option<[Digits; 9]> {
    let mut shares = options.map(|digits| digits & combination);
    let mut census = Census::default();
    for &share in &shares[..count] {
        if share.is_empty() || (!share.are_several() && !(census.decided & share).is_empty()) {
            return None;
        }
        census = census.with(share);
    }
    if !(census.hidden() | census.decided).is_empty() {
        for share in shares[..count].iter_mut().filter(|share| share.are_several()) {
            let hidden = *share & census.hidden();
            *share = if hidden.is_empty() { *share - census.decided } else { hidden };
            if share.is_empty() || hidden.are_several() {
                return None;
            }
        }
    }
    Some(shares)
}

/// Keeps the digits that lie on some way to the total, as if any of them could repeat.
///
/// An outie counts as 10 less its digit, so that every cell adds 1 to 9. Each set of sums is then one word's bits.
pub fn narrow_balance(
    cells: &[Cell],
    innies: usize,
    total: i32,
    state: &mut State,
    links: &Links,
) -> Option<()> {
    let total = u32::try_from(total + 10 * (cells.len() - innies) as i32).ok()?;
    let mut terms = [Digits::NONE; MAX_BALANCE_CELLS];
    let (mut least, mut most) = (0, 0);
    for (index, (term, &cell)) in terms.iter_mut().zip(cells).enumerate() {
        *term = if index < innies { state.digits[cell] } else { state.digits[cell].mirrored() };
        least += value(term.first()?);
        most += value(term.last()?);
    }
    // With this much room on both sides, nothing is likely to go.
    if total.checked_sub(least)? >= 8 && most.checked_sub(total)? >= 8 {
        return Some(());
    }
    let mut reached = [1_u64; MAX_BALANCE_CELLS];
    for index in 1..cells.len() {
        reached[index] =
            terms[index - 1].iter().fold(0, |sums, digit| sums | reached[index - 1] << value(digit));
    }
    let mut wanted = 1_u64.checked_shl(total)?;
    for (index, &cell) in cells.iter().enumerate().rev() {
        let (mut used, mut wanted_before) = (Digits::NONE, 0);
        for digit in terms[index].iter() {
            let before = reached[index] & wanted >> value(digit);
            used = used | if before == 0 { Digits::NONE } else { digit.into() };
            wanted_before |= before;
        }
        state.keep(cell, if index < innies { used } else { used.mirrored() }, links)?;
        wanted = wanted_before;
    }
    Some(())
}

fn value(digit: Digit) -> u32 {
    digit.get().into()
}
