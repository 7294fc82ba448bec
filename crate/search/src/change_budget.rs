//! How dear it is to leave the current numbers.

use crate::{Grid, Space};

/// This share of a variable's range is added to the scale of its changes, so that leaving 0 is not infinitely large.
const SCALE_FROM_RANGE: f64 = 0.1;
/// What any change adds to the burden, however small it is.
const BURDEN_PER_CHANGE: f64 = 0.1;
/// Where changes matter, each must take at least this much off the strain.
const STRAIN_PER_CHANGE: f64 = 0.05;

#[derive(Clone, Debug)]
pub struct ChangeBudget {
    pub origin: Vec<f64>,
    /// The most variables that may change.
    pub most: Option<usize>,
    /// Whether to go on looking for fewer and smaller changes once the goal is met.
    pub fewest: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct ChangeCost {
    pub count: usize,
    /// The mean relative size of the changes. It is below 1, so that it only breaks ties.
    pub size: f64,
}

struct Change<'a> {
    from: f64,
    to: f64,
    grid: &'a Grid,
}

impl ChangeBudget {
    /// Whether changes matter at all.
    pub fn is_binding(&self) -> bool {
        self.fewest || self.most.is_some()
    }

    pub fn changed(&self, point: &[f64]) -> Vec<usize> {
        (0..point.len()).filter(|&variable| point[variable] != self.origin[variable]).collect()
    }

    /// How many more changes `point` makes than are allowed.
    pub fn excess(&self, point: &[f64]) -> usize {
        self.most.map_or(0, |most| self.count(point).saturating_sub(most))
    }

    pub fn count(&self, point: &[f64]) -> usize {
        point.iter().zip(&self.origin).filter(|(to, from)| to != from).count()
    }

    /// What the changes of a point add to the strain of its residuals.
    pub fn strain(&self, point: &[f64]) -> f64 {
        if self.is_binding() { STRAIN_PER_CHANGE * self.count(point) as f64 } else { 0.0 }
    }

    pub fn allows(&self, point: &[f64]) -> bool {
        self.excess(point) == 0
    }

    pub fn cost(&self, space: &Space, point: &[f64]) -> ChangeCost {
        let mut count = 0;
        let mut total_size = 0.0;
        for Change { from, to, grid } in self.changes(space, point) {
            let distance = (to - from).abs();
            count += 1;
            total_size += distance / (distance + from.abs() + SCALE_FROM_RANGE * grid.span() + grid.step());
        }
        ChangeCost { count, size: total_size / count.max(1) as f64 }
    }

    /// It ranks the points that meet the goal: the fewest changes come first, then the smallest.
    pub fn price(&self, space: &Space, point: &[f64]) -> f64 {
        let ChangeCost { count, size } = self.cost(space, point);
        count as f64 + size
    }

    /// It ranks the points that miss the goal, where a few huge changes are worse than several small ones.
    pub fn burden(&self, space: &Space, point: &[f64]) -> f64 {
        let burden = |Change { from, to, grid }| {
            let growth = (to - from).abs() / (to.abs().min(from.abs()) + grid.step());
            BURDEN_PER_CHANGE + libm::log(1.0 + growth).powi(2)
        };
        self.changes(space, point).map(burden).sum()
    }

    fn changes<'a>(&'a self, space: &'a Space, point: &'a [f64]) -> impl Iterator<Item = Change<'a>> {
        let values = self.origin.iter().zip(point).zip(&space.grids);
        values.map(|((&from, &to), grid)| Change { from, to, grid }).filter(|change| change.from != change.to)
    }
}
