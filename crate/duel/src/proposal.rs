//! Bounds and a goal that suit a roster, for a designer who has not set any.

use duelab_input::Map;

use crate::limit::decimals;
use crate::project::VERSION;
use crate::{ArmorRule, Bounds, Class, Field, GoalInput, GoalKind, Interval, ProjectInput, Roster, RulesInput, Stat};

const FAIR_WIN_RATE: Interval = Interval(45.0, 55.0);
const FAIR_HP_EDGE: Interval = Interval(-0.1, 0.1);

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
        let (least, most) =
            values.iter().fold((f64::MAX, 0.0_f64), |(least, most), &value| (least.min(value), most.max(value)));
        let per_one = f64::from(10_u32.pow(values.iter().map(|&value| decimals(value)).max().unwrap_or(0).min(6)));
        let least = (least.min(most) * per_one).round_ties_even();
        let most = (most * per_one).round_ties_even();
        let suits = |step: &f64| {
            most >= 16.0 * step && values.iter().all(|value| (value * per_one).round_ties_even() % step == 0.0)
        };
        let step = [1000.0, 500.0, 100.0, 50.0, 10.0, 5.0].into_iter().find(suits).unwrap_or(1.0);
        let limit = self.limit(stat.field);
        let highest = match stat.field {
            Field::Dodge => 75.0,
            Field::Armor if self.rules.armor == ArmorRule::Percent => 90.0,
            _ => limit.max,
        };
        let lowest = if matches!(stat.field, Field::Hp | Field::Damage | Field::Strikes | Field::Cooldown | Field::Cost)
        {
            step
        } else {
            0.0
        };
        let min = ((least / 2.0 / step).floor() * step).max(lowest).min(least);
        let most_likely = if matches!(stat.field, Field::Dodge | Field::CritChance) { 30.0 * per_one } else { 0.0 };
        let max = (2.0 * most).max(most_likely).max(most + 5.0 * step).min(highest * per_one).max(most);
        Bounds { min: min / per_one, max: max / per_one, step: Some(step / per_one) }
    }

    /// For every stat, whether a class gives it or not.
    pub fn proposals(&self) -> Map<Bounds> {
        Map(self.stats().iter().map(|stat| (stat.name(), self.proposed_bounds(stat))).collect())
    }
}
