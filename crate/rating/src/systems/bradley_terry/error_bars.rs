//! How unsure each strength is around the mean of its pool: the inverse of the likelihood's curvature at its peak.
//!
//! A pool is inverted exactly if its band is narrow enough, as that of any 2,000 players is, or of a long ladder. The
//! others are sampled, as in Sidén, Lindgren, Bolin and Villani (2018).

use std::ops::Range;

use duelab_search::{Meter, Random};

use super::band::{Band, Inverse};
use super::likelihood::Likelihood;
use super::lineup::Lineup;
use crate::fit::{Surface, solve};

/// Exact pools have this many cells in all, and this sum of their squared widths.
const MOST_CELLS: f64 = 6e6;
const MOST_WORK: f64 = 3e9;
/// Sampling goes on until most error bars are within this share of the truth, as a standard error.
const WANTED_PRECISION: f64 = 0.02;
const LEAST_SAMPLES: usize = 8;
const MOST_SAMPLES: usize = 400;
/// In a long log there are fewer samples: they make at most this many passes over a game.
const MOST_GAMES_SAMPLED: usize = 40_000_000;
const SAMPLE_RESIDUAL: f64 = 1e-6;
/// The precision that is reported holds for this share of the players.
const SHARE_COVERED: f64 = 0.9;

pub(super) struct ErrorBars {
    pub variances: Vec<f64>,
    /// If some were sampled: the standard error of an error bar, as a share of it.
    pub precision: Option<f64>,
}

pub(super) async fn error_bars(likelihood: &Likelihood<'_>, lineup: &Lineup, meter: &Meter) -> ErrorBars {
    let mut pools = lineup.pools.clone();
    pools.sort_by_key(Range::len);
    let mut cells = 0.0;
    let mut work = 0.0;
    let (exact, sampled): (Vec<_>, Vec<_>) = pools.into_iter().partition(|pool| {
        let widths = || lineup.band_widths[pool.clone()].iter().map(|&width| width as f64);
        cells += widths().sum::<f64>();
        work += widths().map(|width| width * width).sum::<f64>();
        cells <= MOST_CELLS && work <= MOST_WORK
    });

    let mut variances = vec![0.0; lineup.players.len()];
    let inverse = curvature_band(likelihood, lineup, &exact).invert(meter).await;
    for pool in exact {
        for (position, variance) in pool.clone().zip(centred_variances(&inverse, pool, likelihood.prior > 0.0)) {
            variances[lineup.players[position]] = variance;
        }
    }
    let sampled: Vec<&[usize]> = sampled.into_iter().map(|pool| &lineup.players[pool]).collect();
    let precision =
        if sampled.is_empty() { None } else { Some(sample(likelihood, &sampled, &mut variances, meter).await) };
    ErrorBars { variances, precision }
}

/// The players of other pools keep only their diagonal.
fn curvature_band(likelihood: &Likelihood, lineup: &Lineup, pools: &[Range<usize>]) -> Band {
    let mut columns: Vec<Vec<f64>> = lineup.players.iter().map(|&player| vec![likelihood.diagonal()[player]]).collect();
    for pool in pools {
        pool.clone().for_each(|position| columns[position].resize(lineup.band_widths[position], 0.0));
        // Without a prior, nothing says where a pool lies. Tying one player down changes no gap.
        if likelihood.prior == 0.0 {
            columns[pool.start][0] += 1.0;
        }
    }
    likelihood.for_each_cell(|one, other, curvature| {
        let one = lineup.positions[one as usize];
        let other = lineup.positions[other as usize];
        if let Some(cell) = columns[one.min(other)].get_mut(one.abs_diff(other)) {
            *cell += curvature;
        }
    });
    Band { columns }
}

/// A prior lets the pool's mean drift, which pulls a little on the gaps. The mean is held, by Sherman and Morrison.
fn centred_variances(inverse: &Inverse, pool: Range<usize>, has_prior: bool) -> impl Iterator<Item = f64> {
    let count = pool.len() as f64;
    let mean_row_sum = inverse.row_sums[pool.clone()].iter().sum::<f64>() / count;
    let hold = if has_prior { 1.0 / (count * (1.0 + mean_row_sum)) } else { 0.0 };
    pool.map(move |position| {
        let row_sum = inverse.row_sums[position];
        let centred = inverse.diagonal[position] + (mean_row_sum - 2.0 * row_sum) / count;
        (centred - hold * (row_sum - mean_row_sum).powi(2)).max(0.0)
    })
}

/// A variance is that of a player whose opponents are known, which is exact, plus what their errors add, which is
/// sampled. It gives the precision that was reached.
async fn sample(likelihood: &Likelihood<'_>, pools: &[&[usize]], variances: &mut [f64], meter: &Meter) -> f64 {
    let diagonal = likelihood.diagonal();
    let most_samples = (MOST_GAMES_SAMPLED / likelihood.game_count()).clamp(LEAST_SAMPLES, MOST_SAMPLES);
    let mut random = Random::new(0);
    let mut squares = vec![0.0; variances.len()];
    let mut precision = 1.0;
    for samples in 1..=most_samples {
        let noise = likelihood.noise(&mut random);
        let errors = solve(likelihood, noise.clone(), SAMPLE_RESIDUAL, meter).await;
        let mut sampled_shares = Vec::new();
        for &pool in pools {
            let mean = pool.iter().map(|&player| errors[player]).sum::<f64>() / pool.len() as f64;
            for &player in pool {
                squares[player] += (errors[player] - noise[player] / diagonal[player] - mean).powi(2);
                let from_opponents = squares[player] / samples as f64;
                variances[player] = 1.0 / diagonal[player] + from_opponents;
                sampled_shares.push(from_opponents / variances[player]);
            }
        }
        let covered = (SHARE_COVERED * sampled_shares.len() as f64) as usize;
        let (_, share, _) = sampled_shares.select_nth_unstable_by(covered, f64::total_cmp);
        precision = *share / (2.0 * samples as f64).sqrt();
        if samples >= LEAST_SAMPLES && precision <= WANTED_PRECISION {
            break;
        }
    }
    precision
}
