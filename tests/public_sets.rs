//! Checks over public puzzle sets, which are not part of the project. `docs/performance.md` names them.
//!
//! With `SUDOKU_PUZZLES`, `SUDOKU_PHOTOS` and `SUDOKU_SCREENSHOTS` naming their folders:
//! `cargo test --test public_sets -- --ignored --nocapture`

mod pictures;

use std::ops::RangeInclusive;
use std::path::Path;
use std::{env, fs};

use rayon::prelude::*;
use sudoku_bot::internals::{
    Grid, Position, Rating, Rules, Size, Technique, count_solutions, read_picture, solve,
};

use pictures::{Score, Share};

struct Rated {
    published: f64,
    ours: f64,
    hardest: Technique,
}

/// Each line's grid and second column.
fn read(name: &str) -> Vec<(Grid, f64)> {
    let folder = env::var_os("SUDOKU_PUZZLES").expect("SUDOKU_PUZZLES should name the sets' folder");
    let record = |line: &str| {
        let columns: Vec<_> = line.split('\t').collect();
        (Grid::from_line(columns[0]).unwrap(), columns[1].parse().unwrap())
    };
    let records: Vec<_> =
        fs::read_to_string(Path::new(&folder).join(name)).unwrap().lines().map(record).collect();
    assert!(!records.is_empty(), "{name} is empty");
    records
}

#[test]
#[ignore = "needs SUDOKU_PUZZLES"]
fn every_count_of_solutions_is_right() {
    for (grid, count) in read("counts.tsv") {
        assert_eq!(
            count_solutions(Rules::classic(grid.size()), &grid, usize::MAX),
            Some(count as usize),
            "{grid}"
        );
        let solutions = solve(Rules::classic(grid.size()), &grid);
        assert_eq!(
            (solutions.any().is_some(), solutions.unique().is_some()),
            (count > 0.0, count == 1.0),
            "{grid}"
        );
    }
}

#[test]
#[ignore = "needs SUDOKU_PUZZLES"]
fn rated_puzzles_are_explained_soundly_and_ranked_as_published() {
    let puzzles = read("rated.tsv");
    let rules = Rules::classic(Size::Nine);
    let judge = |&(puzzle, published): &(Grid, f64)| {
        let solution = solve(rules, &puzzle).unique().unwrap();
        let steps: Vec<_> = Position::new(rules, &puzzle).unwrap().steps().map(|next| next.step).collect();
        for step in &steps {
            assert!(
                step.placement().is_none_or(|place| solution[place.cell] == Some(place.digit)),
                "{puzzle}: {step:?}"
            );
            assert!(
                step.removals().iter().all(|gone| solution[gone.cell] != Some(gone.digit)),
                "{puzzle}: {step:?}"
            );
        }
        let hardest = steps.iter().map(|step| step.technique()).max().unwrap();
        Rated { published, ours: Rating::of(rules, &puzzle).unwrap().value(), hardest }
    };
    let all: Vec<_> = puzzles.par_iter().map(judge).collect();
    let within = |range: RangeInclusive<f64>| all.iter().filter(move |one| range.contains(&one.published));
    let share = |range: RangeInclusive<f64>, below| {
        within(range.clone()).filter(|one| one.hardest < below).count() as f64 / within(range).count() as f64
    };
    let correlation = |range| {
        let (ours, published): (Vec<_>, Vec<_>) = within(range).map(|one| (one.ours, one.published)).unzip();
        spearman(&ours, &published)
    };
    let hard = || within(7.5..=8.4);
    let error = hard().map(|one| (one.ours - one.published).abs()).sum::<f64>() / hard().count() as f64;
    println!("{} puzzles explained without a wrong step", all.len());
    for (name, figure, allowed) in [
        ("all, share with no search", share(0.0..=12.0, Technique::Search), 1.0..=1.0),
        ("under 7.5, share with no forcing chain", share(0.0..=7.4, Technique::ForcingChain), 0.99..=1.0),
        ("7.5 to 8.4, share with no forcing chain", share(7.5..=8.4, Technique::ForcingChain), 0.9..=1.0),
        (
            "7.5 to 8.4, share with no finned chain either",
            share(7.5..=8.4, Technique::FinnedChain),
            0.85..=1.0,
        ),
        ("7.5 to 8.4, the ratings' mean error", error, 0.0..=0.25),
        ("all, Spearman's rank correlation", correlation(0.0..=12.0), 0.975..=1.0),
        ("2.5 and up, Spearman's rank correlation", correlation(2.5..=12.0), 0.975..=1.0),
    ] {
        println!("{name}: {figure:.3}");
        assert!(allowed.contains(&figure), "{name}");
    }
}

/// Of every so many pictures of a set.
fn score(variable: &str, step: usize) -> Score {
    let folder =
        env::var_os(variable).unwrap_or_else(|| panic!("{variable} should name a folder of pictures"));
    let pictures = pictures::load(folder);
    let pictures: Vec<_> = pictures.iter().step_by(step).collect();
    let reads: Vec<_> = pictures.par_iter().map(|picture| read_picture(&picture.bytes)).collect();
    let mut score = Score::default();
    pictures.into_iter().zip(reads).for_each(|(picture, read)| score.add(picture, read));
    println!("{variable}: {score}");
    score
}

fn is_at_least(Share(right, all): Share, percent: usize) -> bool {
    all > 0 && 100 * right >= percent * all
}

#[test]
#[ignore = "needs SUDOKU_PHOTOS"]
fn photos_are_read_right() {
    // A quarter of them, since an unoptimised build is slow. The benchmark takes all.
    assert!(is_at_least(score("SUDOKU_PHOTOS", 4).exact, 100));
}

#[test]
#[ignore = "needs SUDOKU_SCREENSHOTS"]
fn screenshots_are_read_with_their_notes_and_never_wrongly_in_silence() {
    let score = score("SUDOKU_SCREENSHOTS", 1);
    assert!(is_at_least(score.exact, 97));
    assert!(is_at_least(score.noted_cells, 95) && is_at_least(score.hand_filled_cells, 95));
    assert_eq!((score.silent, score.misleading_notes), (0, 0));
}

/// Ties share their mean rank.
fn spearman(ones: &[f64], others: &[f64]) -> f64 {
    let centred_ranks = |values: &[f64]| -> Vec<f64> {
        let rank = |value: &f64| values.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum();
        values.iter().map(rank).collect()
    };
    let (ones, others) = (centred_ranks(ones), centred_ranks(others));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&ones, &others) / (dot(&ones, &ones) * dot(&others, &others)).sqrt()
}
