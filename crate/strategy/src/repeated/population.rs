//! A large population whose members meet at random. Each strategy has offspring in proportion to what it earns.

use duelab_input::output;

use super::contest::Contest;
use super::tournament::Tournament;

/// The story ends at a multiple of this many generations, once no share grows by more than a small part of itself.
const GENERATIONS_AT_A_TIME: usize = 50;
const MOST_GENERATIONS: usize = 1000;
const LEAST_GROWTH: f64 = 1e-4;

output! {
    pub struct Evolution {
        /// By strategy, and then by generation.
        pub shares: Vec<Vec<f64>>,
        /// The share of all moves that cooperate, by generation.
        pub cooperation: Vec<f64>,
    }
}

fn weighted(values: &[f64], shares: &[f64]) -> f64 {
    values.iter().zip(shares).map(|(value, share)| value * share).sum()
}

/// There are none if every weight is 0.
fn in_proportion(weights: Vec<f64>) -> Option<Vec<f64>> {
    let total: f64 = weights.iter().sum();
    (total > 0.0).then(|| weights.into_iter().map(|weight| weight / total).collect())
}

impl Contest {
    /// Earnings are counted from the least payoff of the game.
    pub fn evolution(&self, tournament: &Tournament) -> Evolution {
        let count = self.strategies.len();
        let even_share = 1.0 / count as f64;
        let least = self.payoffs.all().into_iter().fold(f64::MAX, f64::min);
        let mut shares = in_proportion(self.strategies.iter().map(|machine| machine.members).collect())
            .unwrap_or(vec![even_share; count]);
        let mut evolution = Evolution { shares: vec![Vec::new(); count], cooperation: Vec::new() };
        for generation in 0..=MOST_GENERATIONS {
            evolution.shares.iter_mut().zip(&shares).for_each(|(history, &share)| history.push(share));
            let cooperation: Vec<f64> = tournament.cooperation.iter().map(|row| weighted(row, &shares)).collect();
            evolution.cooperation.push(weighted(&cooperation, &shares));
            let is_growing =
                |history: &Vec<f64>| matches!(history[..], [.., before, now] if now > before * (1.0 + LEAST_GROWTH));
            if generation > 0 && generation % GENERATIONS_AT_A_TIME == 0 && !evolution.shares.iter().any(is_growing) {
                break;
            }
            let offspring = tournament
                .scores
                .iter()
                .zip(&shares)
                .map(|(row, share)| share * (weighted(row, &shares) - least).max(0.0));
            let selected = in_proportion(offspring.collect()).unwrap_or(shares);
            shares =
                selected.into_iter().map(|share| (1.0 - self.mutation) * share + self.mutation * even_share).collect();
        }
        evolution
    }
}
