//! The best points of a loss that may be noisy.
//!
//! Once a point has given two different losses, points are ranked by a pessimistic bound on their mean, so that a lucky
//! draw does not win.

const MOST_CONTENDERS: usize = 48;
/// How many standard errors the pessimistic bound lies above the mean.
const CAUTION: f64 = 3.0;
/// This keeps the sum of squares finite.
const LARGEST_SQUARE: f64 = 1e300;

pub(crate) struct Contender {
    pub point: Vec<f64>,
    pub mean_loss: f64,
    trials: f64,
}

#[derive(Default)]
pub(crate) struct Contenders {
    list: Vec<Contender>,
    /// The squared deviations of all the repeated trials, and how many those were.
    squared_deviations: f64,
    repeats: f64,
}

impl Contenders {
    pub fn is_noisy(&self) -> bool {
        self.squared_deviations > 0.0
    }

    pub fn best(&self) -> Option<&Contender> {
        self.list.iter().min_by(|left, right| self.bound(left).total_cmp(&self.bound(right)))
    }

    pub fn record(&mut self, point: &[f64], loss: f64) {
        match self.list.iter().position(|known| known.point == point) {
            Some(index) => self.record_repeat(index, loss),
            None => {
                if self.list.len() == MOST_CONTENDERS {
                    self.drop_worst();
                }
                self.list.push(Contender { point: point.to_vec(), mean_loss: loss, trials: 1.0 });
            }
        }
    }

    /// This is Welford's update. An infinite loss rules the point out for good.
    fn record_repeat(&mut self, index: usize, loss: f64) {
        let known = &mut self.list[index];
        let gap = loss - known.mean_loss;
        known.trials += 1.0;
        if gap.is_finite() {
            known.mean_loss += gap / known.trials;
            self.squared_deviations += (gap * (loss - known.mean_loss)).min(LARGEST_SQUARE);
            self.repeats += 1.0;
        } else {
            known.mean_loss = known.mean_loss.max(loss);
        }
    }

    /// Of several that are as bad, the oldest goes.
    fn drop_worst(&mut self) {
        let bound = |index: usize| self.bound(&self.list[index]);
        let worst = (0..self.list.len()).rev().max_by(|&left, &right| bound(left).total_cmp(&bound(right)));
        if let Some(worst) = worst {
            self.list.remove(worst);
        }
    }

    fn bound(&self, contender: &Contender) -> f64 {
        let deviation = (self.squared_deviations / self.repeats.max(1.0)).sqrt();
        contender.mean_loss + CAUTION * deviation / contender.trials.sqrt()
    }
}
