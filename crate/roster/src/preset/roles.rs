//! The stats that presets read, and the names that games give them, in English and French.

use duelab_duel::Field;
use duelab_input::fold;

pub(super) struct Role {
    /// In lower case, without accents, spaces or underscores, from the likeliest.
    pub names: &'static [&'static str],
    /// The built-in field that serves when no stat has one of those names.
    pub field: Option<Field>,
}

impl Role {
    const fn own(names: &'static [&'static str]) -> Self {
        Self { names, field: None }
    }

    const fn or_built_in(names: &'static [&'static str], field: Field) -> Self {
        Self { names, field: Some(field) }
    }

    /// How likely a title or a stat is to be this one, from 0 for the likeliest.
    pub fn rank_of(&self, title: &str) -> Option<usize> {
        let squashed: String = fold(title).chars().filter(|letter| letter.is_alphanumeric()).collect();
        self.names.iter().position(|name| *name == squashed)
    }
}

pub(super) const ATTACK: Role = Role::or_built_in(
    &["atk", "attack", "att", "atq", "attaque", "str", "strength", "force", "power", "puissance", "might"],
    Field::Damage,
);
pub(super) const DEFENCE: Role = Role::or_built_in(&["def", "defense", "defence"], Field::Armor);
pub(super) const AGILITY: Role = Role::or_built_in(&["agi", "agility", "agilite", "spd", "spe"], Field::Speed);
pub(super) const ELEMENT: Role = Role::own(&["element", "elem", "affinity", "affinite"]);

pub(super) const DAMAGE: Role = Role::or_built_in(&[], Field::Damage);
pub(super) const TO_HIT: Role = Role::or_built_in(&[], Field::ToHit);
pub(super) const ARMOR_CLASS: Role = Role::or_built_in(&[], Field::Ac);
pub(super) const ADVANTAGE: Role = Role::own(&["advantage", "adv", "avantage"]);
pub(super) const INITIATIVE: Role = Role::own(&["initiative", "init", "ini"]);
pub(super) const DEXTERITY: Role = Role::own(&["dex", "dexterity", "dexterite"]);

pub(super) const SPECIAL_ATTACK: Role =
    Role::own(&["spatk", "spattack", "specialattack", "spa", "satk", "attaquespeciale", "attaquespe", "atqspe"]);
pub(super) const SPECIAL_DEFENCE: Role = Role::own(&[
    "spdef",
    "spdefense",
    "specialdefense",
    "specialdefence",
    "sdef",
    "defensespeciale",
    "defensespe",
    "defspe",
]);
pub(super) const FIRST_TYPE: Role = Role::own(&["type1", "type", "primarytype", "typei", "element"]);
pub(super) const SECOND_TYPE: Role = Role::own(&["type2", "secondarytype", "typeii"]);

pub(super) const WOUNDS: Role = Role::own(&["w"]);
pub(super) const POINTS: Role = Role::own(&["points", "pts"]);
pub(super) const ATTACKS: Role = Role::own(&["attacks", "a", "shots"]);
pub(super) const SKILL: Role = Role::own(&["ws", "weaponskill", "cc", "bs", "ballisticskill", "ct", "skill"]);
pub(super) const STRENGTH: Role = Role::own(&["s", "strength", "str", "f", "force", "mls"]);
pub(super) const TOUGHNESS: Role = Role::own(&["t", "toughness", "e", "endurance"]);
pub(super) const SAVE: Role = Role::own(&["sv", "save", "armorsave", "armoursave", "svg", "sauvegarde"]);
pub(super) const INVULNERABLE_SAVE: Role = Role::own(&["inv", "invuln", "invulnerable", "invulnerablesave"]);
pub(super) const PENETRATION: Role = Role::own(&["ap", "armorpenetration", "armourpenetration", "rend", "pa", "mlap"]);
pub(super) const WOUND_DAMAGE: Role = Role::or_built_in(&["d", "mldmg"], Field::Damage);
