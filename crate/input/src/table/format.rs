//! Where a cell ends, and how its text is quoted.

use super::formula::{guard, unguard};

/// Spreadsheets and web pages leave these around a cell, and nobody sees them.
const INVISIBLE: [char; 2] = ['\u{200b}', '\u{feff}'];

#[derive(Clone, Copy, Debug)]
pub(super) struct Format {
    pub delimiter: char,
    /// Markdown has no quotes, and escapes a bar with a backslash.
    pub is_markdown: bool,
}

impl Format {
    pub const MARKDOWN: Self = Self { delimiter: '|', is_markdown: true };

    pub fn delimited(delimiter: char) -> Self {
        Self { delimiter, is_markdown: false }
    }

    /// Where the cell at the start of `text` ends, unless it opens a quote that never closes.
    pub fn cell_end(self, text: &str) -> Option<usize> {
        let bytes = text.as_bytes();
        let mut end = if self.is_markdown { 0 } else { quoted_length(text)? };
        // A log has millions of cells, so they are scanned by bytes, and only a likely delimiter gets a closer look.
        let first_byte = self.delimiter.encode_utf8(&mut [0; 4]).as_bytes()[0];
        while let Some(&byte) = bytes.get(end) {
            if byte == b'\r' || byte == b'\n' || (byte == first_byte && self.is_delimiter_at(text, end)) {
                break;
            }
            end += 1;
        }
        Some(end)
    }

    /// The first byte is known to be the delimiter's.
    fn is_delimiter_at(self, text: &str, at: usize) -> bool {
        if self.is_markdown {
            return !text[..at].ends_with('\\');
        }
        self.delimiter.is_ascii() || text[at..].starts_with(self.delimiter)
    }

    pub fn unquote(self, raw: &str) -> String {
        // Most cells have nothing around them. No space, quote or apostrophe lies between `0` and `z`.
        let is_bare = matches!(raw.as_bytes(), [b'0'..=b'z'] | [b'0'..=b'z', .., b'0'..=b'z']);
        if !self.is_markdown && is_bare && raw.bytes().all(|byte| byte != b'\'') {
            return raw.into();
        }
        let trimmed = raw.trim();
        let within = |mark: &str| trimmed.strip_prefix(mark)?.strip_suffix(mark);
        if self.is_markdown {
            let plain = within("**").or(within("`")).unwrap_or(trimmed);
            return trim(plain).replace("\\|", "|");
        }
        match within("\"") {
            Some(quoted) => unguard(&trim(quoted).replace("\"\"", "\""), self.delimiter),
            None => unguard(trim(trimmed), self.delimiter),
        }
    }

    /// `was_quoted` keeps the quotes of a cell whose text does not need them.
    pub fn quote(self, text: &str, was_quoted: bool) -> String {
        if self.is_markdown {
            text.replace('|', "\\|").replace(['\r', '\n'], " ")
        } else if was_quoted || text.contains([self.delimiter, '"', '\r', '\n']) {
            format!("\"{}\"", text.replace('"', "\"\""))
        } else {
            text.into()
        }
    }

    /// Puts an apostrophe before a text that a spreadsheet would run.
    pub fn guard(self, text: &str) -> String {
        if self.is_markdown { text.into() } else { guard(text, self.delimiter) }
    }
}

/// The length of the quoted part that a text starts with, which is 0 if it has none. It fails on an open quote.
fn quoted_length(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let mut end = bytes.iter().take_while(|&&byte| byte == b' ').count();
    if bytes.get(end) != Some(&b'"') {
        return Some(0);
    }
    // A doubled quote reads as one that closes and one that opens again.
    while bytes.get(end) == Some(&b'"') {
        let inside = end + 1;
        end = inside + text[inside..].find('"')? + 1;
    }
    Some(end)
}

fn trim(text: &str) -> &str {
    text.trim_matches(|letter: char| letter.is_whitespace() || INVISIBLE.contains(&letter))
}
