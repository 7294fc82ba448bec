//! The dates of a log. Whether `3/4/26` has its day or its month first is known only once all of them are read.

use duelab_input::{Date, Problem, Problems, TypedDate, choice, excerpt, time_of_day};

use super::builder::Tally;
use super::result::is_blank;
use crate::RatingCode;
use crate::log::Log;

/// Dates in one order are slips if those in the other are this many times as many.
const CLEAR_MAJORITY: usize = 4;

choice! {
    /// How to read a date such as 3/4/26.
    pub enum DateOrder { DayFirst "dayFirst", MonthFirst "monthFirst", }
}

#[derive(Clone, Copy, Default)]
pub(super) struct DateCell<'a> {
    pub text: &'a str,
    /// From 1. PGN has no columns.
    pub column: Option<usize>,
}

/// What a cell says of when a match was played. A date that could have either order has its day first.
#[derive(Clone, Copy, Default)]
pub(super) struct When {
    pub date: Option<Date>,
    /// The first day of the month or the year, where only that is known.
    pub rough_date: Option<Date>,
    pub time: Option<u32>,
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
    last_time: Option<u32>,
    ambiguous: Vec<Ambiguous>,
    in_either_order: Tally,
    with_day_first: Tally,
    with_month_first: Tally,
    undated: Tally,
    rough: Tally,
    unreadable: Tally,
}

/// Such as `1999`, `1999.00.00` or `2020.05.??`, as PGN writes what it does not know.
fn rough_date(text: &str) -> Option<Date> {
    let mut parts = text.split(['.', '-', '/']);
    let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
    let is_unknown = |part: &str| part.bytes().all(|byte| matches!(byte, b'?' | b'0'));
    let month = parts.next().filter(|month| !is_unknown(month)).map_or(Some(1), |month| month.parse().ok())?;
    parts.all(is_unknown).then(|| Date::new(year, month, 1))?
}

pub(super) fn is_date(text: &str) -> bool {
    TypedDate::parse(text).is_some()
}

impl DateReader {
    /// Reads the date of the match that has this index.
    pub fn read(&mut self, cell: DateCell, line: usize, match_index: usize) -> When {
        if self.last_text != cell.text {
            cell.text.clone_into(&mut self.last_text);
            self.last_date = TypedDate::parse(cell.text);
            self.last_time = time_of_day(cell.text);
        }
        let problem = |code| Problem {
            column: cell.column,
            ..Problem::new(code).with("found", excerpt(cell.text).as_str()).on_line(line)
        };
        let date = match self.last_date {
            Some(TypedDate::Plain(date)) => date,
            Some(TypedDate::DayFirst(date)) => {
                self.with_day_first.add(|| problem(RatingCode::MixedDates));
                date
            }
            Some(TypedDate::MonthFirst(date)) => {
                self.with_month_first.add(|| problem(RatingCode::MixedDates));
                date
            }
            Some(TypedDate::Either { day_first, month_first }) => {
                self.in_either_order.add(|| problem(RatingCode::AmbiguousDates));
                self.ambiguous.push(Ambiguous { match_index, month_first });
                day_first
            }
            None if is_blank(cell.text) || cell.text.starts_with('?') => {
                self.undated.add_line(RatingCode::Undated, line);
                return When::default();
            }
            None => {
                let rough_date = rough_date(cell.text);
                match rough_date {
                    Some(_) => self.rough.add(|| problem(RatingCode::RoughDate)),
                    None => self.unreadable.add(|| problem(RatingCode::UnreadDate)),
                }
                return When { rough_date, ..When::default() };
            }
        };
        When { date: Some(date), rough_date: None, time: self.last_time }
    }

    /// What the dates themselves show outranks the order that was asked for, unless they show both orders.
    fn order(&self, asked: Option<DateOrder>) -> Result<DateOrder, Problems> {
        let day_first = self.with_day_first.count;
        let month_first = self.with_month_first.count;
        match asked {
            Some(order) if (day_first == 0) == (month_first == 0) => Ok(order),
            _ if day_first > 0 && day_first >= CLEAR_MAJORITY * month_first => Ok(DateOrder::DayFirst),
            _ if month_first > 0 && month_first >= CLEAR_MAJORITY * day_first => Ok(DateOrder::MonthFirst),
            _ if day_first > 0 => Err(Problems(
                [&self.with_day_first, &self.with_month_first].into_iter().flat_map(Tally::note).collect(),
            )),
            _ => self.in_either_order.note().map_or(Ok(DateOrder::default()), |problem| Err(problem.into())),
        }
    }

    /// Gives each ambiguous date the reading that the whole column calls for, and the log its notes on dates.
    pub fn settle(self, log: &mut Log, asked: Option<DateOrder>) -> Result<(), Problems> {
        let order = self.order(asked)?;
        let (in_order, out_of_order) = match order {
            DateOrder::DayFirst => (&self.with_day_first, &self.with_month_first),
            DateOrder::MonthFirst => (&self.with_month_first, &self.with_day_first),
        };
        let reworded = |note: Problem, code: RatingCode| Problem { code: Problem::new(code).code, ..note };
        log.notes.extend(out_of_order.note().map(|note| reworded(note, RatingCode::DateInOtherOrder)));
        if asked.is_some_and(|asked| asked != order) {
            log.notes.extend(in_order.note().map(|note| reworded(note, RatingCode::DateOrderOverruled)));
        }
        // A log without any date is in the order of its file, and needs no note.
        if self.undated.count < log.match_count() {
            log.notes.extend(self.undated.note());
        }
        log.notes.extend(self.rough.note());
        log.notes.extend(self.unreadable.note());

        log.reading.date_order = (!self.ambiguous.is_empty()).then_some(order);
        if order == DateOrder::MonthFirst {
            for Ambiguous { match_index, month_first } in self.ambiguous {
                log.set_date(match_index, month_first);
            }
        }
        Ok(())
    }
}
