//! Weng and Lin's Algorithm 1: Bradley-Terry, with every team set against every other.

use super::teams::{BETA, Team};
use crate::logistic;

/// The chance that a team beats another, and their c.
pub(super) fn odds(own: &Team, other: &Team) -> (f64, f64) {
    let spread = (own.variance + other.variance + 2.0 * BETA * BETA).sqrt();
    (logistic((own.mean - other.mean) / spread), spread)
}

pub(super) fn play(teams: &mut [Team]) {
    for index in 0..teams.len() {
        let mut own = teams[index];
        for other in teams[..index].iter().chain(&teams[index + 1..]) {
            let (chance, spread) = odds(&own, other);
            own.push += (if own.rank == other.rank { 0.5 } else { f64::from(own.rank < other.rank) } - chance) / spread;
            own.shrink += own.variance.sqrt() * chance * (1.0 - chance) / spread.powi(3);
        }
        teams[index] = own;
    }
}
