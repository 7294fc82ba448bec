//! Which constraint stands most in the way of the goal. Each one is freed in turn, for a short search.

use std::cell::RefCell;

use duelab_input::Problems;
use duelab_search::{Meter, Random};

use super::Best;
use crate::plan::Goal;
use crate::{Bounds, Cell, Project, ProjectInput, Stat, output};

duelab_input::choice! {
    /// `stat` lets a fixed stat vary; `changes` lifts the cap on changes.
    pub enum FreedomKind { Bound "bound", Lock "lock", Lead "lead", Stat "stat", Changes "changes", }
}

output! {
    /// A way to give the solver more room.
    pub struct Freedom {
        pub kind: FreedomKind,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub class: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub stat: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub bounds: Option<Bounds>,
    }
}

output! {
    pub struct Advice {
        pub freedom: Freedom,
        /// The project with that freedom.
        pub project: ProjectInput,
        /// What the short search reaches.
        pub objective: f64,
        pub met: bool,
        /// The share of the way to the goal that it gains.
        pub gain: f64,
    }
}

fn freedoms(project: &ProjectInput, plan: &Project, best: &[f64]) -> Vec<(Freedom, ProjectInput)> {
    let mut freedoms = Vec::new();
    let mut add = |kind,
                   class: Option<&String>,
                   stat: Option<&str>,
                   bounds: Option<&Bounds>,
                   change: &dyn Fn(&mut ProjectInput)| {
        let mut freed = project.clone();
        change(&mut freed);
        freedoms.push((
            Freedom { kind, class: class.cloned(), stat: stat.map(Into::into), bounds: bounds.cloned() },
            freed,
        ));
    };
    if plan.max_changes.is_some() {
        add(FreedomKind::Changes, None, None, None, &|project| project.goal.get_or_insert_default().max_changes = None);
    }
    let variables = &plan.constraints.variables;
    let covers =
        |name: &str, stat: &Stat| Stat::parse(name).is_ok_and(|named| plan.roster.expand(&named).contains(stat));
    // Doubles the range on each side where one of these cells of the best point presses against it.
    let widened = |name: &str, class: Option<&String>| {
        let mut wider: Option<Bounds> = None;
        for (variable, &value) in
            variables.iter().zip(best).filter(|(variable, _)| !variable.locked && covers(name, &variable.stat))
        {
            let is_chosen = class.is_none_or(|class| *class == plan.roster.classes[variable.class].name);
            let Some(bounds) = variable.bounds.as_ref().filter(|_| is_chosen) else { continue };
            let grid = &variable.grid;
            let limit = plan.roster.limit(variable.stat.field);
            let beyond = |end: f64, room: f64| {
                let steps = (room / grid.step()).floor().min(grid.steps().max(5.0));
                ((value - end).abs() <= 0.05 * grid.span() && steps > 0.0).then(|| steps * grid.step())
            };
            let tidy = |value: f64| (value * 1e6).round_ties_even() / 1e6;
            if let Some(more) = beyond(grid.min(), grid.min() - limit.min.max(grid.min().min(0.0))) {
                wider.get_or_insert(bounds.clone()).min = tidy(grid.min() - more);
            }
            if let Some(more) = beyond(grid.max(), limit.max - grid.max()) {
                wider.get_or_insert(bounds.clone()).max = tidy(grid.max() + more);
            }
        }
        wider
    };
    for (name, general) in project.variables.iter().flat_map(|all| all.iter()) {
        if let Some(wider) = widened(name, None).map(|wider| Bounds {
            min: wider.min.min(general.min),
            max: wider.max.max(general.max),
            ..*general
        }) {
            add(FreedomKind::Bound, None, Some(name), Some(&wider), &|project| {
                project.variables.get_or_insert_default().insert(name, wider.clone())
            });
        }
    }
    for (index, cell) in project.cells.iter().flatten().enumerate() {
        let replace =
            |new: Cell| move |project: &mut ProjectInput| project.cells.get_or_insert_default()[index] = new.clone();
        if cell.locked == Some(true) {
            add(
                FreedomKind::Lock,
                Some(&cell.class),
                Some(&cell.stat),
                None,
                &replace(Cell { locked: None, ..cell.clone() }),
            );
        } else if let Some(wider) = widened(&cell.stat, Some(&cell.class)).filter(|_| cell.min.or(cell.max).is_some()) {
            let freed = Cell { min: Some(wider.min), max: Some(wider.max), ..cell.clone() };
            add(FreedomKind::Bound, Some(&cell.class), Some(&cell.stat), Some(&wider), &replace(freed));
        }
    }
    for (index, lead) in project.leads.iter().flatten().enumerate() {
        add(FreedomKind::Lead, Some(&lead.class), Some(&lead.stat), None, &|project| {
            _ = project.leads.get_or_insert_default().remove(index)
        });
    }
    for stat in plan.roster.used_stats() {
        if !project.variables.iter().flat_map(|all| all.iter()).any(|(name, _)| covers(name, &stat)) {
            let name = stat.name();
            let bounds = plan.roster.proposed_bounds(&stat);
            add(FreedomKind::Stat, None, Some(&name), Some(&bounds), &|project| {
                project.variables.get_or_insert_default().insert(&name, bounds.clone())
            });
        }
    }
    freedoms
}

impl Project {
    /// The values that the variables have in another plan's classes, as near as the space allows.
    fn point_in(&self, solved: &Project) -> Vec<f64> {
        let variables = self.constraints.variables.iter();
        variables
            .map(|variable| variable.stat.value(&solved.roster.classes[variable.class]).unwrap_or(variable.origin))
            .collect()
    }

    /// Where a short search from the `solved` numbers gets.
    async fn try_from(&mut self, solved: &Project, meter: &Meter) -> Option<Best> {
        self.fewest_changes = false;
        let space = self.space().ok()?;
        let mut start = self.point_in(solved);
        space.snap(&mut start);
        let standing = RefCell::new(Best::new(start.clone()));
        let rounds = if matches!(self.goal, Goal::Score(_)) { 31 } else { 2 };
        self.search(&space, start, rounds, Random::new(1), &standing, meter).await.ok()?;
        Some(standing.into_inner())
    }
}

impl Advice {
    /// Fills `found` with the freedoms that help, the most helpful first. `solved` is the project with the best numbers found.
    pub async fn gather(
        project: &ProjectInput,
        solved: &ProjectInput,
        found: &RefCell<Vec<Self>>,
        meter: &Meter,
    ) -> Result<(), Problems> {
        let mut plan = Project::new(project)?;
        let solved = Project::new(solved)?;
        if solved.roster.classes.len() != plan.roster.classes.len() {
            return Ok(());
        }
        let Some(baseline) = Box::pin(plan.try_from(&solved, meter)).await else { return Ok(()) };
        let ceiling = plan.ceiling();
        let distance = |standing: &Best| match plan.goal {
            Goal::Score(_) => (ceiling - standing.merit.objective).max(0.0),
            Goal::Targets(_) => standing.merit.rank.distance.sqrt(),
        };
        for (freedom, project) in freedoms(project, &plan, &baseline.point) {
            let Ok(mut freed) = Project::new(&project) else { continue };
            let Some(standing) = Box::pin(freed.try_from(&solved, meter)).await else { continue };
            let gain = 1.0 - distance(&standing) / distance(&baseline);
            if gain > 0.1 {
                let mut found = found.borrow_mut();
                let place = found.partition_point(|other| other.gain >= gain);
                found.insert(
                    place,
                    Self { freedom, project, objective: standing.merit.objective, met: standing.merit.met, gain },
                );
            }
        }
        Ok(())
    }
}
