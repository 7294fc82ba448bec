//! The goal of Little MMO: long fights that leave little health.

use duelab_input::{Path, Problem, Problems};
use duelab_search::Space;

use crate::constraint::Variable;
use crate::fighter::Fighter;
use crate::limit::decimals;
use crate::rules::Rules;
use crate::{DuelCode, Field, GoalInput, Roster, Ties};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Score {
    pub use_duration: bool,
    pub use_lowest: bool,
    pub from_first_blow: bool,
}

impl Score {
    pub fn new(goal: &GoalInput) -> Self {
        let use_duration = goal.use_duration.unwrap_or(true);
        Self {
            use_duration,
            use_lowest: goal.use_lowest.unwrap_or(true),
            from_first_blow: use_duration && goal.from_first_blow == Some(true),
        }
    }

    /// `left` is the health on the last row, with each side seated first in turn.
    pub fn of_pair(&self, rows: f64, first_blow: Option<usize>, left: [f64; 2]) -> f64 {
        let counted = if self.from_first_blow { first_blow.map_or(0.0, |first| rows - first as f64) } else { rows };
        let reward = if self.use_duration { counted } else { 1.0 };
        (reward / (1.0 + left[0]) + reward / (1.0 + left[1])) / 2.0
    }

    pub fn objective(&self, scores: impl Iterator<Item = f64>) -> f64 {
        let (sum, lowest) = scores.fold((0.0, f64::INFINITY), |(sum, lowest), score| (sum + score, score.min(lowest)));
        if self.use_lowest { sum * lowest } else { sum }
    }

    /// The best score of a pair that can't strike before the row `earliest`: a fall on the last row, or a timeout at 1 HP each.
    pub fn pair_ceiling(&self, earliest: usize, rules: &Rules) -> f64 {
        let turns = rules.turns as f64;
        let first = Some(earliest.min(rules.turns));
        let survivor = if rules.ties == Ties::First { 1.0 } else { 0.0 };
        let timeout = self.of_pair(turns + 1.0, first, [2.0; 2]);
        if rules.turns == 0 { timeout } else { self.of_pair(turns, first, [survivor; 2]).max(timeout) }
    }

    /// For each pair, a row before which it can't strike, whatever the solver does. It is 0 where that does not count.
    pub fn earliest_blows(&self, roster: &Roster, variables: &[Variable], space: Option<&Space>) -> Vec<usize> {
        let mut fighters = roster.fighters.clone();
        for (index, variable) in variables.iter().enumerate() {
            let most = space.map_or(variable.grid.max(), |space| space.grids[index].max());
            fighters[variable.class].set(variable.slots.clone(), most, &roster.rules);
        }
        let reach =
            |fighter: &Fighter| fighter.actions.iter().filter_map(|action| action.range).fold(fighter.range, i64::max);
        let earliest = |[a, b]: [usize; 2]| {
            let gap = (roster.rules.distance - reach(&fighters[a]).max(reach(&fighters[b]))).max(0) as u64;
            gap.div_ceil((fighters[a].stride + fighters[b].stride).max(1) as u64).min(roster.rules.turns as u64)
                as usize
        };
        roster.pairs().into_iter().map(|pair| if self.from_first_blow { earliest(pair) } else { 0 }).collect()
    }

    /// This goal counts exact double knock-outs, which chance and decimals would make meaningless.
    pub fn check(roster: &Roster, variables: &[Variable], problems: &mut Problems) {
        let has_ac = roster.classes.iter().any(|class| class.ac.is_some());
        let is_chance = |field, value: f64| match field {
            Field::HitChance | Field::Dodge | Field::CritChance => value != 0.0 && value != 100.0,
            _ => field == Field::ToHit && has_ac,
        };
        let mut check = |field, values: &[f64], path: &Path| {
            if values.iter().any(|&value| is_chance(field, value)) {
                problems.add(Problem::new(DuelCode::ScoreRefusesChance).at(path));
            } else if (roster.is_health(field) || field == Field::Range)
                && values.iter().any(|&value| decimals(value) > 0)
            {
                problems.add(Problem::new(DuelCode::ScoreRefusesDecimals).at(path));
            }
        };
        let classes = Path::Root.key("classes");
        let stats = roster.stats();
        for (index, class) in roster.classes.iter().enumerate() {
            let path = classes.index(index);
            stats.iter().for_each(|stat| check(stat.field, stat.given(class).as_slice(), &path.key(&stat.name())));
            check(Field::HitChance, class.dice.as_ref().map(|_| 50.0).as_slice(), &path.key("dice"));
            for ability in class.abilities() {
                check(Field::HitChance, ability.dice.as_ref().map(|_| 50.0).as_slice(), &path.key("abilities"));
                check(
                    Field::Damage,
                    &[ability.damage, ability.heal].map(Option::unwrap_or_default),
                    &path.key("abilities"),
                );
            }
        }
        for Variable { stat, grid, .. } in
            variables.iter().filter(|variable| variable.bounds.is_some() && !variable.locked)
        {
            check(stat.field, &[grid.min(), grid.at(1.0)], &Path::Root.key("variables").key(&stat.name()));
        }
    }
}
