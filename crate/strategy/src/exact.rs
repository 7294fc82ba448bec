//! Payoffs and probabilities, kept exact from the text that they were typed as.

use crate::GameCode;
use duelab_input::{InputCode, Path, Problem, Problems, Read, Value, excerpt, expected, number_text};
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};
use serde::{Serialize, Serializer};

const MOST_DIGITS: usize = 100;

/// It is written as a reduced fraction in a string, and read from a number or a string.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "string"))]
pub struct Exact(pub BigRational);

fn decimal(text: &str) -> Option<BigRational> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let size = mantissa.strip_prefix(['-', '+']).unwrap_or(mantissa);
    let (whole, fraction) = size.split_once(['.', ',']).unwrap_or((size, ""));
    let digits = [whole, fraction].concat();
    let exponent = exponent.parse::<i32>().ok()?;
    let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit());
    if !is_plain || digits.is_empty() || digits.len() > MOST_DIGITS || exponent.unsigned_abs() as usize > MOST_DIGITS {
        return None;
    }
    let number = digits.bytes().fold(BigInt::zero(), |number, digit| number * 10_u32 + u32::from(digit - b'0'));
    let number = if mantissa.starts_with('-') { -number } else { number };
    let shift = exponent - fraction.len() as i32;
    let power = BigInt::from(10).pow(shift.unsigned_abs());
    Some(if shift < 0 { BigRational::new(number, power) } else { (number * power).into() })
}

impl Exact {
    /// An integer, a decimal with either mark, a number such as `1e3`, a fraction, or a percentage.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let plain = text.trim().replace(['−', '–'], "-");
        let (above, below) =
            plain.strip_suffix('%').map_or(plain.split_once('/').unwrap_or((&plain, "1")), |share| (share, "100"));
        let number = decimal(above.trim()).zip(decimal(below.trim()).filter(|below| !below.is_zero()));
        let problem =
            || Problem::new(GameCode::BadPayoff).with("found", excerpt(text).as_str()).with("max", MOST_DIGITS);
        // It is written as a reduced fraction, which must be readable in its turn.
        let is_short = |part: &BigInt| part.bits() < 300 || part.magnitude().to_str_radix(10).len() <= MOST_DIGITS;
        number
            .map(|(above, below)| Self(above / below))
            .filter(|it| is_short(it.0.numer()) && is_short(it.0.denom()))
            .ok_or_else(problem)
    }

    pub fn text(&self) -> String {
        let [above, below] = [self.0.numer(), self.0.denom()].map(|part| part.to_str_radix(10));
        if below == "1" { above } else { [above, below].join("/") }
    }

    /// For drawing.
    pub(crate) fn approximate(&self) -> f64 {
        let excess = self.0.denom().bits().saturating_sub(500);
        let [above, below] = [self.0.numer(), self.0.denom()].map(|part| (part >> excess).to_f64().unwrap_or(0.0));
        (above / below).clamp(-1e300, 1e300)
    }
}

impl Serialize for Exact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text())
    }
}

impl Read for Exact {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self {
        let text = match value {
            Value::Text(text) => text.clone(),
            Value::Number(number) => number_text(*number),
            _ => {
                expected(InputCode::ExpectedNumber, value, path, problems);
                return Self::default();
            }
        };
        Self::parse(&text).map_err(|problem| problems.add(problem.at(path))).unwrap_or_default()
    }
}

/// The parts of `3, 1`, `(3;1)`, `0,5 ; 1` or `3 1`. A comma is a decimal mark only beside another separator.
pub(crate) fn split_payoffs(text: &str) -> Vec<&str> {
    let bare = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']).trim();
    let by = |separator: &str| {
        Some(bare.split(separator).map(str::trim).filter(|part| !part.is_empty()).collect::<Vec<_>>())
            .filter(|parts| parts.len() > 1)
    };
    let spaced =
        || by(" ").filter(|parts| parts.iter().all(|part| !part.starts_with([',', '/', '%']) && !part.ends_with('/')));
    by(";").or_else(|| by("|")).or_else(|| by(", ")).or_else(spaced).or_else(|| by(",")).unwrap_or(vec![bare])
}

/// Both players' payoffs, from one cell.
pub fn read_payoffs(text: &str) -> Result<[Exact; 2], Problem> {
    match split_payoffs(text)[..] {
        [first, second] => Ok([Exact::parse(first)?, Exact::parse(second)?]),
        _ => Err(Problem::new(GameCode::ExpectedPayoffs).with("found", excerpt(text.trim()).as_str())),
    }
}
