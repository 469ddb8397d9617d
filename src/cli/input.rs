//! Reading puzzles from a file or from standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;

use super::failure::Failure;
use crate::import::{self, MAX_BYTES, ReadError, Reading};

pub struct Source(Box<dyn BufRead>);

impl Source {
    pub fn open(file: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = file.filter(|&path| path != "-") else {
            if io::stdin().is_terminal() {
                anstream::eprintln!("Paste a grid, then press Enter and Ctrl-D.");
            }
            return Ok(Self(Box::new(io::stdin().lock())));
        };
        let opened = File::open(path).map(BufReader::new).and_then(|mut reader| {
            // A folder opens too, and only fails when it is read.
            reader.fill_buf()?;
            Ok(Self(Box::new(reader)))
        });
        opened.map_err(|error| Failure::WrongCall(format!("{} can't be read: {error}.", path.display())))
    }

    /// All of the input, as one puzzle.
    pub fn whole(self) -> io::Result<Result<Reading, ReadError>> {
        let mut bytes = Vec::new();
        self.0.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(import::read_bytes(&bytes))
    }

    /// One puzzle a line.
    pub fn lines(self) -> impl Iterator<Item = io::Result<Result<Reading, ReadError>>> {
        self.0.split(b'\n').map(|line| Ok(import::read_bytes(&line?)))
    }
}
