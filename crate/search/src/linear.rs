//! The linear model of a fit, and the damped step that it suggests.
//!
//! The step minimises the model's own loss, bands and all, by coordinate descent. A variable touches few residuals, so
//! this is cheaper than factoring a matrix, and it keeps to bounds exactly.

use crate::order::sorted_by;
use crate::{Band, Margin, Owners, Space, Trial};

/// A margin weighs this much more than all else that its variables move, so that a step seldom breaks it.
const MARGIN_WEIGHT: f64 = 2.0;
/// A step that overshoots is cut to this share of itself, up to this many times.
const BACKTRACK: f64 = 0.3;
const MOST_BACKTRACKS: usize = 8;
/// A sweep that gains less than this share of the loss is the last.
const NEGLIGIBLE_GAIN: f64 = 1e-5;
/// While more variables than this are left to round, only those of the same group make up for a rounding.
const MOST_COMPENSATORS: usize = 48;
const SWEEPS_AFTER_ROUNDING: usize = 3;
const WORK_PER_SLOPE: f64 = 4.0;

/// How fast a variable moves the residual of one row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slope {
    pub row: usize,
    pub rate: f64,
}

/// For each variable, its slopes that are not zero.
pub(crate) type Slopes = Vec<Vec<Slope>>;

#[derive(Clone)]
pub(crate) struct LinearModel<'a> {
    pub space: &'a Space,
    /// The fit's bands, slopes and residuals, with one more row for each margin.
    bands: Vec<Band>,
    slopes: Slopes,
    residuals: Vec<f64>,
    /// Where the model was made. Damping pulls back there.
    origin: &'a [f64],
    pub point: Vec<f64>,
    /// In about nanoseconds.
    pub work: f64,
}

impl<'a> LinearModel<'a> {
    /// A model around the trial `at`, in which only `variables` move.
    pub fn new(space: &'a Space, variables: &[usize], bands: &[Band], slopes: &Slopes, at: &'a Trial) -> Self {
        let mut model = Self {
            space,
            bands: bands.to_vec(),
            slopes: vec![Vec::new(); at.point.len()],
            residuals: at.residuals.clone(),
            origin: &at.point,
            point: at.point.clone(),
            work: 0.0,
        };
        for &variable in variables {
            model.slopes[variable].clone_from(&slopes[variable]);
        }
        // The weights come first, since the row of one margin would add to the weight of the next.
        let weights: Vec<f64> = space.margins.iter().map(|margin| model.margin_weight(margin)).collect();
        for (margin, weight) in space.margins.iter().zip(weights) {
            model.add_margin(margin, weight);
        }
        model
    }

    fn margin_weight(&self, margin: &Margin) -> f64 {
        MARGIN_WEIGHT * self.curvature(margin.leader).max(self.curvature(margin.follower)).sqrt()
    }

    fn add_margin(&mut self, margin: &Margin, weight: f64) {
        let row = self.bands.len();
        self.slopes[margin.leader].push(Slope { row, rate: 1.0 });
        self.slopes[margin.follower].push(Slope { row, rate: -1.0 });
        self.bands.push(Band {
            low: margin.gap,
            high: f64::INFINITY,
            weight,
            slack: 0.0,
            stake: 1.0,
            owners: Owners::All,
        });
        self.residuals.push(self.point[margin.leader] - self.point[margin.follower]);
    }

    /// The curvature of the loss along a variable, were every residual outside its band.
    fn curvature(&self, variable: usize) -> f64 {
        self.slopes[variable].iter().map(|slope| (slope.rate * self.bands[slope.row].weight).powi(2)).sum()
    }

    pub fn loss(&self) -> f64 {
        Band::total_loss(&self.bands, &self.residuals)
    }

    /// Moves a variable, and gives the change in the loss.
    pub fn set(&mut self, variable: usize, value: f64) -> f64 {
        let shift = value - self.point[variable];
        self.point[variable] = value;
        let mut change = 0.0;
        for &Slope { row, rate } in &self.slopes[variable] {
            let band = &self.bands[row];
            let residual = &mut self.residuals[row];
            change -= band.loss(*residual);
            *residual += rate * shift;
            change += band.loss(*residual);
        }
        self.work += WORK_PER_SLOPE * self.slopes[variable].len() as f64;
        change
    }

    /// Where Newton's method sends a variable, against a spring of stiffness `pull` that holds it to the origin.
    fn newton_value(&self, variable: usize, pull: f64) -> f64 {
        let value = self.point[variable];
        let mut gradient = pull * (value - self.origin[variable]);
        let mut curvature = pull;
        for &Slope { row, rate } in &self.slopes[variable] {
            let band = &self.bands[row];
            let excess = band.excess(self.residuals[row]);
            if excess != 0.0 {
                let weighted_rate = rate * band.weight;
                gradient += excess * weighted_rate;
                curvature += weighted_rate * weighted_rate;
            }
        }
        value - gradient / curvature
    }

    /// Takes one Newton step on one variable, shortened while it overshoots. Gives the gain.
    pub fn improve(&mut self, variable: usize, damping: f64) -> f64 {
        let grid = &self.space.grids[variable];
        let pull = damping / grid.span().powi(2);
        let origin = self.origin[variable];
        let from = self.point[variable];
        let mut to = self.newton_value(variable, pull).clamp(grid.min(), grid.max());
        // Without damping or slopes, nothing says where to go.
        if to.is_nan() {
            return 0.0;
        }
        let mut change = 0.0;
        for _ in 0..MOST_BACKTRACKS {
            change += self.set(variable, to);
            let gain = pull * ((from - origin).powi(2) - (to - origin).powi(2)) - change;
            if gain >= 0.0 {
                return gain;
            }
            to = from + (to - from) * BACKTRACK;
        }
        self.set(variable, from);
        0.0
    }

    /// Minimises the loss plus `damping` times the squared step, measured in whole ranges.
    pub fn solve(&mut self, variables: &[usize], damping: f64, most_sweeps: usize) {
        let negligible = NEGLIGIBLE_GAIN * self.loss();
        for _ in 0..most_sweeps {
            let gain: f64 = variables.iter().map(|&variable| self.improve(variable, damping)).sum();
            if gain <= negligible {
                return;
            }
        }
    }

    /// Puts the variables on their grids, the coarsest first, and lets those that are left make up for each.
    pub fn round(&mut self, damping: f64) {
        let space = self.space;
        let coarseness = |variable: usize| self.curvature(variable) * space.grids[variable].step().powi(2);
        let order = sorted_by(space.free.iter().copied(), |variable| -coarseness(variable));
        let mut left = space.free.clone();
        for variable in order {
            self.set(variable, space.grids[variable].nearest(self.point[variable]));
            left.retain(|&other| other != variable);
            let mut compensators = left.clone();
            if left.len() > MOST_COMPENSATORS {
                compensators.retain(|&other| space.group_of[other] == space.group_of[variable]);
            }
            self.solve(&compensators, damping, SWEEPS_AFTER_ROUNDING);
        }
        space.snap(&mut self.point);
    }
}
