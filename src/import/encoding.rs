//! Bytes to text, however an editor or a spreadsheet saved them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// UTF-8, UTF-16 or, failing those, Windows-1252. A byte order mark is dropped.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_of(bytes).decode(bytes).0
}

/// The kind of UTF-16 that a text with this beginning is in, if it is in one.
pub fn utf_16(start: &[u8]) -> Option<&'static Encoding> {
    Some(encoding_of(start)).filter(|encoding| !encoding.is_ascii_compatible())
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    // Even without a mark, UTF-16 shows: every other byte of a digit or a letter is zero.
    let zeros = |offset| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding,
        None if bytes.is_ascii() && memchr::memchr(0, bytes).is_none() => UTF_8,
        None if zeros(1) > bytes.len() / 8 && zeros(1) > zeros(0) => UTF_16LE,
        None if zeros(0) > bytes.len() / 8 => UTF_16BE,
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None => WINDOWS_1252,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let text = "Grille d’été\r\n4·1·";
        let marked = format!("\u{feff}{text}");
        let utf_16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let files: [Vec<u8>; 7] = [
            text.into(),
            marked.as_str().into(),
            utf_16(text, u16::to_le_bytes),
            utf_16(text, u16::to_be_bytes),
            utf_16(&marked, u16::to_le_bytes),
            utf_16(&marked, u16::to_be_bytes),
            b"Grille d\x92\xe9t\xe9\r\n4\xb71\xb7".into(),
        ];
        for file in files {
            assert_eq!(decode(&file), text, "{file:?}");
        }
    }
}
