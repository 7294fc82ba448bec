//! The numbers of a class, by name: `hp`, `armor.melee`, `bonus.cavalry`.

use duelab_input::{Map, Problem, choice, unknown};

use crate::limit::{FARTHEST, Limit, MOST_HP};
use crate::{Armor, Class, DuelCode};

choice! {
    /// A numeric field of a class.
    pub enum Field {
        Hp "hp", Damage "damage", Heal "heal", Range "range", Speed "speed", Strikes "strikes", Cooldown "cooldown",
        HitChance "hitChance", Dodge "dodge", ToHit "toHit", Ac "ac", CritChance "critChance",
        CritMultiplier "critMultiplier", Cost "cost", Mana "mana", ManaRegen "manaRegen", Armor "armor", Bonus "bonus",
    }
}

impl Field {
    /// What a class that leaves the field out has, if anything.
    pub fn fallback(self) -> Option<f64> {
        match self {
            Self::ToHit | Self::Ac | Self::Cost | Self::Bonus => None,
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
            Field::Hp | Field::Damage | Field::Armor | Field::Bonus => None,
        }
    };
}

/// A field, with the damage type of an armour or the tag of a bonus.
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
            _ => {
                let field = Field::ALL.iter().find(|field| field.word() == name);
                field.map(|&field| field.into()).ok_or_else(|| unknown(DuelCode::UnknownStat, name, Field::WORDS))
            }
        }
    }

    pub fn name(&self) -> String {
        match &self.key {
            Some(key) => [self.field.word(), key].join("."),
            None => self.field.word().into(),
        }
    }

    /// The value that the class gives, without defaults.
    pub fn given(&self, class: &Class) -> Option<f64> {
        match (self.field, &self.key, &class.armor) {
            (Field::Hp, ..) => Some(class.hp),
            (Field::Damage, ..) => Some(class.damage),
            (Field::Armor, _, Some(Armor::All(armor))) => Some(*armor),
            (Field::Armor, Some(key), Some(Armor::ByType(armors))) => armors.get(key).copied(),
            (Field::Bonus, Some(key), _) => class.bonus.as_ref()?.get(key).copied(),
            _ => *optional!(self.field, class, &)?,
        }
    }

    pub fn value(&self, class: &Class) -> Option<f64> {
        self.given(class).or(self.field.fallback())
    }

    /// Rules one armour of a class that has a single one gives it one for each of `damage_types`.
    pub fn set(&self, class: &mut Class, value: f64, damage_types: &[String]) {
        match (self.field, &self.key) {
            (Field::Hp, _) => class.hp = value,
            (Field::Damage, _) => class.damage = value,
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
            (Field::Armor, None) => class.armor = None,
            (Field::Bonus, None) => class.bonus = None,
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
fn without(mut values: Map<f64>, key: &str) -> Option<Map<f64>> {
    values.0.retain(|(known, _)| known != key);
    (!values.0.is_empty()).then_some(values)
}
