//! Killer, jigsaw and X: generating beside Solo, and solving beside Interactive Sudoku Solver.

use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use crate::peers::{BOT, run};
use crate::timing::{compare, mean_cpu_time};

/// Interactive Sudoku Solver's published times, from a run in which the peer took so long over `hardest.txt`.
const PEER_IN_THAT_RUN: Duration = Duration::from_millis(74);
const THEIRS_FOR_SOLOS: Duration = Duration::from_millis(11);
const THEIRS_FOR_HARDEST: Duration = Duration::from_millis(210);

const COUNT: u32 = 100;

pub fn generating() {
    let Ok(solo) = env::var("SGT_SOLO") else { return println!("  skipped: SGT_SOLO is not set") };
    let count = COUNT.to_string();
    let each = |program, args: &[&str]| mean_cpu_time(|| run(program, args)) / COUNT;
    for (variant, theirs) in [("x", "3x3xdi"), ("jigsaw", "9jdi"), ("killer", "3x3kdi")] {
        let ours = each(BOT, &["generate", "--count", &count, "--difficulty=hard", "--variant", variant]);
        compare(
            &format!("hard {variant}, beside {theirs}"),
            ours,
            each(&solo, &["--generate", &count, theirs]),
        );
    }
}

pub fn solving() {
    let settings =
        ["SGT_SOLO", "SUDOKU_PEER", "SUDOKU_PUZZLES", "SUDOKU_KILLERS"].map(|name| env::var(name).ok());
    let [Some(solo), Some(peer), Some(puzzles), Some(killers)] = settings else {
        return println!("  skipped: SGT_SOLO, SUDOKU_PEER, SUDOKU_PUZZLES or SUDOKU_KILLERS is not set");
    };
    let peer_now = mean_cpu_time(|| run(&peer, &["solve", &format!("{puzzles}/hardest.txt")]));
    let scale = peer_now.div_duration_f64(PEER_IN_THAT_RUN);
    println!("  the peer takes {peer_now:.2?}, so the published times count {scale:.2} times");

    let solos =
        Command::new(solo).args(["--generate", &COUNT.to_string(), "3x3kdi"]).output().unwrap().stdout;
    let hardest = fs::read_to_string(killers).unwrap();
    let hardest: String =
        hardest.lines().filter_map(|line| Some(format!("{}\n", line.split_once('\t')?.0))).collect();
    let sets = [
        ("Solo's killers", String::from_utf8(solos).unwrap(), THEIRS_FOR_SOLOS),
        ("the hardest killers", hardest, THEIRS_FOR_HARDEST),
    ];
    for (name, lines, theirs) in sets {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, &lines).unwrap();
        // It succeeds only if each has exactly one solution.
        let all = mean_cpu_time(|| run(BOT, &["solve", "--lines", file.path().to_str().unwrap()]));
        compare(name, all / lines.lines().count() as u32, theirs.mul_f64(scale));
    }
}
