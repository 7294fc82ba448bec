//! The goal of Little MMO: long fights that leave little health.

use duelab_input::{Path, Problem, Problems};

use crate::constraint::Variable;
use crate::evaluator::Tally;
use crate::limit::decimals;
use crate::rules::Rules;
use crate::side::BySide;
use crate::{Class, DuelCode, Field, GoalInput, Roster, Ties};

/// All that a score needs to know of a pair's fights.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Ending {
    /// The rows with both alive.
    pub rows: f64,
    pub first_blow: Option<usize>,
    /// Both fighters' health on the last row, when each side is seated first.
    pub hp_left: BySide<f64>,
}

impl Ending {
    pub fn mean(tally: &Tally, rules: &Rules) -> Self {
        let hp_left = BySide::from_fn(|first| {
            let left = tally.hp_left_when_led_by(first, rules.ties);
            rules.points(left.a + left.b)
        });
        Self { rows: tally.rows, first_blow: tally.first_blow, hp_left }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Score {
    pub use_duration: bool,
    pub use_lowest: bool,
    pub from_first_blow: bool,
}

impl Default for Score {
    fn default() -> Self {
        Self { use_duration: true, use_lowest: true, from_first_blow: false }
    }
}

impl Score {
    pub fn new(goal: &GoalInput) -> Self {
        let fallback = Self::default();
        let use_duration = goal.use_duration.unwrap_or(fallback.use_duration);
        Self {
            use_duration,
            use_lowest: goal.use_lowest.unwrap_or(fallback.use_lowest),
            from_first_blow: use_duration && goal.from_first_blow.unwrap_or(fallback.from_first_blow),
        }
    }

    /// The mean of both seatings.
    pub fn of_pair(&self, ending: &Ending) -> f64 {
        let reward = match ending.first_blow {
            _ if !self.use_duration => 1.0,
            _ if !self.from_first_blow => ending.rows,
            Some(first) => ending.rows - first as f64,
            None => 0.0,
        };
        let scores = ending.hp_left.map(|left| reward / (1.0 + left));
        (scores.a + scores.b) / 2.0
    }

    pub fn objective(&self, scores: impl Iterator<Item = f64>) -> f64 {
        let mut sum = 0.0;
        let mut lowest = f64::INFINITY;
        for score in scores {
            sum += score;
            lowest = lowest.min(score);
        }
        if self.use_lowest { sum * lowest } else { sum }
    }

    /// The best score of a pair that can't strike before the row `earliest_blow`.
    /// It comes from a fall on the last row, or from a timeout with 1 HP each.
    pub fn pair_ceiling(&self, earliest_blow: usize, rules: &Rules) -> f64 {
        let first_blow = Some(earliest_blow.min(rules.turns));
        let score = |rows: usize, left: f64| {
            self.of_pair(&Ending { rows: rows as f64, first_blow, hp_left: BySide { a: left, b: left } })
        };
        let timeout = score(rules.turns + 1, 2.0);
        let least_left = if rules.ties == Ties::First { 1.0 } else { 0.0 };
        if rules.turns == 0 { timeout } else { score(rules.turns, least_left).max(timeout) }
    }
}

/// This goal counts exact double knock-outs, which chance and decimals would make meaningless.
pub(super) fn check_certain(roster: &Roster, variables: &[Variable], problems: &mut Problems) {
    if roster.is_scripted() || !roster.growing.is_empty() {
        return problems.add(Problem::new(DuelCode::ScoreRefusesFormulas).at(&Path::Root.key("goal")));
    }
    let classes = Path::Root.key("classes");
    for (index, class) in roster.classes.iter().enumerate() {
        check_class(roster, class, &classes.index(index), problems);
    }
    for variable in variables.iter().filter(|variable| variable.bounds.is_some() && !variable.locked) {
        let first_values = [variable.grid.min(), variable.grid.at(1.0)];
        let name = variable.stat.name();
        check_values(roster, variable.stat.field, &first_values, &Path::Root.key("variables").key(&name), problems);
    }
}

fn check_class(roster: &Roster, class: &Class, path: &Path, problems: &mut Problems) {
    for stat in roster.stats() {
        if let Some(value) = stat.given(class) {
            check_values(roster, stat.field, &[value], &path.key(&stat.name()), problems);
        }
    }
    if class.dice.is_some() {
        problems.add(Problem::new(DuelCode::ScoreRefusesChance).at(&path.key("dice")));
    }
    let path = path.key("abilities");
    for ability in class.abilities() {
        if ability.dice.is_some() {
            problems.add(Problem::new(DuelCode::ScoreRefusesChance).at(&path));
        }
        let amounts = [ability.damage, ability.heal].map(Option::unwrap_or_default);
        check_values(roster, Field::Damage, &amounts, &path, problems);
    }
}

fn check_values(roster: &Roster, field: Field, values: &[f64], path: &Path, problems: &mut Problems) {
    let must_be_whole = roster.rules.is_health(field) || field == Field::Range;
    if values.iter().any(|&value| field.is_chance(value, &roster.classes)) {
        problems.add(Problem::new(DuelCode::ScoreRefusesChance).at(path));
    } else if must_be_whole && values.iter().any(|&value| decimals(value) > 0) {
        problems.add(Problem::new(DuelCode::ScoreRefusesDecimals).at(path));
    }
}
