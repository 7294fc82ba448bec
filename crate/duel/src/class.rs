//! A class as its designer writes it. [`crate::Roster`] checks it and fills in the defaults.

use duelab_input::{Map, Path, Problems, Read, Value, record};
use serde::Serialize;

record! {
    /// A class, or a unit. Chances are in percent.
    pub struct Class {
        name "name": String,
        hp "hp": f64,
        damage "damage": f64;
        heal "heal": f64,
        range "range": f64,
        speed "speed": f64,
        /// Such as `"2d6"`, added to `damage`.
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

    pub fn abilities(&self) -> &[Ability] {
        self.abilities.as_deref().unwrap_or_default()
    }

    pub fn armor_against(&self, damage_type: &str) -> f64 {
        match &self.armor {
            Some(Armor::All(armor)) => *armor,
            Some(Armor::ByType(armors)) => armors.get(damage_type).copied().unwrap_or(0.0),
            None => 0.0,
        }
    }
}
