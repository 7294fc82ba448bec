//! A checked project.

use duelab_input::{Path, Problem, Problems};

use crate::constraint::Constraints;
use crate::limit::{Limit, decimals};
use crate::score::Score;
use crate::targets::{Target, targets};
use crate::{Class, DuelCode, GoalInput, GoalKind, ProjectInput, Roster};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Goal {
    Score(Score),
    /// One for each of the roster's pairs.
    Targets(Vec<Target>),
}

#[derive(Clone, Debug)]
pub struct Project {
    pub(crate) roster: Roster,
    pub(crate) constraints: Constraints,
    pub(crate) goal: Goal,
    pub(crate) fewest_changes: bool,
    pub(crate) max_changes: Option<usize>,
}

/// Refuses the fields of the other kind of goal, which would otherwise be ignored in silence.
fn check_kind(goal: &GoalInput, path: &Path, problems: &mut Problems) {
    let switches =
        [("useDuration", goal.use_duration), ("useLowest", goal.use_lowest), ("fromFirstBlow", goal.from_first_blow)];
    let bands =
        [("winRate", goal.win_rate), ("duration", goal.duration), ("hpEdge", goal.hp_edge), ("trade", goal.trade)];
    let mut refuse = |key: &str, is_given: bool, kind: GoalKind| {
        if is_given && goal.kind != kind {
            problems.add(Problem::new(DuelCode::OtherGoal).with("kind", kind.word()).at(&path.key(key)));
        }
    };
    switches.iter().for_each(|(key, switch)| refuse(key, switch.is_some(), GoalKind::Score));
    bands.iter().for_each(|(key, band)| refuse(key, band.is_some(), GoalKind::Targets));
    refuse("pairs", goal.pairs.is_some(), GoalKind::Targets);
}

impl Project {
    pub fn new(project: &ProjectInput) -> Result<Self, Problems> {
        let roster = Roster::new(&project.classes, &project.rules.clone().unwrap_or_default())?;
        let mut problems = Problems::default();
        let path = Path::Root.key("goal");
        if roster.classes.len() < 2 {
            return Err(Problem::new(DuelCode::TooFewClasses).at(&Path::Root.key("classes")).into());
        }
        let goal = project.goal.clone().unwrap_or_default();
        check_kind(&goal, &path, &mut problems);
        let constraints = Constraints::new(project, &roster, goal.use_leads.unwrap_or(true), &mut problems);
        let aim = match goal.kind {
            GoalKind::Score => {
                Score::check(&roster, &constraints.variables, &mut problems);
                Goal::Score(Score::new(&goal))
            }
            GoalKind::Targets => Goal::Targets(targets(&goal, &roster, &path, &mut problems)),
        };
        let max_changes = goal
            .max_changes
            .map(|most| Limit::whole(0.0, 1e6).check(most, &path.key("maxChanges"), &mut problems) as usize);
        problems.or(Self {
            roster,
            constraints,
            goal: aim,
            fewest_changes: goal.fewest_changes == Some(true),
            max_changes,
        })
    }

    /// The classes with the variables at `point`. A number that does not change stays as it was written, or absent.
    pub(crate) fn classes_at(&self, point: &[f64]) -> Vec<Class> {
        let mut classes = self.roster.classes.clone();
        for (variable, &value) in
            self.constraints.variables.iter().zip(point).filter(|(variable, value)| variable.origin != **value)
        {
            variable.stat.set(&mut classes[variable.class], value, &self.roster.damage_types);
        }
        classes
    }

    pub(crate) fn roster_at(&self, point: &[f64]) -> Roster {
        self.roster.with_classes(self.classes_at(point), 0)
    }

    /// The roster, counted finely enough for any value of the variables.
    pub(crate) fn search_roster(&self) -> Roster {
        let health = self.constraints.variables.iter().filter(|variable| self.roster.is_health(variable.stat.field));
        let places = health.flat_map(|variable| [variable.grid.min(), variable.grid.at(1.0)]).map(decimals).max();
        self.roster.with_classes(self.roster.classes.clone(), places.unwrap_or(0))
    }
}
