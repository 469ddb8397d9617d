//! Timing many runs, and finding the public puzzle sets.

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

pub fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

pub fn report(name: &str, times: impl IntoIterator<Item = Duration>) {
    let mut times: Vec<_> = times.into_iter().collect();
    times.sort();
    let [median, p99, worst] = [50, 99, 100].map(|percent| times[(times.len() * percent).div_ceil(100) - 1]);
    println!(
        "  {name:<44} median {median:>9.2?}   p99 {p99:>9.2?}   worst {worst:>9.2?}   of {}",
        times.len()
    );
}

/// The first column of a file in the folder `SUDOKU_PUZZLES`.
pub fn public_set(name: &str) -> Option<Vec<String>> {
    let Some(folder) = env::var_os("SUDOKU_PUZZLES") else {
        println!("  {name} is skipped: SUDOKU_PUZZLES is not set");
        return None;
    };
    let text = fs::read_to_string(Path::new(&folder).join(name)).unwrap();
    Some(text.lines().filter_map(|line| line.split('\t').next()).map(str::to_owned).collect())
}
