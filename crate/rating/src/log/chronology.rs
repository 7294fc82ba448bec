//! The order in which matches count: by date, then by what the file shows of their order within a day.

use duelab_input::{Date, Problem};

use super::{Log, Match};
use crate::RatingCode;

/// What a file says of when a match was played, beside a whole date.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Moment {
    /// The first day of the month or the year, where only that is known.
    pub rough_date: Option<Date>,
    /// In seconds since midnight.
    pub time: Option<u32>,
    /// The stage of a knockout. A later one is greater.
    pub stage: Option<u8>,
    /// The number of a round or of a match.
    pub serial: Option<u32>,
}

struct Timed {
    stored: Match,
    moment: Moment,
}

impl Timed {
    fn date(&self) -> Option<Date> {
        self.stored.date.or(self.moment.rough_date)
    }
}

fn runs_newest_first<T>(items: &[T], date_of: impl Fn(&T) -> Option<Date>) -> bool {
    let dates = || items.iter().filter_map(&date_of);
    dates().rev().is_sorted() && !dates().is_sorted()
}

/// An item without a date stays after the one before it.
fn sort_by_date<T>(items: &mut [T], date_of: impl Fn(&T) -> Option<Date>) {
    if items.iter().filter_map(&date_of).is_sorted() {
        return;
    }
    let mut last_date = None;
    items.sort_by_cached_key(|item| {
        last_date = date_of(item).or(last_date);
        last_date
    });
}

/// Sorts the matches of one day, and says whether any moved. Numbers start again with each event, and so do stages in
/// a file without dates, so these count only if they run backwards all the way.
fn sort_day(day: &mut [Timed]) -> bool {
    let is_dated = day[0].date().is_some();
    let by_time = |timed: &Timed| timed.moment.time;
    let by_stage = |timed: &Timed| (timed.moment.stage, timed.moment.serial);
    if is_dated && day.iter().all(|timed| timed.moment.time.is_some()) {
        let has_moved = !day.is_sorted_by_key(by_time);
        day.sort_by_key(by_time);
        return has_moved;
    }
    let has_stages = is_dated && day.iter().all(|timed| timed.moment.stage.is_some());
    let is_known = day.iter().all(|timed| by_stage(timed) != (None, None));
    let runs_backwards = is_known && day.iter().rev().map(by_stage).is_sorted();
    let has_moved = (has_stages || runs_backwards) && !day.is_sorted_by_key(by_stage);
    if has_moved {
        day.sort_by_key(by_stage);
    }
    has_moved
}

impl Log {
    /// Puts the matches in order of date, and as given within a day.
    pub(super) fn order_as_given(&mut self) {
        sort_by_date(&mut self.matches, |stored| stored.date);
    }

    /// As [`Self::order_as_given`], but matches that all run newest first are taken from the end.
    pub(super) fn order(&mut self) {
        if runs_newest_first(&self.matches, |stored| stored.date) {
            self.matches.reverse();
            self.notes.push(Problem::new(RatingCode::NewestFirst));
        }
        self.order_as_given();
    }

    /// As [`Self::order`], with the moment of each match. Those at the end may have none.
    pub(crate) fn order_by(&mut self, mut moments: Vec<Moment>) {
        if moments.is_empty() {
            return self.order();
        }
        moments.resize(self.matches.len(), Moment::default());
        let mut all: Vec<Timed> =
            self.matches.drain(..).zip(moments).map(|(stored, moment)| Timed { stored, moment }).collect();
        if runs_newest_first(&all, Timed::date) {
            all.reverse();
            self.notes.push(Problem::new(RatingCode::NewestFirst));
        }
        sort_by_date(&mut all, Timed::date);
        let mut has_moved = false;
        for day in all.chunk_by_mut(|one, other| one.date() == other.date()) {
            has_moved |= sort_day(day);
        }
        if has_moved {
            self.notes.push(Problem::new(RatingCode::OrderedWithinDay));
        }
        self.matches.extend(all.into_iter().map(|timed| timed.stored));
    }
}
