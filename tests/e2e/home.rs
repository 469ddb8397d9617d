//! Where the binary under test runs.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

/// A temporary working directory, out of reach of the developer's own settings.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        let home = Self(TempDir::new().unwrap());
        // The search for `.env` climbs to parent folders unless it finds one here.
        home.write(".env", "");
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().canonicalize().unwrap().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-bot"));
        command.current_dir(self.0.path()).env_clear();
        command
    }

    /// Runs the binary to its end, with these arguments and this standard input.
    pub fn run(&self, args: &[&str], input: &str) -> Run {
        self.write("stdin", input);
        let output =
            self.command().args(args).stdin(File::open(self.path("stdin")).unwrap()).output().unwrap();
        Run {
            status: output.status.code().expect("no signal should end the process"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}
