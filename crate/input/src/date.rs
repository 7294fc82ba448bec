//! Dates as people type them. A time or a remark may follow.

use crate::fold;

/// The start of each month's name, in English and French.
const MONTHS: [&[&str]; 12] = [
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

/// Whether `3/4/26` has its day or its month first is for the whole column to say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TypedDate {
    Plain(Date),
    DayFirst(Date),
    MonthFirst(Date),
    /// With the day first, and with the month first.
    Either(Date, Date),
}

impl Date {
    fn new(year: u64, month: u64, day: u64) -> Option<Self> {
        let year = if year < 100 { 1900 + year + if year < 70 { 100 } else { 0 } } else { year };
        let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let length = *[31, 28 + u64::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
            .get(usize::try_from(month.checked_sub(1)?).ok()?)?;
        ((1000..10_000).contains(&year) && (1..=length).contains(&day)).then_some(Self {
            year: year as u16,
            month: month as u8,
            day: day as u8,
        })
    }

    /// Since 1 January 1970.
    pub fn days(self) -> i32 {
        let year = i32::from(self.year) - i32::from(self.month < 3);
        let month = (i32::from(self.month) + 9) % 12;
        365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + i32::from(self.day) - 719_469
    }

    fn after(days: u64) -> Option<Self> {
        let months = (1970 + days / 366..=1970 + days / 365)
            .flat_map(|year| (1..=12).filter_map(move |month| Self::new(year, month, 1)));
        let first = months.take_while(|first| first.days() as u64 <= days).last()?;
        Some(Self { day: (days - first.days() as u64) as u8 + 1, ..first })
    }
}

impl TypedDate {
    /// Reads ISO dates, `25/12/26`, `2026.12.25`, `20261225`, `Fri Aug 9 2019`, `25 déc. 2026`, a spreadsheet's day
    /// numbers and Unix times.
    pub fn parse(text: &str) -> Option<Self> {
        let runs = |is_part: fn(char) -> bool| text.split(move |letter| !is_part(letter)).filter(|run| !run.is_empty());
        let digits: Vec<&str> = runs(|letter| letter.is_ascii_digit()).take(3).collect();
        let numbers: Vec<u64> = digits.iter().map(|run| run.parse().ok()).collect::<Option<_>>()?;
        // A month's name comes before the year; a word after it is a remark. In "mar. 3 mai", the last name is the month.
        let year_at = digits.get(1).map_or(0, |run| run.as_ptr() as usize - text.as_ptr() as usize);
        let month_of = |word: &str| MONTHS.iter().position(|starts| starts.iter().any(|start| word.starts_with(start)));
        let month = fold(&text[..year_at])
            .split([' ', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9'])
            .filter_map(month_of)
            .next_back();
        let date = match (month, &numbers[..], digits.first()?.len()) {
            (Some(month), &[year, day, ..], 4) | (Some(month), &[day, year, ..], _) => {
                Date::new(year, month as u64 + 1, day)
            }
            (_, &[year, month, day], 4) => Date::new(year, month, day),
            (_, &[packed, ..], 8) => Date::new(packed / 10_000, packed / 100 % 100, packed % 100),
            (_, &[serial @ 25_569..80_000, ..], 5) => Date::after(serial - 25_569),
            (_, &[time, ..], length @ (10 | 13)) => Date::after(time / if length == 10 { 86_400 } else { 86_400_000 }),
            (_, &[one, other, year], 1 | 2) => {
                return match (Date::new(year, other, one), Date::new(year, one, other)) {
                    (Some(day_first), Some(month_first)) if day_first != month_first => {
                        Some(Self::Either(day_first, month_first))
                    }
                    (Some(date), Some(_)) => Some(Self::Plain(date)),
                    (day_first, month_first) => day_first.map(Self::DayFirst).or(month_first.map(Self::MonthFirst)),
                };
            }
            _ => None,
        };
        date.map(Self::Plain)
    }
}
