//! Payoffs and probabilities, kept exact from the text that they were typed as.

use std::fmt;

use duelab_input::{InputCode, Path, Problem, Problems, Read, Value, excerpt, expected, number_text};
use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};
use serde::{Serialize, Serializer};

use crate::code::GameCode;

const MAX_DIGITS: usize = 100;
/// A number of fewer bits than this surely has no more than [`MAX_DIGITS`] digits.
const SURELY_SHORT_BITS: u64 = 300;
/// A common denominator must have fewer bits than this.
const MAX_DENOMINATOR_BITS: u64 = 1100;
/// The same limit, about, as a reader would count it.
const MAX_DENOMINATOR_DIGITS: usize = 330;
/// A longer denominator is shortened to this before it is made a double, so that it stays finite.
const DRAWING_BITS: u64 = 500;
const MAX_DRAWN: f64 = 1e300;

/// It is written as a reduced fraction in a string, and read from a number or a string.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "string"))]
pub struct Exact(pub BigRational);

impl Exact {
    /// An integer, a decimal with either mark, a number such as `1e3`, a fraction, or a percentage.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let plain = text.trim().replace(['−', '–'], "-");
        match fraction(&plain) {
            // It is written as a reduced fraction, which must be readable in its turn.
            Some(number) if is_short(number.numer()) && is_short(number.denom()) => Ok(Self(number)),
            _ => Err(Problem::new(GameCode::BadPayoff).with("found", excerpt(text).as_str()).with("max", MAX_DIGITS)),
        }
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// A finite double near it.
    pub fn approximate(&self) -> f64 {
        let excess_bits = self.0.denom().bits().saturating_sub(DRAWING_BITS);
        let shortened = |part: &BigInt| (part >> excess_bits).to_f64().unwrap_or(0.0);
        (shortened(self.0.numer()) / shortened(self.0.denom())).clamp(-MAX_DRAWN, MAX_DRAWN)
    }
}

fn fraction(text: &str) -> Option<BigRational> {
    let (numerator, denominator) = match text.strip_suffix('%') {
        Some(percentage) => (percentage, "100"),
        None => text.split_once('/').unwrap_or((text, "1")),
    };
    let numerator = decimal(numerator.trim())?;
    let denominator = decimal(denominator.trim())?;
    (!denominator.is_zero()).then(|| numerator / denominator)
}

fn decimal(text: &str) -> Option<BigRational> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let exponent: i32 = exponent.parse().ok()?;
    let unsigned = mantissa.strip_prefix(['-', '+']).unwrap_or(mantissa);
    let (whole, decimals) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    let digits = [whole, decimals].concat();
    let is_too_long = digits.len() > MAX_DIGITS || exponent.unsigned_abs() as usize > MAX_DIGITS;
    if is_too_long || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let magnitude: BigInt = digits.parse().ok()?;
    let number = if mantissa.starts_with('-') { -magnitude } else { magnitude };
    let shift = exponent - decimals.len() as i32;
    let power = BigInt::from(10).pow(shift.unsigned_abs());
    Some(if shift < 0 { BigRational::new(number, power) } else { BigRational::from_integer(number * power) })
}

fn is_short(number: &BigInt) -> bool {
    number.bits() < SURELY_SHORT_BITS || number.magnitude().to_string().len() <= MAX_DIGITS
}

/// Some numbers, each times their least common denominator. That changes no comparison between their sums.
pub(crate) fn as_whole_numbers(numbers: &[BigRational]) -> Vec<BigInt> {
    let common = numbers.iter().fold(BigInt::one(), |common, number| common.lcm(number.denom()));
    numbers.iter().map(|number| number.numer() * (&common / number.denom())).collect()
}

/// The least common denominator, unless it is too large to work with.
pub(crate) fn common_denominator<'a>(numbers: impl IntoIterator<Item = &'a Exact>) -> Result<BigInt, Problem> {
    let mut common = BigInt::one();
    for number in numbers.into_iter().filter(|number| !number.0.is_integer()) {
        common = common.lcm(number.0.denom());
        if common.bits() >= MAX_DENOMINATOR_BITS {
            return Err(Problem::new(GameCode::TooFine).with("max", MAX_DENOMINATOR_DIGITS));
        }
    }
    Ok(common)
}

/// A whole number, or a reduced fraction such as `-1/3`.
impl fmt::Display for Exact {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Serialize for Exact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Read for Exact {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self {
        let parsed = match value {
            Value::Text(text) => Self::parse(text),
            Value::Number(number) => Self::parse(&number_text(*number)),
            _ => {
                expected(InputCode::ExpectedNumber, value, path, problems);
                return Self::default();
            }
        };
        parsed.unwrap_or_else(|problem| {
            problems.add(problem.at(path));
            Self::default()
        })
    }
}
