//! Weng and Lin's Algorithm 1: Bradley-Terry, with every team set against every other.

use super::teams::{BETA, Effect, Team, TeamModel};
use crate::curves::logistic;
use crate::game::score_by_rank;

pub(crate) struct WengLin;

/// Their c: how far the gap between two teams' performances strays from the gap between their means.
fn spread(own: &Team, other: &Team) -> f64 {
    (own.variance + other.variance + 2.0 * BETA * BETA).sqrt()
}

impl TeamModel for WengLin {
    const DRIFT: f64 = 0.0;
    /// Their κ.
    const LEAST_VARIANCE_KEPT: f64 = 1e-4;

    fn expected(own: &Team, other: &Team) -> f64 {
        logistic((own.mean - other.mean) / spread(own, other))
    }

    fn play(teams: &[Team], effects: &mut [Effect]) {
        for (index, (own, effect)) in teams.iter().zip(effects).enumerate() {
            for other in teams[..index].iter().chain(&teams[index + 1..]) {
                let spread = spread(own, other);
                let chance = Self::expected(own, other);
                let score = score_by_rank(own.rank, other.rank);
                effect.shift += (score - chance) / spread;
                effect.shrink += own.variance.sqrt() * chance * (1.0 - chance) / spread.powi(3);
            }
        }
    }
}
