//! Delimited text and Markdown tables. Each cell keeps its raw text, so that a table is written back byte for byte
//! apart from the cells that were set. CSV libraries discard that text, which is why none is used.

mod edit;

use crate::{InputCode, Problem};

const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

/// Rows and columns count from 0. A row's place in the file is its [`Table::line`].
#[derive(Clone, Debug)]
pub struct Table {
    /// The byte-order mark and the `sep=` line.
    preamble: String,
    rows: Vec<Row>,
    pub delimiter: char,
    markdown: bool,
    /// The line on which the text still to be read starts.
    next_line: usize,
}

#[derive(Clone, Debug, Default)]
struct Row {
    line: usize,
    cells: Vec<Cell>,
    /// A Markdown row's outer bars.
    borders: (String, String),
    ending: String,
    /// The line of dashes under a Markdown header.
    is_rule: bool,
}

#[derive(Clone, Debug, Default)]
struct Cell {
    raw: String,
    text: String,
}

impl Table {
    /// Finds the delimiter, and refuses a table of more than `most_cells` cells.
    pub fn parse(text: &str, most_cells: usize) -> Result<Self, Problem> {
        let (mut table, mut body) = Self::open(text);
        table.read_on(&mut body, usize::MAX, most_cells).map(|()| table)
    }

    /// An empty table with the delimiter of a text, and the text for [`Self::read_on`].
    pub fn open(text: &str) -> (Self, &str) {
        let mut body = text.trim_start_matches('\u{feff}');
        let first_line = body.split(['\r', '\n']).next().unwrap_or("");
        // A spreadsheet may pad that line with empty cells.
        let is_alone =
            |rest: &&str| rest.chars().skip(1).all(|letter| ",;|\t \"".contains(letter) || rest.starts_with(letter));
        let declared =
            first_line.trim_matches('"').strip_prefix("sep=").filter(is_alone).and_then(|rest| rest.chars().next());
        if declared.is_some() {
            body = &body[first_line.len()..];
            body = &body[line_ending(body).len()..];
        }
        let sample = &body[..(0..=body.len().min(50_000)).rfind(|&end| body.is_char_boundary(end)).unwrap_or(0)];
        let markdown = declared.is_none() && sample.split(['\r', '\n']).any(|line| line.contains('|') && is_rule(line));
        let delimiter = declared.unwrap_or_else(|| if markdown { '|' } else { likeliest_delimiter(sample) });
        let preamble = text[..text.len() - body.len()].into();
        let next_line = 1 + usize::from(declared.is_some());
        (Self { preamble, rows: Vec::new(), delimiter, markdown, next_line }, body)
    }

    /// An empty comma-separated table.
    pub fn csv() -> Self {
        Self { preamble: String::new(), rows: Vec::new(), delimiter: ',', markdown: false, next_line: 1 }
    }

    /// Replaces the rows with the next ones of `text`, so that a large file need not be held whole.
    pub fn read_on(&mut self, text: &mut &str, most_rows: usize, most_cells: usize) -> Result<(), Problem> {
        let mut rest = *text;
        let mut line = self.next_line;
        let mut count = 0;
        self.rows.clear();
        while !rest.is_empty() && self.rows.len() < most_rows {
            let mut row = Row {
                line,
                cells: Vec::with_capacity(self.rows.last().map_or(0, |row| row.cells.len())),
                ..Row::default()
            };
            loop {
                let end = self
                    .cell_end(rest)
                    .ok_or_else(|| Problem::new(InputCode::OpenQuote).in_cell(line, row.cells.len() + 1))?;
                let raw = &rest[..end];
                if end > 0 && matches!(raw.as_bytes()[0], b'"' | b' ') {
                    line += line_breaks(raw);
                }
                row.cells.push(Cell { raw: raw.into(), text: self.unquote(raw) });
                count += 1;
                if count > most_cells {
                    return Err(Problem::new(InputCode::TooManyCells).with("max", most_cells));
                }
                rest = &rest[end..];
                if matches!(rest.as_bytes(), [] | [b'\r' | b'\n', ..]) {
                    break;
                }
                rest = &rest[self.delimiter.len_utf8()..];
            }
            row.ending = line_ending(rest).into();
            rest = &rest[row.ending.len()..];
            line += 1;
            if self.delimiter == '|' {
                self.set_borders_apart(&mut row);
            }
            self.rows.push(row);
        }
        (*text, self.next_line) = (rest, line);
        Ok(())
    }

    fn set_borders_apart(&self, row: &mut Row) {
        if self.markdown && row.cells.len() > 2 && row.cells[0].text.is_empty() {
            row.borders.0 = row.cells.remove(0).raw + "|";
            if let Some(last) = row.cells.pop_if(|cell| cell.text.is_empty()) {
                row.borders.1 = format!("|{}", last.raw);
            }
        }
        row.is_rule = self.markdown && row.cells.iter().all(|cell| is_rule(&cell.raw));
    }

    /// Where the cell at the start of `rest` ends, unless it opens a quote that never closes.
    fn cell_end(&self, rest: &str) -> Option<usize> {
        let bytes = rest.as_bytes();
        let mut from = 0;
        while from < bytes.len() && bytes[from] == b' ' {
            from += 1;
        }
        if !self.markdown && bytes.get(from) == Some(&b'"') {
            loop {
                from += rest[from + 1..].find('"')? + 2;
                if !rest[from..].starts_with('"') {
                    break;
                }
            }
        } else {
            from = 0;
        }
        let is_escaped = |at: usize| self.markdown && rest[..at].ends_with('\\') && rest[at..].starts_with('|');
        let lead = self.delimiter.encode_utf8(&mut [0; 4]).as_bytes()[0];
        let is_delimiter = |at: usize| (lead.is_ascii() || rest[at..].starts_with(self.delimiter)) && !is_escaped(at);
        while from < bytes.len()
            && (bytes[from] != lead || !is_delimiter(from))
            && !matches!(bytes[from], b'\r' | b'\n')
        {
            from += 1;
        }
        Some(from)
    }

    fn unquote(&self, raw: &str) -> String {
        // Most cells have nothing around them, and a log has millions.
        if !self.markdown && matches!(raw.as_bytes(), [b'0'..=b'z'] | [b'0'..=b'z', .., b'0'..=b'z']) {
            return raw.into();
        }
        let trimmed = raw.trim();
        let wrapped = |mark: &str| trimmed.strip_prefix(mark).and_then(|rest| rest.strip_suffix(mark));
        let text = if self.markdown {
            wrapped("**").or(wrapped("`")).unwrap_or(trimmed).replace("\\|", "|")
        } else {
            wrapped("\"").map_or(trimmed.into(), |inner| inner.replace("\"\"", "\""))
        };
        let text =
            text.trim_matches(|letter: char| letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}'));
        text.strip_prefix('\'').filter(|rest| !self.markdown && looks_like_formula(rest)).unwrap_or(text).into()
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// How many cells a row was typed with, empty ones included.
    pub fn row_width(&self, row: usize) -> usize {
        self.rows.get(row).map_or(0, |row| row.cells.len())
    }

    pub fn line(&self, row: usize) -> usize {
        self.rows.get(row).map_or(row + 1, |row| row.line)
    }

    /// The text of a cell, trimmed and unquoted; empty outside the table.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        let row = self.rows.get(row).filter(|row| !row.is_rule);
        row.and_then(|row| row.cells.get(column)).map_or("", |cell| &cell.text)
    }

    pub fn text(&self) -> String {
        let mut text = self.preamble.clone();
        for row in &self.rows {
            text.push_str(&row.borders.0);
            for (index, cell) in row.cells.iter().enumerate() {
                text.extend((index > 0).then_some(self.delimiter));
                text.push_str(&cell.raw);
            }
            text.push_str(&row.borders.1);
            text.push_str(&row.ending);
        }
        text
    }
}

fn line_ending(rest: &str) -> &'static str {
    ["\r\n", "\n", "\r"].into_iter().find(|ending| rest.starts_with(ending)).unwrap_or("")
}

fn is_rule(text: &str) -> bool {
    text.contains('-') && text.chars().all(|letter| "-:| +".contains(letter))
}

fn line_breaks(text: &str) -> usize {
    let bytes = text.as_bytes();
    (0..bytes.len())
        .filter(|&at| bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n')))
        .count()
}

/// Leading apostrophes are looked through, so that guarding and unguarding undo each other.
fn looks_like_formula(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ', '\t', '\r', '\n']).starts_with(['=', '+', '-', '@'])
}

/// The delimiter that splits the most rows into one same number of cells. Commas come last, as they are also decimal marks.
fn likeliest_delimiter(sample: &str) -> char {
    let agreement = |delimiter: char| {
        let mut table = Table { delimiter, ..Table::csv() };
        // The sample may end inside a quote: the rows before it still count.
        let _ = table.read_on(&mut { sample }, 200, usize::MAX);
        let widths: Vec<usize> = table.rows.iter().map(|row| row.cells.len()).filter(|&width| width > 1).collect();
        let most_alike = widths.iter().map(|width| widths.iter().filter(|&other| other == width).count()).max();
        widths.len() + most_alike.unwrap_or(0)
    };
    DELIMITERS.into_iter().rev().max_by_key(|&delimiter| agreement(delimiter)).unwrap_or(',')
}

/// A number stays a number, and a name that a spreadsheet would run stays text.
pub fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let line = |cells: Vec<String>| {
        let mut table = Table::csv();
        for (column, cell) in cells.iter().enumerate() {
            if cell.parse::<f64>().is_ok() { table.set(0, column, cell) } else { table.set_text(0, column, cell) }
        }
        table.text()
    };
    rows.into_iter().map(line).collect()
}
