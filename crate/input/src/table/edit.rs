//! Changes to a table, which leave every other byte as it was typed.

use std::mem;

use super::formula::guard_later_pieces;
use super::{Cell, Row, Table};

impl Cell {
    fn without_text(raw: &str) -> Self {
        Self { raw: raw.into(), text: String::new() }
    }
}

impl Table {
    /// Sets a cell to a user's text, which a spreadsheet will not run as a formula.
    pub fn set_text(&mut self, row: usize, column: usize, text: &str) {
        self.set(row, column, &self.format().guard(text));
    }

    /// Keeps a cell such as `x;=1+1` from holding a formula when the file is opened with another separator.
    pub fn guard_within(&mut self, row: usize, column: usize) {
        let text = self.cell(row, column);
        if !self.is_markdown && guard_later_pieces(text, self.delimiter) != text {
            let text = text.to_owned();
            self.set_text(row, column, &text);
        }
    }

    /// Takes the rest of a row for one cell, whose separators were typed without quotes. The table's text is unchanged.
    pub fn join_cells_from(&mut self, row: usize, column: usize) {
        let format = self.format();
        let cells = &mut self.rows[row].cells;
        let raws: Vec<String> = cells.drain(column..).map(|cell| cell.raw).collect();
        let raw = raws.join(&format.delimiter.to_string());
        let text = format.unquote(raw.trim_end_matches([format.delimiter, ' ']));
        cells.push(Cell { raw, text });
    }

    /// Sets a cell, keeping the spaces and quotes around it. The table grows as needed.
    pub fn set(&mut self, row: usize, column: usize, text: &str) {
        self.grow_to(row, column);
        let format = self.format();
        let cell = &mut self.rows[row].cells[column];
        // In a blank cell, the text goes after the first space.
        let indent =
            if cell.raw.trim().is_empty() { 1 } else { cell.raw.len() - cell.raw.trim_start_matches(' ').len() };
        let (before, rest) = cell.raw.split_at_checked(indent).unwrap_or(("", &cell.raw));
        let after = &rest[rest.trim_end_matches(' ').len()..];
        let quoted = format.quote(text, rest.starts_with('"'));
        cell.raw = format!("{before}{quoted}{after}");
        cell.text = format.unquote(&cell.raw);
    }

    fn grow_to(&mut self, row: usize, column: usize) {
        while self.rows.len() <= row {
            self.insert_row(self.rows.len());
        }
        if column < self.rows[row].cells.len() {
            return;
        }
        if self.is_markdown {
            self.grow_rule_to(column);
        }
        let format = self.format();
        let blank = self.blank();
        let cells = &mut self.rows[row].cells;
        // A joined cell needs its quotes once another cell follows it.
        if let Some(joined) = cells.last_mut().filter(|last| format.cell_end(&last.raw) != Some(last.raw.len())) {
            joined.raw = format.quote(&format.guard(&joined.text), true);
        }
        cells.resize(column + 1, blank);
    }

    /// Markdown shows only the columns that its rule has.
    fn grow_rule_to(&mut self, column: usize) {
        if let Some(rule) = self.rows.iter_mut().find(|row| row.is_rule).filter(|rule| rule.cells.len() <= column) {
            rule.cells.resize(column + 1, Cell::without_text(" --- "));
        }
    }

    fn blank(&self) -> Cell {
        Cell::without_text(if self.is_markdown { "  " } else { "" })
    }

    /// Adds an empty row, shaped like the one above it.
    pub fn insert_row(&mut self, at: usize) {
        let first_ending = self.rows.first().map(|row| row.ending).filter(|ending| !ending.is_empty());
        let mut row = Row { ending: first_ending.unwrap_or("\n"), ..Row::default() };
        let blank = self.blank();
        if let Some(above) = self.rows[..at].last_mut() {
            row.cells = vec![blank; above.cells.len()];
            row.borders = above.borders.clone();
            // A text that did not end with a line break still does not.
            if above.ending.is_empty() {
                mem::swap(&mut above.ending, &mut row.ending);
            }
        }
        self.rows.insert(at, row);
    }

    /// `removed` is in increasing order.
    pub fn remove_rows(&mut self, removed: &[usize]) {
        let lacks_last_ending = self.rows.last().is_some_and(|last| last.ending.is_empty());
        remove_at(&mut self.rows, removed);
        if lacks_last_ending && let Some(last) = self.rows.last_mut() {
            last.ending = "";
        }
    }

    /// Exchanges two cells of a row as they were typed.
    pub fn swap_cells(&mut self, row: usize, column: usize, other_column: usize) {
        self.grow_to(row, column.max(other_column));
        self.rows[row].cells.swap(column, other_column);
    }

    /// Exchanges two rows. Line endings stay where they are, since the last line may have none.
    pub fn swap_rows(&mut self, row: usize, other_row: usize) {
        let ending = self.rows[row].ending;
        let other_ending = self.rows[other_row].ending;
        self.rows.swap(row, other_row);
        self.rows[row].ending = ending;
        self.rows[other_row].ending = other_ending;
    }

    /// A row of one cell is a caption or an empty line, and stays as it is.
    pub fn insert_column(&mut self, at: usize) {
        let blank = self.blank();
        for row in self.rows.iter_mut().filter(|row| row.cells.len() > 1 && row.cells.len() >= at) {
            let cell = if row.is_rule { row.cells[0].clone() } else { blank.clone() };
            row.cells.insert(at, cell);
        }
    }

    /// `removed` is in increasing order.
    pub fn remove_columns(&mut self, removed: &[usize]) {
        for row in &mut self.rows {
            remove_at(&mut row.cells, removed);
        }
    }
}

fn remove_at<T>(items: &mut Vec<T>, removed: &[usize]) {
    let mut positions = 0..;
    items.retain(|_| positions.next().is_some_and(|position| removed.binary_search(&position).is_err()));
}
