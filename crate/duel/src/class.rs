//! A class as its designer writes it. [`crate::Roster`] checks it and fills in the defaults.

use duelab_input::{InputCode, Map, Path, Problem, Problems, Read, Value, choice, number_text, record};
use serde::Serialize;

use crate::{Field, Stat};

record! {
    /// A class, or a unit. Chances are in percent.
    pub struct Class {
        name "name": String,
        hp "hp": f64;
        /// It may be left out where the rules have a formula.
        #[cfg_attr(feature = "types", ts(as = "f64"))]
        damage "damage": f64,
        heal "heal": f64,
        range "range": f64,
        speed "speed": f64,
        /// Such as `"2d6"` or `"4d6kh3"`, added to `damage`.
        dice "dice": String,
        strikes "strikes": f64,
        cooldown "cooldown": f64,
        hit_chance "hitChance": f64,
        dodge "dodge": f64,
        to_hit "toHit": f64,
        ac "ac": f64,
        crit_chance "critChance": f64,
        crit_multiplier "critMultiplier": f64,
        damage_type "damageType": String,
        armor "armor": Armor,
        tags "tags": Vec<String>,
        /// Extra damage against the classes that have a tag.
        #[cfg_attr(feature = "types", ts(as = "Option<std::collections::BTreeMap<String, f64>>"))]
        bonus "bonus": Map<f64>,
        cost "cost": f64,
        kites "kites": bool,
        mana "mana": f64,
        mana_regen "manaRegen": f64,
        abilities "abilities": Vec<Ability>,
        /// The designer's own numbers and words, which formulas read.
        #[cfg_attr(feature = "types", ts(as = "Option<std::collections::BTreeMap<String, StatValue>>"))]
        stats "stats": Map<StatValue>,
        /// What a stat gains for each unit of the rules' curve.
        #[cfg_attr(feature = "types", ts(as = "Option<std::collections::BTreeMap<String, f64>>"))]
        growth "growth": Map<f64>,
        /// These three are of the plain attack.
        splash "splash": f64,
        drain "drain": f64,
        effect "effect": StatusEffect,
    }
}

record! {
    /// An action that a class prefers to its plain attack.
    pub struct Ability {
        ;
        name "name": String,
        damage "damage": f64,
        dice "dice": String,
        strikes "strikes": f64,
        heal "heal": f64,
        mana_cost "manaCost": f64,
        cooldown "cooldown": f64,
        range "range": f64,
        damage_type "damageType": String,
        /// The damage of one blow.
        formula "formula": String,
        /// A condition for choosing it.
        when "when": String,
        /// How many times it can be used in a fight.
        uses "uses": f64,
        target "target": Recipient,
        /// In a battle, how many more foes each blow strikes.
        splash "splash": f64,
        /// The percentage of the health that a blow takes which heals the striker.
        drain "drain": f64,
        effect "effect": StatusEffect,
    }
}

choice! {
    /// Whom an ability is for. In a duel, the allies are the user alone.
    pub enum Recipient { Foe "foe", Foes "foes", User "self", Ally "ally", Allies "allies", }
}

choice! {
    pub enum Bearer { Target "target", User "self", }
}

record! {
    /// Something that lasts, such as poison or a buff.
    pub struct StatusEffect {
        /// How many of its bearer's goes it lasts.
        turns "turns": f64;
        /// A fighter bears one effect of a name at a time.
        name "name": String,
        chance "chance": f64,
        on "on": Bearer,
        /// These two come at the start of each of the bearer's goes.
        damage "damage": f64,
        heal "heal": f64,
        stun "stun": bool,
        /// How much damage from blows it absorbs in all.
        shield "shield": f64,
        /// What it adds to stats while it lasts.
        #[cfg_attr(feature = "types", ts(as = "Option<std::collections::BTreeMap<String, f64>>"))]
        add "add": Map<f64>,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum StatValue {
    Number(f64),
    Word(String),
}

impl Read for StatValue {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self {
        match value {
            Value::Text(word) => Self::Word(word.clone()),
            _ => Self::Number(Read::read(value, path, problems)),
        }
    }
}

/// One number, or one for each damage type.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Armor {
    All(f64),
    ByType(#[cfg_attr(feature = "types", ts(as = "std::collections::BTreeMap<String, f64>"))] Map<f64>),
}

impl Read for Armor {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self {
        match value {
            Value::Map(_) => Self::ByType(Read::read(value, path, problems)),
            _ => Self::All(Read::read(value, path, problems)),
        }
    }
}

impl Class {
    pub fn damage_type(&self) -> &str {
        self.damage_type.as_deref().unwrap_or("physical")
    }

    /// An ability without a type of its own has the class's.
    pub(crate) fn damage_type_of<'a>(&'a self, ability: &'a Ability) -> &'a str {
        ability.damage_type.as_deref().unwrap_or(self.damage_type())
    }

    pub(crate) fn bonus_against(&self, tag: &str) -> f64 {
        self.bonus.as_ref().and_then(|bonus| bonus.get(tag)).copied().unwrap_or(0.0)
    }

    /// The plain attack, as an ability.
    pub(crate) fn plain_attack(&self) -> Ability {
        let Self { damage, strikes, cooldown, range, splash, drain, .. } = *self;
        let dice = self.dice.clone();
        let effect = self.effect.clone();
        Ability { damage, dice, strikes, cooldown, range, splash, drain, effect, ..Ability::default() }
    }

    pub(crate) fn own_stat(&self, name: &str) -> Option<&StatValue> {
        self.stats.as_ref()?.get(name)
    }

    pub fn abilities(&self) -> &[Ability] {
        self.abilities.as_deref().unwrap_or_default()
    }

    /// The class with one of its numbers set, or removed. A single armour that gets a value for one damage type becomes
    /// one for each of `damage_types`.
    pub fn with_stat(mut self, stat: &str, value: Option<f64>, damage_types: &[String]) -> Result<Self, Problem> {
        let path = Path::Root.key(stat);
        let stat = Stat::parse(stat)?;
        match value {
            Some(value) if !value.is_finite() => {
                return Err(Problem::new(InputCode::ExpectedNumber)
                    .with("found", number_text(value).as_str())
                    .at(&path));
            }
            Some(value) if stat.key.is_none() && matches!(stat.field, Field::Bonus | Field::Own | Field::Growth) => {
                return Err(Problem::new(InputCode::ExpectedObject)
                    .with("found", number_text(value).as_str())
                    .at(&path));
            }
            Some(value) => stat.set(&mut self, value, damage_types),
            None if matches!(stat.field, Field::Hp | Field::Damage) && !stat.is_of_ability() => {
                return Err(Problem::new(InputCode::MissingField).at(&path));
            }
            None => stat.remove(&mut self, damage_types),
        }
        Ok(self)
    }

    /// Whether the class brings chance into its fights with `classes`.
    pub(crate) fn is_random_among(&self, classes: &[Self]) -> bool {
        let has_dice = self.dice.is_some() || self.abilities().iter().any(|ability| ability.dice.is_some());
        let is_chance =
            |&field: &Field| Stat::from(field).given(self).is_some_and(|value| field.is_chance(value, classes));
        has_dice || Field::ALL.iter().any(is_chance)
    }

    pub fn armor_against(&self, damage_type: &str) -> f64 {
        match &self.armor {
            Some(Armor::All(armor)) => *armor,
            Some(Armor::ByType(armors)) => armors.get(damage_type).copied().unwrap_or(0.0),
            None => 0.0,
        }
    }
}
