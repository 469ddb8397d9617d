//! Timing many runs, and finding the public puzzle sets.

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs, process};

pub fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

/// What a process has spent so far, with the children that it has waited for. Linux only.
pub fn cpu_time(process: u32) -> Duration {
    const TICK: Duration = Duration::from_millis(10);
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let ticks = stat.rsplit_once(')').unwrap().1.split_whitespace().skip(11).take(4);
    ticks.map(|ticks| TICK * ticks.parse().unwrap()).sum()
}

/// The mean CPU time of some work and of the programs that it runs, over two seconds of repeats.
pub fn mean_cpu_time<T>(mut work: impl FnMut() -> T) -> Duration {
    let (start, mut runs) = (cpu_time(process::id()), 0);
    while cpu_time(process::id()) - start < Duration::from_secs(2) {
        black_box(work());
        runs += 1;
    }
    (cpu_time(process::id()) - start) / runs
}

pub fn compare(name: &str, ours: Duration, theirs: Duration) {
    println!(
        "  {name:<44} {ours:>9.2?} against {theirs:>9.2?}: {:.2} times its speed",
        theirs.div_duration_f64(ours)
    );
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
