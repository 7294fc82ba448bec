//! Numbers as people type them: `1,5`, `1 200`, `1,200`, `85%`, `40 m`, `−3`.

use std::ops::RangeInclusive;

const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];
/// What may come before a number, besides a minus sign.
const PREFIXES: &[&str] = &["", "+", "x", "X", "×", "$", "€", "£"];
/// These group thousands under either convention.
const GROUP_SPACES: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];
const GROUP_SIZE: usize = 3;
/// These two keep every value finite.
const EXPONENTS: RangeInclusive<i32> = -30..=30;
const LONGEST_DIGITS: usize = 40;

/// The mark that a column uses before its decimals. The other one groups thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decimal {
    Point,
    Comma,
}

/// A number within a cell, with what was typed around it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number<'a> {
    pub prefix: &'a str,
    /// With the marks between them.
    digits: &'a str,
    exponent: i32,
    /// The unit, with the space before it.
    pub suffix: &'a str,
    is_negative: bool,
}

impl Decimal {
    pub fn mark(self) -> char {
        match self {
            Self::Point => '.',
            Self::Comma => ',',
        }
    }

    fn groups_with(self, letter: char) -> bool {
        let other = match self {
            Self::Point => Self::Comma,
            Self::Comma => Self::Point,
        };
        letter == other.mark() || GROUP_SPACES.contains(&letter)
    }

    /// Whether the whole part of a number is either not grouped, or grouped in threes.
    fn is_well_grouped(self, whole: &str) -> bool {
        let is_separator = |letter| self.groups_with(letter);
        let Some((first, others)) = whole.split_once(is_separator) else { return true };
        (1..=GROUP_SIZE).contains(&first.len())
            && !first.starts_with('0')
            && others.split(is_separator).all(|group| group.len() == GROUP_SIZE)
    }

    /// The convention that these cells show: that of the first one which can be read in only one way.
    pub fn shown_by<'a>(cells: impl Iterator<Item = &'a str>) -> Option<Self> {
        cells.filter_map(Number::find).find_map(|number| match (number.value(Self::Point), number.value(Self::Comma)) {
            (Some(_), None) => Some(Self::Point),
            (None, Some(_)) => Some(Self::Comma),
            _ => None,
        })
    }
}

fn is_digit_or_mark(letter: char) -> bool {
    letter.is_ascii_digit() || matches!(letter, '.' | ',')
}

impl<'a> Number<'a> {
    /// Splits a cell into a sign or a symbol, digits, and a unit that holds no digit.
    pub fn find(cell: &'a str) -> Option<Self> {
        let start = cell.find(is_digit_or_mark)?;
        let end = cell.rfind(|letter: char| letter.is_ascii_digit())? + 1;
        let body = cell.get(start..end)?;
        let (digits, exponent) = match body.split_once(['e', 'E']) {
            Some((digits, exponent)) => (digits, exponent.parse().ok()?),
            None => (body, 0),
        };
        let prefix = cell[..start].trim_end_matches(MINUS_SIGNS);
        let minus_signs = cell[prefix.len()..start].chars().count();

        let is_number = minus_signs <= 1
            && PREFIXES.contains(&prefix.trim())
            && EXPONENTS.contains(&exponent)
            && digits.chars().all(|letter| is_digit_or_mark(letter) || GROUP_SPACES.contains(&letter));
        is_number.then_some(Self { prefix, digits, exponent, suffix: &cell[end..], is_negative: minus_signs == 1 })
    }

    pub fn unit(&self) -> &'a str {
        self.suffix.trim()
    }

    /// The value under a convention, unless the digits are not grouped in threes.
    pub fn value(&self, decimal: Decimal) -> Option<f64> {
        let (whole, fraction) = split_at_mark(self.digits, decimal);
        let is_readable = self.digits.len() <= LONGEST_DIGITS
            && decimal.is_well_grouped(whole)
            && fraction.bytes().all(|byte| byte.is_ascii_digit());
        if !is_readable {
            return None;
        }
        let whole: String = whole.chars().filter(char::is_ascii_digit).collect();
        let size: f64 = format!("0{whole}.{fraction}e{}", self.exponent).parse().ok()?;
        Some(if self.is_negative && size != 0.0 { -size } else { size })
    }

    /// Whether the two conventions read it differently, as they do `1,200`.
    pub fn is_ambiguous(&self) -> bool {
        matches!((self.value(Decimal::Point), self.value(Decimal::Comma)), (Some(point), Some(comma)) if point != comma)
    }

    /// Another value, dressed as this one is: same symbol, grouping, number of decimals and unit.
    pub fn rewrite(&self, value: f64, decimal: Decimal) -> String {
        let (old_whole, old_fraction) = split_at_mark(self.digits, decimal);
        let plain = number_text(value.abs());
        let (whole, fraction) = split_at_mark(&plain, Decimal::Point);

        let mut text = if value < 0.0 { format!("{}-", self.prefix.trim_end_matches('+')) } else { self.prefix.into() };
        match old_whole.chars().find(|&letter| decimal.groups_with(letter)) {
            Some(separator) => text.push_str(&grouped(whole, separator)),
            None => text.push_str(whole),
        }
        // Only a last zero shows that the number of decimals was fixed.
        let least_decimals = if old_fraction.ends_with('0') { old_fraction.len() } else { 0 };
        let fraction = format!("{fraction:0<least_decimals$}");
        if !fraction.is_empty() {
            text.push(decimal.mark());
            text.push_str(&fraction);
        }
        text + self.suffix
    }
}

/// The whole part and the fraction.
fn split_at_mark(digits: &str, decimal: Decimal) -> (&str, &str) {
    digits.split_once(decimal.mark()).unwrap_or((digits, ""))
}

fn grouped(whole: &str, separator: char) -> String {
    let mut text = String::new();
    for (index, digit) in whole.chars().enumerate() {
        if index > 0 && (whole.len() - index).is_multiple_of(GROUP_SIZE) {
            text.push(separator);
        }
        text.push(digit);
    }
    text
}

/// The shortest text that reads back as `number`, with a decimal point.
pub fn number_text(number: f64) -> String {
    let text = crate::Value::Number(number).json();
    text.strip_suffix(".0").unwrap_or(&text).into()
}
