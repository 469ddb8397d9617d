//! How the process ends when it does not end well.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

pub enum Failure {
    /// Some puzzle was refused or lacks a single solution, as the output has said already.
    Puzzle,
    Fault(String),
    WrongCall(String),
    /// Whoever read the output has had enough, as `head` does.
    PipeClosed,
}

impl Failure {
    pub fn fault(sentence: impl Display) -> Self {
        Self::Fault(sentence.to_string())
    }

    pub fn report(self) -> ExitCode {
        if let Self::Fault(sentence) | Self::WrongCall(sentence) = &self {
            anstream::eprintln!("{}", sentence.replace(char::is_control, "�"));
        }
        ExitCode::from(match self {
            Self::PipeClosed => 0,
            Self::Puzzle | Self::Fault(_) => 1,
            Self::WrongCall(_) => 2,
        })
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::Fault(format!("Reading or writing failed: {error}.")),
        }
    }
}
