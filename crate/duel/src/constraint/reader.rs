//! Reads a project's variables, cells and leads, and reports what is wrong with them.

use duelab_input::{InputCode, Map, Path, Problem, Problems};
use duelab_search::{Grid, Margin};

use super::{Constraints, SLACK, Variable};
use crate::limit::{Limit, tidy};
use crate::{Bounds, Cell, DuelCode, Field, GoalInput, Lead, ProjectInput, Roster, Stat};

const END: Limit = Limit::any(-1e12, 1e12);
const STEP: Limit = Limit::any(1e-9, 1e12);
const MARGIN: Limit = Limit::any(0.0, 1e9);

impl Bounds {
    pub fn grid(&self, path: &Path, problems: &mut Problems) -> Grid {
        let min = END.check(self.min, &path.key("min"), problems);
        let max = END.check(self.max, &path.key("max"), problems);
        if min > max {
            problems.add(Problem::new(InputCode::MinAboveMax).with("min", min).with("max", max).at(path));
        }
        let step = STEP.check(self.step.unwrap_or(1.0), &path.key("step"), problems);
        Grid::new(min, max.max(min), step)
    }

    /// The values that a number which is now `present` may take.
    pub(crate) fn grid_through(&self, present: f64, path: &Path, problems: &mut Problems) -> Grid {
        let from_min = self.grid(path, problems);
        if self.from_present != Some(true) {
            return from_min;
        }
        let step = from_min.step();
        let first = tidy(present - step * ((present - from_min.min()) / step + SLACK).floor());
        if first <= self.max { Grid::new(first, self.max, step) } else { from_min }
    }
}

impl Constraints {
    /// Where the goal does not use leads, they are checked and then left out.
    pub fn new(project: &ProjectInput, goal: &GoalInput, roster: &Roster, problems: &mut Problems) -> Self {
        let mut reader = Reader { constraints: Self::default(), roster, problems };
        if let Some(variables) = &project.variables {
            reader.read_variables(variables);
        }
        for (index, cell) in project.cells.iter().flatten().enumerate() {
            reader.read_cell(cell, &Path::Root.key("cells").index(index));
        }
        for (index, lead) in project.leads.iter().flatten().enumerate() {
            reader.read_lead(lead, index, goal.use_leads.unwrap_or(true));
        }
        if goal.keep_order == Some(true) {
            reader.add_rivals();
        }
        let mut constraints = reader.constraints;
        for variable in constraints.variables.iter_mut().filter(|variable| variable.locked) {
            variable.grid = Grid::single(variable.origin);
        }
        constraints.keep_identities(goal, roster, problems);
        constraints
    }
}

struct Reader<'a> {
    constraints: Constraints,
    roster: &'a Roster,
    problems: &'a mut Problems,
}

impl Reader<'_> {
    fn read_variables(&mut self, variables: &Map<Bounds>) {
        // A keyed stat comes after the name that covers it, and so overrides it.
        let plain = variables.iter().filter(|(name, _)| !name.contains('.'));
        let keyed = variables.iter().filter(|(name, _)| name.contains('.'));
        let path = Path::Root.key("variables");
        for (name, bounds) in plain.chain(keyed) {
            let path = path.key(name);
            // Bounds are checked even if no class has the stat.
            bounds.grid(&path, self.problems);
            for stat in self.roster.stats_named(name, &path, self.problems) {
                for class in self.classes_with(&stat) {
                    let variable = self.variable(class, &stat, &path);
                    self.set_bounds(variable, bounds.clone(), &path);
                }
            }
        }
    }

    fn read_cell(&mut self, cell: &Cell, path: &Path) {
        let stats = self.roster.stats_named(&cell.stat, &path.key("stat"), self.problems);
        let Some(class) = self.roster.find(&cell.class, &path.key("class"), self.problems) else { return };
        for stat in stats {
            let variable = self.variable(class, &stat, path);
            self.read_lock(variable, cell, path);
            if cell.min.is_some() || cell.max.is_some() || cell.step.is_some() {
                self.read_own_bounds(variable, cell, path);
            }
        }
    }

    fn read_lock(&mut self, index: usize, cell: &Cell, path: &Path) {
        let variable = &mut self.constraints.variables[index];
        variable.locked |= cell.locked == Some(true);
        let value = variable.origin;
        let is_outside = cell.min.is_some_and(|min| value < min) || cell.max.is_some_and(|max| value > max);
        if variable.locked && is_outside {
            let problem = self.roster.about(DuelCode::LockedOutOfBounds, variable.class, &variable.stat);
            self.constraints.contradictions.0.push(problem.with("value", value).at(path));
        }
    }

    /// What the cell leaves out comes from the stat's general bounds.
    fn read_own_bounds(&mut self, index: usize, cell: &Cell, path: &Path) {
        let variable = &self.constraints.variables[index];
        let about = |code| self.roster.about(code, variable.class, &variable.stat).at(path);
        let general = variable.bounds.as_ref();
        let min = cell.min.or(general.map(|general| general.min));
        let max = cell.max.or(general.map(|general| general.max));
        let step = cell.step.or(general.and_then(|general| general.step));
        let from_present = general.and_then(|general| general.from_present);
        let has_both_ends = cell.min.is_some() && cell.max.is_some();
        match min.zip(max) {
            // One end of its own beyond the other, general one is well formed, and can't hold.
            Some((min, max)) if min > max && !has_both_ends => {
                let problem = about(DuelCode::NoRoom).with("min", min).with("max", max);
                self.constraints.contradictions.add(problem);
            }
            Some((min, max)) => self.set_bounds(index, Bounds { min, max, step, from_present }, path),
            None if variable.locked => {}
            None => self.problems.add(about(DuelCode::HalfBounded)),
        }
    }

    fn read_lead(&mut self, lead: &Lead, index: usize, is_used: bool) {
        let leads = Path::Root.key("leads");
        let path = leads.index(index);
        let gap = MARGIN.check(lead.margin, &path.key("margin"), self.problems);
        let stats = self.roster.stats_named(&lead.stat, &path.key("stat"), self.problems);
        let class = self.roster.find(&lead.class, &path.key("class"), self.problems);
        let Some(class) = class.filter(|_| is_used) else { return };
        for stat in &stats {
            let leader = self.variable(class, stat, &path);
            if let Some(rival) = self.class_ahead_of(leader) {
                let rival = self.roster.classes[rival].name.as_str();
                let problem = self.roster.about(DuelCode::TwoLeaders, class, stat).with("rival", rival);
                self.constraints.contradictions.add(problem.at(&path));
                continue;
            }
            for other in self.classes_with(stat).into_iter().filter(|&other| other != class) {
                let follower = self.variable(other, stat, &path);
                self.constraints.margins.push(Margin { leader, follower, gap });
                self.constraints.lead_of.push(index);
            }
        }
    }

    /// Gives every class a variable, fixed unless it has one, in each stat that some class may change.
    fn add_rivals(&mut self) {
        for stat in self.constraints.bounded_stats() {
            for class in self.classes_with(&stat) {
                self.variable(class, &stat, &Path::Root);
            }
        }
    }

    /// The class that a variable already has to stay behind.
    fn class_ahead_of(&self, variable: usize) -> Option<usize> {
        let margin = self.constraints.margins.iter().find(|margin| margin.follower == variable)?;
        Some(self.constraints.variables[margin.leader].class)
    }

    fn classes_with(&self, stat: &Stat) -> Vec<usize> {
        let classes = &self.roster.classes;
        (0..classes.len()).filter(|&class| stat.value(&classes[class]).is_some()).collect()
    }

    /// The position of a variable, which starts fixed if it is new.
    fn variable(&mut self, class: usize, stat: &Stat, path: &Path) -> usize {
        if let Some(known) = self.constraints.position(class, stat) {
            return known;
        }
        let value = stat.value(&self.roster.classes[class]);
        if value.is_none() && stat.field != Field::Bonus {
            self.problems.add(self.roster.about(DuelCode::StatNotGiven, class, stat).at(path));
        }
        let origin = value.unwrap_or(0.0);
        self.constraints.variables.push(Variable {
            class,
            stat: stat.clone(),
            place: self.roster.place(class, stat),
            origin,
            bounds: None,
            locked: false,
            grid: Grid::single(origin),
        });
        self.constraints.variables.len() - 1
    }

    /// Gives a variable the values within `bounds` that its stat can take.
    fn set_bounds(&mut self, index: usize, bounds: Bounds, path: &Path) {
        let variable = &mut self.constraints.variables[index];
        let mut limit = self.roster.rules.limit(variable.stat.field);
        let decimals_only = Limit { min: f64::MIN, max: f64::MAX, ..limit };
        decimals_only.check(bounds.min, &path.key("min"), self.problems);
        decimals_only.check(bounds.step.unwrap_or(1.0), &path.key("step"), self.problems);
        if variable.stat.field == Field::Damage && variable.stat.dice(&self.roster.classes[variable.class]).is_none() {
            limit.min = 0.0;
        }
        variable.grid = bounds
            .grid_through(variable.origin, path, self.problems)
            .within(limit.min, limit.max)
            .unwrap_or_else(|| {
                let stray_end = if bounds.min > limit.max { bounds.min } else { bounds.max.min(bounds.min) };
                Grid::single(limit.check(stray_end, path, self.problems))
            });
        variable.bounds = Some(bounds);
    }
}
