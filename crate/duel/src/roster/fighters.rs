//! Checked classes as fighters, whose numbers lie in slots that a search can write to.

use std::ops::Range;

use crate::combat::{Action, FIRST_ARMOR_SLOT, Fighter};
use crate::limit::{MOST_HP_DECIMALS, decimals};
use crate::rules::millionths;
use crate::{Ability, Class, Dice, Field, Roster, Stat};

impl Roster {
    /// Where a stat is among a fighter's values, unless its key is unknown.
    pub(crate) fn slots(&self, stat: &Stat) -> Option<Range<usize>> {
        let slot = match (stat.field, &stat.key) {
            (Field::Armor, None) => return Some(FIRST_ARMOR_SLOT..self.first_bonus_slot()),
            (Field::Armor, Some(damage_type)) => self.armor_slot(damage_type)?,
            (Field::Bonus, tag) => self.bonus_slot(tag.as_ref()?)?,
            (field, _) => field as usize,
        };
        Some(slot..slot + 1)
    }

    fn first_bonus_slot(&self) -> usize {
        FIRST_ARMOR_SLOT + self.damage_types.len()
    }

    fn armor_slot(&self, damage_type: &str) -> Option<usize> {
        Some(FIRST_ARMOR_SLOT + self.damage_types.iter().position(|known| known == damage_type)?)
    }

    fn bonus_slot(&self, tag: &str) -> Option<usize> {
        Some(self.first_bonus_slot() + self.tags.iter().position(|known| known == tag)?)
    }

    /// Chooses the unit of health, with at least `least_decimals`, and makes the fighters in it.
    pub(super) fn make_fighters(&mut self, least_decimals: u32) {
        let places = self.health_decimals().clamp(least_decimals.min(MOST_HP_DECIMALS), MOST_HP_DECIMALS);
        self.rules.units_per_point = f64::from(10_u32.pow(places));
        self.fighters = self.classes.iter().map(|class| self.fighter(class)).collect();
    }

    fn health_decimals(&self) -> u32 {
        let mut stats = self.stats();
        stats.retain(|stat| self.rules.is_health(stat.field));
        let mut places = 0;
        for class in &self.classes {
            let own = stats.iter().map(|stat| stat.given(class));
            let of_abilities = class.abilities().iter().flat_map(|ability| [ability.damage, ability.heal]);
            places = own.chain(of_abilities).flatten().map(decimals).fold(places, u32::max);
        }
        places
    }

    fn fighter(&self, class: &Class) -> Fighter {
        let fields = Field::ALL[..FIRST_ARMOR_SLOT].iter();
        let fields = fields.map(|&field| Stat::from(field).value(class).unwrap_or(f64::NAN));
        let armors = self.damage_types.iter().map(|damage_type| class.armor_against(damage_type));
        let bonuses = self.tags.iter().map(|tag| class.bonus_against(tag));
        let worn_tags = self.tags.iter().filter(|tag| class.tags.as_ref().is_some_and(|own| own.contains(tag)));
        // `refresh` gives the plain attack the rest of its numbers.
        let plain_attack = Ability { dice: class.dice.clone(), ..Ability::default() };
        let abilities = class.abilities().iter().chain([&plain_attack]);
        let mut fighter = Fighter {
            values: fields.chain(armors).chain(bonuses).collect(),
            weaknesses: worn_tags.filter_map(|tag| self.bonus_slot(tag)).collect(),
            actions: abilities.map(|ability| self.action(class, ability)).collect(),
            kites: class.kites.unwrap_or(false),
            ..Fighter::default()
        };
        fighter.refresh(&self.rules);
        fighter
    }

    fn action(&self, class: &Class, ability: &Ability) -> Action {
        let dice = ability.dice.as_deref().and_then(|text| Dice::parse(text).ok());
        Action {
            damage: self.rules.units(ability.damage.unwrap_or(0.0)),
            dice,
            roll_chances: dice.filter(|dice| dice.count > 1).map_or(Vec::new(), Dice::chances),
            strikes: ability.strikes.unwrap_or(1.0) as u32,
            heal: self.rules.units(ability.heal.unwrap_or(0.0)),
            mana_cost: millionths(ability.mana_cost.unwrap_or(0.0)),
            cooldown: self.rules.turns_in(ability.cooldown.unwrap_or(1.0)),
            range: ability.range.map(millionths),
            armor_slot: self.armor_slot(class.damage_type_of(ability)).unwrap_or(FIRST_ARMOR_SLOT),
        }
    }
}
