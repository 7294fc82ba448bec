//! Fights estimated from mean damage. This is enough to choose rules by, and works on classes that are not valid yet.

use super::blow::Aim;
use crate::limit::{LEAST_DIMINISHING_ARMOR, MOST_ABILITIES};
use crate::rules::FALLBACK_ARMOR_SCALE;
use crate::{Ability, ArmorRule, Class, Field, Roll, Stat};

/// The starting mana is spread over a fight of this many units of time.
const TYPICAL_FIGHT: f64 = 30.0;
/// A fighter that loses health more slowly than this never falls.
const SLOWEST_LOSS: f64 = 1e-9;

/// The mean blow before armour, and the armour that meets it.
struct MeanBlow {
    damage: f64,
    armor: f64,
}

impl MeanBlow {
    fn through(&self, rule: ArmorRule) -> f64 {
        let reduced = |armor| rule.reduce(self.damage, armor, FALLBACK_ARMOR_SCALE);
        match rule {
            ArmorRule::Flat => reduced(self.armor).max(self.damage.min(1.0)),
            ArmorRule::Percent => reduced(self.armor),
            ArmorRule::Diminishing => reduced(self.armor.max(LEAST_DIMINISHING_ARMOR * FALLBACK_ARMOR_SCALE)),
        }
    }
}

impl Class {
    /// The plain attack, then the abilities.
    pub fn actions(&self) -> impl Iterator<Item = Ability> {
        [self.plain_attack()].into_iter().chain(self.abilities().iter().take(MOST_ABILITIES).cloned())
    }

    /// Whether the flat armour of `target` would swallow the mean plain blow. `None` stands for no blow at all.
    pub fn is_stopped_by_flat_armor(&self, target: &Self) -> Option<bool> {
        let MeanBlow { damage, armor } = self.mean_blow(&self.plain_attack(), target);
        (damage > 0.0).then(|| ArmorRule::Flat.reduce(damage, armor, FALLBACK_ARMOR_SCALE) <= 0.0)
    }

    /// About how long the class takes to kill `target` once in range, unless it never does. A turn lasts `tick`.
    pub fn rough_time_to_kill(&self, target: &Self, rule: ArmorRule, tick: f64) -> Option<f64> {
        let pace = |action: Ability| {
            let blow = self.mean_blow(&action, target).through(rule);
            blow * action.strikes.unwrap_or(1.0) * self.frequency(&action, tick)
        };
        let best_pace = self.actions().map(pace).fold(0.0, f64::max);
        let cures = target.actions().map(|action| action.heal.unwrap_or(0.0) * target.frequency(&action, tick));
        let loss = best_pace * self.accuracy(target) - target.number(Field::Heal) - cures.sum::<f64>();
        (loss > SLOWEST_LOSS).then(|| target.hp / loss + self.number(Field::Cooldown))
    }

    fn number(&self, field: Field) -> f64 {
        Stat::from(field).value(self).unwrap_or_default()
    }

    fn mean_blow(&self, action: &Ability, target: &Self) -> MeanBlow {
        let roll = action.dice.as_deref().and_then(|text| Roll::parse(text).ok());
        let mut damage = action.damage.unwrap_or(0.0) + roll.map_or(0.0, |roll| roll.mean());
        if damage != 0.0 {
            damage += target.tags.iter().flatten().map(|tag| self.bonus_against(tag)).sum::<f64>();
        }
        MeanBlow { damage, armor: target.armor_against(self.damage_type_of(action)) }
    }

    fn accuracy(&self, target: &Self) -> f64 {
        let aim = Aim {
            hit_chance: self.number(Field::HitChance),
            to_hit: self.to_hit,
            target_ac: target.ac,
            target_dodge: target.number(Field::Dodge),
        };
        aim.accuracy()
    }

    /// How often an action can be used in a unit of time, by its cooldown and its mana.
    fn frequency(&self, action: &Ability, tick: f64) -> f64 {
        let by_cooldown = 1.0 / action.cooldown.unwrap_or(1.0).max(tick);
        let income = self.number(Field::ManaRegen) + self.number(Field::Mana) / TYPICAL_FIGHT;
        action.mana_cost.filter(|&cost| cost > 0.0).map_or(by_cooldown, |cost| by_cooldown.min(income / cost))
    }
}
