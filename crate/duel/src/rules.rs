//! The rules of a fight.

use duelab_input::{Map, Path, Problems, choice, record};

use crate::Field;
use crate::limit::{FARTHEST, FRONT, LEAST_DIMINISHING_ARMOR, LEVEL, Limit, MOST_ROWS};

choice! {
    /// What armour `a` does to a blow `d`: `d − a`, `d × (1 − a/100)` or `d × s/(s + a)`.
    pub enum ArmorRule { Flat "flat", Percent "percent", Diminishing "diminishing", }
}

choice! {
    /// Whether both blows land on the turn of a kill, or only the first fighter's.
    pub enum Ties { Both "both", First "first", }
}

choice! {
    pub enum TimeUnit { Turn "turn", Second "second", }
}

record! {
    /// The defaults are those of Little MMO.
    #[cfg_attr(feature = "types", ts(rename = "Rules"))]
    pub struct RulesInput {
        ;
        rows "rows": f64,
        distance "distance": f64,
        overheal "overheal": bool,
        armor "armor": ArmorRule,
        armor_scale "armorScale": f64,
        ties "ties": Ties,
        time_unit "timeUnit": TimeUnit,
        seconds_per_turn "secondsPerTurn": f64,
        /// The damage of one blow, in place of hit chance, dice, bonus, crit and armour.
        formula "formula": String,
        /// Each is a function of two words, such as `elements(a.element, b.element)`. A missing entry is 1.
        #[cfg_attr(feature = "types", ts(type = "Record<string, Record<string, Record<string, number>>>", optional))]
        charts "charts": Map<Map<Map<f64>>>,
        /// With it, fighters act one after another, the highest first.
        initiative "initiative": String,
        level "level": f64,
        /// How many times its growth a stat has gained at a level.
        curve "curve": String,
        /// In a battle, how many fighters of a side can strike without range in one turn.
        front "front": f64,
    }
}

/// Distances, mana and seconds are counted in millionths, so that adding them up is exact.
pub(crate) const MILLION: i64 = 1_000_000;

pub(crate) fn millionths(value: f64) -> i64 {
    (value * MILLION as f64).round_ties_even() as i64
}

pub(crate) fn from_millionths(millionths: i64) -> f64 {
    millionths as f64 / MILLION as f64
}

pub(crate) const FALLBACK_ARMOR_SCALE: f64 = 100.0;

/// Checked rules, with their defaults.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rules {
    /// One fewer than the rows.
    pub turns: usize,
    pub distance: i64,
    pub overheal: bool,
    pub armor: ArmorRule,
    pub armor_scale: f64,
    pub ties: Ties,
    /// The length of a turn in the rules' unit of time, in millionths.
    pub tick: i64,
    /// Health is counted in whole units: 1, 10 or 100 to the point.
    pub units_per_point: f64,
    pub level: f64,
    pub front: Option<usize>,
}

impl RulesInput {
    /// What each rule is when it is left out.
    pub const FALLBACK: Self = Self {
        rows: Some(17.0),
        distance: Some(100.0),
        overheal: Some(true),
        armor: Some(ArmorRule::Flat),
        armor_scale: Some(FALLBACK_ARMOR_SCALE),
        ties: Some(Ties::Both),
        time_unit: Some(TimeUnit::Turn),
        seconds_per_turn: Some(3.0),
        formula: None,
        charts: None,
        initiative: None,
        level: Some(1.0),
        curve: None,
        front: None,
    };
}

impl Rules {
    pub fn new(rules: &RulesInput, path: &Path, problems: &mut Problems) -> Self {
        let mut checked = |key, rule: fn(&RulesInput) -> Option<f64>, limit: Limit| {
            limit.check(rule(rules).or(rule(&RulesInput::FALLBACK)).unwrap_or_default(), &path.key(key), problems)
        };
        let rows = checked("rows", |rules| rules.rows, Limit::whole(1.0, MOST_ROWS));
        let distance = checked("distance", |rules| rules.distance, Limit::any(0.0, FARTHEST));
        let armor_scale = checked("armorScale", |rules| rules.armor_scale, Limit::any(0.01, 1e6));
        let seconds = checked("secondsPerTurn", |rules| rules.seconds_per_turn, Limit::any(0.001, 3600.0));
        let level = checked("level", |rules| rules.level, LEVEL);
        Self {
            level,
            front: rules.front.map(|front| FRONT.check(front, &path.key("front"), problems) as usize),
            turns: rows as usize - 1,
            distance: millionths(distance),
            overheal: rules.overheal.or(RulesInput::FALLBACK.overheal) == Some(true),
            armor: rules.armor.unwrap_or_default(),
            armor_scale,
            ties: rules.ties.unwrap_or_default(),
            tick: if rules.time_unit == Some(TimeUnit::Second) { millionths(seconds) } else { MILLION },
            units_per_point: 1.0,
        }
    }

    /// A number of turns, in the rules' unit of time.
    pub fn time(&self, turns: f64) -> f64 {
        if self.tick == MILLION { turns } else { turns * self.tick as f64 / MILLION as f64 }
    }

    /// A cooldown in whole turns. A thousandth of a turn is forgiven, so that a tick of 1/60 s divides a second.
    pub fn turns_in(&self, time: f64) -> usize {
        let ticks = millionths(time) as f64 / self.tick as f64;
        let whole_ticks = (ticks - 1e-3).ceil() as usize;
        whole_ticks.clamp(1, self.turns + 1)
    }

    pub fn units(&self, points: f64) -> i64 {
        (points * self.units_per_point).round_ties_even() as i64
    }

    pub fn points(&self, units: f64) -> f64 {
        units / self.units_per_point
    }

    /// Whether a field is counted in units of health.
    pub fn is_health(&self, field: Field) -> bool {
        matches!(field, Field::Hp | Field::Damage | Field::Heal | Field::Bonus)
            || (field == Field::Armor && self.armor == ArmorRule::Flat)
    }

    /// What a field may be under these rules.
    pub fn limit(&self, field: Field) -> Limit {
        let usual = field.limit();
        match (field, self.armor) {
            (Field::Armor, ArmorRule::Percent) => Limit { decimals: None, ..usual },
            (Field::Armor, ArmorRule::Diminishing) => Limit::any(LEAST_DIMINISHING_ARMOR * self.armor_scale, usual.max),
            _ => usual,
        }
    }
}
