//! Bytes to text, in the encodings that spreadsheets save.

use std::borrow::Cow;

use yore::code_pages::CP1252;

use crate::{InputCode, Problem};

const LARGEST_FILE: usize = 100_000_000;

pub fn check_file_size(bytes: usize) -> Result<(), Problem> {
    if bytes > LARGEST_FILE {
        return Err(Problem::new(InputCode::FileTooLarge).with("max", LARGEST_FILE / 1_000_000));
    }
    Ok(())
}

/// Reads UTF-8, UTF-16 or Windows-1252. A byte-order mark stays in the text, so that it can be written back.
pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    decode_in_place(bytes).map(Cow::into_owned)
}

/// As [`decode`], for a file that may be too large to copy.
pub fn decode_in_place(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    check_file_size(bytes.len())?;
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Err(Problem::new(InputCode::Workbook));
    }
    let text: Cow<str> = match (utf16_order(bytes), std::str::from_utf8(bytes)) {
        (Some(unit), _) => {
            String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()).into()
        }
        (None, Ok(text)) => text.into(),
        (None, Err(_)) => CP1252.decode(bytes),
    };
    if text.contains('\0') { Err(Problem::new(InputCode::NotText)) } else { Ok(text) }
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
