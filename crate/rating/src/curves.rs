//! The curves that turn a lead into a chance. They come from `libm`, so that every machine gives the same bits.

use std::f64::consts::{SQRT_2, TAU};

pub(crate) fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}

/// The density of a standard normal number.
pub(crate) fn normal_density(x: f64) -> f64 {
    libm::exp(-x * x / 2.0) / TAU.sqrt()
}

/// The chance that a standard normal number is below `x`.
pub(crate) fn normal_below(x: f64) -> f64 {
    libm::erfc(-x / SQRT_2) / 2.0
}
