//! What all figures from fights that are played one by one have in common: their draws, and their errors.

use duelab_search::Random;

/// An error spans this many standard errors, which makes it hold 95% of the time.
pub(crate) const STANDARD_ERRORS: f64 = 1.96;

/// Each fight has draws of its own, so that two that are nearly alike go nearly the same way.
/// Neighbouring seeds share no fight.
#[inline]
pub(crate) fn draws_of(seed: u64, fight: u32) -> Random {
    Random::new(seed.rotate_left(u32::BITS) ^ u64::from(fight))
}

/// Two wins and two losses are added, so that what has happened in every fight still has an error.
pub(crate) fn error_of_chance(chance: f64, fights: f64) -> f64 {
    let padded = (chance * fights + 2.0) / (fights + 4.0);
    error_of_mean(padded * (1.0 - padded), fights).min(1.0)
}

pub(crate) fn error_of_mean(variance: f64, fights: f64) -> f64 {
    STANDARD_ERRORS * (variance.max(0.0) / fights).sqrt()
}
