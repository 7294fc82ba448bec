//! One row of a table.

use std::borrow::Cow;

use duelab_input::{Problem, excerpt};

use crate::RatingCode;

#[derive(Clone, Default)]
pub(super) struct Row<'a> {
    pub line: usize,
    /// It tells this row from the others, even if they share its line.
    pub number: usize,
    pub cells: Vec<Cow<'a, str>>,
}

impl Row<'_> {
    #[inline]
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    /// The cell of a column that a table may lack.
    #[inline]
    pub fn cell_in(&self, column: Option<usize>) -> &str {
        column.map_or("", |column| self.cell(column))
    }

    pub fn filled_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&column| !self.cells[column].is_empty())
    }

    pub fn problem(&self, code: RatingCode, column: usize) -> Problem {
        Problem::new(code).with("found", excerpt(self.cell(column)).as_str()).in_cell(self.line, column + 1)
    }
}

/// The filled cells of one column.
pub(super) fn filled_cells<'r>(rows: &'r [Row], column: usize) -> impl Iterator<Item = &'r str> + Clone {
    rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
}
