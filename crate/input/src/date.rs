//! Dates as people type them. A time or a remark may follow.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::Range;

use crate::fold;
use crate::time::SECONDS_IN_DAY;

/// The start of each month's name, in English and French, as [`fold`] gives it.
const MONTH_STEMS: [&[&str]; 12] = [
    &["jan"],
    &["feb", "fev"],
    &["mar"],
    &["apr", "avr"],
    &["may", "mai"],
    &["jun", "juin"],
    &["jul", "juil"],
    &["aug", "aou"],
    &["sep"],
    &["oct"],
    &["nov"],
    &["dec"],
];
const YEARS: Range<u64> = 1000..10_000;
const EPOCH_YEAR: u64 = 1970;
/// The days from 1 March of the year 0 to 1 January 1970.
const DAYS_BEFORE_EPOCH: i32 = 719_468;
/// The day numbers of a spreadsheet that are read as dates. They run from 1 January 1970 into the year 2119.
const SPREADSHEET_DAYS: Range<u64> = 25_569..80_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    year: u16,
    month: u8,
    /// It is never zero, so that a missing date takes no more room than a date.
    day: NonZeroU8,
}

/// Whether `3/4/26` has its day or its month first is for the whole column to say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TypedDate {
    /// It says nothing of the order.
    Plain(Date),
    DayFirst(Date),
    MonthFirst(Date),
    Either {
        day_first: Date,
        month_first: Date,
    },
}

/// A year of two digits lies between 1970 and 2069.
fn full_year(year: u64) -> u64 {
    match year {
        0..70 => 2000 + year,
        70..100 => 1900 + year,
        _ => year,
    }
}

fn days_in_month(year: u64, month: u64) -> Option<u64> {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 if is_leap => Some(29),
        2 => Some(28),
        4 | 6 | 9 | 11 => Some(30),
        1..=12 => Some(31),
        _ => None,
    }
}

impl Date {
    pub fn new(year: u64, month: u64, day: u64) -> Option<Self> {
        let year = full_year(year);
        let exists = YEARS.contains(&year) && (1..=days_in_month(year, month)?).contains(&day);
        exists.then_some(Self { year: year as u16, month: month as u8, day: NonZeroU8::new(day as u8)? })
    }

    /// Since 1 January 1970.
    pub fn days(self) -> i32 {
        // Years are taken to start in March, so that a leap day comes last. Every five months then have 153 days.
        let year = i32::from(self.year) - i32::from(self.month < 3);
        let month = (i32::from(self.month) + 9) % 12;
        let before_year = 365 * year + year / 4 - year / 100 + year / 400;
        let before_month = (153 * month + 2) / 5;
        before_year + before_month + i32::from(self.day.get()) - 1 - DAYS_BEFORE_EPOCH
    }

    /// The inverse of [`Self::days`], from 1970 on.
    fn from_days(days: u64) -> Option<Self> {
        let years = EPOCH_YEAR + days / 366..=EPOCH_YEAR + days / 365;
        let first_days = years.flat_map(|year| (1..=12).filter_map(move |month| Self::new(year, month, 1)));
        let first_day = first_days.take_while(|first| first.days() as u64 <= days).last()?;
        let days_into_month = days - first_day.days() as u64;
        Some(Self { day: NonZeroU8::new(days_into_month as u8 + 1)?, ..first_day })
    }
}

/// Such as `2026-12-25`.
impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// A run of digits within a text.
struct Digits {
    start: usize,
    length: usize,
    value: u64,
}

/// The first three numbers of a text, unless one is too large to hold.
fn first_numbers(text: &str) -> Option<Vec<Digits>> {
    let mut numbers = Vec::new();
    let mut end = 0;
    while numbers.len() < 3 {
        let Some(skipped) = text[end..].find(|letter: char| letter.is_ascii_digit()) else { break };
        let start = end + skipped;
        let length = text[start..].bytes().take_while(u8::is_ascii_digit).count();
        end = start + length;
        numbers.push(Digits { start, length, value: text[start..end].parse().ok()? });
    }
    Some(numbers)
}

/// The number of the last month that a text names. In "mar. 3 mai", the first name is that of a Tuesday.
fn named_month(text: &str) -> Option<u64> {
    let month_of = |word: &str| MONTH_STEMS.iter().position(|stems| stems.iter().any(|stem| word.starts_with(stem)));
    let folded = fold(text);
    let index = folded.rsplit(|letter: char| letter == ' ' || letter.is_ascii_digit()).find_map(month_of)?;
    Some(index as u64 + 1)
}

impl TypedDate {
    /// Reads ISO dates, `25/12/26`, `2026.12.25`, `20261225`, `Fri Aug 9 2019`, `25 déc. 2026`, a spreadsheet's day
    /// numbers and Unix times.
    pub fn parse(text: &str) -> Option<Self> {
        let numbers = first_numbers(text)?;
        // A month's name comes before the second number. A word after that is a remark.
        if let [first, second, ..] = numbers.as_slice()
            && let Some(month) = named_month(&text[..second.start])
        {
            let (year, day) = if first.length == 4 { (first, second) } else { (second, first) };
            return Date::new(year.value, month, day.value).map(Self::Plain);
        }
        match numbers.as_slice() {
            [year, month, day] if year.length == 4 => Date::new(year.value, month.value, day.value).map(Self::Plain),
            [one, other, year] if one.length <= 2 => Self::in_either_order(one.value, other.value, year.value),
            [number, ..] => Self::from_one_number(number).map(Self::Plain),
            [] => None,
        }
    }

    /// The number of digits tells what is counted.
    fn from_one_number(&Digits { length, value, .. }: &Digits) -> Option<Date> {
        match length {
            5 if SPREADSHEET_DAYS.contains(&value) => Date::from_days(value - SPREADSHEET_DAYS.start),
            8 => Date::new(value / 10_000, value / 100 % 100, value % 100),
            10 => Date::from_days(value / SECONDS_IN_DAY),
            13 => Date::from_days(value / 1000 / SECONDS_IN_DAY),
            _ => None,
        }
    }

    fn in_either_order(one: u64, other: u64, year: u64) -> Option<Self> {
        match (Date::new(year, other, one), Date::new(year, one, other)) {
            (Some(day_first), Some(month_first)) if day_first == month_first => Some(Self::Plain(day_first)),
            (Some(day_first), Some(month_first)) => Some(Self::Either { day_first, month_first }),
            (Some(day_first), None) => Some(Self::DayFirst(day_first)),
            (None, Some(month_first)) => Some(Self::MonthFirst(month_first)),
            (None, None) => None,
        }
    }
}
