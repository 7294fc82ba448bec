//! Whether the comma of `1,500` or the point of `1.200` marks thousands, by the way that the rest of a game is written.

use duelab_input::{Problem, excerpt};

use crate::code::GameCode;
use crate::exact::Exact;
use crate::payoff_list::split_payoffs;

const DIGITS_PER_GROUP: usize = 3;

/// The marks that some number surely uses for its decimals.
#[derive(Clone, Copy, Default)]
pub(crate) struct Marks {
    has_decimal_comma: bool,
    has_decimal_point: bool,
    /// As in `3, 1`, which goes with a decimal point.
    has_comma_between_payoffs: bool,
}

/// Whether a mark could separate the thousands of a number, as in `1,200` but not `0,200` or `1,25`.
fn may_group(number: &str, mark: char, decimal_mark: char) -> bool {
    let whole = number.trim_start_matches(['-', '−', '–', '+']).split(decimal_mark).next().unwrap_or_default();
    let Some((first, rest)) = whole.split_once(mark) else { return false };
    let has_digits = |group: &str, least| {
        (least..=DIGITS_PER_GROUP).contains(&group.len()) && group.bytes().all(|it| it.is_ascii_digit())
    };
    has_digits(first, 1) && !first.starts_with('0') && rest.split(mark).all(|group| has_digits(group, DIGITS_PER_GROUP))
}

impl Marks {
    /// Of texts that are each one number.
    pub fn of_numbers<'a>(numbers: impl IntoIterator<Item = &'a str>) -> Self {
        let mut marks = Self::default();
        for number in numbers {
            marks.has_decimal_comma |= number.contains(',') && !may_group(number, ',', '.');
            marks.has_decimal_point |= number.contains('.') && !may_group(number, '.', ',');
        }
        marks
    }

    /// Of cells that each hold the payoffs of all the players.
    pub fn of_lists<'a>(cells: impl IntoIterator<Item = &'a str> + Clone) -> Self {
        let has_comma_between_payoffs = cells.clone().into_iter().any(|cell| cell.contains(", "));
        Self { has_comma_between_payoffs, ..Self::of_numbers(cells.into_iter().flat_map(split_payoffs)) }
    }

    /// Whether a text is a number by any convention.
    pub fn is_number(text: &str) -> bool {
        may_group(text, ',', '.') || may_group(text, '.', ',') || Exact::parse(text).is_ok()
    }

    pub fn read(self, number: &str) -> Result<Exact, Problem> {
        let has_one_mark = number.matches([',', '.']).count() == 1;
        if may_group(number, '.', ',') && (!has_one_mark || (self.has_decimal_comma && !self.has_decimal_point)) {
            return Exact::parse(&number.replace('.', ""));
        }
        if !may_group(number, ',', '.') {
            return Exact::parse(number);
        }
        let is_english = self.has_decimal_point || self.has_comma_between_payoffs;
        if !has_one_mark || (is_english && !self.has_decimal_comma) {
            Exact::parse(&number.replace(',', ""))
        } else if self.has_decimal_comma && !self.has_decimal_point {
            Exact::parse(number)
        } else {
            Err(Problem::new(GameCode::AmbiguousPayoff).with("found", excerpt(number).as_str()))
        }
    }
}
