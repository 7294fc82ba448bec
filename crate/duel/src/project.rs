//! A checked project.

use duelab_input::{Path, Problem, Problems};
use duelab_search::{ChangeBudget, Space};

use crate::combat::{Fighter, Place};
use crate::constraint::{Constraints, Variable};
use crate::goal::{Goal, Score};
use crate::limit::{LEVEL, Limit, MOST_BALANCED, MOST_LEVELS, decimals};
use crate::side::Pair;
use crate::{Class, DuelCode, ProjectInput, Roster};

const MAX_CHANGES: Limit = Limit::whole(0.0, 1e6);

/// A point of a project is a value for each of its variables.
#[derive(Clone, Debug)]
pub struct Project {
    pub(crate) roster: Roster,
    pub(crate) constraints: Constraints,
    pub(crate) goal: Goal,
    pub(crate) change_budget: ChangeBudget,
    /// An objective that no numbers can beat.
    pub(crate) ceiling: f64,
    pub(crate) notes: Vec<Problem>,
    /// Those at which the goal is to hold. It is empty where that is the rules' level alone.
    pub(crate) levels: Vec<f64>,
}

impl Project {
    pub fn new(input: &ProjectInput) -> Result<Self, Problems> {
        let found = input.classes.len();
        if found > MOST_BALANCED {
            let problem = Problem::new(DuelCode::TooManyClasses).with("found", found).with("max", MOST_BALANCED);
            return Err(problem.at(&Path::Root.key("classes")).into());
        }
        let roster = Roster::new(&input.classes, &input.rules.clone().unwrap_or_default())?;
        if roster.classes.len() < 2 {
            return Err(Problem::new(DuelCode::TooFewClasses).at(&Path::Root.key("classes")).into());
        }
        let mut problems = Problems::default();
        let goal_input = input.goal.clone().unwrap_or_default();
        goal_input.check_kind(&mut problems);
        let constraints = Constraints::new(input, &goal_input, &roster, &mut problems);
        let goal = Goal::new(&goal_input, &roster, &constraints.variables, &mut problems);
        let check_most = |most| MAX_CHANGES.check(most, &Path::Root.key("goal").key("maxChanges"), &mut problems);
        let change_budget = ChangeBudget {
            origin: constraints.origin(),
            most: goal_input.max_changes.map(check_most).map(|most| most as usize),
            fewest: goal_input.fewest_changes == Some(true),
        };
        let notes = [roster.script.notes.clone(), goal_input.notes()].concat();
        let levels = checked_levels(goal_input.levels.as_deref().unwrap_or_default(), &roster, &mut problems);
        let mut project =
            problems.or(Self { roster, constraints, goal, change_budget, ceiling: 0.0, notes, levels })?;
        project.ceiling = project.find_ceiling();
        Ok(project)
    }

    /// The constraints that can't all hold. They are what makes a search `infeasible`.
    pub fn contradictions(&self) -> Vec<Problem> {
        self.space().err().map_or(Vec::new(), |Problems(contradictions)| contradictions)
    }

    /// The space to search, or every contradiction that leaves it empty.
    pub(crate) fn space(&self) -> Result<Space, Problems> {
        let space = self.constraints.space(&self.roster)?;
        let space = match &self.goal {
            Goal::Targets(targets) => targets.contradictions(&self.roster.rules).or(space)?,
            Goal::Score(_) => space,
        };
        let budget = &self.change_budget;
        let forced = budget.changed(&space.nearest_feasible(&budget.origin)).len();
        if let Some(most) = budget.most.filter(|&most| most < forced) {
            let problem = Problem::new(DuelCode::TooFewChanges).with("max", most).with("least", forced);
            return Err(problem.at(&Path::Root.key("goal").key("maxChanges")).into());
        }
        Ok(space)
    }

    /// The values that `classes`, which are a variant of the project's, give to its variables.
    pub(crate) fn point_of(&self, classes: &[Class]) -> Vec<f64> {
        let value = |variable: &Variable| classes.get(variable.class).and_then(|class| variable.stat.value(class));
        self.constraints.variables.iter().map(|variable| value(variable).unwrap_or(variable.origin)).collect()
    }

    /// The classes at `point`. A number that does not change stays as it was written, or absent.
    pub(crate) fn classes_at(&self, point: &[f64]) -> Vec<Class> {
        let mut classes = self.roster.classes.clone();
        for (variable, &value) in self.constraints.variables.iter().zip(point) {
            if value != variable.origin {
                variable.stat.set(&mut classes[variable.class], value, &self.roster.damage_types);
            }
        }
        classes
    }

    pub(crate) fn roster_at(&self, point: &[f64]) -> Roster {
        self.roster.with_classes(self.classes_at(point), 0)
    }

    /// The roster, counted finely enough for any value of the variables. With several levels, it has a fighter for each
    /// class at each of them, one level after another.
    pub(crate) fn search_roster(&self) -> Roster {
        let roster = &self.roster;
        let is_health = |variable: &&Variable| match &variable.place {
            Place::Gains(slots) => roster.rules.is_health(roster.fighters[variable.class].field_at(slots.start)),
            _ => roster.rules.is_health(variable.stat.field),
        };
        let of_health = self.constraints.variables.iter().filter(is_health);
        let of_variables = of_health.flat_map(|variable| [variable.grid.min(), variable.grid.at(1.0)]).map(decimals);
        let at_level = |level, places| roster.variant(roster.classes.clone(), level, places);
        let of_levels = self.levels.iter().map(|&level| decimals(1.0 / at_level(level, 0).rules.units_per_point));
        let places = of_variables.chain(of_levels).max().unwrap_or(0);
        let Some(&first) = self.levels.first() else { return at_level(roster.rules.level, places) };
        let fighters = self.levels.iter().flat_map(|&level| at_level(level, places).fighters).collect();
        Roster { fighters, ..at_level(first, places) }
    }

    fn find_ceiling(&self) -> f64 {
        match &self.goal {
            Goal::Score(score) => {
                let earliest_blows = self.earliest_blows(score).into_iter();
                score.objective(earliest_blows.map(|row| score.pair_ceiling(row, &self.roster.rules)))
            }
            Goal::Targets(targets) => (targets.count(self.roster.classes.len()) * self.levels.len().max(1)) as f64,
        }
    }

    /// For each pair, a row before which it can't strike, whatever the solver does. It is 0 where that does not count.
    pub(crate) fn earliest_blows(&self, score: &Score) -> Vec<usize> {
        if !score.from_first_blow {
            return vec![0; self.roster.pair_count()];
        }
        self.shortest_walks()
    }

    /// For each pair, the fewest turns that it takes to get in range, whatever the solver does.
    pub(crate) fn shortest_walks(&self) -> Vec<usize> {
        let rules = &self.roster.rules;
        let fighters = self.strongest_fighters();
        let earliest_blow = |pair: Pair| {
            let fighters = pair.map(|class| &fighters[class]);
            let gap = (rules.distance - fighters.a.reach().max(fighters.b.reach())).max(0) as u64;
            let pace = (fighters.a.stride + fighters.b.stride).max(1) as u64;
            gap.div_ceil(pace).min(rules.turns as u64) as usize
        };
        self.roster.pairs().into_iter().map(earliest_blow).collect()
    }

    /// The fighters with every variable at its greatest.
    fn strongest_fighters(&self) -> Vec<Fighter> {
        let space = self.constraints.space(&self.roster);
        let mut fighters = self.roster.fighters.clone();
        for (index, variable) in self.constraints.variables.iter().enumerate() {
            let grid = space.as_ref().map_or(variable.grid, |space| space.grids[index]);
            fighters[variable.class].set(&variable.place, grid.max(), &self.roster.rules);
        }
        fighters
    }
}

fn checked_levels(levels: &[f64], roster: &Roster, problems: &mut Problems) -> Vec<f64> {
    let path = Path::Root.key("goal");
    let path = path.key("levels");
    if levels.len() > MOST_LEVELS {
        problems.add(Problem::new(DuelCode::TooManyLevels).with("max", MOST_LEVELS).at(&path));
        return Vec::new();
    }
    let mut checked = Vec::new();
    for (index, &level) in levels.iter().enumerate() {
        let level = LEVEL.check(level, &path.index(index), problems);
        if let Err(problem) = roster.script.curve_at(level) {
            problems.add(problem);
        }
        if !checked.contains(&level) {
            checked.push(level);
        }
    }
    checked
}
