//! The matrix adaptation evolution strategy of Beyer and Sendhoff (2017): CMA-ES without the eigendecomposition.
//! It works in the unit cube.

use crate::Random;
use crate::linear::ranked;

/// Past this many variables only their scales are learnt, not their correlations.
const LARGEST_MATRIX: usize = 100;

pub(crate) struct Strategy {
    pub mean: Vec<f64>,
    sigma: f64,
    /// Rows of the matrix that shapes mutations; one number a row for its diagonal alone.
    shape: Vec<Vec<f64>>,
    path: Vec<f64>,
    weights: Vec<f64>,
    /// The current generation's draws, before and after shaping.
    draws: Vec<(Vec<f64>, Vec<f64>)>,
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

impl Strategy {
    pub fn new(mean: Vec<f64>, sigma: f64, population: usize) -> Self {
        let count = mean.len();
        let row = |index| (0..count).map(|column| f64::from(u8::from(column == index))).collect();
        let shape = (0..count).map(|index| if count > LARGEST_MATRIX { vec![1.0] } else { row(index) }).collect();
        let raw: Vec<f64> =
            (1..=population / 2).map(|rank| libm::log((population as f64 + 1.0) / 2.0 / rank as f64)).collect();
        let weights = raw.iter().map(|weight| weight / raw.iter().sum::<f64>()).collect();
        Self { mean, sigma, shape, path: vec![0.0; count], weights, draws: Vec::new() }
    }

    fn shaped(&self, draw: &[f64]) -> Vec<f64> {
        let shape = self.shape.iter().zip(draw);
        shape.map(|(row, own)| if row.len() < draw.len() { row[0] * own } else { dot(row, draw) }).collect()
    }

    /// The standard deviation of one variable.
    pub fn spread(&self, variable: usize) -> f64 {
        self.sigma * dot(&self.shape[variable], &self.shape[variable]).sqrt()
    }

    pub fn sample(&mut self, random: &mut Random) -> Vec<f64> {
        let draw: Vec<f64> = self.mean.iter().map(|_| random.normal()).collect();
        let step = self.shaped(&draw);
        let sample = self.mean.iter().zip(&step).map(|(mean, step)| mean + self.sigma * step).collect();
        self.draws.push((draw, step));
        sample
    }

    /// Learns from the generation's samples, given from the best to the worst.
    pub fn learn(&mut self, order: &[usize]) {
        let count = self.mean.len() as f64;
        let parents = 1.0 / dot(&self.weights, &self.weights);
        let memory = (parents + 2.0) / (parents + count + 5.0);
        let haste = if self.mean.len() > LARGEST_MATRIX { (count + 2.0) / 3.0 } else { 1.0 };
        let from_path = haste * 2.0 / ((count + 1.3).powi(2) + parents);
        let from_rank =
            (haste * 2.0 * (parents - 2.0 + 1.0 / parents) / ((count + 2.0).powi(2) + parents)).min(1.0 - from_path);
        let draws = std::mem::take(&mut self.draws);
        let best: Vec<_> = order.iter().map(|&index| &draws[index]).zip(&self.weights).collect();
        for (variable, (mean, path)) in self.mean.iter_mut().zip(&mut self.path).enumerate() {
            *mean += self.sigma * best.iter().map(|((_, step), weight)| step[variable] * *weight).sum::<f64>();
            let draw: f64 = best.iter().map(|((draw, _), weight)| draw[variable] * *weight).sum();
            *path = (1.0 - memory) * *path + (parents * memory * (2.0 - memory)).sqrt() * draw;
        }
        let shaped_path = self.shaped(&self.path);
        for (index, row) in self.shape.iter_mut().enumerate() {
            let first = if row.len() < self.path.len() { index } else { 0 };
            for (column, cell) in (first..).zip(row) {
                let learnt: f64 = best.iter().map(|((draw, step), weight)| step[index] * draw[column] * *weight).sum();
                *cell +=
                    0.5 * (from_path * (shaped_path[index] * self.path[column] - *cell) + from_rank * (learnt - *cell));
            }
        }
        self.sigma =
            (self.sigma * libm::exp((0.5 * memory * (dot(&self.path, &self.path) / count - 1.0)).min(1.0))).min(1.0);
    }
}

/// The order of a generation: by the rank of each loss, worsened by how far the sample lies outside the cube.
/// Ranks make the penalty independent of the loss's scale.
pub(crate) fn order(losses: &[f64], outside: &[f64]) -> Vec<usize> {
    let rank = |loss: f64| losses.iter().filter(|&&other| other < loss).count() as f64 / losses.len() as f64;
    ranked(losses.iter().zip(outside).map(|(&loss, outside)| rank(loss) + outside))
}
