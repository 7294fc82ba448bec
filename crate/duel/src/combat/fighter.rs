//! A checked class, in whole units, which a search can change without allocating.

use std::ops::Range;
use std::rc::Rc;

use crate::rules::{Rules, from_millionths, millionths};
use crate::script::{ActionScript, Aim, BoundFormula, Effect};
use crate::side::BySide;
use crate::{Dice, Field, Totals};

/// Where the armours start among a fighter's values. The bonuses follow them.
pub(crate) const FIRST_ARMOR_SLOT: usize = Field::Armor as usize;

/// Where one of a class's numbers is in its fighter.
#[derive(Clone, Debug)]
pub(crate) enum Place {
    Values(Range<usize>),
    /// What the values gain with levels.
    Gains(Range<usize>),
    Ability {
        index: usize,
        field: Field,
    },
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Fighter {
    /// The fields, then an armour for each of the roster's damage types, a bonus for each of its tags,
    /// and the designer's own stats.
    /// NaN stands for a `toHit`, `ac` or `cost` that the class does not have.
    pub values: Vec<f64>,
    pub first_bonus_slot: usize,
    pub first_own_slot: usize,
    pub level: f64,
    pub growth: Option<Box<Growth>>,
    pub initiative: Option<Rc<BoundFormula>>,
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

/// A fighter's values are its bases, plus its gains times the curve.
#[derive(Clone, Debug)]
pub(crate) struct Growth {
    pub bases: Vec<f64>,
    pub gains: Vec<f64>,
    pub curve: f64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Action {
    pub damage: i64,
    pub dice: Option<Dice>,
    /// Plain dice need no values, and a single die no chances.
    pub totals: Totals,
    pub strikes: u32,
    /// In a battle, how many more foes each blow strikes.
    pub splash: usize,
    pub heal: i64,
    pub mana_cost: i64,
    pub cooldown: usize,
    /// `None` follows the class's range.
    pub range: Option<i64>,
    /// Where, among a target's values, the armour against this action is.
    pub armor_slot: usize,
    /// In a roster that has formulas or effects, every action has one.
    pub script: Option<Rc<ActionScript>>,
    /// Whether its totals are what a formula deals to one target, to which nothing else applies.
    pub is_final: bool,
}

impl Action {
    #[inline]
    pub fn set(&mut self, field: Field, value: f64, rules: &Rules) {
        match field {
            Field::Damage => self.damage = rules.units(value),
            Field::Strikes => self.strikes = value as u32,
            Field::Heal => self.heal = rules.units(value),
            Field::Cooldown => self.cooldown = rules.turns_in(value),
            Field::Range => self.range = Some(millionths(value)),
            Field::Mana => self.mana_cost = millionths(value),
            _ => {}
        }
    }

    /// The bits of every number that [`Self::set`] can change.
    fn tunable_bits(&self) -> [u64; 6] {
        let range = self.range.unwrap_or(-1);
        [self.damage, self.strikes.into(), self.heal, self.cooldown as i64, range, self.mana_cost]
            .map(i64::cast_unsigned)
    }

    /// One of the totals that its dice can show, from the least up.
    #[inline]
    pub fn total_at(&self, index: u32) -> i64 {
        let of_plain_dice = || i64::from(self.dice.map_or(0, |dice| dice.count) + index);
        self.totals.values.get(index as usize).copied().unwrap_or_else(of_plain_dice)
    }

    /// How many totals its dice can show.
    pub fn roll_count(&self) -> u32 {
        self.dice.map_or(self.totals.values.len().max(1) as u32, |dice| dice.count * (dice.sides - 1) + 1)
    }

    pub fn formula(&self) -> Option<&BoundFormula> {
        self.script.as_ref()?.formula.as_deref()
    }

    pub fn effect(&self) -> Option<&Effect> {
        self.script.as_ref()?.effect.as_ref()
    }

    #[inline]
    pub fn most_uses(&self) -> Option<u16> {
        self.script.as_ref()?.uses
    }

    #[inline]
    pub fn needs_no_foe(&self) -> bool {
        self.script.as_ref().is_some_and(|script| script.aim == Aim::User)
    }

    /// What its user gains from a blow that takes this much health.
    pub fn drained_by(&self, taken: i64) -> i64 {
        let percent = self.script.as_ref().map_or(0.0, |script| script.drain);
        (taken as f64 * percent / 100.0 + 1e-9).floor() as i64
    }

    /// Whose health its blows depend on. Side `A` is its user.
    pub fn reads_hp(&self) -> BySide<bool> {
        let mut reads = self.formula().map(|formula| formula.reads_hp).unwrap_or_default();
        reads.b |= self.script.as_ref().is_some_and(|script| script.drain > 0.0);
        reads
    }

    pub fn strikes_a_blow(&self) -> bool {
        self.damage != 0 || self.dice.is_some() || !self.totals.values.is_empty() || self.formula().is_some()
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

    pub fn set(&mut self, place: &Place, value: f64, rules: &Rules) {
        match (place, &mut self.growth) {
            (&Place::Ability { index, field }, _) => return self.actions[index].set(field, value, rules),
            (Place::Values(slots), None) => self.values[slots.clone()].fill(value),
            (Place::Values(slots), Some(growth)) => growth.bases[slots.clone()].fill(value),
            (Place::Gains(slots), Some(growth)) => growth.gains[slots.clone()].fill(value),
            (Place::Gains(_), None) => {}
        }
        self.grow(rules);
        self.refresh(rules);
    }

    /// The bits of every number that [`Self::set`] can change, at the fighter's level.
    pub fn tunable_bits(&self) -> impl Iterator<Item = u64> {
        self.values.iter().map(|value| value.to_bits()).chain(self.actions.iter().flat_map(Action::tunable_bits))
    }

    pub fn field_at(&self, slot: usize) -> Field {
        match slot {
            _ if slot >= self.first_own_slot => Field::Own,
            _ if slot >= self.first_bonus_slot => Field::Bonus,
            _ => Field::ALL[slot.min(FIRST_ARMOR_SLOT)],
        }
    }

    /// Sets a value to the nearest that its field allows.
    fn set_within_limits(&mut self, slot: usize, value: f64, rules: &Rules) {
        let limit = rules.limit(self.field_at(slot));
        self.values[slot] = value.clamp(limit.min, limit.max);
    }

    /// Brings the values to the fighter's level.
    #[inline]
    pub fn grow(&mut self, rules: &Rules) {
        let Some(growth) = self.growth.take() else { return };
        for (slot, (base, gain)) in growth.bases.iter().zip(&growth.gains).enumerate() {
            self.set_within_limits(slot, base + gain * growth.curve, rules);
        }
        self.growth = Some(growth);
    }

    /// The fighter as it is while it bears some effects.
    pub fn with_effects<'e>(&self, effects: impl Iterator<Item = &'e Effect>, rules: &Rules) -> Self {
        let mut values = self.values.clone();
        for addition in effects.flat_map(|effect| &effect.additions) {
            for value in &mut values[addition.slots.clone()] {
                *value += addition.amount;
            }
        }
        let mut fighter = self.clone();
        for (slot, value) in values.into_iter().enumerate() {
            fighter.set_within_limits(slot, value, rules);
        }
        fighter.refresh(rules);
        fighter
    }

    pub fn plain_attack(&self) -> &Action {
        &self.actions[self.actions.len() - 1]
    }

    /// Works out everything that follows from `values`.
    pub fn refresh(&mut self, rules: &Rules) {
        self.hp = rules.units(self.value(Field::Hp)).max(1);
        self.heal = rules.units(self.value(Field::Heal));
        self.range = millionths(self.value(Field::Range));
        self.stride = millionths(self.value(Field::Speed) * from_millionths(rules.tick));
        self.mana = millionths(self.value(Field::Mana));
        self.mana_regen = millionths(self.value(Field::ManaRegen));
        if let Some(attack) = self.actions.last_mut() {
            for field in [Field::Damage, Field::Strikes, Field::Cooldown] {
                attack.set(field, self.values[field as usize], rules);
            }
        }
    }

    #[inline]
    pub fn range_of(&self, action: &Action) -> i64 {
        action.range.unwrap_or(self.range)
    }

    /// How far it goes towards a foe at `distance`, on a turn without an action. It is negative when it kites.
    #[inline]
    pub fn idle_advance(&self, distance: i64) -> i64 {
        if distance > self.range {
            self.stride
        } else if self.kites {
            -self.stride
        } else {
            0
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
