//! The best value of one variable, by secants through measured points.

use crate::linear::Slope;
use crate::{Band, ChangeBudget, Fit, Grid, Model, Space};

/// The first probe moves by this share of the value, or of the range where that is more.
const FIRST_SHARE_OF_VALUE: f64 = 0.08;
const FIRST_SHARE_OF_RANGE: f64 = 0.02;
const MOST_PROBES: usize = 6;
/// A secant is searched at this many intervals, and again between the neighbours of the best.
const INTERVALS: f64 = 12.0;
const WORK_PER_SLOPE: f64 = 10.0;

/// A point that has been measured, and not offered.
#[derive(Clone)]
pub(crate) struct Sample {
    pub point: Vec<f64>,
    pub residuals: Vec<f64>,
    /// Of its residuals and its changes.
    pub strain: f64,
}

/// A fit that moves few variables at a time, and pays for each change.
pub(crate) struct LocalFit<'a, 'm, M> {
    pub fit: &'a mut Fit<'m, M>,
    pub space: &'a Space,
    pub budget: &'a ChangeBudget,
}

impl<M: Model> LocalFit<'_, '_, M> {
    pub fn sample_of(&self, point: Vec<f64>, residuals: Vec<f64>) -> Sample {
        let strain = Band::total_strain(self.fit.model.bands(), &residuals) + self.budget.strain(&point);
        Sample { point, residuals, strain }
    }

    /// Gives nothing for a point that has too many changes, or can't be measured.
    pub async fn sample(&mut self, point: Vec<f64>) -> Option<Sample> {
        if !self.budget.allows(&point) {
            return None;
        }
        let residuals = self.fit.measure(&point, f64::INFINITY).await?;
        Some(self.sample_of(point, residuals))
    }

    /// The best that `variable` does among `values`. It pushes along any variable in its way.
    pub async fn search_line(&mut self, from: &Sample, variable: usize, values: Grid) -> Sample {
        let value_of = |sample: &Sample| sample.point[variable];
        let mut samples = vec![from.clone()];
        let mut best = 0;
        let mut value = first_probe(value_of(from), &values);
        for _ in 0..MOST_PROBES {
            if samples.iter().any(|sample| value_of(sample) == value) {
                break;
            }
            let mut point = from.point.clone();
            self.space.push(&mut point, variable, value);
            let Some(sample) = self.sample(point).await else { break };
            let latest = samples.len();
            samples.push(sample);
            let other = if samples[latest].strain < samples[best].strain {
                std::mem::replace(&mut best, latest)
            } else {
                latest
            };
            let secant = Secant::through(&samples[best], &samples[other], variable, self.fit.model.bands());
            value = secant.best_among(&values);
            self.fit.meter.work(WORK_PER_SLOPE * INTERVALS * secant.slopes.len() as f64).await;
        }
        samples.swap_remove(best)
    }
}

fn first_probe(value: f64, values: &Grid) -> f64 {
    let distance = (FIRST_SHARE_OF_VALUE * value.abs()).max(FIRST_SHARE_OF_RANGE * values.span());
    let steps = (distance / values.step()).round_ties_even().max(1.0);
    let is_roomier_above = values.max() - value >= value - values.min();
    values.shift(value, if is_roomier_above { steps } else { -steps })
}

/// The residuals as straight lines through two samples.
struct Secant<'a> {
    at: &'a Sample,
    variable: usize,
    slopes: Vec<Slope>,
    bands: &'a [Band],
}

impl<'a> Secant<'a> {
    fn through(at: &'a Sample, other: &Sample, variable: usize, bands: &'a [Band]) -> Self {
        let run = other.point[variable] - at.point[variable];
        let rises = other.residuals.iter().zip(&at.residuals).map(|(other, own)| other - own);
        let slopes =
            rises.enumerate().filter(|(_, rise)| *rise != 0.0).map(|(row, rise)| Slope { row, rate: rise / run });
        Self { at, variable, slopes: slopes.collect(), bands }
    }

    fn strain(&self, value: f64) -> f64 {
        let shift = value - self.at.point[self.variable];
        self.slopes
            .iter()
            .map(|&Slope { row, rate }| self.bands[row].strain(self.at.residuals[row] + rate * shift))
            .sum()
    }

    /// Of values that do equally well, it keeps the first that it tries, which is the present one.
    fn best_among(&self, values: &Grid) -> f64 {
        let mut best = self.at.point[self.variable];
        let mut least_strain = self.strain(best);
        let mut steps_apart = values.steps();
        while steps_apart > 1.0 {
            let reach = steps_apart;
            steps_apart = (steps_apart / INTERVALS).ceil();
            let centre = best;
            for count in 1..=(reach / steps_apart).ceil() as u32 {
                for sign in [-1.0, 1.0] {
                    let value = values.shift(centre, sign * f64::from(count) * steps_apart);
                    let strain = self.strain(value);
                    if strain < least_strain {
                        best = value;
                        least_strain = strain;
                    }
                }
            }
        }
        best
    }
}
