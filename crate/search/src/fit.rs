//! Levenberg-Marquardt for residuals that are smooth from afar and stepped up close.
//!
//! Slopes come from wide, randomised central differences, which see the trend through the steps. Where the trend has
//! nothing more to give, [`Fit::wander`] takes over.

use crate::linear::{LinearModel, Slope, Slopes};
use crate::{Band, Meter, Random, Space};

/// The width of a descent's differences, as a share of a variable's range. Each one is drawn within this share of it.
const DIFFERENCE_WIDTH: f64 = 0.12;
const WIDTH_JITTER: f64 = 0.5;

/// A step tries its damping, then one this many times smaller, and one this many times larger.
const DAMPING_SPREAD: f64 = 6.0;
/// When none of them helps, the next step is damped this many times more.
const DAMPING_GROWTH: f64 = 8.0;
const FIRST_DAMPING: f64 = 1.0;
const LEAST_DAMPING: f64 = 1e-3;
const MOST_DAMPING: f64 = 1e3;
/// The linear model is solved in bursts of sweeps, between which the work may pause.
const BURSTS: usize = 10;
const SWEEPS_PER_BURST: usize = 6;
/// A descent goes on while each step leaves less than this share of the loss.
const PROGRESS: f64 = 0.9;

/// The rounds without a new best that end a wander between restarts.
const PATIENCE: usize = 8;
/// Restarts are around the latest result that was at most this many times worse than their last centre.
const CENTRE_TOLERANCE: f64 = 3.0;
/// The noise of a restart, as a share of a variable's range. Every few restarts, one goes far.
const NEAR_SHAKE: f64 = 0.03;
const FAR_SHAKE: f64 = 0.3;
const RESTARTS_PER_FAR_SHAKE: usize = 8;

/// Residuals that should each lie in a band.
#[expect(async_fn_in_trait, reason = "searches stay on one thread")]
pub trait Model {
    fn bands(&self) -> &[Band];

    /// The residuals of `point`. Only what differs from the last kept point needs work.
    /// The model may give up once the loss by `bands` is sure to be above `limit`.
    async fn measure(&mut self, point: &[f64], bands: &[Band], limit: f64, meter: &Meter) -> Option<Vec<f64>>;

    /// Makes the last measured point the kept one.
    fn keep(&mut self);

    /// Offers the last measured point as a result. Returns whether it meets the goal.
    async fn offer(&mut self, point: &[f64], loss: f64, meter: &Meter) -> bool;
}

/// A point that has been measured.
#[derive(Clone, Debug)]
pub struct Trial {
    pub point: Vec<f64>,
    pub(crate) residuals: Vec<f64>,
    pub loss: f64,
    pub met: bool,
}

impl Trial {
    pub(crate) fn beats(&self, loss: f64) -> bool {
        self.met || self.loss < loss
    }
}

pub struct Fit<'a, M> {
    pub model: M,
    pub(crate) random: Random,
    pub(crate) meter: &'a Meter,
    /// The model's bands, with the weights of the moment.
    pub(crate) bands: Vec<Band>,
    /// The model's kept point.
    kept: Vec<f64>,
}

impl<'a, M: Model> Fit<'a, M> {
    pub fn new(model: M, random: Random, meter: &'a Meter) -> Self {
        Self { bands: model.bands().to_vec(), model, random, meter, kept: Vec::new() }
    }

    /// Descends and wanders from `start`, then up to `restarts` more times from around a good point.
    pub async fn solve(&mut self, space: &Space, start: Vec<f64>, restarts: usize) -> Trial {
        let mut best = self.descend_and_wander(space, start).await;
        let mut centre = best.clone();
        for restart in 1..=restarts {
            if best.met || space.free.is_empty() {
                break;
            }
            let shake = if restart % RESTARTS_PER_FAR_SHAKE == 0 { FAR_SHAKE } else { self.jittered(NEAR_SHAKE) };
            let start = space.shaken(&centre.point, shake, &mut self.random);
            let trial = self.descend_and_wander(space, start).await;
            // The centre may get worse, so that one basin does not hold the search for ever.
            if trial.loss < CENTRE_TOLERANCE * centre.loss {
                centre.clone_from(&trial);
            }
            if trial.beats(best.loss) {
                best = trial;
            }
        }
        best
    }

    async fn descend_and_wander(&mut self, space: &Space, start: Vec<f64>) -> Trial {
        let bottom = self.descend(space, start).await;
        self.wander(space, bottom, PATIENCE).await
    }

    /// Goes downhill until the goal is met, or a step gains little.
    pub async fn descend(&mut self, space: &Space, start: Vec<f64>) -> Trial {
        let mut best = self.visit(start).await;
        let mut last_loss = f64::INFINITY;
        let mut damping = FIRST_DAMPING;
        while !best.met && best.loss < PROGRESS * last_loss {
            last_loss = best.loss;
            let slopes = self.slopes(space, &best, DIFFERENCE_WIDTH).await;
            damping = self.step(space, &slopes, damping, &mut best).await;
        }
        best
    }

    /// Tries the steps of three dampings, and moves `best` to the best of them. Gives the damping for the next step.
    pub(crate) async fn step(&mut self, space: &Space, slopes: &Slopes, damping: f64, best: &mut Trial) -> f64 {
        let from = best.clone();
        let linear = LinearModel::new(space, &space.free, &self.bands, slopes, &from);
        let mut tried = vec![from.point.clone()];
        let mut next_damping = (damping * DAMPING_GROWTH).min(MOST_DAMPING);
        for damping in [damping, damping / DAMPING_SPREAD, damping * DAMPING_SPREAD] {
            let point = self.suggestion(linear.clone(), damping * (from.loss + 1.0)).await;
            if tried.contains(&point) {
                continue;
            }
            tried.push(point.clone());
            if let Some(better) = self.probe(point, best.loss).await.filter(|trial| trial.beats(best.loss)) {
                self.keep(&better);
                *best = better;
                next_damping = damping.max(LEAST_DAMPING);
            }
            if best.met {
                break;
            }
        }
        next_damping
    }

    /// The feasible point that a linear model likes best.
    async fn suggestion(&self, mut linear: LinearModel<'_>, damping: f64) -> Vec<f64> {
        for _ in 0..BURSTS {
            linear.solve(&linear.space.free, damping, SWEEPS_PER_BURST);
            self.meter.work(std::mem::take(&mut linear.work)).await;
        }
        linear.round(damping);
        self.meter.work(linear.work).await;
        linear.point
    }

    /// The slopes at `at`, from differences of about `width` times each variable's range.
    pub(crate) async fn slopes(&mut self, space: &Space, at: &Trial, width: f64) -> Slopes {
        if self.kept != at.point {
            self.visit(at.point.clone()).await;
        }
        let mut slopes = vec![Vec::new(); at.point.len()];
        for &variable in &space.free {
            let grid = &space.grids[variable];
            let jitter = self.random.between(1.0 - WIDTH_JITTER, 1.0 + WIDTH_JITTER);
            let steps = (grid.steps() * width * jitter).round_ties_even().max(1.0);
            let low = grid.shift(at.point[variable], -steps);
            let high = grid.shift(at.point[variable], steps);
            let below = self.residuals_with(at, variable, low).await;
            let above = self.residuals_with(at, variable, high).await;
            for (row, (below, above)) in below.iter().zip(&above).enumerate() {
                if above != below {
                    slopes[variable].push(Slope { row, rate: (above - below) / (high - low) });
                }
            }
        }
        slopes
    }

    /// The residuals with one variable changed. Where they can't be measured, they count as unchanged.
    async fn residuals_with(&mut self, at: &Trial, variable: usize, value: f64) -> Vec<f64> {
        if value == at.point[variable] {
            return at.residuals.clone();
        }
        let mut point = at.point.clone();
        point[variable] = value;
        self.measure(&point, f64::INFINITY).await.unwrap_or_else(|| at.residuals.clone())
    }

    /// Measures a point and moves there. One that can't be measured has an infinite loss.
    pub async fn visit(&mut self, point: Vec<f64>) -> Trial {
        let Some(trial) = self.probe(point.clone(), f64::INFINITY).await else {
            return Trial { point, residuals: vec![0.0; self.bands.len()], loss: f64::INFINITY, met: false };
        };
        self.keep(&trial);
        trial
    }

    /// Measures a point and offers it, unless its loss is above `limit`.
    pub(crate) async fn probe(&mut self, point: Vec<f64>, limit: f64) -> Option<Trial> {
        let residuals = self.measure(&point, limit).await?;
        let true_loss = Band::total_loss(self.model.bands(), &residuals);
        let met = self.model.offer(&point, true_loss, self.meter).await;
        Some(Trial { loss: Band::total_loss(&self.bands, &residuals), point, residuals, met })
    }

    /// Moves to a point that was measured before, so that those around it cost less.
    pub(crate) async fn return_to(&mut self, point: &[f64]) {
        if self.kept != point && self.measure(point, f64::INFINITY).await.is_some() {
            self.model.keep();
            self.kept = point.to_vec();
        }
    }

    /// Moves to the last point probed.
    pub(crate) fn keep(&mut self, trial: &Trial) {
        self.model.keep();
        self.kept.clone_from(&trial.point);
    }

    /// Measures a point without offering it.
    pub(crate) async fn measure(&mut self, point: &[f64], limit: f64) -> Option<Vec<f64>> {
        self.meter.evaluation().await;
        self.model.measure(point, &self.bands, limit, self.meter).await
    }

    /// `point`, with noise of about a share of each variable's range.
    pub fn shaken(&mut self, space: &Space, point: &[f64], share: f64) -> Vec<f64> {
        let share = self.jittered(share);
        space.shaken(point, share, &mut self.random)
    }

    /// No one size of noise suits every problem, so each use draws its own around `size`.
    pub(crate) fn jittered(&mut self, size: f64) -> f64 {
        size * self.random.between(0.3, 1.7)
    }
}
