//! The points that a search may visit.

use crate::{Grid, Random};

/// Differences of decimals are not exact.
const SLACK: f64 = 1e-9;
/// The least deviation of noise, in steps, so that a coarse variable sometimes moves too.
const LEAST_NOISE_STEPS: f64 = 0.4;

/// `leader >= follower + gap`. Margins may form chains.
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
    /// For each variable, the margins in which it leads or follows.
    margins_of: Vec<Vec<Margin>>,
}

/// Narrows the grids until any value of each is part of a feasible point. Fails with a margin that no point can meet.
fn narrow(grids: &mut [Grid], margins: &[Margin]) -> Result<(), Margin> {
    // A chain settles within a pass for each of its links. Only a circle that asks for more than it has goes on.
    let mut unsettled = None;
    for _ in 0..=grids.len() {
        unsettled = None;
        for &margin in margins.iter().chain(margins.iter().rev()) {
            let Margin { leader, follower, gap } = margin;
            let leading = grids[leader].within(grids[follower].min() + gap, f64::INFINITY).ok_or(margin)?;
            let following = grids[follower].within(f64::NEG_INFINITY, leading.max() - gap).ok_or(margin)?;
            if leading != grids[leader] || following != grids[follower] {
                unsettled = Some(margin);
            }
            grids[leader] = leading;
            grids[follower] = following;
        }
        if unsettled.is_none() {
            break;
        }
    }
    unsettled.map_or(Ok(()), Err)
}

impl Space {
    /// Takes each variable's grid and group. Fails with a margin that no point can meet.
    pub fn new(variables: Vec<(Grid, usize)>, margins: Vec<Margin>) -> Result<Self, Margin> {
        let (mut grids, group_of): (Vec<Grid>, Vec<usize>) = variables.into_iter().unzip();
        narrow(&mut grids, &margins)?;
        let mut margins_of = vec![Vec::new(); grids.len()];
        for &margin in &margins {
            margins_of[margin.leader].push(margin);
            margins_of[margin.follower].push(margin);
        }
        let free: Vec<usize> = (0..grids.len()).filter(|&variable| !grids[variable].is_single()).collect();
        let mut groups = vec![Vec::new(); group_of.iter().max().map_or(0, |last| last + 1)];
        for &variable in &free {
            groups[group_of[variable]].push(variable);
        }
        Ok(Self { grids, margins, group_of, free, groups, margins_of })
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
            if stays(margin.leader) {
                self.lower_follower(point, margin);
            } else {
                self.raise_leader(point, margin);
            }
        }
    }

    /// Meets a margin, and then those further down its chain.
    fn lower_follower(&self, point: &mut [f64], margin: &Margin) {
        let Margin { leader, follower, gap } = *margin;
        if margin.holds(point) {
            return;
        }
        let value = self.grids[follower].floor(point[leader] - gap);
        if std::mem::replace(&mut point[follower], value) != value {
            for next in self.margins_of[follower].iter().filter(|next| next.leader == follower) {
                self.lower_follower(point, next);
            }
        }
    }

    /// Meets a margin, and then those further up its chain.
    fn raise_leader(&self, point: &mut [f64], margin: &Margin) {
        let Margin { leader, follower, gap } = *margin;
        if margin.holds(point) {
            return;
        }
        let value = self.grids[leader].ceil(point[follower] + gap);
        if std::mem::replace(&mut point[leader], value) != value {
            for next in self.margins_of[leader].iter().filter(|next| next.follower == leader) {
                self.raise_leader(point, next);
            }
        }
    }

    /// Sets a variable of a feasible point, and pushes along those in its way.
    pub(crate) fn push(&self, point: &mut [f64], variable: usize, value: f64) {
        point[variable] = value;
        for margin in &self.margins_of[variable] {
            if margin.leader == variable {
                self.lower_follower(point, margin);
            } else {
                self.raise_leader(point, margin);
            }
        }
    }

    /// The values that a variable of a feasible point can take while the others stay.
    pub(crate) fn room(&self, point: &[f64], variable: usize) -> Grid {
        let mut low = f64::NEG_INFINITY;
        let mut high = f64::INFINITY;
        for &Margin { leader, follower, gap } in &self.margins_of[variable] {
            if leader == variable {
                low = low.max(point[follower] + gap);
            } else {
                high = high.min(point[leader] - gap);
            }
        }
        self.grids[variable].within(low, high).unwrap_or(Grid::single(point[variable]))
    }

    /// How many of a variable's margins a point breaks.
    pub(crate) fn broken_margins(&self, point: &[f64], variable: usize) -> usize {
        self.margins_of[variable].iter().filter(|margin| !margin.holds(point)).count()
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
