//! Changes to a table, which leave every other byte as it was typed.

use super::{Cell, Row, Table, looks_like_formula};

impl Table {
    /// Sets a cell to a user's text, which a spreadsheet will not run as a formula.
    pub fn set_text(&mut self, row: usize, column: usize, text: &str) {
        let guard = if looks_like_formula(text) && !self.markdown { "'" } else { "" };
        self.set(row, column, &format!("{guard}{text}"));
    }

    /// Sets a cell, keeping the spaces and quotes around it. The table grows as needed.
    pub fn set(&mut self, row: usize, column: usize, text: &str) {
        while self.rows.len() <= row {
            self.insert_row(self.rows.len());
        }
        if column >= self.rows[row].cells.len() {
            let rule = Cell { raw: " --- ".into(), text: String::new() };
            let ruled = self.rows.iter_mut().filter(|row| row.is_rule && row.cells.len() <= column);
            ruled.for_each(|row| row.cells.resize(column + 1, rule.clone()));
            let blank = self.blank();
            self.rows[row].cells.resize(column + 1, blank);
        }
        let old = &self.rows[row].cells[column].raw;
        let start =
            if old.trim().is_empty() { old.len().min(1) } else { old.len() - old.trim_start_matches(' ').len() };
        let (before, rest) = old.split_at_checked(start).unwrap_or(("", old));
        let after = &rest[rest.trim_end_matches(' ').len()..];
        let body = if self.markdown {
            text.replace('|', "\\|").replace(['\r', '\n'], " ")
        } else if rest.starts_with('"') || text.contains([self.delimiter, '"', '\r', '\n']) {
            format!("\"{}\"", text.replace('"', "\"\""))
        } else {
            text.into()
        };
        let raw = format!("{before}{body}{after}");
        self.rows[row].cells[column] = Cell { text: self.unquote(&raw), raw };
    }

    fn blank(&self) -> Cell {
        Cell { raw: if self.markdown { "  " } else { "" }.into(), text: String::new() }
    }

    /// Adds an empty row, shaped like the one above it.
    pub fn insert_row(&mut self, at: usize) {
        let ending = self.rows.first().map(|row| row.ending.as_str()).filter(|ending| !ending.is_empty());
        let mut row = Row { ending: ending.unwrap_or("\n").into(), ..Row::default() };
        let blank = self.blank();
        if let Some(above) = at.checked_sub(1).and_then(|above| self.rows.get_mut(above)) {
            (row.cells, row.borders) = (vec![blank; above.cells.len()], above.borders.clone());
            if above.ending.is_empty() {
                std::mem::swap(&mut above.ending, &mut row.ending);
            }
        }
        self.rows.insert(at, row);
    }

    pub fn remove_row(&mut self, at: usize) {
        let removed = self.rows.remove(at);
        if let Some(last) = self.rows.last_mut().filter(|_| removed.ending.is_empty()) {
            last.ending.clear();
        }
    }

    /// Exchanges two cells as they were typed.
    pub fn swap(&mut self, a: (usize, usize), b: (usize, usize)) {
        for (row, column) in [a, b] {
            if column >= self.row_width(row) {
                self.set(row, column, "");
            }
        }
        let first = std::mem::take(&mut self.rows[a.0].cells[a.1]);
        let second = std::mem::replace(&mut self.rows[b.0].cells[b.1], first);
        if a != b {
            self.rows[a.0].cells[a.1] = second;
        }
    }

    /// Exchanges two rows. Line endings stay where they are, since the last line may have none.
    pub fn swap_rows(&mut self, a: usize, b: usize) {
        let endings = [a, b].map(|row| self.rows[row].ending.clone());
        self.rows.swap(a, b);
        [self.rows[a].ending, self.rows[b].ending] = endings;
    }

    pub fn insert_column(&mut self, at: usize) {
        let blank = self.blank();
        for row in self.rows.iter_mut().filter(|row| row.cells.len() >= at.max(2)) {
            row.cells.insert(at, if row.is_rule { row.cells[0].clone() } else { blank.clone() });
        }
    }

    pub fn remove_column(&mut self, at: usize) {
        for row in self.rows.iter_mut().filter(|row| row.cells.len() > at) {
            row.cells.remove(at);
        }
    }
}
