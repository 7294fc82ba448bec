//! The dates of a log. Whether `3/4/26` has its day or its month first is known only once all of them are read.

use duelab_input::{Date, Problem, Problems, TypedDate, choice, excerpt};

use super::result::is_blank;
use crate::RatingCode;
use crate::log::Log;

choice! {
    /// How to read a date such as 3/4/26.
    pub enum DateOrder { DayFirst "dayFirst", MonthFirst "monthFirst", }
}

#[derive(Clone, Copy, Default)]
pub(super) struct DateCell<'a> {
    pub text: &'a str,
    /// From 1.
    pub column: usize,
}

/// A match whose date was read with the day first, and could have the month first.
struct Ambiguous {
    match_index: usize,
    month_first: Date,
}

#[derive(Default)]
pub(super) struct DateReader {
    /// Many matches in a row have one date, so the last one is kept as it was typed and as it was read.
    last_text: String,
    last_date: Option<TypedDate>,
    ambiguous: Vec<Ambiguous>,
    /// The first date of each kind, as the problem that it would be.
    first_with_day_first: Option<Problem>,
    first_with_month_first: Option<Problem>,
    first_ambiguous: Option<Problem>,
}

impl DateReader {
    /// The date of the match that will have this index, with the day first if it could be either.
    pub fn read(&mut self, cell: DateCell, line: usize, match_index: usize) -> Result<Option<Date>, Problem> {
        // PGN writes what it does not know of a date as question marks.
        if is_blank(cell.text) || cell.text.contains('?') {
            return Ok(None);
        }
        if self.last_text != cell.text {
            cell.text.clone_into(&mut self.last_text);
            self.last_date = TypedDate::parse(cell.text);
        }
        let problem = |code| Problem::new(code).with("found", excerpt(cell.text).as_str()).in_cell(line, cell.column);
        let date = match self.last_date.ok_or_else(|| problem(RatingCode::BadDate))? {
            TypedDate::Plain(date) => date,
            TypedDate::DayFirst(date) => {
                self.first_with_day_first.get_or_insert_with(|| problem(RatingCode::MixedDates));
                date
            }
            TypedDate::MonthFirst(date) => {
                self.first_with_month_first.get_or_insert_with(|| problem(RatingCode::MixedDates));
                date
            }
            TypedDate::Either { day_first, month_first } => {
                self.first_ambiguous.get_or_insert_with(|| problem(RatingCode::AmbiguousDates));
                self.ambiguous.push(Ambiguous { match_index, month_first });
                day_first
            }
        };
        Ok(Some(date))
    }

    /// What the dates themselves show outranks the order that was asked for.
    pub fn settle_order(&self, asked: Option<DateOrder>, problems: &mut Problems) -> DateOrder {
        match (&self.first_with_day_first, &self.first_with_month_first) {
            (Some(_), None) => DateOrder::DayFirst,
            (None, Some(_)) => DateOrder::MonthFirst,
            (Some(day_first), Some(month_first)) => {
                problems.add(day_first.clone());
                problems.add(month_first.clone());
                DateOrder::default()
            }
            (None, None) => {
                if let (None, Some(ambiguous)) = (asked, &self.first_ambiguous) {
                    problems.add(ambiguous.clone());
                }
                asked.unwrap_or_default()
            }
        }
    }

    /// Gives each ambiguous date the reading that the order calls for.
    pub fn correct(self, log: &mut Log, order: DateOrder) {
        if order == DateOrder::MonthFirst {
            for Ambiguous { match_index, month_first } in self.ambiguous {
                log.set_date(match_index, month_first);
            }
        }
    }
}
