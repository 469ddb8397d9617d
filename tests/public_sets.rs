//! Checks over public puzzle sets, which are not part of the project. `docs/performance.md` names them.
//!
//! `SUDOKU_PUZZLES=folder SUDOKU_PHOTOS=folder cargo test --test public_sets -- --ignored --nocapture`

use std::path::{Path, PathBuf};
use std::{env, fs};

use sudoku_bot::internals::{Grid, Rules, Technique, count_solutions, read_picture, solve, walk_through};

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
        assert_eq!(count_solutions(Rules::classic(grid.size()), &grid, usize::MAX), count as usize, "{grid}");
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
    let (mut ours, mut forced) = (Vec::new(), 0);
    for (puzzle, published) in &puzzles {
        let solution = solve(Rules::classic(puzzle.size()), puzzle).unique().unwrap();
        let walk = walk_through(Rules::classic(puzzle.size()), puzzle, &solution);
        let steps = || walk.pages.iter().map(|page| &page.step);
        for step in steps() {
            assert!(
                step.placement().is_none_or(|place| solution[place.cell] == Some(place.digit)),
                "{puzzle}: {step:?}"
            );
            assert!(
                step.removals().iter().all(|gone| solution[gone.cell] != Some(gone.digit)),
                "{puzzle}: {step:?}"
            );
            assert_ne!(step.technique(), Technique::Search, "{puzzle}");
        }
        forced +=
            usize::from(*published < 7.5 && steps().any(|step| step.technique() == Technique::ForcingChain));
        ours.push(walk.rating.value());
    }
    let published: Vec<_> = puzzles.iter().map(|&(_, rating)| rating).collect();
    let below = published.iter().filter(|&&rating| rating < 7.5).count();
    let correlation = spearman(&ours, &published);
    println!("{} puzzles explained without search, and without a wrong step", puzzles.len());
    println!("{} of the {below} rated under 7.5 need no forcing chain", below - forced);
    println!("Spearman's rank correlation with the published ratings is {correlation:.3}");
    assert!(forced * 10 <= below && correlation >= 0.95);
}

#[test]
#[ignore = "needs SUDOKU_PHOTOS"]
fn photos_are_read_right_and_never_as_another_puzzle() {
    let folder =
        PathBuf::from(env::var_os("SUDOKU_PHOTOS").expect("SUDOKU_PHOTOS should name the photos' folder"));
    let labels = fs::read_to_string(folder.join("grids.tsv")).unwrap();
    // A quarter of them, since an unoptimised build is slow. The benchmark takes all.
    let photos: Vec<_> = labels.lines().step_by(4).filter_map(|line| line.split_once('\t')).collect();
    let mut wrong = 0;
    for (name, cells) in &photos {
        let grid = read_picture(&fs::read(folder.join(name)).unwrap()).ok().map(|scan| scan.grid);
        if grid != Grid::from_line(cells) {
            assert!(
                grid.is_none_or(|grid| count_solutions(Rules::classic(grid.size()), &grid, 2) != 1),
                "{name} was read as another puzzle"
            );
            wrong += 1;
        }
    }
    assert!(!photos.is_empty() && wrong * 20 <= photos.len(), "{wrong} of {} are wrong", photos.len());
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
