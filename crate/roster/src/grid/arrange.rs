//! How the rows and columns of a sheet follow a roster whose classes come, go and move.

use duelab_duel::Class;

use super::{Direction, Grid, Heading};
use crate::meaning::Meaning;
use crate::predecessors::predecessors;

impl Grid {
    /// Adds, removes and moves rows until there is one for each of `classes`, in order. `old` is what the rows hold.
    pub fn arrange(&mut self, old: &[Class], classes: &[Class]) {
        // A row is known by the position that it has before any is removed or moved.
        let wanted: Vec<usize> =
            predecessors(old, classes).into_iter().map(|from| from.unwrap_or_else(|| self.add_row())).collect();
        let mut is_wanted = vec![false; self.rows.len()];
        for &row in &wanted {
            is_wanted[row] = true;
        }
        self.keep_rows(&is_wanted);

        let mut present: Vec<usize> = (0..is_wanted.len()).filter(|&row| is_wanted[row]).collect();
        let mut position_of = vec![0; is_wanted.len()];
        for (index, &row) in present.iter().enumerate() {
            position_of[row] = index;
        }
        for (index, &row) in wanted.iter().enumerate() {
            let from = position_of[row];
            if from != index {
                self.swap_rows(self.rows[index], self.rows[from]);
                present.swap(index, from);
                position_of[present[from]] = from;
            }
        }
    }

    /// Adds an empty row after the last class, and gives its position among the classes.
    fn add_row(&mut self) -> usize {
        let row = self.rows.last().unwrap_or(&self.header) + 1;
        match self.direction {
            Direction::Down => self.table.insert_row(row),
            Direction::Across => self.table.insert_column(row),
        }
        self.rows.push(row);
        self.rows.len() - 1
    }

    /// `is_kept` speaks of each class. The other rows of the table stay.
    fn keep_rows(&mut self, is_kept: &[bool]) {
        let mut kept = Vec::new();
        let mut removed = Vec::new();
        for (&row, &is_kept) in self.rows.iter().zip(is_kept) {
            if is_kept {
                kept.push(row - removed.len());
            } else {
                removed.push(row);
            }
        }
        match self.direction {
            Direction::Down => self.table.remove_rows(&removed),
            Direction::Across => self.table.remove_columns(&removed),
        }
        self.rows = kept;
    }

    fn swap_rows(&mut self, row: usize, other_row: usize) {
        match self.direction {
            Direction::Down => self.table.swap_rows(row, other_row),
            Direction::Across => {
                for heading in &self.headings {
                    self.table.swap_cells(heading.column, row, other_row);
                }
            }
        }
    }

    /// The position among the headings of the column for `meaning`, which is added if the sheet has none.
    pub fn column_for(&mut self, meaning: &Meaning) -> usize {
        if let Some(index) = self.headings.iter().position(|heading| heading.is(meaning)) {
            return index;
        }
        let column = self.headings.last().map_or(0, |heading| heading.column + 1);
        if self.direction == Direction::Across {
            self.table.insert_row(column);
        }
        let title = meaning.name();
        let place = self.direction.locate(self.header, column);
        self.table.set_text(place.row, place.column, &title);
        for &row in &self.rows {
            let place = self.direction.locate(row, column);
            self.table.set(place.row, place.column, "");
        }
        self.headings.push(Heading { column, label: title.clone(), title, meaning: Some(meaning.clone()) });
        self.headings.len() - 1
    }
}
