//! Text into a table: its format is guessed, and then it is split into rows and cells.

use super::{Cell, Format, Row, Table};
use crate::{InputCode, Problem};

/// Of two that fit as well, the earlier wins. Commas come last, as they are also decimal marks.
const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];
/// The format is guessed from this much of a text.
const SAMPLE_BYTES: usize = 50_000;
const SAMPLE_ROWS: usize = 200;

impl Table {
    /// Finds the delimiter, and refuses a table of more than `most_cells` cells.
    pub fn parse(text: &str, most_cells: usize) -> Result<Self, Problem> {
        let (mut table, body) = Self::open(text);
        table.read_rows(body, usize::MAX, most_cells)?;
        Ok(table)
    }

    /// An empty table with the delimiter of a text, and the text of its rows.
    pub fn open(text: &str) -> (Self, &str) {
        let mut body = text.trim_start_matches('\u{feff}');
        let first_line = body.split(['\r', '\n']).next().unwrap_or("");
        let mut table = match declared_delimiter(first_line) {
            Some(delimiter) => {
                body = &body[first_line.len()..];
                body = &body[line_ending(body).len()..];
                Self { first_line: 2, ..Self::empty(Format::delimited(delimiter)) }
            }
            None => Self::empty(likeliest_format(body)),
        };
        table.preamble = text[..text.len() - body.len()].into();
        (table, body)
    }

    pub(super) fn scanner<'a>(&self, body: &'a str, most_cells: usize) -> Scanner<'a> {
        Scanner { rest: body, line: self.first_line, format: self.format(), cells_read: 0, most_cells }
    }

    fn read_rows(&mut self, body: &str, most_rows: usize, most_cells: usize) -> Result<(), Problem> {
        let mut scanner = self.scanner(body, most_cells);
        while !scanner.rest.is_empty() && self.rows.len() < most_rows {
            let likely_width = self.rows.last().map_or(0, |row| row.cells.len());
            self.rows.push(scanner.row(likely_width)?);
        }
        Ok(())
    }
}

pub(super) struct Scanner<'a> {
    pub rest: &'a str,
    pub line: usize,
    pub format: Format,
    pub cells_read: usize,
    most_cells: usize,
}

impl Scanner<'_> {
    pub fn row(&mut self, likely_width: usize) -> Result<Row, Problem> {
        let mut row = Row { line: self.line, cells: Vec::with_capacity(likely_width), ..Row::default() };
        loop {
            let Some(end) = self.format.cell_end(self.rest) else {
                return Err(Problem::new(InputCode::OpenQuote).in_cell(self.line, row.cells.len() + 1));
            };
            self.cells_read += 1;
            if self.cells_read > self.most_cells {
                return Err(Problem::new(InputCode::TooManyCells).with("max", self.most_cells));
            }
            row.cells.push(self.take_cell(end));
            if matches!(self.rest.as_bytes(), [] | [b'\r' | b'\n', ..]) {
                break;
            }
            self.rest = &self.rest[self.format.delimiter.len_utf8()..];
        }
        row.ending = line_ending(self.rest);
        self.rest = &self.rest[row.ending.len()..];
        self.line += 1;
        if self.format.is_markdown {
            row.set_borders_apart();
            row.is_rule = row.cells.iter().all(|cell| is_rule(&cell.raw));
        }
        Ok(row)
    }

    fn take_cell(&mut self, end: usize) -> Cell {
        let (raw, rest) = self.rest.split_at(end);
        self.rest = rest;
        // Only a quoted cell can span lines, and spaces may come before its quote.
        if matches!(raw.as_bytes(), [b'"' | b' ', ..]) {
            self.line += line_breaks(raw);
        }
        Cell { raw: raw.into(), text: self.format.unquote(raw) }
    }
}

impl Row {
    /// The outer bars of a Markdown row were read as the ends of two empty cells.
    fn set_borders_apart(&mut self) {
        if self.cells.len() > 2 && self.cells[0].text.is_empty() {
            self.borders.left = self.cells.remove(0).raw + "|";
            if let Some(last) = self.cells.pop_if(|cell| cell.text.is_empty()) {
                self.borders.right = format!("|{}", last.raw);
            }
        }
    }
}

pub(super) fn line_ending(text: &str) -> &'static str {
    ["\r\n", "\n", "\r"].into_iter().find(|ending| text.starts_with(ending)).unwrap_or("")
}

fn line_breaks(text: &str) -> usize {
    let bytes = text.as_bytes();
    let ends_line = |&at: &usize| bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'));
    (0..bytes.len()).filter(ends_line).count()
}

fn is_rule(text: &str) -> bool {
    text.contains('-') && text.chars().all(|letter| "-:| +".contains(letter))
}

/// The delimiter of a line such as `sep=;`. A spreadsheet may pad that line with empty cells.
fn declared_delimiter(line: &str) -> Option<char> {
    let mut letters = line.trim_matches('"').strip_prefix("sep=")?.chars();
    let delimiter = letters.next()?;
    let is_padding = |letter: char| letter == delimiter || DELIMITERS.contains(&letter) || matches!(letter, ' ' | '"');
    letters.all(is_padding).then_some(delimiter)
}

fn likeliest_format(text: &str) -> Format {
    let end = (0..=text.len().min(SAMPLE_BYTES)).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    let sample = &text[..end];
    if sample.split(['\r', '\n']).any(|line| line.contains('|') && is_rule(line)) {
        return Format::MARKDOWN;
    }
    // Of several that are as good, `max_by_key` gives the last.
    let delimiter = DELIMITERS.into_iter().rev().max_by_key(|&delimiter| fitness(delimiter, sample));
    Format::delimited(delimiter.unwrap_or(','))
}

/// A delimiter scores for each row that it splits, and again for each that it splits into the commonest number of cells.
fn fitness(delimiter: char, sample: &str) -> usize {
    let mut table = Table::empty(Format::delimited(delimiter));
    // The sample may end inside a quote: the rows before it still count.
    let _ = table.read_rows(sample, SAMPLE_ROWS, usize::MAX);
    let widths: Vec<usize> = table.rows.iter().map(|row| row.cells.len()).filter(|&width| width > 1).collect();
    let rows_as_wide_as = |width: &usize| widths.iter().filter(|&other| other == width).count();
    widths.len() + widths.iter().map(rows_as_wide_as).max().unwrap_or(0)
}
