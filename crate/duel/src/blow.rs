//! What one blow deals.

use crate::fighter::{Action, Fighter};
use crate::rules::Rules;
use crate::{ArmorRule, Field};

/// One action of one fighter against one target.
pub(crate) struct Blow<'a> {
    action: &'a Action,
    rules: &'a Rules,
    /// Damage and bonus.
    base: i64,
    armor: f64,
    crit_multiplier: f64,
    pub accuracy: f64,
    pub crit_chance: f64,
}

/// The margin makes 2.5 round up even when a product such as 25 × 0.1 falls a hair short of it.
fn round_half_up(value: f64) -> i64 {
    (value + 0.5 + value.abs() * 1e-13).floor().min(1e13) as i64
}

impl<'a> Blow<'a> {
    pub fn new(action: &'a Action, attacker: &Fighter, target: &Fighter, rules: &'a Rules) -> Self {
        Self {
            action,
            rules,
            base: action.damage + rules.units(attacker.bonus_against(target)),
            armor: target.values[action.armor],
            crit_multiplier: attacker.value(Field::CritMultiplier),
            accuracy: if action.strikes_a_blow() { attacker.accuracy(target) } else { 0.0 },
            crit_chance: attacker.value(Field::CritChance) / 100.0,
        }
    }

    /// The damage of a blow that lands, when the dice show `roll`.
    pub fn damage(&self, roll: u32, crit: bool) -> i64 {
        let plain = self.base + i64::from(roll) * self.rules.scale as i64;
        let raw = if crit { round_half_up(plain as f64 * self.crit_multiplier) } else { plain };
        let Rules { armor: rule, armor_scale: scale, .. } = *self.rules;
        match rule {
            _ if raw <= 0 => 0,
            ArmorRule::Percent if self.armor >= 100.0 => 0,
            ArmorRule::Flat => (raw - self.rules.units(self.armor)).max(1),
            ArmorRule::Percent => round_half_up(raw as f64 * (100.0 - self.armor) / 100.0).max(1),
            ArmorRule::Diminishing => round_half_up(raw as f64 * scale / (scale + self.armor)).max(1),
        }
    }

    /// What the whole action deals, for a pair without chance.
    pub fn certain_damage(&self) -> i64 {
        if self.accuracy == 0.0 {
            return 0;
        }
        let roll = self.action.dice.map_or(0, |dice| dice.count);
        self.damage(roll, self.crit_chance == 1.0) * i64::from(self.action.strikes)
    }

    /// Appends each damage that the blow can deal, from the least up, with its chance.
    pub fn outcomes(&self, outcomes: &mut Vec<(i64, f64)>) {
        let start = outcomes.len();
        let mut add = |damage: i64, chance: f64| match outcomes[start..].last_mut() {
            _ if chance <= 0.0 => {}
            Some(last) if last.0 == damage => last.1 += chance,
            _ => outcomes.push((damage, chance)),
        };
        add(0, 1.0 - self.accuracy);
        // Plain blows and crits each rise with the roll, so merging the two lists sorts them.
        let rolls = &self.action.rolls;
        let least = self.action.dice.map_or(0, |dice| dice.count);
        let shares = [1.0 - self.crit_chance, self.crit_chance].map(|share| share * self.accuracy);
        let head = |crit: usize, index: usize| {
            if index < rolls.len() && shares[crit] > 0.0 {
                self.damage(least + index as u32, crit == 1)
            } else {
                i64::MAX
            }
        };
        let mut next = [0, 0];
        let mut heads = [head(0, 0), head(1, 0)];
        while heads != [i64::MAX; 2] {
            let crit = usize::from(heads[1] < heads[0]);
            add(heads[crit], shares[crit] * rolls[next[crit]]);
            next[crit] += 1;
            heads[crit] = head(crit, next[crit]);
        }
    }
}
