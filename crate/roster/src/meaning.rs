//! What a column can hold.

use crate::SheetCode;
use duelab_duel::{Field, Stat};
use duelab_input::{Problem, unknown};

/// The meanings that take no key. `armor.<type>` and `bonus.<tag>` are meanings too.
#[rustfmt::skip]
pub const MEANINGS: &[&str] = &[
    "name", "hp", "damage", "dice", "minDamage", "maxDamage", "damageType", "heal", "range", "speed", "strikes",
    "cooldown", "attackRate", "hitChance", "dodge", "toHit", "ac", "critChance", "critMultiplier", "armor", "tags",
    "bonus", "cost", "kites", "mana", "manaRegen", "abilities",
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Meaning {
    Stat(Stat),
    Name,
    Dice,
    MinDamage,
    MaxDamage,
    DamageType,
    /// Attacks a second.
    AttackRate,
    Tags,
    Kites,
    Abilities,
}

impl Meaning {
    pub const HP: &Self = &Self::plain(Field::Hp);
    pub const DAMAGE: &Self = &Self::plain(Field::Damage);
    pub const ARMOR: &Self = &Self::plain(Field::Armor);
    pub const BONUS: &Self = &Self::plain(Field::Bonus);
    pub const COOLDOWN: &Self = &Self::plain(Field::Cooldown);

    const fn plain(field: Field) -> Self {
        Self::Stat(Stat { field, key: None })
    }

    pub fn parse(name: &str) -> Result<Self, Problem> {
        Ok(match name {
            "name" => Self::Name,
            "dice" => Self::Dice,
            "minDamage" => Self::MinDamage,
            "maxDamage" => Self::MaxDamage,
            "damageType" => Self::DamageType,
            "attackRate" => Self::AttackRate,
            "tags" => Self::Tags,
            "kites" => Self::Kites,
            "abilities" => Self::Abilities,
            _ => match Stat::parse(name) {
                Ok(stat) if stat.key.as_deref() != Some("") => Self::Stat(stat),
                _ => return Err(unknown(SheetCode::UnknownMeaning, name, MEANINGS)),
            },
        })
    }

    pub fn name(&self) -> String {
        String::from(match self {
            Self::Stat(stat) => return stat.name(),
            Self::Name => "name",
            Self::Dice => "dice",
            Self::MinDamage => "minDamage",
            Self::MaxDamage => "maxDamage",
            Self::DamageType => "damageType",
            Self::AttackRate => "attackRate",
            Self::Tags => "tags",
            Self::Kites => "kites",
            Self::Abilities => "abilities",
        })
    }

    /// The field that a column of numbers feeds.
    pub fn field(&self) -> Option<Field> {
        match self {
            Self::Stat(stat) => Some(stat.field),
            Self::Dice | Self::MinDamage | Self::MaxDamage => Some(Field::Damage),
            Self::AttackRate => Some(Field::Cooldown),
            _ => None,
        }
    }

    /// The damage type of an armour, or the tag of a bonus.
    pub fn key(&self, field: Field) -> Option<&str> {
        match self {
            Self::Stat(stat) if stat.field == field => stat.key.as_deref(),
            _ => None,
        }
    }

    /// Whether one sheet cannot have a column of each.
    pub fn clashes_with(&self, other: &Self) -> bool {
        self == other || (self.field() == Some(Field::Cooldown) && other.field() == Some(Field::Cooldown))
    }
}
