//! What a column can hold.

use duelab_duel::{Field, Stat};
use duelab_input::{Problem, unknown};

use crate::SheetCode;

/// The meanings that take no key. `armor.<type>` and `bonus.<tag>` are meanings too. So are `armors.<type>/<type>` and
/// `bonuses`, which `armor` and `bonus` become when their cells hold several values, `stats.<name>` and `growth.<stat>`,
/// and `attack.drain`, `attack.splash` and `attack.effect`, which an export adds.
#[rustfmt::skip]
pub const MEANINGS: &[&str] = &[
    "name", "hp", "damage", "dice", "minDamage", "maxDamage", "damageType", "heal", "range", "speed", "strikes",
    "cooldown", "attackRate", "hitChance", "dodge", "toHit", "ac", "critChance", "critMultiplier", "armor", "tags",
    "bonus", "cost", "kites", "mana", "manaRegen", "abilities",
];

/// A fight counts health in hundredths.
pub(crate) const HEALTH_DECIMALS: u32 = 2;

/// Whether a field is an amount of health, as damage and heal are.
pub(crate) fn counts_in_health(field: Field) -> bool {
    field.limit().decimals == Some(HEALTH_DECIMALS)
}

fn needs_key(field: Field) -> bool {
    matches!(field, Field::Own | Field::Growth)
}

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
    /// The armours against two damage types in one cell, as in `0/3`.
    ArmorPair([String; 2]),
    /// Bonuses that name their own tags, as in `+3 pikes; +15 riders`.
    Bonuses,
    /// An own stat that holds words. One that holds numbers is a `Stat`.
    Word(String),
    /// These are of the plain attack.
    Drain,
    Splash,
    Effect,
}

impl Meaning {
    pub const HP: &Self = &Self::plain(Field::Hp);
    pub const DAMAGE: &Self = &Self::plain(Field::Damage);
    pub const ARMOR: &Self = &Self::plain(Field::Armor);
    pub const COST: &Self = &Self::plain(Field::Cost);
    pub const COOLDOWN: &Self = &Self::plain(Field::Cooldown);
    /// The columns that make up a class's damage.
    pub const DAMAGE_PARTS: &[&Self] = &[Self::DAMAGE, &Self::Dice, &Self::MinDamage, &Self::MaxDamage];

    const fn plain(field: Field) -> Self {
        Self::Stat(Stat { field, key: None })
    }

    /// An armour against a damage type, or a bonus against a tag.
    pub fn keyed(field: Field, key: &str) -> Self {
        Self::Stat(Stat::keyed(field, key))
    }

    pub fn parse(name: &str) -> Result<Self, Problem> {
        if let Some((first, second)) = name.strip_prefix("armors.").and_then(|types| types.split_once('/')) {
            return Ok(Self::ArmorPair([first.into(), second.into()]));
        }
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
            "bonuses" => Self::Bonuses,
            "attack.drain" => Self::Drain,
            "attack.splash" => Self::Splash,
            "attack.effect" => Self::Effect,
            _ => match Stat::parse(name) {
                Ok(stat) if stat.key.as_ref().map_or(!needs_key(stat.field), |key| !key.is_empty()) => Self::Stat(stat),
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
            Self::ArmorPair([first, second]) => return format!("armors.{first}/{second}"),
            Self::Bonuses => "bonuses",
            Self::Word(name) => return Stat::keyed(Field::Own, name).name(),
            Self::Drain => "attack.drain",
            Self::Splash => "attack.splash",
            Self::Effect => "attack.effect",
        })
    }

    /// Whether it is an own stat or a growth.
    pub fn is_for_formulas(&self) -> bool {
        matches!(self, Self::Word(_)) || self.field().is_some_and(needs_key)
    }

    /// The name of the own stat that it is, whether of numbers or of words.
    pub fn own_name(&self) -> Option<&str> {
        match self {
            Self::Stat(Stat { field: Field::Own, key }) => key.as_deref(),
            Self::Word(name) => Some(name),
            _ => None,
        }
    }

    /// The field that a column of numbers feeds.
    pub fn field(&self) -> Option<Field> {
        match self {
            Self::Stat(stat) => Some(stat.field),
            Self::Dice | Self::MinDamage | Self::MaxDamage => Some(Field::Damage),
            Self::AttackRate => Some(Field::Cooldown),
            Self::ArmorPair(_) => Some(Field::Armor),
            Self::Bonuses => Some(Field::Bonus),
            _ => None,
        }
    }

    /// The damage types that it gives an armour against.
    pub fn armor_types(&self) -> &[String] {
        match self {
            Self::Stat(Stat { field: Field::Armor, key }) => key.as_slice(),
            Self::ArmorPair(types) => types,
            _ => &[],
        }
    }

    /// Whether one sheet cannot have a column of each.
    pub fn clashes_with(&self, other: &Self) -> bool {
        let are_cooldowns = self.field() == Some(Field::Cooldown) && other.field() == Some(Field::Cooldown);
        self == other || are_cooldowns || self.armor_types().iter().any(|kind| other.armor_types().contains(kind))
    }
}
