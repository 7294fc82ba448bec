//! Bounds, steps, locks and leads, as variables and margins for a search.

mod identity;
mod reader;
mod violation;

use duelab_input::{Path, Problem, Problems};
use duelab_search::{Grid, Margin, Space};

pub use violation::{Violation, ViolationKind};

use crate::combat::Place;
use crate::{Bounds, DuelCode, Roster, Stat};

/// Differences of decimals are not exact.
const SLACK: f64 = 1e-9;

/// One number of one class that a constraint or the solver touches.
#[derive(Clone, Debug)]
pub(crate) struct Variable {
    pub class: usize,
    pub stat: Stat,
    pub place: Place,
    /// The value in the project.
    pub origin: f64,
    /// `None` for a number that only a lead names.
    pub bounds: Option<Bounds>,
    pub locked: bool,
    pub grid: Grid,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Constraints {
    pub variables: Vec<Variable>,
    pub margins: Vec<Margin>,
    /// The margins that keep the classes in their order. The numbers that a search starts from always meet them.
    orders: Vec<Margin>,
    /// The lead that each margin comes from.
    lead_of: Vec<usize>,
    /// Constraints that are each well formed, but can't all hold.
    contradictions: Problems,
}

impl Constraints {
    pub fn position(&self, class: usize, stat: &Stat) -> Option<usize> {
        self.variables.iter().position(|variable| variable.class == class && variable.stat == *stat)
    }

    pub fn find(&self, class: usize, stat: &Stat) -> Option<&Variable> {
        self.position(class, stat).map(|index| &self.variables[index])
    }

    pub fn origin(&self) -> Vec<f64> {
        self.variables.iter().map(|variable| variable.origin).collect()
    }

    /// The space to search, or every contradiction that leaves it empty.
    pub fn space(&self, roster: &Roster) -> Result<Space, Problems> {
        let mut contradictions = self.contradictions.clone();
        for (margin, &lead) in self.margins.iter().zip(&self.lead_of) {
            if let Some(problem) = self.impossibility(margin, roster) {
                contradictions.add(problem.at(&Path::Root.key("leads").index(lead)));
            }
        }
        let grids = self.variables.iter().map(|variable| (variable.grid, variable.class)).collect();
        match Space::new(grids, [&self.margins[..], &self.orders].concat()) {
            Ok(space) => contradictions.or(space),
            Err(margin) if contradictions.is_empty() => Err(self.broken_order(&margin, roster).into()),
            Err(_) => Err(contradictions),
        }
    }

    /// Why a margin can't hold within the bounds, if it can't.
    fn impossibility(&self, margin: &Margin, roster: &Roster) -> Option<Problem> {
        let leader = &self.variables[margin.leader];
        let follower = &self.variables[margin.follower];
        let widest_gap = leader.grid.max() - follower.grid.min();
        (widest_gap < margin.gap - SLACK).then(|| {
            roster
                .about(DuelCode::LeadImpossible, leader.class, &leader.stat)
                .with("margin", margin.gap)
                .with("rival", roster.classes[follower.class].name.as_str())
                .with("most", leader.grid.max())
                .with("least", follower.grid.min())
        })
    }
}
