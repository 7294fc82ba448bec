//! The numbers of a class, by name: `hp`, `armor.melee`, `bonus.cavalry`, `abilities.Fireball.damage`.

use std::collections::BTreeSet;

use duelab_input::{Map, Problem, choice, unknown};

use crate::limit::{FARTHEST, Limit, MOST_HP};
use crate::{Ability, Armor, Class, DuelCode, Roll, StatValue};

choice! {
    /// A numeric field of a class.
    pub enum Field {
        Hp "hp", Damage "damage", Heal "heal", Range "range", Speed "speed", Strikes "strikes", Cooldown "cooldown",
        HitChance "hitChance", Dodge "dodge", ToHit "toHit", Ac "ac", CritChance "critChance",
        CritMultiplier "critMultiplier", Cost "cost", Mana "mana", ManaRegen "manaRegen", Armor "armor", Bonus "bonus",
        Own "stats", Growth "growth",
    }
}

impl Field {
    /// What a class that leaves the field out has, if anything.
    pub fn fallback(self) -> Option<f64> {
        match self {
            Self::ToHit | Self::Ac | Self::Cost | Self::Bonus | Self::Own | Self::Growth => None,
            Self::Speed => Some(5.0),
            Self::Strikes | Self::Cooldown => Some(1.0),
            Self::HitChance => Some(100.0),
            Self::CritMultiplier => Some(2.0),
            _ => Some(0.0),
        }
    }

    /// Whether this value of the field leaves something to chance, in fights between `classes`.
    pub(crate) fn is_chance(self, value: f64, classes: &[Class]) -> bool {
        match self {
            Self::HitChance | Self::Dodge | Self::CritChance => value != 0.0 && value != 100.0,
            Self::ToHit => classes.iter().any(|class| class.ac.is_some()),
            _ => false,
        }
    }

    pub fn limit(self) -> Limit {
        match self {
            Self::Hp => Limit::hundredths(0.01, MOST_HP),
            Self::Heal => Limit::hundredths(0.0, MOST_HP),
            Self::Damage | Self::Armor | Self::Bonus => Limit::hundredths(-MOST_HP, MOST_HP),
            Self::Range | Self::Speed => Limit::any(0.0, FARTHEST),
            Self::Strikes => Limit::whole(1.0, 100.0),
            Self::Cooldown | Self::Mana | Self::ManaRegen => Limit::any(0.0, 1e6),
            Self::HitChance | Self::Dodge | Self::CritChance => Limit::any(0.0, 100.0),
            Self::ToHit | Self::Ac => Limit::whole(-1000.0, 1000.0),
            Self::CritMultiplier => Limit::any(0.0, 1000.0),
            Self::Cost => Limit::any(0.0, 1e9),
            Self::Own | Self::Growth => Limit::any(-1e9, 1e9),
        }
    }
}

/// Borrows the optional field of a class that holds a [`Field`].
macro_rules! optional {
    ($field:expr, $class:ident, $($borrow:tt)+) => {
        match $field {
            Field::Heal => Some($($borrow)+ $class.heal),
            Field::Range => Some($($borrow)+ $class.range),
            Field::Speed => Some($($borrow)+ $class.speed),
            Field::Strikes => Some($($borrow)+ $class.strikes),
            Field::Cooldown => Some($($borrow)+ $class.cooldown),
            Field::HitChance => Some($($borrow)+ $class.hit_chance),
            Field::Dodge => Some($($borrow)+ $class.dodge),
            Field::ToHit => Some($($borrow)+ $class.to_hit),
            Field::Ac => Some($($borrow)+ $class.ac),
            Field::CritChance => Some($($borrow)+ $class.crit_chance),
            Field::CritMultiplier => Some($($borrow)+ $class.crit_multiplier),
            Field::Cost => Some($($borrow)+ $class.cost),
            Field::Mana => Some($($borrow)+ $class.mana),
            Field::ManaRegen => Some($($borrow)+ $class.mana_regen),
            Field::Damage => Some($($borrow)+ $class.damage),
            Field::Hp | Field::Armor | Field::Bonus | Field::Own | Field::Growth => None,
        }
    };
}

/// The numbers of an ability, by the name that it gives them.
pub(crate) const ABILITY_FIELDS: [AbilityField; 6] = [
    AbilityField { word: "damage", field: Field::Damage },
    AbilityField { word: "strikes", field: Field::Strikes },
    AbilityField { word: "heal", field: Field::Heal },
    AbilityField { word: "cooldown", field: Field::Cooldown },
    AbilityField { word: "range", field: Field::Range },
    AbilityField { word: "manaCost", field: Field::Mana },
];

pub(crate) struct AbilityField {
    pub word: &'static str,
    pub field: Field,
}

impl Ability {
    pub(crate) fn number(&self, field: Field) -> Option<f64> {
        match field {
            Field::Damage => self.damage,
            Field::Strikes => self.strikes,
            Field::Heal => self.heal,
            Field::Cooldown => self.cooldown,
            Field::Range => self.range,
            Field::Mana => self.mana_cost,
            _ => None,
        }
    }

    fn set_number(&mut self, field: Field, value: Option<f64>) {
        match field {
            Field::Damage => self.damage = value,
            Field::Strikes => self.strikes = value,
            Field::Heal => self.heal = value,
            Field::Cooldown => self.cooldown = value,
            Field::Range => self.range = value,
            Field::Mana => self.mana_cost = value,
            _ => {}
        }
    }

    /// Its name, or else its place in its class's list, from 1.
    fn label(&self, index: usize) -> String {
        self.name.clone().unwrap_or_else(|| (index + 1).to_string())
    }
}

/// The numbers that the abilities of the classes give.
pub(crate) fn ability_stats(classes: &[Class]) -> Vec<Stat> {
    let mut seen = BTreeSet::new();
    let mut stats = Vec::new();
    for (index, ability) in classes.iter().flat_map(|class| class.abilities().iter().enumerate()) {
        let given = ABILITY_FIELDS.iter().filter(|known| ability.number(known.field).is_some());
        stats.extend(
            given.map(|known| Stat::keyed(known.field, &ability.label(index))).filter(|stat| seen.insert(stat.name())),
        );
    }
    stats
}

/// A field, with the damage type of an armour, the tag of a bonus, the name of an own or a growing stat,
/// or the ability that it belongs to.
#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    pub field: Field,
    pub key: Option<String>,
}

impl From<Field> for Stat {
    fn from(field: Field) -> Self {
        Self { field, key: None }
    }
}

impl Stat {
    pub fn keyed(field: Field, key: &str) -> Self {
        Self { field, key: Some(key.into()) }
    }

    pub fn parse(name: &str) -> Result<Self, Problem> {
        match name.split_once('.') {
            Some(("armor", key)) => Ok(Self::keyed(Field::Armor, key)),
            Some(("bonus", key)) => Ok(Self::keyed(Field::Bonus, key)),
            Some(("stats", key)) => Ok(Self::keyed(Field::Own, key)),
            Some(("growth", key)) => Ok(Self::keyed(Field::Growth, key)),
            Some(("abilities", rest)) => {
                let (ability, word) = rest.rsplit_once('.').unwrap_or(("", rest));
                let known = ABILITY_FIELDS.iter().find(|known| known.word == word);
                let words = ABILITY_FIELDS.map(|known| known.word);
                known
                    .map(|known| Self::keyed(known.field, ability))
                    .ok_or_else(|| unknown(DuelCode::UnknownStat, word, &words))
            }
            _ => {
                let field = Field::ALL.iter().find(|field| field.word() == name);
                field
                    .map(|&field| field.into())
                    .ok_or_else(|| unknown(DuelCode::UnknownStat, name, &Field::WORDS[..Field::Own as usize]))
            }
        }
    }

    pub fn name(&self) -> String {
        match (&self.key, ABILITY_FIELDS.iter().find(|known| known.field == self.field)) {
            (Some(ability), Some(known)) => ["abilities", ability, known.word].join("."),
            (Some(key), None) => [self.field.word(), key].join("."),
            (None, _) => self.field.word().into(),
        }
    }

    pub(crate) fn is_of_ability(&self) -> bool {
        self.key.is_some() && !matches!(self.field, Field::Armor | Field::Bonus | Field::Own | Field::Growth)
    }

    /// Where the ability that it belongs to is among those of a class.
    pub(crate) fn ability_in(&self, class: &Class) -> Option<usize> {
        let label = self.key.as_ref().filter(|_| self.is_of_ability())?;
        class.abilities().iter().enumerate().position(|(index, ability)| ability.label(index) == *label)
    }

    /// The dice that add to it, if it is a damage.
    pub fn dice(&self, class: &Class) -> Option<Roll> {
        Roll::parse(self.dice_text(class)?).ok()
    }

    pub(crate) fn dice_text<'a>(&self, class: &'a Class) -> Option<&'a str> {
        match self.field {
            Field::Damage if self.is_of_ability() => class.abilities()[self.ability_in(class)?].dice.as_deref(),
            Field::Damage => class.dice.as_deref(),
            _ => None,
        }
    }

    /// What a designer reads into a value beyond the number itself: the mean of its dice.
    pub(crate) fn mean_of_dice(&self, class: &Class) -> f64 {
        self.dice(class).map_or(0.0, |roll| roll.mean())
    }

    fn set_in_ability(&self, class: &mut Class, value: Option<f64>) {
        if let Some(index) = self.ability_in(class) {
            class.abilities.get_or_insert_default()[index].set_number(self.field, value);
        }
    }

    /// The value that the class gives, without defaults.
    pub fn given(&self, class: &Class) -> Option<f64> {
        match (self.field, &self.key, &class.armor) {
            _ if self.is_of_ability() => class.abilities()[self.ability_in(class)?].number(self.field),
            (Field::Hp, ..) => Some(class.hp),
            (Field::Own, Some(key), _) => match class.own_stat(key)? {
                StatValue::Number(value) => Some(*value),
                StatValue::Word(_) => None,
            },
            (Field::Growth, Some(key), _) => class.growth.as_ref()?.get(key).copied(),
            (Field::Armor, _, Some(Armor::All(armor))) => Some(*armor),
            (Field::Armor, Some(key), Some(Armor::ByType(armors))) => armors.get(key).copied(),
            (Field::Bonus, Some(key), _) => class.bonus.as_ref()?.get(key).copied(),
            _ => *optional!(self.field, class, &)?,
        }
    }

    pub fn value(&self, class: &Class) -> Option<f64> {
        self.given(class).or(self.field.fallback().filter(|_| !self.is_of_ability()))
    }

    /// Setting one armour of a class that has a single one gives it one for each of `damage_types`.
    pub fn set(&self, class: &mut Class, value: f64, damage_types: &[String]) {
        match (self.field, &self.key) {
            _ if self.is_of_ability() => self.set_in_ability(class, Some(value)),
            (Field::Hp, _) => class.hp = value,
            (Field::Own, Some(key)) => class.stats.get_or_insert_default().insert(key, StatValue::Number(value)),
            (Field::Growth, Some(key)) => class.growth.get_or_insert_default().insert(key, value),
            (Field::Armor, None) => class.armor = Some(Armor::All(value)),
            (Field::Armor, Some(key)) => {
                let mut armors = by_type(class.armor.take(), damage_types);
                armors.insert(key, value);
                class.armor = Some(Armor::ByType(armors));
            }
            (Field::Bonus, Some(key)) => class.bonus.get_or_insert_default().insert(key, value),
            _ => {
                if let Some(slot) = optional!(self.field, class, &mut) {
                    *slot = Some(value);
                }
            }
        }
    }

    /// Makes the class leave the stat out, unless every class must give it.
    pub(crate) fn remove(&self, class: &mut Class, damage_types: &[String]) {
        match (self.field, &self.key) {
            _ if self.is_of_ability() => self.set_in_ability(class, None),
            (Field::Armor, None) => class.armor = None,
            (Field::Bonus, None) => class.bonus = None,
            (Field::Own, Some(key)) => class.stats = class.stats.take().and_then(|stats| without(stats, key)),
            (Field::Growth, Some(key)) => class.growth = class.growth.take().and_then(|growth| without(growth, key)),
            (Field::Armor, Some(key)) => {
                class.armor = without(by_type(class.armor.take(), damage_types), key).map(Armor::ByType);
            }
            (Field::Bonus, Some(key)) => class.bonus = class.bonus.take().and_then(|bonus| without(bonus, key)),
            _ => {
                if let Some(slot) = optional!(self.field, class, &mut) {
                    *slot = None;
                }
            }
        }
    }
}

fn by_type(armor: Option<Armor>, damage_types: &[String]) -> Map<f64> {
    match armor {
        Some(Armor::ByType(armors)) => armors,
        Some(Armor::All(armor)) => Map(damage_types.iter().map(|kind| (kind.clone(), armor)).collect()),
        None => Map::default(),
    }
}

/// The other entries, if there are any.
fn without<T>(mut values: Map<T>, key: &str) -> Option<Map<T>> {
    values.0.retain(|(known, _)| known != key);
    (!values.0.is_empty()).then_some(values)
}
