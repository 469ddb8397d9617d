//! The command line: settings, starting the bot or the terminal game, and the scripting commands.
//!
//! Knows nothing of serenity or SQL.

mod args;
mod backup;
mod bot;
mod config;
mod failure;
mod input;
mod lines;
mod logging;
mod monitor;
mod play;
mod scripts;
mod signals;
mod verdict;
mod web;

use std::process::ExitCode;

use clap::Parser;

use args::{Args, Task};
use failure::Failure;

use crate::import::Scan;

/// Runs `sudoku-bot` with the process's arguments and environment.
pub fn run() -> ExitCode {
    let outcome = match Args::parse().task {
        None => block_on(bot::run()),
        Some(Task::Play) => block_on(play::run()),
        Some(Task::Web { addr }) => block_on(web::run(&addr)),
        Some(Task::Solve(puzzles)) => scripts::answer(&puzzles, Scan::checked, verdict::solution),
        Some(Task::Explain(puzzles)) => scripts::answer(&puzzles, Scan::checked, verdict::explanation),
        // Only a hint reasons from notes, so only it leaves out the pencil marks that are not reliable.
        Some(Task::Hint(puzzles)) => scripts::answer(&puzzles, Scan::reading, verdict::hint),
        Some(Task::Generate(order)) => scripts::generate(&order),
        Some(Task::Render(drawing)) => scripts::render(&drawing),
        Some(Task::Backup { dest }) => block_on(backup::run(&dest)),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn block_on(task: impl Future<Output = Result<(), Failure>>) -> Result<(), Failure> {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(task);
    // Whatever is still being worked out has nobody left to answer.
    runtime.shutdown_background();
    outcome
}
