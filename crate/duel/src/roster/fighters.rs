//! Checked classes as fighters, whose numbers lie in slots that a search can write to.

use std::ops::Range;

use crate::combat::{Action, FIRST_ARMOR_SLOT, Fighter, Growth, Place};
use crate::limit::{MOST_HP_DECIMALS, decimals, tidy};
use crate::rules::Rules;
use crate::stat::{ABILITY_FIELDS, AbilityField};
use crate::table::is_word_stat;
use crate::{Ability, Class, Field, Roll, Roster, Stat, StatValue};

impl Roster {
    /// Where a stat is in the fighter of a class. One that the class can't have is nowhere.
    pub(crate) fn place(&self, class: usize, stat: &Stat) -> Place {
        match stat.ability_in(&self.classes[class]) {
            Some(index) => Place::Ability { index, field: stat.field },
            None if stat.field == Field::Growth => Place::Gains(self.slots(stat).unwrap_or_default()),
            None => Place::Values(self.slots(stat).unwrap_or_default()),
        }
    }

    /// Where a stat is among a fighter's values, unless its key is unknown.
    pub(crate) fn slots(&self, stat: &Stat) -> Option<Range<usize>> {
        let slot = match (stat.field, &stat.key) {
            _ if stat.is_of_ability() => return None,
            (Field::Armor, None) => return Some(FIRST_ARMOR_SLOT..self.first_bonus_slot()),
            (Field::Armor, Some(damage_type)) => self.armor_slot(damage_type)?,
            (Field::Bonus, tag) => self.bonus_slot(tag.as_ref()?)?,
            (Field::Own, name) => {
                self.first_own_slot() + self.own_stats.iter().position(|own| Some(own) == name.as_ref())?
            }
            (Field::Growth, name) => {
                let name = name.as_ref().filter(|name| self.growing.contains(name))?;
                return self.slots(&self.parse_stat(name).filter(|grown| grown.field != Field::Growth)?);
            }
            (field, _) => field as usize,
        };
        Some(slot..slot + 1)
    }

    /// Whether a class has no number for a slot. Only the designer's own stats and a few fields can be left out.
    pub(crate) fn lacks_slot(&self, class: usize, slot: usize) -> bool {
        let class = &self.classes[class];
        match slot.checked_sub(self.first_own_slot()) {
            Some(own) => {
                class.own_stat(&self.own_stats[own]).is_none() && !is_word_stat(&self.classes, &self.own_stats[own])
            }
            None => slot < FIRST_ARMOR_SLOT && Stat::from(Field::ALL[slot]).value(class).is_none(),
        }
    }

    fn first_bonus_slot(&self) -> usize {
        FIRST_ARMOR_SLOT + self.damage_types.len()
    }

    fn first_own_slot(&self) -> usize {
        self.first_bonus_slot() + self.tags.len()
    }

    fn armor_slot(&self, damage_type: &str) -> Option<usize> {
        Some(FIRST_ARMOR_SLOT + self.damage_types.iter().position(|known| known == damage_type)?)
    }

    fn bonus_slot(&self, tag: &str) -> Option<usize> {
        Some(self.first_bonus_slot() + self.tags.iter().position(|known| known == tag)?)
    }

    /// Chooses the unit of health, with at least `least_decimals`, and makes the fighters in it.
    pub(super) fn make_fighters(&mut self, least_decimals: u32) {
        let mut fighters: Vec<Fighter> = (0..self.classes.len()).map(|class| self.fighter(class)).collect();
        let places = self.health_decimals(&fighters).clamp(least_decimals.min(MOST_HP_DECIMALS), MOST_HP_DECIMALS);
        self.rules.units_per_point = f64::from(10_u32.pow(places));
        for (fighter, class) in fighters.iter_mut().zip(&self.classes) {
            for (action, ability) in fighter.actions.iter_mut().zip(class.abilities()) {
                action.take_numbers(ability, &self.rules);
            }
            fighter.refresh(&self.rules);
        }
        self.fighters = fighters;
    }

    /// The fighters' values are those of the rules' level.
    fn health_decimals(&self, fighters: &[Fighter]) -> u32 {
        let is_health = |slot: &usize| self.rules.is_health(fighters[0].field_at(*slot));
        let slots: Vec<usize> =
            (0..if fighters.is_empty() { 0 } else { self.first_own_slot() }).filter(is_health).collect();
        let mut places = 0;
        for (class, fighter) in self.classes.iter().zip(fighters) {
            let own = slots.iter().map(|&slot| tidy(fighter.values[slot]));
            let of_abilities = class.abilities().iter().flat_map(|ability| [ability.damage, ability.heal]).flatten();
            let effects = fighter.actions.iter().filter_map(Action::effect);
            let of_effects = effects.flat_map(|effect| {
                let additions = effect.additions.iter().filter(|addition| is_health(&addition.slots.start));
                [effect.damage, effect.heal, effect.shield].into_iter().chain(additions.map(|addition| addition.amount))
            });
            places = own.chain(of_abilities).chain(of_effects).map(decimals).fold(places, u32::max);
        }
        places
    }

    /// What is counted in units of health is left for [`Self::make_fighters`].
    fn fighter(&self, index: usize) -> Fighter {
        let class = &self.classes[index];
        let fields = Field::ALL[..FIRST_ARMOR_SLOT].iter();
        let fields = fields.map(|&field| Stat::from(field).value(class).unwrap_or(f64::NAN));
        let armors = self.damage_types.iter().map(|damage_type| class.armor_against(damage_type));
        let bonuses = self.tags.iter().map(|tag| class.bonus_against(tag));
        let own = self.own_stats.iter().map(|name| match class.own_stat(name) {
            Some(StatValue::Number(value)) => *value,
            Some(StatValue::Word(word)) => self.script.words.code(word),
            None => 0.0,
        });
        let worn_tags = self.tags.iter().filter(|tag| class.tags.as_ref().is_some_and(|own| own.contains(tag)));
        let plain_attack = Ability { dice: class.dice.clone(), splash: class.splash, ..Ability::default() };
        let abilities = class.abilities().iter().chain([&plain_attack]).enumerate();
        let script = |action: usize| Some(self.script.actions.get(index)?[action].clone());
        let mut fighter = Fighter {
            values: fields.chain(armors).chain(bonuses).chain(own).collect(),
            first_bonus_slot: self.first_bonus_slot(),
            first_own_slot: self.first_own_slot(),
            weaknesses: worn_tags.filter_map(|tag| self.bonus_slot(tag)).collect(),
            actions: abilities
                .map(|(index, ability)| Action { script: script(index), ..self.action(class, ability) })
                .collect(),
            kites: class.kites.unwrap_or(false),
            level: self.rules.level,
            initiative: self.script.initiative.clone(),
            ..Fighter::default()
        };
        if !self.growing.is_empty() {
            fighter.growth = Some(Box::new(self.growth(class, &fighter.values)));
            fighter.grow(&self.rules);
        }
        fighter
    }

    fn growth(&self, class: &Class, bases: &[f64]) -> Growth {
        let mut gains = vec![0.0; bases.len()];
        for (name, &gain) in class.growth.iter().flat_map(|growth| growth.iter()) {
            gains[self.slots(&Stat::keyed(Field::Growth, name)).unwrap_or_default()].fill(gain);
        }
        Growth { bases: bases.to_vec(), gains, curve: self.script.curve_at(self.rules.level).unwrap_or(0.0) }
    }

    fn action(&self, class: &Class, ability: &Ability) -> Action {
        let mut action = Action {
            strikes: 1,
            splash: ability.splash.unwrap_or(0.0) as usize,
            cooldown: self.rules.turns_in(1.0),
            armor_slot: self.armor_slot(class.damage_type_of(ability)).unwrap_or(FIRST_ARMOR_SLOT),
            ..Action::default()
        };
        match ability.dice.as_deref().and_then(|text| Roll::parse(text).ok()) {
            Some(Roll::Listed(totals)) => action.totals = totals,
            Some(Roll::Plain(dice)) => {
                action.dice = Some(dice);
                action.totals.chances = if dice.count > 1 { dice.chances() } else { Vec::new() };
            }
            None => {}
        }
        action
    }
}

impl Action {
    fn take_numbers(&mut self, ability: &Ability, rules: &Rules) {
        for AbilityField { field, .. } in ABILITY_FIELDS {
            if let Some(value) = ability.number(field) {
                self.set(field, value, rules);
            }
        }
    }
}
