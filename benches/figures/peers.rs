//! The real command beside other programs, by CPU time on one thread.

use std::process::{Command, Stdio};
use std::{env, fs};

use rand::SeedableRng;
use rand::rngs::StdRng;
use sudoku_bot::internals::{Grid, Level, PuzzleKind, generate, shuffled};

use crate::timing::{compare, mean_cpu_time, public_set};

pub const BOT: &str = env!("CARGO_BIN_EXE_sudoku-bot");

pub fn run(program: &str, args: &[&str]) {
    let status =
        Command::new(program).args(args).env("RAYON_NUM_THREADS", "1").stdout(Stdio::null()).status();
    assert!(status.unwrap_or_else(|error| panic!("{program}: {error}")).success());
}

/// Each set is filled up with shuffled copies, so that no two lines are the same.
pub fn solving() {
    let Ok(peer) = env::var("SUDOKU_PEER") else { return println!("  skipped: SUDOKU_PEER is not set") };
    let mut rng = StdRng::seed_from_u64(1);
    let easy =
        (0..1000).map(|_| generate(PuzzleKind::default(), &mut rng).unwrap().givens.to_string()).collect();
    let sets = [("top1465.txt", 30_000), ("hardest.txt", 10_000), ("17clue.txt", 200_000)];
    let sets = sets.into_iter().filter_map(|(name, count)| Some((name, count, public_set(name)?)));
    for (name, count, lines) in sets.chain([("easy puzzles", 200_000, easy)]) {
        let file = tempfile::NamedTempFile::new().unwrap();
        let text: String = lines
            .iter()
            .cycle()
            .take(count)
            .map(|line| format!("{}\n", shuffled(&Grid::from_line(line).unwrap(), &mut rng)))
            .collect();
        fs::write(&file, text).unwrap();
        let path = file.path().to_str().unwrap();
        let each = |program, args: &[&str]| mean_cpu_time(|| run(program, args)) / count as u32;
        compare(name, each(BOT, &["solve", "--lines", path]), each(&peer, &["solve", path]));
    }
}

pub fn generating() {
    const COUNT: u32 = 200;
    let Ok(solo) = env::var("SGT_SOLO") else { return println!("  skipped: SGT_SOLO is not set") };
    let each = |program, args: [&str; 3]| mean_cpu_time(|| run(program, &args)) / COUNT;
    for (level, theirs) in Level::ALL.into_iter().zip(["3x3dt", "3x3db", "3x3di", "3x3de", "3x3de"]) {
        let ours =
            each(BOT, ["generate", &format!("--count={COUNT}"), &format!("--difficulty={}", level.name())]);
        compare(
            &format!("{}, beside {theirs}", level.name()),
            ours,
            each(&solo, ["--generate", &COUNT.to_string(), theirs]),
        );
    }
}
