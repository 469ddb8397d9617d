//! Input line by line, in constant memory, whatever its line ends. A byte order mark tells its encoding.

use std::io::{self, BufRead, BufReader, Read};
use std::mem::take;

use encoding_rs_io::DecodeReaderBytes;
use memchr::memchr2;

use crate::import::MAX_BYTES;

const BUFFER_BYTES: usize = 128 * 1024;
/// Bounds what a batch's answers take up, however short its lines are.
const MAX_IN_BATCH: usize = 1024;

pub struct Lines {
    reader: BufReader<Box<dyn Read>>,
    /// A line feed that comes next is the second half of a line end.
    after_return: bool,
}

impl Lines {
    pub fn new(source: impl Read + 'static) -> Self {
        let text = Box::new(DecodeReaderBytes::new(source));
        Self { reader: BufReader::with_capacity(BUFFER_BYTES, text), after_return: false }
    }

    /// The next line and those that have arrived with it, so that a slow pipe is answered at once.
    /// Empty at the end.
    pub fn batch(&mut self) -> io::Result<Vec<Vec<u8>>> {
        let mut batch = Vec::new();
        while let Some(line) = self.line()? {
            batch.push(line);
            let waiting = self.reader.buffer().get(1..).unwrap_or_default();
            if batch.len() == MAX_IN_BATCH || memchr2(b'\n', b'\r', waiting).is_none() {
                break;
            }
        }
        Ok(batch)
    }

    /// Of a line that is too long to be read, only enough is kept to show that.
    pub fn line(&mut self) -> io::Result<Option<Vec<u8>>> {
        if take(&mut self.after_return) && self.reader.fill_buf()?.starts_with(b"\n") {
            self.reader.consume(1);
        }
        let mut line = Vec::new();
        loop {
            let buffer = self.reader.fill_buf()?;
            if buffer.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            let end = memchr2(b'\n', b'\r', buffer);
            let length = end.unwrap_or(buffer.len());
            line.extend_from_slice(&buffer[..length.min(MAX_BYTES + 1 - line.len())]);
            self.after_return = buffer.get(length) == Some(&b'\r');
            self.reader.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(line));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;

    fn lines(bytes: Vec<u8>) -> Vec<String> {
        let mut lines = Lines::new(io::Cursor::new(bytes));
        let batches = iter::repeat_with(|| lines.batch().unwrap()).take_while(|batch| !batch.is_empty());
        batches.flatten().map(|line| String::from_utf8(line).unwrap()).collect()
    }

    #[test]
    fn any_line_end_in_any_encoding_ends_one_line() {
        let text = "\u{feff}one\r\n\r\ntwo\rthree\n\nété";
        for bytes in [text.into(), text.encode_utf16().flat_map(u16::to_be_bytes).collect()] {
            assert_eq!(lines(bytes), ["one", "", "two", "three", "", "été"]);
        }
    }

    #[test]
    fn an_endless_line_is_cut_short_and_the_next_is_whole() {
        let lines = lines(format!("{}\nnext\n", "1".repeat(3 * BUFFER_BYTES)).into());
        assert_eq!(lines.iter().map(String::len).collect::<Vec<_>>(), [MAX_BYTES + 1, 4]);
    }
}
