//! The ways in which a project could give the solver more room.

use duelab_input::{Path, Problems, choice, output};
use duelab_search::Grid;

use super::Best;
use crate::limit::{MOST_ROWS, decimals, tidy};
use crate::{Bounds, Cell, GoalInput, Measure, Project, ProjectInput, Stat};

/// A value presses against a bound when it is within this share of the range from it.
const PRESSING: f64 = 0.05;
/// A bound moves by these multiples of its range. The range counts as at least a few steps, and as a share of the bound.
const WIDENINGS: [f64; 3] = [1.0, 3.0, 9.0];
const LEAST_WIDENING: f64 = 5.0;
const LEAST_SHARE_OF_BOUND: f64 = 0.25;
/// The multiples of a limit on shifts, or of the rows, that are tried.
const LOOSENINGS: [f64; 3] = [1.5, 2.5, 5.0];
/// The numbers by which a step is divided.
const REFINEMENTS: [f64; 3] = [2.0, 5.0, 10.0];

choice! {
    /// `stat` lets a fixed stat vary; `changes` lifts the cap on changes; `step` makes every step finer; `order` lets
    /// classes overtake each other; `shift` and `length` raise the limits on shifts.
    pub enum FreedomKind { Bound "bound", Lock "lock", Lead "lead", Stat "stat", Changes "changes", Step "step",
 Order "order", Shift "shift", Length "length", Rows "rows", }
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
        /// The new limit or number of rows, or how many times finer the steps are.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub value: Option<f64>,
    }
}

impl Freedom {
    fn of_cell(kind: FreedomKind, class: &str, stat: &str) -> Self {
        Self { kind, class: Some(class.into()), stat: Some(stat.into()), ..Self::default() }
    }

    fn of_value(kind: FreedomKind, value: f64) -> Self {
        Self { kind, value: Some(value), ..Self::default() }
    }
}

/// A project with one more freedom.
pub(super) struct Freed {
    pub freedom: Freedom,
    pub project: ProjectInput,
}

/// Every freedom that might help a search whose result is `best`, each as a ladder of ever wider forms.
/// `project` is the checked `input`.
pub(super) fn freedoms(input: &ProjectInput, project: &Project, best: &Best) -> Vec<Vec<Freed>> {
    let mut list = FreedomList { input, project, best, found: Vec::new() };
    list.loosen_goal();
    list.add_rows();
    list.widen_variables();
    list.refine_steps();
    list.free_cells();
    list.drop_leads();
    list.vary_fixed_stats();
    list.found
}

struct FreedomList<'a> {
    input: &'a ProjectInput,
    project: &'a Project,
    best: &'a Best,
    found: Vec<Vec<Freed>>,
}

impl FreedomList<'_> {
    fn freed(&self, freedom: Freedom, edit: impl FnOnce(&mut ProjectInput)) -> Freed {
        let mut project = self.input.clone();
        edit(&mut project);
        Freed { freedom, project }
    }

    fn add(&mut self, freedom: Freedom, edit: impl FnOnce(&mut ProjectInput)) {
        self.found.push(vec![self.freed(freedom, edit)]);
    }

    fn with_variable(&self, kind: FreedomKind, name: &str, bounds: Bounds) -> Freed {
        let freedom = Freedom { kind, stat: Some(name.into()), bounds: Some(bounds.clone()), ..Freedom::default() };
        self.freed(freedom, |project| project.variables.get_or_insert_default().insert(name, bounds))
    }

    fn with_cell(&self, freedom: Freedom, index: usize, cell: Cell) -> Freed {
        self.freed(freedom, |project| project.cells.get_or_insert_default()[index] = cell)
    }

    fn loosen_goal(&mut self) {
        let Some(goal) = &self.input.goal else { return };
        if goal.max_changes.is_some() {
            let freedom = Freedom { kind: FreedomKind::Changes, ..Freedom::default() };
            self.add(freedom, |project| project.goal.get_or_insert_default().max_changes = None);
        }
        self.raise_limit(FreedomKind::Shift, goal.max_shift, |goal| &mut goal.max_shift);
        if goal.keep_order == Some(true) {
            let freedom = Freedom { kind: FreedomKind::Order, ..Freedom::default() };
            self.add(freedom, |project| project.goal.get_or_insert_default().keep_order = None);
        }
        self.raise_limit(FreedomKind::Length, goal.max_length_shift, |goal| &mut goal.max_length_shift);
    }

    fn raise_limit(&mut self, kind: FreedomKind, limit: Option<f64>, field: fn(&mut GoalInput) -> &mut Option<f64>) {
        let Some(limit) = limit else { return };
        let raised = LOOSENINGS.map(|times| (times * limit.max(LEAST_WIDENING)).round());
        let freed = |value| {
            self.freed(Freedom::of_value(kind, value), |project| {
                *field(project.goal.get_or_insert_default()) = Some(value)
            })
        };
        self.found.push(raised.map(freed).into());
    }

    /// The rows matter where fights run out of them, or are too short.
    fn add_rows(&mut self) {
        let mut misses = self.best.detail.pairs.iter().flat_map(|pair| &pair.misses);
        if misses.any(|miss| matches!(miss.measure, Measure::Timeout | Measure::Duration)) {
            let present = (self.project.roster.rules.turns + 1) as f64;
            let freed = |times: f64| {
                let rows = (times * present).ceil().min(MOST_ROWS);
                self.freed(Freedom::of_value(FreedomKind::Rows, rows), |project| {
                    project.rules.get_or_insert_default().rows = Some(rows)
                })
            };
            self.found.push(LOOSENINGS.map(freed).into());
        }
    }

    fn widen_variables(&mut self) {
        for (name, general) in self.input.variables.iter().flat_map(|variables| variables.iter()) {
            let freed = |Bounds { min, max, .. }| {
                let bounds = Bounds { min: min.min(general.min), max: max.max(general.max), ..general.clone() };
                self.with_variable(FreedomKind::Bound, name, bounds)
            };
            self.found.push(self.widenings(name, None).into_iter().map(freed).collect());
        }
    }

    /// A step is divided only as far as it needs no more decimals.
    fn refine_steps(&mut self) {
        let refined = |times: f64| {
            self.freed(Freedom::of_value(FreedomKind::Step, times), |project| {
                for (_, bounds) in &mut project.variables.get_or_insert_default().0 {
                    let finer = |step: f64| Some(tidy(step / times)).filter(|&finer| decimals(finer) <= decimals(step));
                    bounds.step = bounds.step.and_then(finer).or(bounds.step);
                }
            })
        };
        let is_finer = |freed: &Freed| {
            freed.project.variables.iter().zip(&self.input.variables).any(|(now, before)| now != before)
        };
        self.found.push(REFINEMENTS.map(refined).into_iter().filter(is_finer).collect());
    }

    fn free_cells(&mut self) {
        for (index, cell) in self.input.cells.iter().flatten().enumerate() {
            let freedom = |kind| Freedom::of_cell(kind, &cell.class, &cell.stat);
            let widened = |wider: Bounds| {
                let freed = Cell { min: Some(wider.min), max: Some(wider.max), ..cell.clone() };
                self.with_cell(Freedom { bounds: Some(wider), ..freedom(FreedomKind::Bound) }, index, freed)
            };
            if cell.locked == Some(true) {
                self.found.push(vec![self.with_cell(
                    freedom(FreedomKind::Lock),
                    index,
                    Cell { locked: None, ..cell.clone() },
                )]);
            } else if cell.min.is_some() || cell.max.is_some() {
                self.found.push(self.widenings(&cell.stat, Some(&cell.class)).into_iter().map(widened).collect());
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
                self.found.push(vec![self.with_variable(
                    FreedomKind::Stat,
                    &stat.name(),
                    roster.proposed_bounds(&stat),
                )]);
            }
        }
    }

    /// Whether a constraint on `name` applies to `stat`.
    fn covers(&self, name: &str, stat: &Stat) -> bool {
        Stat::parse(name).is_ok_and(|named| self.project.roster.expand(&named).contains(stat))
    }

    fn widenings(&self, name: &str, class: Option<&str>) -> Vec<Bounds> {
        let mut ladder: Vec<Bounds> = WIDENINGS.iter().filter_map(|&times| self.widened(name, class, times)).collect();
        ladder.dedup();
        ladder
    }

    /// The bounds of a stat, widened on each side against which the best point presses, in one class or in any.
    fn widened(&self, name: &str, class: Option<&str>, times: f64) -> Option<Bounds> {
        let mut wider: Option<Bounds> = None;
        for (variable, &value) in self.project.constraints.variables.iter().zip(&self.best.point) {
            let Some(bounds) = &variable.bounds else { continue };
            let is_chosen = class.is_none_or(|class| class == self.project.roster.classes[variable.class].name);
            if !is_chosen || variable.locked || !self.covers(name, &variable.stat) {
                continue;
            }
            // A limit on shifts may narrow the variable's own grid, and no bound is then in its way.
            let grid = bounds.grid_through(variable.origin, &Path::Root, &mut Problems::default());
            let min = grid.min();
            let max = grid.max();
            let limit = self.project.roster.rules.limit(variable.stat.field);
            // A stat that is not allowed below 0 yet stays that way.
            let lowest = limit.min.max(min.min(0.0));
            if let Some(more) = widening(&grid, value - min, min - lowest, times) {
                wider.get_or_insert(bounds.clone()).min = tidy(min - more);
            }
            if let Some(more) = widening(&grid, max - value, limit.max - max, times) {
                wider.get_or_insert(bounds.clone()).max = tidy(max + more);
            }
        }
        wider
    }
}

/// How far to move a bound that is `gap` away from the best value, and has `room` beyond it.
fn widening(grid: &Grid, gap: f64, room: f64, times: f64) -> Option<f64> {
    let range = grid.steps().max(LEAST_WIDENING).max(LEAST_SHARE_OF_BOUND * grid.max().abs() / grid.step());
    let steps = (room / grid.step()).min(times * range).floor();
    (gap <= PRESSING * grid.span() && steps > 0.0).then(|| steps * grid.step())
}
