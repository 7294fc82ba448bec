//! Bytes to text, in the encodings that spreadsheets save.

use crate::{InputCode, Problem};

const LARGEST_FILE: usize = 100_000_000;

/// Windows-1252 differs from Latin-1 only in 0x80..0xA0.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Reads UTF-8, UTF-16 or Windows-1252. A byte-order mark stays in the text, so that it can be written back.
pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    if bytes.len() > LARGEST_FILE {
        return Err(Problem::new(InputCode::FileTooLarge).with("max", LARGEST_FILE / 1_000_000));
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Err(Problem::new(InputCode::Workbook));
    }
    let text = match (utf16_order(bytes), std::str::from_utf8(bytes)) {
        (Some(unit), _) => char::decode_utf16(bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])))
            .map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect(),
        (None, Ok(text)) => text.into(),
        (None, Err(_)) => bytes.iter().map(|&byte| windows_1252(byte)).collect::<String>(),
    };
    if text.contains('\0') { Err(Problem::new(InputCode::NotText)) } else { Ok(text) }
}

fn windows_1252(byte: u8) -> char {
    byte.checked_sub(0x80).and_then(|index| WINDOWS_1252.chars().nth(index.into())).unwrap_or(byte.into())
}

/// Without a mark, UTF-16 shows in the zero bytes of its digits and separators.
fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let start = &bytes[..bytes.len().min(400)];
    let mostly_zero =
        |side: usize| start.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count() * 4 > start.len();
    if bytes.starts_with(b"\xFF\xFE") || mostly_zero(1) {
        Some(u16::from_le_bytes)
    } else if bytes.starts_with(b"\xFE\xFF") || mostly_zero(0) {
        Some(u16::from_be_bytes)
    } else {
        None
    }
}

/// Each line with its number, whether lines end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r')))
}
