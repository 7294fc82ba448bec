//! How well a system foresaw the matches of a log.

use duelab_input::output;

const BINS: usize = 10;
/// A result that was thought impossible costs as much as one with this chance, which keeps the loss finite.
const LEAST_CHANCE: f64 = 1e-15;

output! {
    /// How well each match was predicted before it was seen.
    pub struct Forecast {
        pub log_loss: f64,
        pub brier: f64,
        /// By tenths of the prediction: how many matches, their mean prediction, and their mean score.
        pub calibration: Vec<[f64; 3]>,
    }
}

/// Totals over the matches whose predictions are alike.
#[derive(Clone, Copy, Default)]
struct Bin {
    matches: f64,
    prediction: f64,
    score: f64,
}

/// The totals behind a [`Forecast`].
#[derive(Default)]
pub(crate) struct ForecastTally {
    log_loss: f64,
    squared_error: f64,
    bins: [Bin; BINS],
}

/// The log-loss of a side that took a share of the point, and was given a chance of it.
fn surprise(share: f64, chance: f64) -> f64 {
    if share > 0.0 { -share * libm::log(chance.max(LEAST_CHANCE)) } else { 0.0 }
}

impl ForecastTally {
    /// `weight` is the share of its match that this prediction is. Where nobody is at home the winner may always be named
    /// first, so the calibration then looks from both sides.
    pub fn add(&mut self, prediction: f64, score: f64, weight: f64, is_neutral: bool) {
        self.log_loss += weight * (surprise(score, prediction) + surprise(1.0 - score, 1.0 - prediction));
        self.squared_error += weight * (score - prediction).powi(2);
        if is_neutral {
            self.add_to_bin(prediction, score, weight / 2.0);
            self.add_to_bin(1.0 - prediction, 1.0 - score, weight / 2.0);
        } else {
            self.add_to_bin(prediction, score, weight);
        }
    }

    fn add_to_bin(&mut self, prediction: f64, score: f64, weight: f64) {
        let tenth = (prediction * BINS as f64) as usize;
        let bin = &mut self.bins[tenth.min(BINS - 1)];
        bin.matches += weight;
        bin.prediction += weight * prediction;
        bin.score += weight * score;
    }

    /// There is none without a match.
    pub fn forecast(&self) -> Option<Forecast> {
        let matches: f64 = self.bins.iter().map(|bin| bin.matches).sum();
        let filled = self.bins.iter().filter(|bin| bin.matches > 0.0);
        (matches > 0.0).then(|| Forecast {
            log_loss: self.log_loss / matches,
            brier: self.squared_error / matches,
            calibration: filled
                .map(|bin| [bin.matches, bin.prediction / bin.matches, bin.score / bin.matches])
                .collect(),
        })
    }
}
