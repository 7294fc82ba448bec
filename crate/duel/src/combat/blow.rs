//! Whether one blow lands, and what it deals.

use duelab_input::Problem;

use super::{Action, Fighter};
use crate::rules::Rules;
use crate::script::Situation;
use crate::{ArmorRule, Field, Totals};

/// In units. It is lethal to any fighter, and the sum of a fight's blows can't overflow.
const HEAVIEST_BLOW: f64 = 1e13;
/// This makes 2.5 round up even when a product such as 25 × 0.1 falls a hair short of it.
const ROUNDING_MARGIN: f64 = 1e-13;
/// A blow with more outcomes than this is listed from a sample of its rolls.
const MOST_ROLLS: u32 = 65_536;
const D20: f64 = 20.0;

/// What decides whether a blow lands. Chances are in percent.
pub(super) struct Aim {
    pub hit_chance: f64,
    pub to_hit: Option<f64>,
    pub target_ac: Option<f64>,
    pub target_dodge: f64,
}

impl Aim {
    /// The chance that the blow lands. On a d20, a 1 always misses and a 20 always hits.
    #[inline]
    pub fn accuracy(&self) -> f64 {
        let on_target = match (self.to_hit, self.target_ac) {
            (Some(to_hit), Some(ac)) => (D20 + 1.0 + to_hit - ac).clamp(1.0, D20 - 1.0) / D20,
            _ => self.hit_chance / 100.0,
        };
        on_target * (1.0 - self.target_dodge / 100.0)
    }
}

impl ArmorRule {
    /// What armour leaves of a blow, before any rounding. `scale` is the armour that halves it, where returns diminish.
    #[inline]
    pub(super) fn reduce(self, blow: f64, armor: f64, scale: f64) -> f64 {
        match self {
            Self::Flat => blow - armor,
            Self::Percent => blow * (100.0 - armor) / 100.0,
            Self::Diminishing => blow * scale / (scale + armor),
        }
    }
}

/// A damage that a blow can deal, in units.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outcome {
    pub damage: i64,
    pub chance: f64,
}

/// One action of one fighter against one target.
pub(crate) struct Blow<'a> {
    pub action: &'a Action,
    rules: &'a Rules,
    /// Damage and bonus, in units.
    base: i64,
    /// Flat armour is in units too.
    armor: f64,
    crit_multiplier: f64,
    pub accuracy: f64,
    pub crit_chance: f64,
}

fn round_half_up(value: f64) -> i64 {
    (value + 0.5 + value.abs() * ROUNDING_MARGIN).floor().min(HEAVIEST_BLOW) as i64
}

impl<'a> Blow<'a> {
    pub fn new(action: &'a Action, attacker: &Fighter, target: &Fighter, rules: &'a Rules) -> Self {
        if action.is_final {
            return Self { action, rules, base: 0, armor: 0.0, crit_multiplier: 1.0, accuracy: 1.0, crit_chance: 0.0 };
        }
        let aim = Aim {
            hit_chance: attacker.value(Field::HitChance),
            to_hit: attacker.given(Field::ToHit),
            target_ac: target.given(Field::Ac),
            target_dodge: target.value(Field::Dodge),
        };
        let armor = target.values[action.armor_slot];
        Self {
            action,
            rules,
            base: action.damage + rules.units(attacker.bonus_against(target)),
            armor: if rules.armor == ArmorRule::Flat { rules.units(armor) as f64 } else { armor },
            crit_multiplier: attacker.value(Field::CritMultiplier),
            accuracy: if action.strikes_a_blow() { aim.accuracy() } else { 0.0 },
            crit_chance: attacker.value(Field::CritChance) / 100.0,
        }
    }

    /// The damage of a blow that lands, when the dice show their total number `roll`, from the least up.
    pub fn damage(&self, roll: u32, is_crit: bool) -> i64 {
        let plain = self.base + self.action.total_at(roll) * self.rules.units_per_point as i64;
        let raw = if is_crit { round_half_up(plain as f64 * self.crit_multiplier) } else { plain };
        let rule = self.rules.armor;
        if raw <= 0 || (rule == ArmorRule::Percent && self.armor >= 100.0) {
            return 0;
        }
        let reduced = rule.reduce(raw as f64, self.armor, self.rules.armor_scale);
        let whole = if rule == ArmorRule::Flat { reduced as i64 } else { round_half_up(reduced) };
        whole.max(1)
    }

    /// What the whole action deals, for a pair without chance.
    pub fn certain_damage(&self) -> i64 {
        if self.accuracy == 0.0 {
            return 0;
        }
        self.damage(0, self.crit_chance == 1.0) * i64::from(self.action.strikes)
    }

    /// Replaces `outcomes` with each damage that the blow can deal, from the least up.
    pub fn list_outcomes(&self, outcomes: &mut Vec<Outcome>) {
        self.list_some_outcomes(u32::MAX, outcomes);
    }

    fn list_some_outcomes(&self, most_rolls: u32, outcomes: &mut Vec<Outcome>) {
        outcomes.clear();
        add_outcome(outcomes, Outcome { damage: 0, chance: 1.0 - self.accuracy });
        // Plain blows and crits each rise with the roll, so merging the two lists sorts them.
        let mut plains = self.landings(false, most_rolls);
        let mut crits = self.landings(true, most_rolls);
        let mut plain = plains.next();
        let mut crit = crits.next();
        loop {
            match (plain, crit) {
                (_, Some(least)) if plain.is_none_or(|plain| least.damage < plain.damage) => {
                    add_outcome(outcomes, least);
                    crit = crits.next();
                }
                (Some(least), _) => {
                    add_outcome(outcomes, least);
                    plain = plains.next();
                }
                _ => return,
            }
        }
    }

    /// The chance that the blow lands as a crit, or as a plain blow.
    pub fn chance_to_land(&self, is_crit: bool) -> f64 {
        self.accuracy * if is_crit { self.crit_chance } else { 1.0 - self.crit_chance }
    }

    /// The outcome of each roll that lands as a crit, or as a plain blow, from the least up.
    /// A single die with more sides than `most_rolls`, which is even, is sampled at even intervals.
    pub fn landings(&self, is_crit: bool, most_rolls: u32) -> impl Iterator<Item = Outcome> {
        let chance = self.chance_to_land(is_crit);
        let roll_chances = &self.action.totals.chances;
        let rolls = self.action.roll_count();
        let listed = if roll_chances.is_empty() { rolls.min(most_rolls) } else { rolls };
        let even_chance = 1.0 / f64::from(listed);
        (0..if chance > 0.0 { listed } else { 0 }).map(move |index| {
            let above_least = if listed == rolls { index } else { sampled_roll(index, listed, rolls) };
            Outcome {
                damage: self.damage(above_least, is_crit),
                chance: chance * roll_chances.get(index as usize).unwrap_or(&even_chance),
            }
        })
    }
}

impl Situation<'_> {
    /// Each damage that one blow can deal, by its formula or by the built-in rules. It adds what that takes to `work`.
    pub fn damages(self, work: &mut f64) -> Result<Vec<Outcome>, Box<Problem>> {
        let Some(formula) = self.action.formula() else {
            let blow = Blow::new(self.action, self.fighters.a, self.fighters.b, self.rules);
            let mut outcomes = Vec::new();
            blow.list_some_outcomes(MOST_ROLLS, &mut outcomes);
            return Ok(outcomes);
        };
        let distribution = formula.distribution(self)?;
        *work += distribution.work;
        let Totals { values, chances } = Totals::new(&distribution.outcomes, 0.0);
        let in_units = |(value, chance)| Outcome { damage: self.rules.units(value as f64), chance };
        Ok(values.into_iter().zip(chances).map(in_units).collect())
    }
}

/// The middle of one of `samples` equal shares of the rolls. The upper half mirrors the lower, which keeps the mean.
fn sampled_roll(index: u32, samples: u32, rolls: u32) -> u32 {
    let middle = |index: u32| ((f64::from(index) + 0.5) * f64::from(rolls) / f64::from(samples)) as u32;
    if index < samples / 2 { middle(index) } else { rolls - 1 - middle(samples - 1 - index) }
}

#[inline]
fn add_outcome(outcomes: &mut Vec<Outcome>, outcome: Outcome) {
    match outcomes.last_mut() {
        _ if outcome.chance <= 0.0 => {}
        Some(last) if last.damage == outcome.damage => last.chance += outcome.chance,
        _ => outcomes.push(outcome),
    }
}
