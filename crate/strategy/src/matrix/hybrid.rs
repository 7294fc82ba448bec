//! Exact integers of up to about 110 bits, without big-integer arithmetic.
//!
//! An integer is kept as its low 64 bits beside its nearest double. Wrapping multiplications give the low bits of a
//! result, and floating point gives the high ones within a proved error. Where the two overlap, the result is exact.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::{FromPrimitive, ToPrimitive};

const TWO_TO_THE_64: f64 = 18_446_744_073_709_551_616.0;
/// Bounds the relative error of the few roundings between exact integers and the estimate of a result.
const RELATIVE_ERROR: f64 = 16.0 * f64::EPSILON;
/// The 53 bits of a double and the 64 low ones still overlap well at this size.
const MAX_BITS: u64 = 108;
/// A divisor with this many factors of 2 leaves too few low bits of a quotient to be of use.
const MAX_LOST_BITS: u32 = 60;
/// An odd number is its own inverse in its lowest 3 bits, and each step of Newton's method doubles them.
const INVERSION_STEPS: u32 = 5;

#[derive(Clone, Copy, Debug)]
pub(super) struct Hybrid {
    low_bits: i64,
    nearest: f64,
}

impl Hybrid {
    /// Gives nothing if the number is too large.
    pub fn new(number: &BigInt) -> Option<Self> {
        let wide = number.to_i128().filter(|_| number.bits() <= MAX_BITS)?;
        Some(Self { low_bits: wide as i64, nearest: wide as f64 })
    }

    pub fn to_big(self) -> BigInt {
        let high_bits = ((self.nearest - self.low_bits as f64) / TWO_TO_THE_64).round_ties_even();
        (BigInt::from_f64(high_bits).unwrap_or_default() << 64) + self.low_bits
    }

    pub fn negated(self) -> Self {
        Self { low_bits: self.low_bits.wrapping_neg(), nearest: -self.nearest }
    }

    #[inline]
    pub fn sign(self) -> Ordering {
        self.nearest.partial_cmp(&0.0).unwrap_or(Ordering::Equal)
    }
}

/// `a × d − b × c`, as far as it is known.
#[derive(Clone, Copy)]
pub(super) struct Determinant {
    low_bits: i64,
    estimate: f64,
    /// `|a × d| + |b × c|`, to which the error of the estimate is proportional.
    magnitude: f64,
}

impl Determinant {
    #[inline(always)]
    pub fn new(a: Hybrid, b: Hybrid, c: Hybrid, d: Hybrid) -> Self {
        let added = a.nearest * d.nearest;
        let subtracted = b.nearest * c.nearest;
        Self {
            low_bits: a.low_bits.wrapping_mul(d.low_bits).wrapping_sub(b.low_bits.wrapping_mul(c.low_bits)),
            estimate: added - subtracted,
            magnitude: added.abs() + subtracted.abs(),
        }
    }

    /// Gives nothing if only big integers can tell.
    #[inline(always)]
    pub fn sign(self) -> Option<Ordering> {
        let error = RELATIVE_ERROR * self.magnitude;
        if self.estimate.abs() > error {
            Some(if self.estimate > 0.0 { Ordering::Greater } else { Ordering::Less })
        } else if error < TWO_TO_THE_64 / 8.0 {
            // The determinant is within twice the error of 0, so its low bits are all of it.
            Some(self.low_bits.cmp(&0))
        } else {
            None
        }
    }
}

/// Divides many determinants by one number that is known to divide them all.
pub(super) struct Divider {
    /// The factors of 2 in the divisor. A quotient has that many fewer known low bits.
    lost_bits: u32,
    /// The inverse of the divisor's odd part modulo 2⁶⁴. Multiplying by it divides exactly.
    odd_inverse: i64,
    reciprocal: f64,
    /// The known low bits give a quotient up to a multiple of this.
    period: f64,
    inverse_period: f64,
    greatest_magnitude: f64,
}

impl Divider {
    pub fn new(divisor: Hybrid) -> Option<Self> {
        let lost_bits = divisor.low_bits.trailing_zeros();
        if lost_bits >= MAX_LOST_BITS {
            return None;
        }
        let period = TWO_TO_THE_64 / (1_u64 << lost_bits) as f64;
        Some(Self {
            lost_bits,
            odd_inverse: wrapping_inverse(divisor.low_bits >> lost_bits),
            reciprocal: 1.0 / divisor.nearest,
            period,
            inverse_period: 1.0 / period,
            greatest_magnitude: 0.0,
        })
    }

    /// The quotient may be wrong unless [`Self::was_exact`] holds afterwards.
    #[inline(always)]
    pub fn divide(&mut self, dividend: Determinant) -> Hybrid {
        // `f64::max` would spend time on the case of NaN.
        if dividend.magnitude > self.greatest_magnitude {
            self.greatest_magnitude = dividend.magnitude;
        }
        let remainder = dividend.low_bits.wrapping_mul(self.odd_inverse) >> self.lost_bits;
        let estimate = dividend.estimate * self.reciprocal;
        let periods = ((estimate - remainder as f64) * self.inverse_period).round_ties_even();
        // The shift is in two steps because one of 64 bits, when no bit is lost, is not allowed.
        let low_bits_of_periods = (periods as i64) << 1 << (63 - self.lost_bits);
        Hybrid {
            low_bits: remainder.wrapping_add(low_bits_of_periods),
            nearest: periods * self.period + remainder as f64,
        }
    }

    /// Whether every estimate so far was near enough to round to the right number of periods.
    pub fn was_exact(&self) -> bool {
        self.greatest_magnitude * self.reciprocal.abs() * RELATIVE_ERROR < self.period / 4.0
    }
}

fn wrapping_inverse(odd: i64) -> i64 {
    let mut inverse = odd;
    for _ in 0..INVERSION_STEPS {
        inverse = inverse.wrapping_mul(2_i64.wrapping_sub(odd.wrapping_mul(inverse)));
    }
    inverse
}
