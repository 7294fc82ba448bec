//! Numbers as people type them: `1,5`, `1 200`, `1,200`, `85%`, `40 m`, `−3`.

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
    digits: &'a str,
    exponent: i32,
    /// The unit, with the space before it.
    pub suffix: &'a str,
    negative: bool,
}

fn is_group_space(letter: char) -> bool {
    matches!(letter, ' ' | '\u{a0}' | '\u{202f}' | '\u{2009}' | '\'' | '’')
}

impl Decimal {
    /// The decimal mark and the grouping mark.
    fn marks(self) -> (char, char) {
        match self {
            Self::Point => ('.', ','),
            Self::Comma => (',', '.'),
        }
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

impl<'a> Number<'a> {
    /// Splits a cell into a sign or a symbol, digits, and a unit that holds no digit.
    pub fn find(cell: &'a str) -> Option<Self> {
        let start = cell.find(|letter: char| letter.is_ascii_digit() || matches!(letter, '.' | ','))?;
        let end = cell.rfind(|letter: char| letter.is_ascii_digit())? + 1;
        let lead = &cell[..start];
        let body = cell.get(start..end)?;
        let suffix = &cell[end..];
        let prefix = lead.trim_end_matches(['-', '−', '–']);
        let signs = lead[prefix.len()..].chars().count();
        let (digits, exponent) = match body.split_once(['e', 'E']) {
            Some((digits, exponent)) => (digits, exponent.parse().ok().filter(|power| (-30..=30).contains(power))?),
            None => (body, 0),
        };
        let plain = signs <= 1
            && matches!(prefix.trim(), "" | "+" | "x" | "X" | "×" | "$" | "€" | "£")
            && digits
                .chars()
                .all(|letter| letter.is_ascii_digit() || matches!(letter, '.' | ',') || is_group_space(letter));
        plain.then_some(Self { prefix, digits, exponent, suffix, negative: signs == 1 })
    }

    pub fn unit(&self) -> &'a str {
        self.suffix.trim()
    }

    /// The value under a convention, unless the digits are not grouped in threes.
    pub fn value(&self, decimal: Decimal) -> Option<f64> {
        let (mark, group) = decimal.marks();
        let (whole, fraction) = self.digits.split_once(mark).unwrap_or((self.digits, ""));
        let mut groups = whole.split(|letter| letter == group || is_group_space(letter));
        let first = groups.next()?;
        let grouped = first.len() < whole.len();
        if grouped
            && (first.is_empty() || first.len() > 3 || first.starts_with('0') || groups.any(|digits| digits.len() != 3))
        {
            return None;
        }
        if !fraction.bytes().all(|byte| byte.is_ascii_digit()) || self.digits.len() > 40 {
            return None;
        }
        let digits = self.digits.bytes().filter(u8::is_ascii_digit);
        let integer = digits.fold(0.0, |sum, digit| sum * 10.0 + f64::from(digit - b'0'));
        let power = self.exponent - fraction.len() as i32;
        let scale = (0..power.abs()).fold(1.0, |scale, _| scale * 10.0);
        let value = if power < 0 { integer / scale } else { integer * scale };
        Some(if self.negative && value != 0.0 { -value } else { value })
    }

    /// Whether the two conventions read it differently, as they do `1,200`.
    pub fn is_ambiguous(&self) -> bool {
        matches!((self.value(Decimal::Point), self.value(Decimal::Comma)), (Some(point), Some(comma)) if point != comma)
    }

    /// Another value, dressed as this one is: same symbol, grouping, number of decimals and unit.
    pub fn rewrite(&self, value: f64, decimal: Decimal) -> String {
        let (mark, group) = decimal.marks();
        let (old_whole, old_fraction) = self.digits.split_once(mark).unwrap_or((self.digits, ""));
        let separator = old_whole.chars().find(|&letter| letter == group || is_group_space(letter));
        let plain = number_text(value.abs());
        let (whole, fraction) = plain.split_once('.').unwrap_or((&plain, ""));
        let mut text = String::from(if value < 0.0 { self.prefix.trim_end_matches('+') } else { self.prefix });
        text.extend((value < 0.0).then_some('-'));
        for (index, digit) in whole.chars().enumerate() {
            text.extend(separator.filter(|_| index > 0 && (whole.len() - index) % 3 == 0));
            text.push(digit);
        }
        let padding = if old_fraction.ends_with('0') { old_fraction.len().saturating_sub(fraction.len()) } else { 0 };
        if fraction.len() + padding > 0 {
            text.push(mark);
            text.push_str(fraction);
            text.extend(std::iter::repeat_n('0', padding));
        }
        text + self.suffix
    }
}

/// The shortest text that reads back as `number`, with a decimal point.
pub fn number_text(number: f64) -> String {
    let text = crate::Value::Number(number).json();
    text.strip_suffix(".0").unwrap_or(&text).into()
}
