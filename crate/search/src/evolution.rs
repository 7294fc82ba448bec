//! The matrix adaptation evolution strategy of Beyer and Sendhoff (2017): CMA-ES without the eigendecomposition.
//! It works in the unit cube, and its rates are those of the paper.

use crate::Random;
use crate::order::sorted_by;

/// Past this many variables only their scales are learnt, not their correlations.
const LARGEST_MATRIX: usize = 100;
/// How much a sample's distance outside the cube worsens its rank.
const OUTSIDE_PENALTY: f64 = 0.2;

pub(crate) struct Evolution {
    pub mean: Vec<f64>,
    /// The overall size of mutations.
    sigma: f64,
    /// The rows of the matrix that shapes mutations. A diagonal matrix has one number a row.
    shape: Vec<Vec<f64>>,
    is_diagonal: bool,
    /// A fading sum of the moves of the mean. It is long when they all go the same way.
    path: Vec<f64>,
    /// Of the better half of a generation, from the best down.
    weights: Vec<f64>,
    rates: Rates,
    generation: Vec<Mutation>,
}

struct Mutation {
    /// Standard normal numbers, and the same after shaping.
    draw: Vec<f64>,
    step: Vec<f64>,
    /// The penalty for leaving the cube.
    penalty: f64,
}

struct Parent<'a> {
    mutation: &'a Mutation,
    weight: f64,
}

/// How fast the strategy learns.
struct Rates {
    /// The number of equally weighted parents that the weights amount to.
    parents: f64,
    path: f64,
    shape_from_path: f64,
    shape_from_parents: f64,
}

impl Rates {
    fn new(variables: f64, weights: &[f64], is_diagonal: bool) -> Self {
        let parents = 1.0 / dot(weights, weights);
        // A diagonal has fewer numbers to learn, and so can learn faster.
        let haste = if is_diagonal { (variables + 2.0) / 3.0 } else { 1.0 };
        let from_path = haste * 2.0 / ((variables + 1.3).powi(2) + parents);
        let from_parents = haste * 2.0 * (parents - 2.0 + 1.0 / parents) / ((variables + 2.0).powi(2) + parents);
        Self {
            parents,
            path: (parents + 2.0) / (parents + variables + 5.0),
            shape_from_path: from_path,
            shape_from_parents: from_parents.min(1.0 - from_path),
        }
    }
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

fn weighted_mean(parents: &[Parent], value: impl Fn(&Mutation) -> f64) -> f64 {
    parents.iter().map(|parent| value(parent.mutation) * parent.weight).sum()
}

fn parent_weights(population: usize) -> Vec<f64> {
    let middle_rank = (population as f64 + 1.0) / 2.0;
    let weights: Vec<f64> = (1..=population / 2).map(|rank| libm::log(middle_rank / rank as f64)).collect();
    let total: f64 = weights.iter().sum();
    weights.iter().map(|weight| weight / total).collect()
}

impl Evolution {
    pub fn new(mean: Vec<f64>, sigma: f64, population: usize) -> Self {
        let count = mean.len();
        let is_diagonal = count > LARGEST_MATRIX;
        let identity_row = |row| (0..count).map(|column| if column == row { 1.0 } else { 0.0 }).collect();
        let shape = if is_diagonal { vec![vec![1.0]; count] } else { (0..count).map(identity_row).collect() };
        let weights = parent_weights(population);
        let rates = Rates::new(count as f64, &weights, is_diagonal);
        Self { mean, sigma, shape, is_diagonal, path: vec![0.0; count], weights, rates, generation: Vec::new() }
    }

    /// The standard deviation of one variable.
    pub fn spread(&self, variable: usize) -> f64 {
        self.sigma * dot(&self.shape[variable], &self.shape[variable]).sqrt()
    }

    /// One more member of the generation. It may lie outside the cube.
    pub fn sample(&mut self, random: &mut Random) -> Vec<f64> {
        let draw: Vec<f64> = self.mean.iter().map(|_| random.normal()).collect();
        let step = self.shaped(&draw);
        let sample: Vec<f64> = self.mean.iter().zip(&step).map(|(mean, step)| mean + self.sigma * step).collect();
        self.generation.push(Mutation { draw, step, penalty: self.penalty(&sample) });
        sample
    }

    /// Learns from the losses of the generation's samples, and starts the next generation.
    pub fn learn(&mut self, losses: &[f64]) {
        let generation = std::mem::take(&mut self.generation);
        // Ranks make the penalty independent of the loss's scale.
        let rank = |loss: f64| losses.iter().filter(|&&other| other < loss).count() as f64 / losses.len() as f64;
        let order = sorted_by(0..losses.len(), |index| rank(losses[index]) + generation[index].penalty);
        let parent = |(&index, &weight): (&usize, &f64)| Parent { mutation: &generation[index], weight };
        let parents: Vec<Parent> = order.iter().zip(&self.weights).map(parent).collect();
        self.move_mean(&parents);
        self.adapt_shape(&parents);
        self.adapt_sigma();
    }

    fn shaped(&self, draw: &[f64]) -> Vec<f64> {
        let rows = self.shape.iter().zip(draw);
        rows.map(|(row, own)| if self.is_diagonal { row[0] * own } else { dot(row, draw) }).collect()
    }

    fn penalty(&self, sample: &[f64]) -> f64 {
        let outside = |(variable, share): (usize, &f64)| (share - share.clamp(0.0, 1.0)) / self.spread(variable);
        let squares: f64 = sample.iter().enumerate().map(outside).map(|distance| distance.powi(2)).sum();
        OUTSIDE_PENALTY * squares / (sample.len() as f64).sqrt()
    }

    fn move_mean(&mut self, parents: &[Parent]) {
        let rate = self.rates.path;
        let gain = (self.rates.parents * rate * (2.0 - rate)).sqrt();
        for (variable, (mean, path)) in self.mean.iter_mut().zip(&mut self.path).enumerate() {
            *mean += self.sigma * weighted_mean(parents, |mutation| mutation.step[variable]);
            *path = (1.0 - rate) * *path + gain * weighted_mean(parents, |mutation| mutation.draw[variable]);
        }
    }

    fn adapt_shape(&mut self, parents: &[Parent]) {
        let shaped_path = self.shaped(&self.path);
        for (row, cells) in self.shape.iter_mut().enumerate() {
            let first_column = if self.is_diagonal { row } else { 0 };
            for (column, cell) in (first_column..).zip(cells) {
                let to_path = shaped_path[row] * self.path[column] - *cell;
                let to_parents = weighted_mean(parents, |mutation| mutation.step[row] * mutation.draw[column]) - *cell;
                *cell += 0.5 * (self.rates.shape_from_path * to_path + self.rates.shape_from_parents * to_parents);
            }
        }
    }

    /// Mutations grow when the path is longer than chance would make it, and shrink when it is shorter.
    fn adapt_sigma(&mut self) {
        let length = dot(&self.path, &self.path) / self.mean.len() as f64;
        let growth = libm::exp((0.5 * self.rates.path * (length - 1.0)).min(1.0));
        self.sigma = (self.sigma * growth).min(1.0);
    }
}
