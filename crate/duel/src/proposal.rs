//! Bounds and a goal that suit a roster, for a designer who has not set any.

use duelab_input::Map;

use crate::limit::decimals;
use crate::project_input::VERSION;
use crate::{ArmorRule, Bounds, Class, Field, GoalInput, GoalKind, Interval, ProjectInput, Roster, RulesInput, Stat};

const FAIR_WIN_RATE: Interval = Interval(45.0, 55.0);
const FAIR_HP_EDGE: Interval = Interval(-0.1, 0.1);

const ROUND_STEPS: [f64; 6] = [1000.0, 500.0, 100.0, 50.0, 10.0, 5.0];
const MOST_STEP_DECIMALS: u32 = 6;
/// A round step must go this many times into the greatest value.
const FEWEST_STEPS: f64 = 16.0;
/// Even a stat that is 0 everywhere gets this many steps to grow.
const STEPS_OF_ROOM: f64 = 5.0;
/// In percent: dodges and crits may reach the first, and the others stop short of making a class immune.
const USUAL_CHANCE: f64 = 30.0;
const HIGHEST_DODGE: f64 = 75.0;
const HIGHEST_PERCENT_ARMOR: f64 = 90.0;

impl GoalInput {
    /// Where most classes roll no dice, a win rate is all or nothing, and the health left says how close a fight is.
    pub fn proposed(classes: &[Class]) -> Self {
        let random = classes.iter().filter(|class| class.is_random_among(classes)).count();
        let goal = Self { kind: GoalKind::Targets, fewest_changes: Some(true), ..Self::default() };
        if 2 * random > classes.len() {
            Self { win_rate: Some(FAIR_WIN_RATE), ..goal }
        } else {
            Self { hp_edge: Some(FAIR_HP_EDGE), ..goal }
        }
    }
}

impl ProjectInput {
    /// A project that balances a roster by its health and damage. It has no variables while a class is not valid.
    pub fn proposed(classes: Vec<Class>, rules: RulesInput) -> Self {
        let variables = Roster::new(&classes, &rules).ok().map(|roster| {
            let stats = [Field::Hp, Field::Damage].map(Stat::from);
            Map(stats.iter().map(|stat| (stat.name(), roster.proposed_bounds(stat))).collect())
        });
        let goal = Some(GoalInput::proposed(&classes));
        Self { version: Some(VERSION), rules: Some(rules), classes, variables, goal, ..Self::default() }
    }
}

impl Roster {
    /// From half the least value to twice the greatest, in steps on which all the current values fall.
    pub(crate) fn proposed_bounds(&self, stat: &Stat) -> Bounds {
        let values: Vec<f64> = self.classes.iter().filter_map(|class| stat.value(class)).collect();
        // The rest is worked in whole units of the finest decimal in use.
        let places = values.iter().map(|&value| decimals(value)).max().unwrap_or(0).min(MOST_STEP_DECIMALS);
        let per_one = f64::from(10_u32.pow(places));
        let values: Vec<f64> = values.iter().map(|value| (value * per_one).round_ties_even()).collect();
        let most = values.iter().copied().fold(0.0, f64::max);
        let least = values.iter().copied().fold(most, f64::min);
        let suits = |step: &f64| most >= FEWEST_STEPS * step && values.iter().all(|value| value % step == 0.0);
        let step = ROUND_STEPS.into_iter().find(suits).unwrap_or(1.0);

        let can_be_zero =
            !matches!(stat.field, Field::Hp | Field::Damage | Field::Strikes | Field::Cooldown | Field::Cost);
        let lowest = if can_be_zero { 0.0 } else { step };
        let half = (least / 2.0 / step).floor() * step;
        let min = half.max(lowest).min(least);

        let is_rare_event = matches!(stat.field, Field::Dodge | Field::CritChance);
        let usual = if is_rare_event { USUAL_CHANCE * per_one } else { 0.0 };
        let roomy = (2.0 * most).max(most + STEPS_OF_ROOM * step).max(usual);
        let max = roomy.min(self.highest_sensible(stat.field) * per_one).max(most);
        Bounds { min: min / per_one, max: max / per_one, step: Some(step / per_one) }
    }

    fn highest_sensible(&self, field: Field) -> f64 {
        match field {
            Field::Dodge => HIGHEST_DODGE,
            Field::Armor if self.rules.armor == ArmorRule::Percent => HIGHEST_PERCENT_ARMOR,
            _ => self.rules.limit(field).max,
        }
    }

    /// For every stat, whether a class gives it or not.
    pub fn proposals(&self) -> Map<Bounds> {
        Map(self.stats().iter().map(|stat| (stat.name(), self.proposed_bounds(stat))).collect())
    }
}
