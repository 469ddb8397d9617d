//! Why a killer's sums place a digit or remove some, with the arithmetic to check it by.

use super::patterns::{capitalised, conclusion};
use super::{Text, say};
use crate::sudoku::{Area, Balance, Cage, Caged, Candidate, Candidates, Cells, Digits, House};

/// Such as `rows 1 and 2`.
impl From<Area> for Text {
    fn from(area: Area) -> Self {
        let numbers = Self::all_of(area.houses().map(|house| usize::from(house.number())));
        match area.houses().nth(1) {
            Some(House::Row(_)) => say!("area-rows", numbers),
            Some(House::Column(_)) => say!("area-columns", numbers),
            _ => Self::all_of(area.houses()),
        }
    }
}

pub fn last_in_cage(Candidate { cell, digit }: Candidate, cage: Cage) -> Text {
    match usize::from(cage.sum.unwrap_or_default() - digit.get()) {
        0 => say!("single-whole-cage", cell, digit),
        others => say!("single-last-in-cage", cell, cage, others, digit),
    }
}

pub fn caged(cage: Cage, why: Caged, gone: &[Candidate], candidates: &Candidates) -> [Text; 2] {
    let cells = cage.cells & candidates.blanks();
    let sum = usize::from(cage.remainder(candidates.grid()).unwrap_or_default());
    let needs = say!("cage-needs", cage, sum, cells);
    let combinations = any_sum(why.fits(cage, candidates).combinations);
    let reason = match why {
        Caged::Sole(digits) => {
            let is_used_up = gone.iter().any(|gone| !cells.contains(gone.cell));
            let used_up = say!("sole-combination-used-up").only_if(is_used_up);
            Text::sentences([
                say!("pattern-sole-combination", needs, combination = any_sum([digits])),
                used_up,
            ])
        }
        Caged::Combinations => say!("pattern-combinations", needs, combinations),
        Caged::Required(digit) => {
            let holders = candidates.among(cells, digit);
            let places = Text::any_of(holders.iter().map(|holder| holder.cell));
            return [
                say!("pattern-required-digit", needs, combinations, digit, places),
                conclusion(&holders, gone),
            ];
        }
        Caged::Confined(house, digit) => {
            let places = Text::any_of(candidates.within(house, digit).iter());
            say!("pattern-confined-digit", house, digit, places, cage, sum, combinations)
        }
        Caged::Clash(other) => say!(
            "pattern-clashing-combination",
            other,
            others = any_sum(Caged::Combinations.fits(other, candidates).combinations),
            cage,
            clashing = any_sum(Caged::clashing(cage, other, candidates)),
            combinations,
        ),
    };
    [reason, conclusion(&[], gone)]
}

/// From the area's sum to what its innies and outies must be.
pub fn balance(balance: Balance, candidates: &Candidates) -> Text {
    let Balance { area, innies, outies, total } = balance;
    let whole = area.count() * usize::from(candidates.size().house_sum());
    let cages = balance.cages(candidates);
    let in_cages: Cells = cages.iter().map(|cage| cage.cells).collect();
    let placed = |cells: Cells| {
        candidates.grid().only(cells).placed().map(|(_, digit)| usize::from(digit.get())).sum()
    };
    let (inside, outside): (usize, usize) = (placed(area.cells - in_cages), placed(in_cages - area.cells));
    let sums: Vec<usize> = cages.iter().filter_map(|cage| cage.sum).map(usize::from).collect();
    let known = sums.iter().sum::<usize>() + inside - outside;

    let in_sums = say!("balance-cages", count = sums.len(), sums = Text::all_of(sums.clone()));
    let mut parts = match (sums.is_empty(), inside) {
        (true, _) => say!("balance-digits"),
        (false, 0) => in_sums,
        (false, _) => say!("balance-cages-and-digits", cages = in_sums, sum = inside),
    };
    if outside > 0 {
        parts = say!("balance-less", parts, sum = outside);
    }
    let rest = total.unsigned_abs() as usize;
    let outcome = match (innies.len(), outies.len()) {
        (count, 0) => say!("balance-innies", cells = innies, count, rest),
        (0, count) => say!("balance-outies", cells = outies, count, rest),
        _ if total == 0 => say!("balance-equal", innie = innies, outie = outies),
        _ if total > 0 => say!("balance-innie-more", innie = innies, outie = outies, rest),
        _ => say!("balance-outie-more", innie = innies, outie = outies, rest),
    };
    Text::sentences([
        say!("balance-area", area, count = area.count(), whole),
        capitalised(say!("balance-known", parts, known)),
        outcome,
    ])
}

/// Such as `1+8, 2+7 or 4+5`.
fn any_sum(combinations: impl IntoIterator<Item = Digits>) -> Text {
    Text::any_of(
        combinations.into_iter().map(|digits| Text::Joined("+", digits.iter().map(Text::from).collect())),
    )
}
