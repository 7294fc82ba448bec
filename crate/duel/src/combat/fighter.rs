//! A checked class, in whole units, which a search can change without allocating.

use std::ops::Range;

use crate::rules::{Rules, from_millionths, millionths};
use crate::{Dice, Field};

/// Where the armours start among a fighter's values. The bonuses follow them.
pub(crate) const FIRST_ARMOR_SLOT: usize = Field::Armor as usize;

#[derive(Clone, Debug, Default)]
pub(crate) struct Fighter {
    /// The fields, then an armour for each of the roster's damage types, then a bonus for each of its tags.
    /// NaN stands for a `toHit`, `ac` or `cost` that the class does not have.
    pub values: Vec<f64>,
    /// Where, among an attacker's values, the bonuses against this fighter are.
    pub weaknesses: Vec<usize>,
    /// The abilities, in order of preference, then the plain attack.
    pub actions: Vec<Action>,
    pub kites: bool,
    pub hp: i64,
    pub heal: i64,
    pub range: i64,
    /// The distance walked in a turn.
    pub stride: i64,
    pub mana: i64,
    pub mana_regen: i64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Action {
    pub damage: i64,
    pub dice: Option<Dice>,
    /// The chance of each total of the dice from the least up. It is empty where all totals are as likely.
    pub roll_chances: Vec<f64>,
    pub strikes: u32,
    pub heal: i64,
    pub mana_cost: i64,
    pub cooldown: usize,
    /// `None` follows the class's range.
    pub range: Option<i64>,
    /// Where, among a target's values, the armour against this action is.
    pub armor_slot: usize,
}

impl Action {
    pub fn least_roll(&self) -> u32 {
        self.dice.map_or(0, |dice| dice.count)
    }

    /// How many totals its dice can show.
    pub fn roll_count(&self) -> u32 {
        self.dice.map_or(1, |dice| dice.count * (dice.sides - 1) + 1)
    }

    pub fn strikes_a_blow(&self) -> bool {
        self.damage != 0 || self.dice.is_some()
    }
}

impl Fighter {
    pub fn value(&self, field: Field) -> f64 {
        self.values[field as usize]
    }

    /// For the fields that a class may not have.
    pub fn given(&self, field: Field) -> Option<f64> {
        Some(self.value(field)).filter(|value| !value.is_nan())
    }

    pub fn set(&mut self, slots: Range<usize>, value: f64, rules: &Rules) {
        self.values[slots].fill(value);
        self.refresh(rules);
    }

    /// Works out everything that follows from `values`.
    pub fn refresh(&mut self, rules: &Rules) {
        self.hp = rules.units(self.value(Field::Hp));
        self.heal = rules.units(self.value(Field::Heal));
        self.range = millionths(self.value(Field::Range));
        self.stride = millionths(self.value(Field::Speed) * from_millionths(rules.tick));
        self.mana = millionths(self.value(Field::Mana));
        self.mana_regen = millionths(self.value(Field::ManaRegen));
        let damage = self.value(Field::Damage);
        let strikes = self.value(Field::Strikes);
        let cooldown = self.value(Field::Cooldown);
        if let Some(attack) = self.actions.last_mut() {
            attack.damage = rules.units(damage);
            attack.strikes = strikes as u32;
            attack.cooldown = rules.turns_in(cooldown);
        }
    }

    /// The longest range of any of its actions.
    pub fn reach(&self) -> i64 {
        self.actions.iter().filter_map(|action| action.range).fold(self.range, i64::max)
    }

    pub fn bonus_against(&self, target: &Self) -> f64 {
        target.weaknesses.iter().map(|&slot| self.values[slot]).sum()
    }
}
