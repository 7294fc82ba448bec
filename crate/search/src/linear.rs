//! The linear model of a fit, and the damped step that it suggests.
//!
//! The step minimises the model's own loss, bands and all, by coordinate descent. A variable touches few residuals, so
//! this is cheaper than factoring a matrix, and it keeps to bounds exactly.

use crate::Space;

/// Where a residual should be. It costs nothing inside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    pub low: f64,
    pub high: f64,
    pub weight: f64,
}

impl Band {
    fn excess(&self, value: f64) -> f64 {
        let above = if value > self.high { value - self.high } else { 0.0 };
        (if value < self.low { value - self.low } else { above }) * self.weight
    }

    pub fn loss(&self, value: f64) -> f64 {
        self.excess(value) * self.excess(value)
    }

    pub(crate) fn total(bands: &[Self], values: &[f64]) -> f64 {
        bands.iter().zip(values).map(|(band, &value)| band.loss(value)).sum()
    }
}

/// For each variable, the residuals that it moves, with their slopes.
pub(crate) type Slopes = Vec<Vec<(usize, f64)>>;

#[derive(Clone)]
pub(crate) struct Linear<'a> {
    space: &'a Space,
    /// The model's bands and slopes, with one more residual for each margin.
    bands: Vec<Band>,
    slopes: Slopes,
    origin: &'a [f64],
    pub point: Vec<f64>,
    values: Vec<f64>,
    pub work: f64,
}

impl<'a> Linear<'a> {
    pub fn new(space: &'a Space, bands: &[Band], slopes: &Slopes, point: &'a [f64], values: &[f64]) -> Self {
        Self::of_group(space, &space.free, bands, slopes, point, values)
    }

    /// A model in which only `variables` move.
    pub fn of_group(
        space: &'a Space,
        variables: &[usize],
        bands: &[Band],
        slopes: &Slopes,
        point: &'a [f64],
        values: &[f64],
    ) -> Self {
        let mut linear = Self {
            space,
            bands: bands.to_vec(),
            slopes: vec![Vec::new(); point.len()],
            origin: point,
            point: point.to_vec(),
            values: values.to_vec(),
            work: 0.0,
        };
        variables.iter().for_each(|&variable| linear.slopes[variable].clone_from(&slopes[variable]));
        let stiffness = |variable: usize| linear.curvature(variable).sqrt();
        let weights: Vec<f64> =
            space.margins.iter().map(|margin| stiffness(margin.leader).max(stiffness(margin.follower))).collect();
        for (margin, weight) in space.margins.iter().zip(weights) {
            linear.slopes[margin.leader].push((linear.bands.len(), 1.0));
            linear.slopes[margin.follower].push((linear.bands.len(), -1.0));
            linear.bands.push(Band { low: margin.gap, high: f64::INFINITY, weight: 2.0 * weight });
            linear.values.push(point[margin.leader] - point[margin.follower]);
        }
        linear
    }

    fn curvature(&self, variable: usize) -> f64 {
        self.slopes[variable].iter().map(|&(row, slope)| (slope * self.bands[row].weight).powi(2)).sum()
    }

    pub fn loss(&self) -> f64 {
        Band::total(&self.bands, &self.values)
    }

    /// Moves a variable, and gives the change in the loss.
    pub fn set(&mut self, variable: usize, value: f64) -> f64 {
        let shift = value - self.point[variable];
        let mut change = 0.0;
        self.point[variable] = value;
        for &(row, slope) in &self.slopes[variable] {
            change -= self.bands[row].loss(self.values[row]);
            self.values[row] += slope * shift;
            change += self.bands[row].loss(self.values[row]);
        }
        self.work += 4.0 * self.slopes[variable].len() as f64;
        change
    }

    /// One Newton step on one variable, halved while it overshoots. Gives the gain.
    fn improve(&mut self, variable: usize, damping: f64) -> f64 {
        let grid = &self.space.grids[variable];
        let from = self.point[variable];
        let pull = damping / (grid.span() * grid.span());
        let home = self.origin[variable];
        let mut gradient = pull * (from - home);
        let mut curvature = pull;
        for &(row, slope) in &self.slopes[variable] {
            let excess = self.bands[row].excess(self.values[row]);
            let slope = slope * self.bands[row].weight;
            gradient += excess * slope;
            curvature += if excess == 0.0 { 0.0 } else { slope * slope };
        }
        let mut to = (from - gradient / curvature).max(grid.min()).min(grid.max());
        let mut change = 0.0;
        for _ in 0..8 {
            change += self.set(variable, to);
            let gain = pull * ((from - home).powi(2) - (to - home).powi(2)) - change;
            if gain >= 0.0 {
                return gain;
            }
            to = from + (to - from) * 0.3;
        }
        self.set(variable, from);
        0.0
    }

    /// Minimises the loss plus `damping` times the squared step, measured in whole ranges.
    pub fn solve(&mut self, variables: &[usize], damping: f64, sweeps: usize) {
        let enough = if sweeps > 1 { 1e-5 * self.loss() } else { 0.0 };
        for _ in 0..sweeps {
            if variables.iter().map(|&variable| self.improve(variable, damping)).sum::<f64>() <= enough {
                break;
            }
        }
    }

    /// Puts the variables on their grids, the coarsest first, letting the others of its group make up for each.
    pub fn round(&mut self, damping: f64) {
        let space = self.space;
        let mut left = space.free.clone();
        let coarseness = |variable: usize| -self.curvature(variable) * space.grids[variable].step().powi(2);
        let order = ranked(left.iter().map(|&variable| coarseness(variable)));
        for variable in order.into_iter().map(|index| space.free[index]) {
            self.set(variable, space.grids[variable].nearest(self.point[variable]));
            left.retain(|&other| other != variable);
            let near = |other: &usize| left.len() <= 48 || space.group_of[*other] == space.group_of[variable];
            self.solve(&left.iter().copied().filter(near).collect::<Vec<_>>(), damping, 3);
        }
        space.snap(&mut self.point);
    }
}

/// The positions of `keys`, from the least key up.
pub(crate) fn ranked(keys: impl Iterator<Item = f64>) -> Vec<usize> {
    #[inline(never)]
    fn rank(keys: &[f64]) -> Vec<usize> {
        // Insertion is enough for lists this short, and the standard sort weighs several kilobytes.
        let mut order: Vec<usize> = Vec::with_capacity(keys.len());
        for (index, key) in keys.iter().enumerate() {
            order.insert(order.partition_point(|&other| keys[other] <= *key), index);
        }
        order
    }
    rank(&keys.collect::<Vec<_>>())
}
