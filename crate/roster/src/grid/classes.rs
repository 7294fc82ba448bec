//! Which rows of a sheet are classes.

use std::collections::HashSet;

use duelab_input::{Decimal, Number, Problem, fold};

use super::{Grid, Heading};
use crate::cell::{has_digit, is_blank, quoting, value_of};
use crate::meaning::Meaning;
use crate::{SheetCode, words};

const MOST_SKIPPED_NOTES: usize = 20;
const FEWEST_ROWS_IN_SUMMARY: usize = 2;
/// A total or a mean may have been rounded to a whole number.
const SUMMARY_TOLERANCE: f64 = 1.0;

impl Grid {
    /// Drops the rows that are not classes, with a note for each: captions, units, repeated titles and totals.
    pub fn keep_classes(&mut self) -> Vec<Problem> {
        let mut kept = Vec::new();
        let mut notes = Vec::new();
        let mut total_hp = 0.0;
        for &row in &self.rows {
            if self.is_class(row) && !self.is_summary(row, kept.len(), total_hp) {
                kept.push(row);
                total_hp += self.hit_points(row).unwrap_or(0.0);
            } else if notes.len() < MOST_SKIPPED_NOTES
                && let Some(first) = self.filled_headings(row).next()
            {
                let note = quoting(SheetCode::SkippedRow, self.cell(row, first.column));
                notes.push(self.place(note, row, first));
            }
        }
        self.rows = kept;
        notes
    }

    /// Takes rows out of the classes. They stay in the table, for the export.
    pub fn leave_out(&mut self, rows: &HashSet<usize>) {
        let count = self.rows.len();
        self.rows.retain(|row| !rows.contains(row));
        self.left_out += count - self.rows.len();
    }

    fn filled_headings(&self, row: usize) -> impl Iterator<Item = &Heading> {
        self.headings.iter().filter(move |heading| !self.cell(row, heading.column).is_empty())
    }

    /// A row with a number but no name or no hit points is a class too, so that it is refused and not lost.
    fn is_class(&self, row: usize) -> bool {
        let hp = self.cell_for(row, Meaning::HP);
        let repeats_titles = !hp.is_empty() && hp == self.cell_for(self.header, Meaning::HP);
        if repeats_titles {
            return false;
        }
        let has_name_and_hp = !self.cell_for(row, &Meaning::Name).is_empty() && !is_blank(hp);
        let has_number =
            |heading: &Heading| heading.has_built_in_numbers() && has_digit(self.cell(row, heading.column));
        has_name_and_hp || (self.headings.iter().any(has_number) && !self.is_caption(row))
    }

    /// A remark alone in its row, whichever column it falls in.
    fn is_caption(&self, row: usize) -> bool {
        let mut filled = self.filled_headings(row);
        match (filled.next(), filled.next()) {
            (Some(only), None) => Number::find(self.cell(row, only.column)).is_none(),
            _ => false,
        }
    }

    /// A class may be called `Average`, so the row must also add up.
    fn is_summary(&self, row: usize, classes_above: usize, total_hp: f64) -> bool {
        let name = fold(self.cell_for(row, &Meaning::Name));
        if classes_above < FEWEST_ROWS_IN_SUMMARY || !words::SUMMARIES.contains(&name.as_str()) {
            return false;
        }
        let Some(hp) = self.hit_points(row) else { return true };
        let mean_hp = total_hp / classes_above as f64;
        (hp - total_hp).abs() < SUMMARY_TOLERANCE || (hp - mean_hp).abs() < SUMMARY_TOLERANCE
    }

    fn hit_points(&self, row: usize) -> Option<f64> {
        value_of(&Number::find(self.cell_for(row, Meaning::HP))?, Decimal::Point)
    }
}
