//! What each cell holds, and which way up the grid is.

use itertools::Itertools;

use super::locate::Frame;
use super::network::{CLASSES, OTHER, TRAINED};
use super::patch::{FAINTEST_SHARE, Patch};
use super::pyramid::Pyramid;

/// Of a blank, and of each digit.
pub type Odds = [f32; OTHER];

/// In grey levels. Below this, a grid has no ink but the noise of its compression.
const FAINTEST_INK: f32 = 9.0;
/// Where most lines were not seen, it takes this many digits to show that there is a grid at all.
const DIGITS_FOR_A_FAINT_GRID: usize = 8;

/// In reading order, upright. None if what the cells hold is not the digits of such a grid.
pub fn cells(pyramid: &Pyramid, frame: &Frame) -> Option<Vec<Odds>> {
    let mut patches = normalised(frame.size.cells().iter().map(|cell| frame.patch(pyramid, cell)).collect());
    let mut views = vec![TRAINED.classify(&patches)];
    let marked = views[0].iter().positions(|odds| odds[0] < 0.9).collect_vec();
    let doubt =
        |view: &[[f32; CLASSES]]| -view.iter().map(|odds| (1.001 - odds[OTHER]).ln().min(0.0)).sum::<f32>();
    // Cameras' orientation tags cannot be trusted, so the digits say which way is up.
    while views.len() < 4 && views.last().is_some_and(|view| doubt(view) > 1.0) {
        marked.iter().for_each(|&index| patches[index] = patches[index].turned());
        let mut view = views[0].clone();
        let turned = TRAINED.classify(&marked.iter().map(|&index| patches[index]).collect_vec());
        marked.iter().zip(turned).for_each(|(&index, odds)| view[index] = odds);
        views.push(view);
    }
    let (turns, view) =
        views.into_iter().enumerate().min_by(|one, other| doubt(&one.1).total_cmp(&doubt(&other.1)))?;

    let strays = view.iter().filter(|odds| odds[OTHER] > 0.5).count();
    let digits = view.iter().filter(|odds| odds[0] + odds[OTHER] < 0.5).count();
    let has_misfit = view.iter().any(|odds| odds[frame.size.side() + 1..OTHER].iter().sum::<f32>() > 0.9);
    if has_misfit || strays * 4 > digits + 4 || (frame.clarity < 0.6 && digits < DIGITS_FOR_A_FAINT_GRID) {
        return None;
    }
    let side = frame.size.side();
    let turn = |view: Vec<_>, _| {
        (0..side * side).map(|index| view[(side - 1 - index % side) * side + index / side]).collect()
    };
    // A stray mark might be anything, but is more often a smudge than any one digit.
    let share = |class| if class == 0 { 0.55 } else { 0.05 };
    let odds = |odds: [f32; CLASSES]| std::array::from_fn(|class| odds[class] + odds[OTHER] * share(class));
    Some((0..turns).fold(view, turn).into_iter().map(odds).collect())
}

/// 1 if every cell is certain, and half that for every three cells in a hundred that might be anything.
pub fn legibility(cells: &[Odds]) -> f32 {
    let doubt: f32 = cells.iter().map(|odds| 1.0 - odds.iter().copied().fold(0.0, f32::max)).sum();
    0.5_f32.powf(doubt / cells.len() as f32 / 0.03)
}

/// Even the sparsest puzzle has digits in a fifth of its cells, so the inkiest sixth shows the usual ink.
fn normalised(patches: Vec<Patch>) -> Vec<Patch> {
    let inks =
        patches.iter().map(|patch| patch.ground_and_ink().1.abs()).sorted_by(f32::total_cmp).collect_vec();
    let faintest = (FAINTEST_SHARE * inks[inks.len() * 5 / 6]).max(FAINTEST_INK);
    patches.iter().map(|patch| patch.normalised(faintest)).collect()
}
