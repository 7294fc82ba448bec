//! A population summed up for a chart.

use duelab_input::output;

use crate::fit::mean;
use crate::order::descending;

pub(super) const BIN_WIDTH: f64 = 50.0;
const BINS: usize = 48;
const HIGHEST_SHOWN: f64 = BINS as f64 * BIN_WIDTH - 1.0;
const FLOOR_STEP: usize = 10;
const SAMPLE_SIZE: usize = 250;
/// At the start all ratings are equal, and their correlation with anything would be zero over zero.
const LEAST_SPREAD: f64 = 1e-9;

output! {
    /// A population after a round.
    pub struct Frame {
        /// How many are in each 50 points from 0 to 2400. The ends take all beyond them.
        pub bins: Vec<u32>,
        /// How many are below each 10 points from 0 to 2400, where a league may start.
        pub below: Vec<u32>,
        /// The rating below which each percent of the players lies, from 0 to 100.
        pub percentiles: Vec<i32>,
        /// The ratings of the first few players.
        pub sample: Vec<i32>,
        /// The share of the round's games that were lopsided.
        pub lopsided: f64,
        /// Between ratings and skills.
        pub correlation: f64,
    }
}

impl Frame {
    pub(super) fn new(ratings: &[f64], skills: &[f64], lopsided: f64) -> Self {
        Self {
            bins: histogram(ratings),
            below: counts_below(ratings),
            percentiles: percentiles(ratings),
            sample: ratings.iter().take(SAMPLE_SIZE).map(|rating| rating.round() as i32).collect(),
            lopsided,
            correlation: correlation(ratings, skills),
        }
    }
}

fn histogram(ratings: &[f64]) -> Vec<u32> {
    let mut bins = vec![0; BINS];
    for rating in ratings {
        let bin = (rating / BIN_WIDTH) as usize;
        bins[bin.min(BINS - 1)] += 1;
    }
    bins
}

fn counts_below(ratings: &[f64]) -> Vec<u32> {
    let mut sorted = ratings.to_vec();
    sorted.sort_by(f64::total_cmp);
    let floors = (0..=BINS * BIN_WIDTH as usize).step_by(FLOOR_STEP);
    // The histogram's ends take all beyond them, and so do these.
    let count_below = |floor: usize| sorted.partition_point(|&rating| rating.clamp(0.0, HIGHEST_SHOWN) < floor as f64);
    floors.map(|floor| count_below(floor) as u32).collect()
}

fn percentiles(ratings: &[f64]) -> Vec<i32> {
    let order = descending(ratings);
    let last_place = order.len() - 1;
    let places = (0..=100).map(|percent| last_place * (100 - percent) / 100);
    places.map(|place| ratings[order[place]].round() as i32).collect()
}

/// The covariance, times the number of values.
fn scatter(xs: &[f64], ys: &[f64]) -> f64 {
    let mean_x = mean(xs);
    let mean_y = mean(ys);
    xs.iter().zip(ys).map(|(x, y)| (x - mean_x) * (y - mean_y)).sum()
}

fn correlation(xs: &[f64], ys: &[f64]) -> f64 {
    let spread = (scatter(xs, xs) * scatter(ys, ys)).sqrt();
    scatter(xs, ys) / spread.max(LEAST_SPREAD)
}
