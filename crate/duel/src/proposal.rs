//! Bounds and a goal that suit a roster, for a designer who has not set any.

use duelab_input::Map;

use crate::evaluator::luck_in;
use crate::limit::{decimals, tidy};
use crate::project_input::VERSION;
use crate::side::Pair;
use crate::stat::ability_stats;
use crate::{
    ArmorRule, Bounds, Class, Field, FieldGoal, GoalInput, GoalKind, Interval, ProjectInput, Roster, RulesInput, Stat,
};

const FAIR_WIN_RATE: Interval = Interval(47.0, 53.0);
const FAIR_HP_EDGE: Interval = Interval(-0.05, 0.05);
const FAIR_TRADE: Interval = Interval(0.9, 1.1);
const FAIR_WIN_RATE_OF_PAIR: Interval = Interval(45.0, 55.0);
const FAIR_HP_EDGE_OF_PAIR: Interval = Interval(-0.1, 0.1);
/// In percent.
const MAX_SHIFT: f64 = 20.0;
/// For numbers as small as a wargame's, of which one step is more than [`MAX_SHIFT`].
const WIDER_SHIFTS: [f64; 2] = [50.0, 100.0];
const MAX_LENGTH_SHIFT: f64 = 10.0;
/// Where luck moves the damage of a whole fight by less than this share, one step of a stat turns 0% into 100%.
const LITTLE_CHANCE: f64 = 0.02;
const PAIRS_SAMPLED: usize = 200;

const ROUND_STEPS: [f64; 13] = [1e6, 5e5, 1e5, 5e4, 1e4, 5000.0, 1000.0, 500.0, 100.0, 50.0, 25.0, 10.0, 5.0];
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
    /// Every pair is to be even. Without luck, a win rate is all or nothing, and the health left says how close a fight is.
    pub fn proposed_for_pairs(classes: &[Class], rules: &RulesInput) -> Self {
        let goal = Self { kind: GoalKind::Targets, fewest_changes: Some(true), ..Self::default() };
        if Roster::new(classes, rules).as_ref().is_ok_and(Roster::has_chance) {
            Self { win_rate: Some(FAIR_WIN_RATE_OF_PAIR), ..goal }
        } else {
            Self { hp_edge: Some(FAIR_HP_EDGE_OF_PAIR), ..goal }
        }
    }

    /// Each class is to be even against the field, and to stay itself.
    pub fn proposed(classes: &[Class], rules: &RulesInput) -> Self {
        let roster = Roster::new(classes, rules);
        let field = if roster.as_ref().is_ok_and(Roster::has_chance) {
            FieldGoal { win_rate: Some(FAIR_WIN_RATE), ..FieldGoal::default() }
        } else if !classes.is_empty() && classes.iter().all(|class| class.cost.is_some_and(|cost| cost > 0.0)) {
            FieldGoal { trade: Some(FAIR_TRADE), ..FieldGoal::default() }
        } else {
            FieldGoal { hp_edge: Some(FAIR_HP_EDGE), ..FieldGoal::default() }
        };
        Self {
            kind: GoalKind::Targets,
            field: Some(field),
            max_shift: Some(roster.as_ref().map_or(MAX_SHIFT, Roster::proposed_shift)),
            max_length_shift: Some(MAX_LENGTH_SHIFT),
            keep_order: Some(true),
            fewest_changes: Some(true),
            ..Self::default()
        }
    }
}

impl ProjectInput {
    /// A project that balances a roster by its health and its offence, and by its costs where the goal is on value for cost.
    pub fn proposed(classes: Vec<Class>, rules: RulesInput) -> Self {
        let goal = GoalInput::proposed(&classes, &rules);
        let cost = goal.field.as_ref().and_then(|field| field.trade).map(|_| Field::Cost);
        // There are no bounds to propose while a class is not valid.
        let variables = Roster::new(&classes, &rules).ok().map(|roster| {
            let stats = roster.proposed_stats().into_iter().chain(cost.map(Stat::from));
            Map(stats.map(|stat| (stat.name(), roster.proposed_bounds(&stat))).collect())
        });
        Self { version: Some(VERSION), rules: Some(rules), classes, variables, goal: Some(goal), ..Self::default() }
    }
}

/// One class's value of a stat, in whole units of the finest decimal in use.
struct Entry {
    value: f64,
    /// What a sheet shows of a single die that it writes as a range.
    least_of_range: Option<f64>,
    /// With the mean of its dice.
    size: f64,
}

impl Entry {
    fn new(stat: &Stat, class: &Class, per_one: f64) -> Option<Self> {
        let value = (stat.value(class)? * per_one).round_ties_even();
        let least_of_range =
            stat.dice(class).and_then(|roll| roll.plain()).filter(|dice| dice.count == 1).map(|_| value + per_one);
        Some(Self { value, least_of_range, size: (value + stat.mean_of_dice(class) * per_one).abs() })
    }
}

/// The roundest step of which every value is a multiple, that is small beside the greatest and lets the least move.
fn round_step(entries: &[Entry]) -> f64 {
    let sizes = entries.iter().map(|entry| entry.size).filter(|&size| size > 0.0);
    let largest =
        (sizes.clone().fold(0.0, f64::max) / FEWEST_STEPS).min(sizes.fold(f64::INFINITY, f64::min) * MAX_SHIFT / 100.0);
    let is_round = |entry: &Entry, step: f64| {
        entry.value % step == 0.0 || entry.least_of_range.is_some_and(|least| least % step == 0.0)
    };
    let suits = |&step: &f64| step <= largest && entries.iter().all(|entry| is_round(entry, step));
    ROUND_STEPS.into_iter().find(suits).unwrap_or(1.0)
}

impl Roster {
    fn proposed_stats(&self) -> Vec<Stat> {
        [Field::Hp.into()].into_iter().chain(self.offensive_stats()).collect()
    }

    /// The least shift that lets half of the proposed numbers move by a step.
    fn proposed_shift(&self) -> f64 {
        let mut sizes_in_steps = Vec::new();
        for stat in self.proposed_stats() {
            let step = self.proposed_bounds(&stat).step.unwrap_or(1.0);
            let size_of = |class: &Class| Some((stat.value(class)? + stat.mean_of_dice(class)).abs() / step);
            sizes_in_steps.extend(self.classes.iter().filter_map(size_of));
        }
        let frees_half = |percent: &f64| {
            let free = sizes_in_steps.iter().filter(|&&size| tidy(size * percent) >= 100.0).count();
            2 * free >= sizes_in_steps.len()
        };
        [MAX_SHIFT].into_iter().chain(WIDER_SHIFTS).find(frees_half).unwrap_or(MAX_SHIFT)
    }

    /// The damage, or what the rules' formula reads of the striker in its place.
    fn offensive_stats(&self) -> Vec<Stat> {
        let formula = self.fighters.first().and_then(|fighter| fighter.plain_attack().formula());
        let Some(formula) = formula else { return vec![Field::Damage.into()] };
        let mut stats = self.expand(&Field::Own.into());
        stats.insert(0, Field::Damage.into());
        stats.retain(|stat| self.slots(stat).is_some_and(|slots| formula.reads_slot(slots.start)) && self.varies(stat));
        stats
    }

    /// A stat that is the same for all, such as a level or a switch, is a rule rather than a trait of a class.
    fn varies(&self, stat: &Stat) -> bool {
        let first = stat.value(&self.classes[0]);
        self.classes.iter().any(|class| stat.value(class) != first)
    }

    /// Whether luck counts in most fights.
    fn has_chance(&self) -> bool {
        let count = self.classes.len();
        let sample = (0..count).step_by(count.div_ceil(PAIRS_SAMPLED).max(1));
        let pairs: Vec<Pair> = sample.map(|a| Pair { a, b: (a + 1) % count }).collect();
        let is_lucky = |pair: &&Pair| luck_in(self.duel_of(**pair)) >= LITTLE_CHANCE;
        2 * pairs.iter().filter(is_lucky).count() > pairs.len()
    }

    /// From half the least value to twice the greatest, in steps as round as the values are.
    pub(crate) fn proposed_bounds(&self, stat: &Stat) -> Bounds {
        let values = self.classes.iter().filter_map(|class| stat.value(class));
        let places = values.map(decimals).max().unwrap_or(0).min(MOST_STEP_DECIMALS);
        let per_one = f64::from(10_u32.pow(places));
        let entries: Vec<Entry> = self.classes.iter().filter_map(|class| Entry::new(stat, class, per_one)).collect();
        let step = round_step(&entries);
        let most = entries.iter().map(|entry| entry.value).fold(0.0, f64::max);
        let least = entries.iter().map(|entry| entry.value).fold(most, f64::min);

        let can_be_zero = !matches!(
            stat.field,
            Field::Hp | Field::Damage | Field::Strikes | Field::Cooldown | Field::Cost | Field::Own
        );
        let steps_down = if can_be_zero { least / step } else { (least / 2.0 / step).ceil().min((least - 1.0) / step) };
        let min = least - steps_down.floor().max(0.0) * step;

        let is_rare_event = matches!(stat.field, Field::Dodge | Field::CritChance);
        let usual = if is_rare_event { USUAL_CHANCE * per_one } else { 0.0 };
        let roomy = (2.0 * most).max(most + STEPS_OF_ROOM * step).max(usual);
        let max = roomy.min(self.highest_sensible(stat.field) * per_one).max(most);
        Bounds { min: tidy(min / per_one), max: max / per_one, step: Some(step / per_one), from_present: Some(true) }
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
        Map(self
            .stats()
            .iter()
            .chain(&ability_stats(&self.classes))
            .map(|stat| (stat.name(), self.proposed_bounds(stat)))
            .collect())
    }
}
