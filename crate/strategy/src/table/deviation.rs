//! Who would gain by leaving some mixes, and for what.

use super::game::TableGame;

/// A smaller gain, as a share of what is at stake, comes of rounding.
const LEAST_GAIN: f64 = 1e-12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deviation {
    pub player: usize,
    /// Its best reply.
    pub strategy: usize,
}

impl TableGame {
    /// There is a mix for each player. Chances that were rounded are scaled to add up to 1.
    pub fn deviations(&self, mixes: &[Vec<f64>]) -> Vec<Deviation> {
        let deviation_of = |(player, mix): (usize, &Vec<f64>)| {
            let mut earned = vec![0.0; mix.len()];
            for (profile, payoffs) in self.profiles().zip(&self.payoffs) {
                let others = profile.iter().zip(mixes).enumerate().filter(|&(other, _)| other != player);
                earned[profile[player]] +=
                    others.map(|(_, (&own, mix))| mix[own]).product::<f64>() * payoffs[player].approximate();
            }
            let mean =
                earned.iter().zip(mix).map(|(payoff, chance)| payoff * chance).sum::<f64>() / mix.iter().sum::<f64>();
            let strategy = (0..mix.len()).rev().max_by(|&one, &other| earned[one].total_cmp(&earned[other]))?;
            let stake = earned.iter().map(|payoff| payoff.abs()).fold(0.0, f64::max);
            (earned[strategy] - mean > LEAST_GAIN * stake).then_some(Deviation { player, strategy })
        };
        mixes.iter().enumerate().filter_map(deviation_of).collect()
    }

    pub fn deviation(&self, mixes: &[Vec<f64>]) -> Option<Deviation> {
        self.deviations(mixes).first().copied()
    }
}
