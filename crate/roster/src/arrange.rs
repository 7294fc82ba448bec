//! Which rows of a sheet are classes, and how they follow a roster whose classes come, go and move.

use duelab_duel::Class;
use duelab_input::{Decimal, Number, Problem, fold};

use crate::SheetCode;
use crate::grid::{Grid, Heading, quoting};
use crate::meaning::Meaning;
use crate::notation::{has_digit, is_blank, value_of};
use crate::title::among;

impl Grid {
    /// Drops the rows that are not classes, with a note for each: captions, units, repeated titles and totals.
    pub fn keep_classes(&mut self) -> Vec<Problem> {
        let mut kept = Vec::new();
        let mut notes = Vec::new();
        for &row in &self.rows {
            if self.is_class(row) && !self.is_summary(row, &kept) {
                kept.push(row);
            } else if notes.len() < 20 {
                let first = self.headings.iter().find(|heading| !self.cell(row, heading.column).is_empty());
                let note = |first: &Heading| quoting(Problem::new(SheetCode::SkippedRow), self.cell(row, first.column));
                notes.extend(first.map(|first| self.place(note(first), row, first)));
            }
        }
        self.rows = kept;
        notes
    }

    fn is_class(&self, row: usize) -> bool {
        let name = self.cell_for(row, &Meaning::Name);
        let hp = self.cell_for(row, Meaning::HP);
        let has_number = |heading: &Heading| {
            let cell = self.cell(row, heading.column);
            heading.meaning.as_ref().and_then(Meaning::field).is_some() && has_digit(cell) && !self.is_caption(row)
        };
        let repeats_titles = !hp.is_empty() && hp == self.cell_for(self.header, Meaning::HP);
        !repeats_titles && ((!name.is_empty() && !is_blank(hp)) || self.headings.iter().any(has_number))
    }

    /// A remark alone in its row, whichever column it falls in.
    fn is_caption(&self, row: usize) -> bool {
        let mut cells =
            self.headings.iter().map(|heading| self.cell(row, heading.column)).filter(|cell| !cell.is_empty());
        cells.next().is_some_and(|cell| Number::find(cell).is_none()) && cells.next().is_none()
    }

    /// A class may be called `Average`, so the row must also add up.
    fn is_summary(&self, row: usize, above: &[usize]) -> bool {
        let name = self.cell_for(row, &Meaning::Name);
        if !(2..200).contains(&above.len())
            || !among("total totals totaux sum somme average avg mean moyenne", &fold(name))
        {
            return false;
        }
        let hp = |row: usize| value_of(&Number::find(self.cell_for(row, Meaning::HP))?, Decimal::Point);
        let sum: f64 = above.iter().filter_map(|&row| hp(row)).sum();
        hp(row).is_none_or(|hp| (hp - sum).abs() < 1.0 || (hp - sum / above.len() as f64).abs() < 1.0)
    }

    /// Adds, removes and moves rows until there is one for each of `classes`, in order. `old` is what the rows hold.
    pub fn arrange(&mut self, old: &[Class], classes: &[Class]) {
        let mut sources = sources(old, classes);
        for source in sources.iter_mut().filter(|source| source.is_none()) {
            let row = self.rows.last().unwrap_or(&self.header) + 1;
            if self.across {
                self.table.insert_column(row)
            } else {
                self.table.insert_row(row)
            }
            *source = Some(self.rows.len());
            self.rows.push(row);
        }
        let mut held: Vec<usize> = (0..self.rows.len()).collect();
        for index in (0..held.len()).rev().filter(|&index| !sources.contains(&Some(index))) {
            let row = self.rows.remove(index);
            if self.across {
                self.table.remove_column(row)
            } else {
                self.table.remove_row(row)
            }
            self.rows[index..].iter_mut().for_each(|row| *row -= 1);
            held.remove(index);
        }
        for (index, &source) in sources.iter().enumerate() {
            if let Some(from) = held.iter().position(|&held| Some(held) == source).filter(|&from| from != index) {
                self.swap(self.rows[index], self.rows[from]);
                held.swap(index, from);
            }
        }
    }

    fn swap(&mut self, a: usize, b: usize) {
        if !self.across {
            return self.table.swap_rows(a, b);
        }
        for heading in &self.headings {
            self.table.swap((heading.column, a), (heading.column, b));
        }
    }

    /// The position among the headings of the column for `meaning`, which is added if the sheet has none.
    pub fn column_for(&mut self, meaning: &Meaning) -> usize {
        self.headings.iter().position(|heading| heading.is(meaning)).unwrap_or_else(|| {
            let column = self.headings.last().map_or(0, |heading| heading.column + 1);
            if self.across {
                self.table.insert_row(column);
            }
            for &row in [self.header].iter().chain(&self.rows) {
                let title = if row == self.header { meaning.name() } else { String::new() };
                let (row, column) = self.locate(row, column);
                self.table.set(row, column, &title);
            }
            self.headings.push(Heading { column, title: meaning.name(), meaning: Some(meaning.clone()) });
            self.headings.len() - 1
        })
    }
}

/// For each class, the old one that it continues: by name, or else renamed, with the same numbers or in the same place.
fn sources(old: &[Class], classes: &[Class]) -> Vec<Option<usize>> {
    let mut sources = vec![None; classes.len()];
    for clue in 0..3 {
        for (index, class) in classes.iter().enumerate() {
            let fits = |from: usize| match clue {
                0 => old[from].name == class.name,
                1 => old[from].hp == class.hp && old[from].damage == class.damage,
                _ => from == index,
            };
            if sources[index].is_none() {
                sources[index] = (0..old.len()).find(|&from| fits(from) && !sources.contains(&Some(from)));
            }
        }
    }
    sources
}
