//! Levenberg-Marquardt for residuals that are smooth from afar and stepped up close.
//!
//! Slopes come from wide, randomised central differences, which see the trend through the steps. Where the trend has
//! nothing more to give, [`Fit::wander`] takes over.

use crate::linear::{Linear, Slopes};
use crate::{Band, Meter, Random, Space};

/// The widths of differences and of a restart's noise, as shares of a variable's range.
const WIDTH: f64 = 0.12;
const SHAKE: f64 = 0.03;
/// The rounds without a new best that end a wander between restarts.
const PATIENCE: usize = 8;

/// Residuals that should each lie in a band.
#[expect(async_fn_in_trait, reason = "searches stay on one thread")]
pub trait Model {
    fn bands(&self) -> &[Band];

    /// Writes the residuals of `point`. Only what differs from the last kept point needs work.
    /// May give up, returning `false`, once the loss by `bands` is sure to be above `limit`.
    async fn measure(&mut self, point: &[f64], values: &mut [f64], bands: &[Band], limit: f64, meter: &Meter) -> bool;

    /// Makes the last measured point the kept one.
    fn keep(&mut self);

    /// Offers the last measured point as a result. Returns whether it meets the goal.
    async fn offer(&mut self, point: &[f64], loss: f64, meter: &Meter) -> bool;
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub point: Vec<f64>,
    pub(crate) values: Vec<f64>,
    pub loss: f64,
    pub met: bool,
}

pub struct Fit<'a, M> {
    pub model: M,
    pub(crate) random: Random,
    pub(crate) meter: &'a Meter,
    /// The model's bands, with the weights of the moment.
    pub(crate) bands: Vec<Band>,
    pub(crate) damping: f64,
    /// The model's kept point.
    kept: Vec<f64>,
}

impl<'a, M: Model> Fit<'a, M> {
    pub fn new(model: M, random: Random, meter: &'a Meter) -> Self {
        Self { bands: model.bands().to_vec(), model, random, meter, kept: Vec::new(), damping: 1.0 }
    }

    async fn measure(&mut self, point: &[f64], limit: f64) -> Option<Vec<f64>> {
        self.meter.evaluation().await;
        let mut values = vec![0.0; self.bands.len()];
        self.model.measure(point, &mut values, &self.bands, limit, self.meter).await.then_some(values)
    }

    /// Measures a point and offers it, unless its loss is above `limit`.
    pub(crate) async fn probe(&mut self, point: Vec<f64>, limit: f64) -> Option<Trial> {
        let values = Box::pin(self.measure(&point, limit)).await?;
        let met = Box::pin(self.model.offer(&point, Band::total(self.model.bands(), &values), self.meter)).await;
        Some(Trial { loss: Band::total(&self.bands, &values), point, values, met })
    }

    /// Moves to the last point probed.
    pub(crate) fn keep(&mut self, trial: &Trial) {
        self.model.keep();
        self.kept.clone_from(&trial.point);
    }

    pub(crate) async fn visit(&mut self, point: Vec<f64>) -> Trial {
        let trial = Box::pin(self.probe(point.clone(), f64::INFINITY)).await.inspect(|trial| self.keep(trial));
        trial.unwrap_or(Trial { point, values: vec![0.0; self.bands.len()], loss: f64::INFINITY, met: false })
    }

    /// The slopes at `at`, from differences of about `width` times each variable's range.
    pub(crate) async fn slopes(&mut self, space: &Space, at: &Trial, width: f64) -> Slopes {
        if self.kept != at.point {
            Box::pin(self.visit(at.point.clone())).await;
        }
        let mut slopes = vec![Vec::new(); at.point.len()];
        let mut point = at.point.clone();
        for &variable in &space.free {
            let grid = &space.grids[variable];
            let value = at.point[variable];
            let steps = (grid.steps() * width * self.random.between(0.5, 1.5)).round_ties_even().max(1.0);
            let ends = [grid.shift(value, -steps), grid.shift(value, steps)];
            let mut sides = [None, None];
            for (side, end) in sides.iter_mut().zip(ends).filter(|(_, end)| *end != value) {
                point[variable] = end;
                *side = Box::pin(self.measure(&point, f64::INFINITY)).await;
            }
            point[variable] = value;
            let [below, above] = [0, 1].map(|side| sides[side].as_ref().unwrap_or(&at.values));
            let rises = below.iter().zip(above).map(|(below, above)| (above - below) / (ends[1] - ends[0]));
            slopes[variable] = rises.enumerate().filter(|(_, slope)| *slope != 0.0).collect();
        }
        slopes
    }

    /// Tries the steps of three dampings, and keeps the best.
    pub(crate) async fn step(&mut self, space: &Space, slopes: &Slopes, best: &mut Trial) {
        let from = best.clone();
        let start = Linear::new(space, &self.bands, slopes, &from.point, &from.values);
        let middle = self.damping;
        let mut tried = vec![from.point.clone()];
        self.damping = (middle * 8.0).min(1e3);
        for damping in [middle, middle / 6.0, middle * 6.0] {
            let mut linear = start.clone();
            let pull = damping * (from.loss + 1.0);
            for _ in 0..10 {
                linear.solve(&space.free, pull, 6);
                self.meter.work(std::mem::take(&mut linear.work)).await;
            }
            linear.round(pull);
            self.meter.work(linear.work).await;
            if best.met || tried.contains(&linear.point) {
                continue;
            }
            tried.push(linear.point.clone());
            let trial = Box::pin(self.probe(linear.point, best.loss)).await;
            if let Some(better) = trial.filter(|trial| trial.met || trial.loss < best.loss) {
                self.keep(&better);
                (*best, self.damping) = (better, damping.max(1e-3));
            }
        }
    }

    /// Goes downhill until the goal is met, or an iteration gains less than a tenth.
    pub(crate) async fn descend(&mut self, space: &Space, start: Vec<f64>) -> Trial {
        let mut best = Box::pin(self.visit(start)).await;
        let mut before = f64::INFINITY;
        self.damping = 1.0;
        while !best.met && best.loss < 0.9 * before {
            before = best.loss;
            let slopes = Box::pin(self.slopes(space, &best, WIDTH)).await;
            Box::pin(self.step(space, &slopes, &mut best)).await;
        }
        best
    }

    /// Descends and wanders from `start`, then up to `restarts` more times from around a good point.
    pub async fn solve(&mut self, space: &Space, mut start: Vec<f64>, restarts: usize) -> Trial {
        let mut best = None::<Trial>;
        let mut centre = (f64::INFINITY, start.clone());
        let mut restart = 0;
        loop {
            let bottom = Box::pin(self.descend(space, start)).await;
            let trial = Box::pin(self.wander(space, bottom, PATIENCE)).await;
            // The centre may get worse, so that one basin does not hold the search for ever.
            if trial.loss < 3.0 * centre.0 {
                centre = (trial.loss, trial.point.clone());
            }
            let better = best.filter(|best| !trial.met && best.loss <= trial.loss).unwrap_or(trial);
            if better.met || restart == restarts || space.free.is_empty() {
                return better;
            }
            restart += 1;
            let share = if restart % 8 == 0 { 0.3 } else { SHAKE * self.random.between(0.3, 1.7) };
            (best, start) = (Some(better), space.shaken(&centre.1, share, &mut self.random));
        }
    }
}
