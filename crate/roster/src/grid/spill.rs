//! A last cell of words that holds the separator without quotes, and so runs on past the last title.

use duelab_input::Problem;

use super::Grid;
use crate::SheetCode;
use crate::cell::{quoting, starts_with_number};

impl Grid {
    /// Takes the end of a long row for one cell, unless the extra separator may be earlier in the row. That would have
    /// pushed a number into the last column, or into another that holds words. `last` is the last column with a title.
    pub(super) fn join_spilled_cells(&mut self, last: usize) {
        let width = self.table.row_width(self.header);
        let spills = |&row: &usize| (width..self.table.row_width(row)).any(|column| !self.cell(row, column).is_empty());
        let (mut long_rows, sound_rows): (Vec<usize>, Vec<usize>) = self.rows.iter().copied().partition(spills);
        if long_rows.is_empty() || last + 1 != width {
            return;
        }
        let holds_words = |&column: &usize| {
            let mut cells = sound_rows.iter().map(|&row| self.cell(row, column));
            cells.clone().any(|cell| !cell.is_empty()) && !cells.any(starts_with_number)
        };
        let word_columns: Vec<usize> = (0..last).filter(holds_words).chain([last]).collect();
        long_rows.retain(|&row| {
            let is_shifted = word_columns.iter().any(|&column| starts_with_number(self.cell(row, column)));
            !is_shifted && !self.cell(row, last).is_empty()
        });
        for &row in &long_rows {
            self.table.join_cells_from(row, last);
        }
        self.spilled_rows = long_rows;
    }

    /// The first class whose cell spills stands for the others.
    pub fn spill_note(&self) -> Option<Problem> {
        let &row = self.spilled_rows.iter().find(|row| self.rows.binary_search(row).is_ok())?;
        let last = self.table.row_width(row) - 1;
        let heading = self.headings.iter().find(|heading| heading.column == last)?;
        Some(self.place(quoting(SheetCode::SpilledCell, self.cell(row, last)), row, heading))
    }
}
