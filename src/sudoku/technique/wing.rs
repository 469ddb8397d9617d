//! Wings: a few cells of which one must hold a certain digit.

use itertools::Itertools;

use super::{Pattern, Step};
use crate::sudoku::{Candidates, Digits};

pub fn xy(candidates: &Candidates) -> Option<Step> {
    pivoted(candidates, 2)
}

pub fn xyz(candidates: &Candidates) -> Option<Step> {
    pivoted(candidates, 3)
}

/// Whichever of its `width` digits the pivot takes, it or a pincer holds the pincers' common digit.
fn pivoted(candidates: &Candidates, width: usize) -> Option<Step> {
    let (rules, bivalues) = (candidates.rules(), candidates.bivalues());
    candidates.blanks().iter().filter(|&pivot| candidates.at(pivot).len() == width).find_map(|pivot| {
        let own = candidates.at(pivot);
        let pincers =
            (bivalues & rules.peers(pivot)).iter().map(|cell| (cell, candidates.at(cell))).collect_vec();
        pincers.into_iter().tuple_combinations().find_map(|((one, ones), (other, others))| {
            let digit = (ones & others).sole().filter(|&digit| own | digit == ones | others)?;
            let holders = [one, other].into_iter().chain(own.contains(digit).then_some(pivot));
            let pincers = [(one, (ones - digit).sole()?), (other, (others - digit).sole()?)];
            let pattern = Pattern::Wing { digit, pivot, pivot_digits: own, pincers };
            Step::removing(candidates.among(rules.common_peers(holders), digit), pattern)
        })
    })
}

/// Two cells with the same two digits, which cannot both take one of them: a house would be left without it.
pub fn w(candidates: &Candidates) -> Option<Step> {
    let rules = candidates.rules();
    let bivalues = candidates.bivalues().iter().map(|cell| (cell, candidates.at(cell))).collect_vec();
    let twins = bivalues.into_iter().tuple_combinations().filter(|((_, ones), (_, others))| ones == others);
    twins
        .flat_map(|((one, digits), (other, _))| digits.iter().map(move |digit| ([one, other], digits, digit)))
        .find_map(|(ends, digits, digit): (_, Digits, _)| {
            let removals = candidates.among(rules.common_peers(ends), digit);
            let linking = (digits - digit).sole().filter(|_| !removals.is_empty())?;
            rules.houses().find_map(|house| {
                let [a, b] = candidates
                    .pair(house, linking)
                    .filter(|pair| !pair.iter().any(|cell| ends.contains(cell)))?;
                let sees_ends =
                    |link: &[_; 2]| link.iter().zip(ends).all(|(&cell, end)| rules.peers(end).contains(cell));
                let link = [[a, b], [b, a]].into_iter().find(sees_ends)?;
                Step::removing(removals.clone(), Pattern::WWing { digit, linking, ends, house, link })
            })
        })
}
