//! A table of millions of rows, read one row at a time and without its raw text.

use std::borrow::Cow;

use super::Table;
use super::read::{Scanner, line_ending};
use crate::Problem;

const MOST_CELLS_IN_ROW: usize = 5_000;

/// Gives the same cells as [`Table::parse`].
pub struct Rows<'a>(Scanner<'a>);

impl<'a> Rows<'a> {
    pub fn new(text: &'a str) -> Self {
        let (table, body) = Table::open(text);
        Self(table.scanner(body, MOST_CELLS_IN_ROW))
    }

    pub fn bytes_left(&self) -> usize {
        self.0.rest.len()
    }

    /// Puts the cells of the next row in `cells`, and gives its line. After a problem, reading goes on at the next line.
    #[inline]
    pub fn read(&mut self, cells: &mut Vec<Cow<'a, str>>) -> Option<Result<usize, Problem>> {
        if self.0.rest.is_empty() {
            return None;
        }
        let line = self.0.line;
        cells.clear();
        if self.read_plain_row(cells) {
            return Some(Ok(line));
        }
        cells.clear();
        self.0.cells_read = 0;
        match self.0.row(0) {
            Ok(row) if row.is_rule => {}
            Ok(row) => cells.extend(row.cells.into_iter().map(|cell| Cow::Owned(cell.text))),
            Err(problem) => {
                self.end_line(self.0.rest.find(['\r', '\n']).unwrap_or(self.0.rest.len()));
                return Some(Err(problem));
            }
        }
        Some(Ok(line))
    }

    /// Most rows have no quotes, and their cells are then slices of the text. Any other row is left unread.
    #[inline]
    fn read_plain_row(&mut self, cells: &mut Vec<Cow<'a, str>>) -> bool {
        let Scanner { rest, format, .. } = self.0;
        if format.is_markdown || !format.delimiter.is_ascii() {
            return false;
        }
        let cell = |raw: &'a str| match raw.as_bytes() {
            [] | [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => Cow::Borrowed(raw),
            _ => Cow::Owned(format.unquote(raw)),
        };
        let mut start = 0;
        let mut end = 0;
        while let Some(&byte) = rest.as_bytes().get(end) {
            match byte {
                b'"' | b'\'' => return false,
                b'\r' | b'\n' => break,
                _ if byte != format.delimiter as u8 => {}
                _ if cells.len() == MOST_CELLS_IN_ROW => return false,
                _ => {
                    cells.push(cell(&rest[start..end]));
                    start = end + 1;
                }
            }
            end += 1;
        }
        cells.push(cell(&rest[start..end]));
        self.end_line(end);
        true
    }

    fn end_line(&mut self, length: usize) {
        let rest = &self.0.rest[length..];
        self.0.rest = &rest[line_ending(rest).len()..];
        self.0.line += 1;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn rows_have_the_cells_of_a_whole_table(text in "[aé=,,;| \"'\n\r-]{0,30}") {
            let Ok(table) = Table::parse(&text, usize::MAX) else { return Ok(()) };
            let mut rows = Rows::new(&text);
            let mut cells = Vec::new();
            for row in 0..table.height() {
                prop_assert_eq!(rows.read(&mut cells), Some(Ok(table.line(row))));
                for column in 0..table.width() {
                    prop_assert_eq!(cells.get(column).map_or("", |cell| cell), table.cell(row, column));
                }
            }
            prop_assert_eq!(rows.read(&mut cells), None);
        }
    }
}
