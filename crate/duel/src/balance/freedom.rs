//! The ways in which a project could give the solver more room.

use duelab_input::{choice, output};

use crate::constraint::Variable;
use crate::limit::tidy;
use crate::{Bounds, Cell, Project, ProjectInput, Stat};

/// A value presses against a bound when it is within this share of the range from it.
const PRESSING: f64 = 0.05;
/// A range is doubled, or gains this many steps if that is more.
const LEAST_WIDENING: f64 = 5.0;

choice! {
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

impl Freedom {
    fn of_cell(kind: FreedomKind, class: &str, stat: &str) -> Self {
        Self { kind, class: Some(class.into()), stat: Some(stat.into()), bounds: None }
    }
}

/// A project with one more freedom.
pub(super) struct Freed {
    pub freedom: Freedom,
    pub project: ProjectInput,
}

/// Every freedom that might help a search whose best point is `best`. `project` is the checked `input`.
pub(super) fn freedoms(input: &ProjectInput, project: &Project, best: &[f64]) -> Vec<Freed> {
    let mut list = FreedomList { input, project, best, found: Vec::new() };
    list.lift_cap_on_changes();
    list.widen_variables();
    list.free_cells();
    list.drop_leads();
    list.vary_fixed_stats();
    list.found
}

struct FreedomList<'a> {
    input: &'a ProjectInput,
    project: &'a Project,
    best: &'a [f64],
    found: Vec<Freed>,
}

impl FreedomList<'_> {
    fn add(&mut self, freedom: Freedom, edit: impl FnOnce(&mut ProjectInput)) {
        let mut project = self.input.clone();
        edit(&mut project);
        self.found.push(Freed { freedom, project });
    }

    fn add_variable(&mut self, kind: FreedomKind, name: &str, bounds: Bounds) {
        let freedom = Freedom { kind, class: None, stat: Some(name.into()), bounds: Some(bounds.clone()) };
        self.add(freedom, |project| project.variables.get_or_insert_default().insert(name, bounds));
    }

    fn add_cell(&mut self, freedom: Freedom, index: usize, cell: Cell) {
        self.add(freedom, |project| project.cells.get_or_insert_default()[index] = cell);
    }

    fn lift_cap_on_changes(&mut self) {
        if self.project.change_budget.most.is_some() {
            let freedom = Freedom { kind: FreedomKind::Changes, ..Freedom::default() };
            self.add(freedom, |project| project.goal.get_or_insert_default().max_changes = None);
        }
    }

    fn widen_variables(&mut self) {
        for (name, general) in self.input.variables.iter().flat_map(|variables| variables.iter()) {
            if let Some(Bounds { min, max, .. }) = self.widened(name, None) {
                let bounds = Bounds { min: min.min(general.min), max: max.max(general.max), step: general.step };
                self.add_variable(FreedomKind::Bound, name, bounds);
            }
        }
    }

    fn free_cells(&mut self) {
        for (index, cell) in self.input.cells.iter().flatten().enumerate() {
            let freedom = |kind| Freedom::of_cell(kind, &cell.class, &cell.stat);
            let has_own_bound = cell.min.is_some() || cell.max.is_some();
            if cell.locked == Some(true) {
                self.add_cell(freedom(FreedomKind::Lock), index, Cell { locked: None, ..cell.clone() });
            } else if let Some(wider) = self.widened(&cell.stat, Some(&cell.class)).filter(|_| has_own_bound) {
                let freed = Cell { min: Some(wider.min), max: Some(wider.max), ..cell.clone() };
                self.add_cell(Freedom { bounds: Some(wider), ..freedom(FreedomKind::Bound) }, index, freed);
            }
        }
    }

    fn drop_leads(&mut self) {
        for (index, lead) in self.input.leads.iter().flatten().enumerate() {
            self.add(Freedom::of_cell(FreedomKind::Lead, &lead.class, &lead.stat), |project| {
                project.leads.get_or_insert_default().remove(index);
            });
        }
    }

    fn vary_fixed_stats(&mut self) {
        let roster = &self.project.roster;
        for stat in roster.used_stats() {
            let mut variables = self.input.variables.iter().flat_map(|variables| variables.iter());
            if !variables.any(|(name, _)| self.covers(name, &stat)) {
                self.add_variable(FreedomKind::Stat, &stat.name(), roster.proposed_bounds(&stat));
            }
        }
    }

    /// Whether a constraint on `name` applies to `stat`.
    fn covers(&self, name: &str, stat: &Stat) -> bool {
        Stat::parse(name).is_ok_and(|named| self.project.roster.expand(&named).contains(stat))
    }

    /// The bounds of a stat, widened on each side against which the best point presses, in one class or in any.
    fn widened(&self, name: &str, class: Option<&str>) -> Option<Bounds> {
        let mut wider: Option<Bounds> = None;
        for (variable, &value) in self.project.constraints.variables.iter().zip(self.best) {
            let Some(bounds) = &variable.bounds else { continue };
            let is_chosen = class.is_none_or(|class| class == self.project.roster.classes[variable.class].name);
            if !is_chosen || variable.locked || !self.covers(name, &variable.stat) {
                continue;
            }
            let min = variable.grid.min();
            let max = variable.grid.max();
            let limit = self.project.roster.rules.limit(variable.stat.field);
            // A stat that is not allowed below 0 yet stays that way.
            let lowest = limit.min.max(min.min(0.0));
            if let Some(more) = widening(variable, value - min, min - lowest) {
                wider.get_or_insert(bounds.clone()).min = tidy(min - more);
            }
            if let Some(more) = widening(variable, max - value, limit.max - max) {
                wider.get_or_insert(bounds.clone()).max = tidy(max + more);
            }
        }
        wider
    }
}

/// How far to move a bound that is `gap` away from the best value, and has `room` beyond it.
fn widening(variable: &Variable, gap: f64, room: f64) -> Option<f64> {
    let grid = &variable.grid;
    let steps = (room / grid.step()).floor().min(grid.steps().max(LEAST_WIDENING));
    (gap.abs() <= PRESSING * grid.span() && steps > 0.0).then(|| steps * grid.step())
}
