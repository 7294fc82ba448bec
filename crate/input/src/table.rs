//! Delimited text and Markdown tables. Each cell keeps its raw text, so that a table is written back byte for byte
//! apart from the cells that were set. CSV libraries discard that text, which is why none is used.

mod edit;
mod format;
mod formula;
mod read;
mod rows;

use self::format::Format;
pub use self::rows::Rows;

/// Rows and columns count from 0. A row's place in the file is its [`Table::line`].
#[derive(Clone, Debug)]
pub struct Table {
    /// The byte-order mark and the `sep=` line.
    preamble: String,
    rows: Vec<Row>,
    pub delimiter: char,
    is_markdown: bool,
    /// The line of the first row.
    first_line: usize,
}

#[derive(Clone, Debug, Default)]
struct Row {
    line: usize,
    cells: Vec<Cell>,
    borders: Borders,
    /// The last row may have no line ending.
    ending: &'static str,
    /// The line of dashes under a Markdown header.
    is_rule: bool,
}

/// A Markdown row's outer bars, with the spaces outside them.
#[derive(Clone, Debug, Default)]
struct Borders {
    left: String,
    right: String,
}

#[derive(Clone, Debug, Default)]
struct Cell {
    /// As it was typed, with its spaces and quotes.
    raw: String,
    text: String,
}

impl Table {
    /// An empty comma-separated table.
    pub fn csv() -> Self {
        Self::empty(Format::delimited(','))
    }

    fn empty(Format { delimiter, is_markdown }: Format) -> Self {
        Self { preamble: String::new(), rows: Vec::new(), delimiter, is_markdown, first_line: 1 }
    }

    fn format(&self) -> Format {
        Format { delimiter: self.delimiter, is_markdown: self.is_markdown }
    }

    /// The extension of a file in this form.
    pub fn extension(&self) -> &'static str {
        match self.delimiter {
            _ if self.is_markdown => "md",
            '\t' => "tsv",
            _ => "csv",
        }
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
            text.push_str(&row.borders.left);
            for (column, cell) in row.cells.iter().enumerate() {
                if column > 0 {
                    text.push(self.delimiter);
                }
                text.push_str(&cell.raw);
            }
            text.push_str(&row.borders.right);
            text.push_str(row.ending);
        }
        text
    }
}

/// A number stays a number, and a name that a spreadsheet would run stays text.
pub fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    rows.into_iter().map(|cells| csv_line(&cells)).collect()
}

fn csv_line(cells: &[String]) -> String {
    let mut table = Table::csv();
    for (column, cell) in cells.iter().enumerate() {
        if cell.parse::<f64>().is_ok() {
            table.set(0, column, cell);
        } else {
            table.set_text(0, column, cell);
        }
    }
    table.text()
}
