//! What each operator does to plain numbers.

use duelab_expression::Comparison;

use crate::code::{Fallible, FormulaCode};
use crate::scope::Values;

/// Numbers this close count as equal, so that `0.1 * 30` is 3, as it is on paper.
const TOLERANCE: f64 = 1e-9;
/// From here on, every float is a whole number.
const ALWAYS_WHOLE: f64 = (1_u64 << 52) as f64;
const MAX_QUOTIENT: f64 = 1e19;

/// Rounds halves up. A value within 1e-9 of a half counts as that half.
#[inline]
pub fn round_half_up(value: f64) -> f64 {
    if value.abs() >= ALWAYS_WHOLE { value } else { floor(value + 0.5) }
}

#[inline]
pub fn floor(value: f64) -> f64 {
    (value + TOLERANCE).floor()
}

#[inline]
pub fn ceil(value: f64) -> f64 {
    (value - TOLERANCE).ceil()
}

/// The whole number or the half that a value counts as, or else the value itself. It is never a negative zero.
#[inline]
pub fn snap(value: f64) -> f64 {
    let nearest = (value * 2.0 + 0.5).floor() / 2.0;
    if (value - nearest).abs() <= TOLERANCE { nearest } else { value }
}

#[inline]
pub fn is_true(value: f64) -> bool {
    value.abs() > TOLERANCE
}

#[inline]
pub fn holds(comparison: Comparison, left: f64, right: f64) -> bool {
    let difference = left - right;
    comparison.holds(if is_true(difference) { difference } else { 0.0 }, 0.0)
}

/// A percentage as a chance. Below 0 is never, and above 100 is always.
#[inline]
pub fn chance_of(percent: f64) -> f64 {
    (snap(percent) / 100.0).clamp(0.0, 1.0)
}

#[inline]
pub fn finite(value: f64, column: usize) -> Fallible<f64> {
    if value.is_finite() { Ok(value) } else { Err(FormulaCode::NotFinite.at(column).into()) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Negate,
    Not,
    Floor,
    Ceil,
    Round,
    Abs,
    Sqrt,
}

impl Unary {
    #[inline]
    pub fn apply(self, value: f64, column: usize) -> Fallible<f64> {
        Ok(match self {
            Self::Negate => -value,
            Self::Not => f64::from(!is_true(value)),
            Self::Floor => floor(value),
            Self::Ceil => ceil(value),
            Self::Round => round_half_up(value),
            Self::Abs => value.abs(),
            Self::Sqrt => finite(snap(value).sqrt(), column)?,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// It has the sign of its left operand, as in JavaScript, C# and GDScript.
    Remainder,
    Power,
    Min,
    Max,
    Chart(usize),
}

impl Binary {
    #[inline]
    pub fn apply(self, left: f64, right: f64, values: &dyn Values, column: usize) -> Fallible<f64> {
        let result = match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide | Self::Remainder if right == 0.0 => {
                return Err(FormulaCode::DivisionByZero.at(column).into());
            }
            Self::Divide => left / right,
            Self::Remainder => remainder(left, right),
            Self::Power => libm::pow(left, snap(right)),
            Self::Min => left.min(right),
            Self::Max => left.max(right),
            Self::Chart(chart) => values.chart(chart, left, right),
        };
        finite(result, column)
    }

    /// About how many nanoseconds it takes.
    pub fn work(self) -> f64 {
        match self {
            Self::Power | Self::Remainder => 60.0,
            _ => 4.0,
        }
    }
}

/// Floats make `0.3 % 0.1` nearly 0.1, where it is 0 on paper.
/// Past a huge quotient, the remainder is slow to find and says only how the operands were rounded, so there is none.
fn remainder(left: f64, right: f64) -> f64 {
    if (left / right).abs() > MAX_QUOTIENT {
        return f64::NAN;
    }
    let rest = left % right;
    if is_true(rest.abs() - right.abs()) { rest } else { 0.0 }
}
