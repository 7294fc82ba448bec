//! The points that a search may visit.

use crate::{Grid, Random};

/// Differences of decimals are not exact.
const SLACK: f64 = 1e-9;
/// The least deviation of noise, in steps, so that a coarse variable sometimes moves too.
const LEAST_NOISE_STEPS: f64 = 0.4;

/// `leader >= follower + gap`. No variable both leads and follows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margin {
    pub leader: usize,
    pub follower: usize,
    pub gap: f64,
}

impl Margin {
    pub fn holds(&self, point: &[f64]) -> bool {
        point[self.leader] - point[self.follower] >= self.gap - SLACK
    }
}

/// A point is a value for each variable. A group holds the variables that act on the same things.
#[derive(Clone, Debug)]
pub struct Space {
    /// Narrowed by the margins, so that any value of a variable is part of a feasible point.
    pub grids: Vec<Grid>,
    pub margins: Vec<Margin>,
    /// The group of each variable.
    pub group_of: Vec<usize>,
    /// The variables that have more than one value.
    pub free: Vec<usize>,
    /// The free variables of each group.
    pub groups: Vec<Vec<usize>>,
}

impl Space {
    /// Takes each variable's grid and group. Fails with a margin that no point can meet.
    pub fn new(variables: Vec<(Grid, usize)>, margins: Vec<Margin>) -> Result<Self, Margin> {
        let (mut grids, group_of): (Vec<Grid>, Vec<usize>) = variables.into_iter().unzip();
        for &margin in &margins {
            let Margin { leader, follower, gap } = margin;
            grids[leader] = grids[leader].within(grids[follower].min() + gap, f64::INFINITY).ok_or(margin)?;
            grids[follower] = grids[follower].within(f64::NEG_INFINITY, grids[leader].max() - gap).ok_or(margin)?;
        }
        let free: Vec<usize> = (0..grids.len()).filter(|&variable| !grids[variable].is_single()).collect();
        let mut groups = vec![Vec::new(); group_of.iter().max().map_or(0, |last| last + 1)];
        for &variable in &free {
            groups[group_of[variable]].push(variable);
        }
        Ok(Self { grids, margins, group_of, free, groups })
    }

    /// The same space with only `free` left to move from `point`, unless the others break a margin.
    pub fn restricted(&self, point: &[f64], free: &[usize]) -> Option<Self> {
        let grid =
            |variable| if free.contains(&variable) { self.grids[variable] } else { Grid::single(point[variable]) };
        let variables = (0..point.len()).map(|variable| (grid(variable), self.group_of[variable])).collect();
        Self::new(variables, self.margins.clone()).ok()
    }

    /// Meets every margin by moving the partners of the variables that `stays` picks, else by raising leaders.
    pub fn repair(&self, point: &mut [f64], stays: impl Fn(usize) -> bool) {
        for margin in &self.margins {
            let Margin { leader, follower, gap } = *margin;
            if margin.holds(point) {
                continue;
            }
            if stays(leader) {
                point[follower] = self.grids[follower].floor(point[leader] - gap);
            } else {
                point[leader] = self.grids[leader].ceil(point[follower] + gap);
            }
        }
    }

    /// Puts any values on their grids and within the margins.
    pub fn snap(&self, point: &mut [f64]) {
        for (value, grid) in point.iter_mut().zip(&self.grids) {
            *value = grid.nearest(*value);
        }
        self.repair(point, |_| false);
    }

    /// A feasible point that differs from `origin` in as few variables as can be.
    pub fn nearest_feasible(&self, origin: &[f64]) -> Vec<f64> {
        let mut point: Vec<f64> = origin.iter().zip(&self.grids).map(|(&value, grid)| grid.nearest(value)).collect();
        for margin in &self.margins {
            // Raising a leader is one change, unless the followers in its way have to change anyway.
            let is_forced = |other: &Margin| other.holds(&point) || point[other.follower] != origin[other.follower];
            let mut siblings = self.margins.iter().filter(|other| other.leader == margin.leader);
            if !margin.holds(&point) && point[margin.leader] == origin[margin.leader] && siblings.all(is_forced) {
                point[margin.follower] = self.grids[margin.follower].floor(point[margin.leader] - margin.gap);
            }
        }
        self.repair(&mut point, |_| false);
        point
    }

    pub fn random_point(&self, random: &mut Random) -> Vec<f64> {
        let mut point: Vec<f64> = self.grids.iter().map(|grid| grid.random(random)).collect();
        self.snap(&mut point);
        point
    }

    /// `point`, with noise of a share of each variable's range.
    pub fn shaken(&self, point: &[f64], share: f64, random: &mut Random) -> Vec<f64> {
        let mut point = point.to_vec();
        for (value, grid) in point.iter_mut().zip(&self.grids) {
            let deviation = (share * grid.span()).max(LEAST_NOISE_STEPS * grid.step());
            *value += random.normal() * deviation;
        }
        self.snap(&mut point);
        point
    }
}
