//! A guess at the residuals of any point, from the few points that have been measured.
//!
//! It is the mean of a Gaussian process: a linear trend, a smooth bend, and a rough part that follows the measures
//! closely, so that a cliff between two of them is found as by bisection.

use crate::Space;

/// A variable counts by its logarithm, after this share of its range is added so that 0 is not infinitely far.
const OFFSET_FROM_RANGE: f64 = 0.1;

// The variance of each part of the process, and the distance over which it changes.
const LEVEL: f64 = 25.0;
const TREND: f64 = 16.0;
const BEND: f64 = 2.0;
const BEND_LENGTH: f64 = 0.9;
const ROUGHNESS: f64 = 0.15;
const NOISE: f64 = 0.004;

/// In about nanoseconds.
const WORK_PER_MEASURE: f64 = 60.0;

struct Measure {
    place: Vec<f64>,
    /// Its row of the Cholesky factor of the covariances.
    factors: Vec<f64>,
    /// Its residuals, divided through that factor.
    whitened: Vec<f64>,
}

pub(crate) struct Surrogate<'a> {
    space: &'a Space,
    centre: Vec<f64>,
    measures: Vec<Measure>,
    /// For each measure, what its covariance with a point adds to each residual.
    weights: Vec<Vec<f64>>,
}

fn covariance(one: &[f64], other: &[f64]) -> f64 {
    let product: f64 = one.iter().zip(other).map(|(one, other)| one * other).sum();
    let square: f64 = one.iter().zip(other).map(|(one, other)| (one - other).powi(2)).sum();
    let distance = square.sqrt() / BEND_LENGTH;
    LEVEL + TREND * product + (BEND * (1.0 + distance) + ROUGHNESS) * libm::exp(-distance)
}

fn add_times(sums: &mut [f64], times: f64, values: &[f64]) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += times * value;
    }
}

impl<'a> Surrogate<'a> {
    pub fn new(space: &'a Space, centre: &[f64]) -> Self {
        Self { space, centre: centre.to_vec(), measures: Vec::new(), weights: Vec::new() }
    }

    /// What a variable's changes are measured against, at `value`.
    pub fn scale(&self, variable: usize, value: f64) -> f64 {
        let grid = &self.space.grids[variable];
        value - grid.min().min(0.0) + OFFSET_FROM_RANGE * grid.span()
    }

    fn place_of(&self, point: &[f64]) -> Vec<f64> {
        let ratio =
            |variable: usize| self.scale(variable, point[variable]) / self.scale(variable, self.centre[variable]);
        self.space.free.iter().map(|&variable| libm::log(ratio(variable))).collect()
    }

    pub fn learn(&mut self, point: &[f64], residuals: &[f64]) {
        let place = self.place_of(point);
        let mut factors: Vec<f64> = Vec::new();
        let mut whitened = residuals.to_vec();
        for (index, known) in self.measures.iter().enumerate() {
            let explained: f64 = factors.iter().zip(&known.factors).map(|(own, other)| own * other).sum();
            let factor = (covariance(&place, &known.place) - explained) / known.factors[index];
            add_times(&mut whitened, -factor, &known.whitened);
            factors.push(factor);
        }
        let explained: f64 = factors.iter().map(|factor| factor * factor).sum();
        let diagonal = ((covariance(&place, &place) - explained).max(0.0) + NOISE).sqrt();
        factors.push(diagonal);
        whitened.iter_mut().for_each(|value| *value /= diagonal);
        self.measures.push(Measure { place, factors, whitened });
        self.solve_weights();
    }

    fn solve_weights(&mut self) {
        self.weights = self.measures.iter().map(|measure| measure.whitened.clone()).collect();
        for (index, Measure { factors, .. }) in self.measures.iter().enumerate().rev() {
            let (earlier, own) = self.weights.split_at_mut(index);
            own[0].iter_mut().for_each(|weight| *weight /= factors[index]);
            for (weights, factor) in earlier.iter_mut().zip(factors) {
                add_times(weights, -factor, &own[0]);
            }
        }
    }

    /// It must have learnt at least one point.
    pub fn guess(&self, point: &[f64]) -> Vec<f64> {
        let place = self.place_of(point);
        let mut residuals = vec![0.0; self.weights[0].len()];
        for (known, weights) in self.measures.iter().zip(&self.weights) {
            add_times(&mut residuals, covariance(&place, &known.place), weights);
        }
        residuals
    }

    /// In about nanoseconds.
    pub fn work_per_guess(&self) -> f64 {
        WORK_PER_MEASURE * self.measures.len() as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Grid;

    #[test]
    fn it_passes_by_its_measures_and_follows_a_trend_between_them() {
        let grid = Grid::new(0.0, 100.0, 1.0);
        let space = Space::new(vec![(grid, 0), (grid, 0)], Vec::new()).unwrap();
        let truth = |point: &[f64]| 3.0 * ((point[0] + 10.0) / (point[1] + 10.0)).ln();
        let mut surrogate = Surrogate::new(&space, &[50.0, 50.0]);
        let measured = [[50.0, 50.0], [30.0, 50.0], [80.0, 50.0], [50.0, 30.0], [50.0, 80.0]];
        for point in &measured {
            surrogate.learn(point, &[truth(point)]);
        }
        for point in measured.iter().chain(&[[65.0, 40.0], [40.0, 60.0]]) {
            assert!((surrogate.guess(point)[0] - truth(point)).abs() < 0.08, "{point:?}");
        }
    }
}
