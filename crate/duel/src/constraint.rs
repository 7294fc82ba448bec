//! Bounds, steps, locks and leads, as variables and margins for a search.

use std::ops::Range;

use duelab_input::{InputCode, Path, Problem, Problems, unknown};
use duelab_search::{Grid, Margin, Space};

use crate::limit::Limit;
use crate::{Bounds, Cell, DuelCode, Field, ProjectInput, Roster, Stat, output};

/// One number of one class that a constraint or the solver touches.
#[derive(Clone, Debug)]
pub(crate) struct Variable {
    pub class: usize,
    pub stat: Stat,
    pub slots: Range<usize>,
    /// The value in the project.
    pub origin: f64,
    /// `None` for a number that only a lead names.
    pub bounds: Option<Bounds>,
    pub locked: bool,
    pub grid: Grid,
}

duelab_input::choice! {
    pub enum ViolationKind { Bound "bound", Step "step", Lead "lead", }
}

output! {
    /// A constraint that the current numbers break.
    pub struct Violation {
        pub kind: ViolationKind,
        pub class: String,
        pub stat: String,
        pub value: f64,
        /// The nearest value that would do.
        pub needs: f64,
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Constraints {
    pub variables: Vec<Variable>,
    pub margins: Vec<Margin>,
    /// The lead that each margin comes from.
    lead_of: Vec<usize>,
    /// Constraints that are each well formed, but can't all hold.
    contradictions: Problems,
}

impl Bounds {
    pub fn grid(&self, path: &Path, problems: &mut Problems) -> Grid {
        let step = self.step.unwrap_or(1.0);
        let [min, max] = [("min", self.min), ("max", self.max)]
            .map(|(key, end)| Limit::any(-1e12, 1e12).check(end, &path.key(key), problems));
        if min > max {
            problems.add(Problem::new(InputCode::MinAboveMax).with("min", min).with("max", max).at(path));
        }
        Grid::new(min, max.max(min), Limit::any(1e-9, 1e12).check(step, &path.key("step"), problems))
    }
}

impl Roster {
    /// The stats that a name in a constraint stands for.
    pub(crate) fn named(&self, name: &str, path: &Path, problems: &mut Problems) -> Vec<Stat> {
        let mut stats = Stat::parse(name).map_or(Vec::new(), |stat| self.expand(&stat));
        stats.retain(|stat| self.slots(stat).is_some());
        if stats.is_empty() {
            let names: Vec<String> = self.stats().iter().map(Stat::name).collect();
            problems.add(
                unknown(DuelCode::UnknownStat, name, &names.iter().map(String::as_str).collect::<Vec<_>>()).at(path),
            );
        }
        stats
    }

    /// The values within `bounds` that the stat of a class can take.
    fn grid(&self, class: usize, stat: &Stat, bounds: &Bounds, path: &Path, problems: &mut Problems) -> Grid {
        let mut limit = self.limit(stat.field);
        let places = Limit { min: f64::MIN, max: f64::MAX, ..limit };
        places.check(bounds.min, &path.key("min"), problems);
        places.check(bounds.step.unwrap_or(1.0), &path.key("step"), problems);
        if stat.field == Field::Damage && self.classes[class].dice.is_none() {
            limit.min = 0.0;
        }
        bounds.grid(path, problems).within(limit.min, limit.max).unwrap_or_else(|| {
            let end = if bounds.min > limit.max { bounds.min } else { bounds.max.min(bounds.min) };
            Grid::single(limit.check(end, path, problems))
        })
    }
}

impl Constraints {
    pub fn new(project: &ProjectInput, roster: &Roster, use_leads: bool, problems: &mut Problems) -> Self {
        let mut constraints = Self::default();
        let path = Path::Root.key("variables");
        // A keyed stat comes after the name that covers it, and so overrides it.
        for keyed in [false, true] {
            for (name, bounds) in
                project.variables.iter().flat_map(|all| all.iter()).filter(|(name, _)| name.contains('.') == keyed)
            {
                let path = path.key(name);
                bounds.grid(&path, problems);
                for stat in roster.named(name, &path, problems) {
                    for class in (0..roster.classes.len()).filter(|&class| stat.value(&roster.classes[class]).is_some())
                    {
                        let index = constraints.variable(roster, class, &stat, &path, problems);
                        constraints.variables[index].grid = roster.grid(class, &stat, bounds, &path, problems);
                        constraints.variables[index].bounds = Some(bounds.clone());
                    }
                }
            }
        }
        let path = Path::Root.key("cells");
        for (index, cell) in project.cells.iter().flatten().enumerate() {
            constraints.add_cell(roster, cell, &path.index(index), problems);
        }
        let path = Path::Root.key("leads");
        for (index, lead) in project.leads.iter().flatten().enumerate() {
            let path = path.index(index);
            let gap = Limit::any(0.0, 1e9).check(lead.margin, &path.key("margin"), problems);
            let stats = roster.named(&lead.stat, &path.key("stat"), problems);
            if let Some(class) = roster.find(&lead.class, &path.key("class"), problems).filter(|_| use_leads) {
                stats.iter().for_each(|stat| constraints.add_lead(roster, index, class, stat, gap, problems));
            }
        }
        let locked = constraints.variables.iter_mut().filter(|variable| variable.locked);
        locked.for_each(|variable| variable.grid = Grid::single(variable.origin));
        constraints
    }

    fn position(&self, class: usize, stat: &Stat) -> Option<usize> {
        self.variables.iter().position(|variable| variable.class == class && variable.stat == *stat)
    }

    pub fn find(&self, class: usize, stat: &Stat) -> Option<&Variable> {
        self.position(class, stat).map(|index| &self.variables[index])
    }

    /// The position of a variable, which starts fixed if it is new.
    fn variable(&mut self, roster: &Roster, class: usize, stat: &Stat, path: &Path, problems: &mut Problems) -> usize {
        self.position(class, stat).unwrap_or_else(|| {
            let value = stat.value(&roster.classes[class]).or((stat.field == Field::Bonus).then_some(0.0));
            if value.is_none() {
                problems.add(roster.about(DuelCode::StatNotGiven, class, stat).at(path));
            }
            let origin = value.unwrap_or(0.0);
            let slots = roster.slots(stat).unwrap_or_default();
            let grid = Grid::single(origin);
            self.variables.push(Variable {
                class,
                stat: stat.clone(),
                slots,
                origin,
                bounds: None,
                locked: false,
                grid,
            });
            self.variables.len() - 1
        })
    }

    fn add_cell(&mut self, roster: &Roster, cell: &Cell, path: &Path, problems: &mut Problems) {
        let stats = roster.named(&cell.stat, &path.key("stat"), problems);
        let Some(class) = roster.find(&cell.class, &path.key("class"), problems) else { return };
        for stat in stats {
            let index = self.variable(roster, class, &stat, path, problems);
            let variable = &mut self.variables[index];
            variable.locked |= cell.locked == Some(true);
            let general = variable.bounds.as_ref();
            let min = cell.min.or(general.map(|all| all.min));
            let max = cell.max.or(general.map(|all| all.max));
            let step = cell.step.or(general.and_then(|all| all.step));
            if cell.min.is_some_and(|min| variable.origin < min) || cell.max.is_some_and(|max| variable.origin > max) {
                let problem = roster.about(DuelCode::LockedOutOfBounds, class, &stat).with("value", variable.origin);
                self.contradictions.0.extend(variable.locked.then(|| problem.at(path)));
            }
            match (min, max) {
                _ if cell.min.or(cell.max).or(cell.step).is_none() => {}
                // One end of its own beyond the other, general one is well formed, and can't hold.
                (Some(min), Some(max)) if min > max && cell.min.and(cell.max).is_none() => {
                    let problem = roster.about(DuelCode::NoRoom, class, &stat).with("min", min).with("max", max);
                    self.contradictions.add(problem.at(path));
                }
                (Some(min), Some(max)) => {
                    let bounds = Bounds { min, max, step };
                    variable.grid = roster.grid(class, &stat, &bounds, path, problems);
                    variable.bounds = Some(bounds);
                }
                _ if variable.locked => {}
                _ => problems.add(roster.about(DuelCode::HalfBounded, class, &stat).at(path)),
            }
        }
    }

    fn add_lead(&mut self, roster: &Roster, lead: usize, class: usize, stat: &Stat, gap: f64, problems: &mut Problems) {
        let leads = Path::Root.key("leads");
        let path = leads.index(lead);
        let leader = self.variable(roster, class, stat, &path, problems);
        if let Some(margin) = self.margins.iter().find(|margin| margin.follower == leader) {
            let rival = roster.classes[self.variables[margin.leader].class].name.as_str();
            return self
                .contradictions
                .add(roster.about(DuelCode::TwoLeaders, class, stat).with("rival", rival).at(&path));
        }
        for other in
            (0..roster.classes.len()).filter(|&other| other != class && stat.value(&roster.classes[other]).is_some())
        {
            let follower = self.variable(roster, other, stat, &path, problems);
            self.margins.push(Margin { leader, follower, gap });
            self.lead_of.push(lead);
        }
    }

    pub fn origin(&self) -> Vec<f64> {
        self.variables.iter().map(|variable| variable.origin).collect()
    }

    /// The space to search, or every contradiction that leaves it empty.
    pub fn space(&self, roster: &Roster) -> Result<Space, Problems> {
        let mut contradictions = self.contradictions.clone();
        for (margin, &lead) in self.margins.iter().zip(&self.lead_of) {
            let leader = &self.variables[margin.leader];
            let follower = &self.variables[margin.follower];
            if leader.grid.max() - follower.grid.min() < margin.gap - 1e-9 {
                let problem =
                    roster.about(DuelCode::LeadImpossible, leader.class, &leader.stat).with("margin", margin.gap);
                let problem = problem.with("rival", roster.classes[follower.class].name.as_str());
                let problem = problem.with("most", leader.grid.max()).with("least", follower.grid.min());
                contradictions.add(problem.at(&Path::Root.key("leads").index(lead)));
            }
        }
        let grids = self.variables.iter().map(|variable| (variable.grid, variable.class)).collect();
        match Space::new(grids, self.margins.clone()) {
            Ok(space) => contradictions.or(space),
            Err(_) => Err(contradictions),
        }
    }

    pub fn violations(&self, roster: &Roster) -> Vec<Violation> {
        let origin = self.origin();
        let mut violations = Vec::new();
        for (index, Variable { class, stat, origin: value, bounds, grid, .. }) in self.variables.iter().enumerate() {
            let mut add = |kind, needs| {
                violations.push(Violation {
                    kind,
                    class: roster.classes[*class].name.clone(),
                    stat: stat.name(),
                    value: *value,
                    needs,
                });
            };
            if let Some(bounds) = bounds.as_ref().filter(|_| (grid.nearest(*value) - value).abs() > 1e-9) {
                add(
                    if (bounds.min..=bounds.max).contains(value) { ViolationKind::Step } else { ViolationKind::Bound },
                    grid.nearest(*value),
                );
            }
            let missed = self.margins.iter().filter(|margin| margin.leader == index && !margin.holds(&origin));
            if let Some(needs) = missed.map(|margin| origin[margin.follower] + margin.gap).reduce(f64::max) {
                add(ViolationKind::Lead, (needs * 1e9).round_ties_even() / 1e9);
            }
        }
        violations
    }
}
