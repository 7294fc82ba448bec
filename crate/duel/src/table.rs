//! Classes as the rows of a table of stats. They need not be valid, since a designer's table is shown while it is typed.

use std::collections::BTreeSet;

use duelab_input::{Map, output};

use crate::stat::ability_stats;
use crate::{Armor, Class, Field, Stat, StatValue};

output! {
    pub struct StatTable {
        /// Every column that the classes could have, in the order in which they are shown.
        pub columns: Vec<StatColumn>,
        /// Those that an armour names or an attack deals.
        pub damage_types: Vec<String>,
        /// The numbers of abilities, such as `abilities.Fireball.damage`, which have no column.
        pub ability_stats: Vec<String>,
        /// One for each class.
        pub rows: Vec<StatRow>,
    }
}

output! {
    pub struct StatColumn {
        /// Such as `hp`, `armor.melee` or `tags`.
        pub stat: String,
        /// Whether any class gives it.
        pub is_used: bool,
        /// Whether it holds something other than a number.
        pub is_text: bool,
    }
}

output! {
    pub struct StatRow {
        /// The numbers that the class gives, by column.
        #[cfg_attr(feature = "types", ts(as = "std::collections::BTreeMap<String, f64>"))]
        pub values: Map<f64>,
        /// For each damage that has dice.
        #[cfg_attr(feature = "types", ts(as = "std::collections::BTreeMap<String, RolledDamage>"))]
        pub rolls: Map<RolledDamage>,
        /// Whether the class brings chance into its fights with the others.
        pub is_random: bool,
    }
}

output! {
    pub struct RolledDamage {
        pub dice: String,
        /// Of the whole damage.
        pub mean: f64,
    }
}

impl RolledDamage {
    fn of(stat: &Stat, class: &Class) -> Option<Self> {
        let mean = stat.value(class)? + stat.dice(class)?.mean();
        Some(Self { dice: stat.dice_text(class)?.into(), mean })
    }
}

/// One column, or a family of them.
enum Heading {
    Number(Field),
    /// Its name, and whether a class gives it.
    Text(&'static str, fn(&Class) -> bool),
    Armors,
    Bonuses,
    OwnStats,
    Growths,
}

const HEADINGS: &[Heading] = &[
    Heading::Number(Field::Hp),
    Heading::Number(Field::Damage),
    Heading::Text("damageType", |class| class.damage_type.is_some()),
    Heading::Number(Field::Strikes),
    Heading::Number(Field::Cooldown),
    Heading::Number(Field::Heal),
    Heading::Number(Field::Range),
    Heading::Number(Field::Speed),
    Heading::Armors,
    Heading::Number(Field::HitChance),
    Heading::Number(Field::Dodge),
    Heading::Number(Field::ToHit),
    Heading::Number(Field::Ac),
    Heading::Number(Field::CritChance),
    Heading::Number(Field::CritMultiplier),
    Heading::Number(Field::Mana),
    Heading::Number(Field::ManaRegen),
    Heading::Number(Field::Cost),
    Heading::Text("kites", |class| class.kites.is_some()),
    Heading::Text("tags", |class| class.tags.is_some()),
    Heading::Bonuses,
    Heading::OwnStats,
    Heading::Growths,
];

impl StatTable {
    pub fn new(classes: &[Class]) -> Self {
        let columns: Vec<StatColumn> = HEADINGS.iter().flat_map(|heading| heading.columns(classes)).collect();
        let of_abilities = ability_stats(classes);
        let mut stats: Vec<Stat> = columns.iter().filter_map(|column| Stat::parse(&column.stat).ok()).collect();
        stats.extend_from_slice(&of_abilities);
        let row = |class: &Class| StatRow {
            values: Map(stats.iter().filter_map(|stat| stat.given(class).map(|value| (stat.name(), value))).collect()),
            rolls: Map(stats
                .iter()
                .filter_map(|stat| RolledDamage::of(stat, class).map(|roll| (stat.name(), roll)))
                .collect()),
            is_random: class.is_random_among(classes),
        };
        Self {
            rows: classes.iter().map(row).collect(),
            damage_types: damage_types(classes),
            ability_stats: of_abilities.iter().map(Stat::name).collect(),
            columns,
        }
    }
}

impl Heading {
    fn columns(&self, classes: &[Class]) -> Vec<StatColumn> {
        match *self {
            Self::Number(field) => vec![plain_column(field, classes)],
            Self::Text(name, is_given) => {
                vec![StatColumn { stat: name.into(), is_used: classes.iter().any(is_given), is_text: true }]
            }
            Self::OwnStats => {
                let column = |name: String| StatColumn {
                    stat: Stat::keyed(Field::Own, &name).name(),
                    is_used: true,
                    is_text: is_word_stat(classes, &name),
                };
                own_stats(classes).into_iter().map(column).collect()
            }
            Self::Growths => {
                let growing = growing_stats(classes);
                keyed_columns(Field::Growth, &growing, growing.len())
            }
            Self::Armors => armor_columns(classes),
            Self::Bonuses => {
                let used = bonus_tags(classes);
                let worn = classes.iter().flat_map(|class| class.tags.iter().flatten());
                let tags = distinct(used.iter().chain(worn).map(String::as_str));
                keyed_columns(Field::Bonus, &tags, used.len())
            }
        }
    }
}

fn plain_column(field: Field, classes: &[Class]) -> StatColumn {
    let stat = Stat::from(field);
    StatColumn { stat: stat.name(), is_used: classes.iter().any(|class| stat.given(class).is_some()), is_text: false }
}

/// The first `used` of the keys are those in use.
fn keyed_columns(field: Field, keys: &[String], used: usize) -> Vec<StatColumn> {
    let column = |(index, key): (usize, &String)| StatColumn {
        stat: Stat::keyed(field, key).name(),
        is_used: index < used,
        is_text: false,
    };
    keys.iter().enumerate().map(column).collect()
}

/// Armour is one column until a class has one by damage type. With several types, it could be split.
fn armor_columns(classes: &[Class]) -> Vec<StatColumn> {
    let types = damage_types(classes);
    let used = distinct(armor_types(classes)).len();
    if used > 0 {
        return keyed_columns(Field::Armor, &types, used);
    }
    let is_used = classes.iter().any(|class| class.armor.is_some());
    let mut columns = vec![StatColumn { stat: Field::Armor.word().into(), is_used, is_text: false }];
    if types.len() > 1 {
        columns.extend(keyed_columns(Field::Armor, &types, 0));
    }
    columns
}

/// The damage types that an armour names, then those that an attack deals.
pub fn damage_types(classes: &[Class]) -> Vec<String> {
    let dealt = classes.iter().flat_map(|class| {
        let of_abilities = class.abilities().iter().filter_map(|ability| ability.damage_type.as_deref());
        [class.damage_type()].into_iter().chain(of_abilities)
    });
    distinct(armor_types(classes).chain(dealt))
}

/// The tags that a bonus names.
pub(crate) fn bonus_tags(classes: &[Class]) -> Vec<String> {
    let bonuses = classes.iter().filter_map(|class| class.bonus.as_ref());
    distinct(bonuses.flat_map(|bonus| bonus.iter().map(|(tag, _)| tag)))
}

/// The names of the designer's own stats, numbers and words alike.
pub(crate) fn own_stats(classes: &[Class]) -> Vec<String> {
    distinct(
        classes.iter().filter_map(|class| class.stats.as_ref()).flat_map(|stats| stats.iter().map(|(name, _)| name)),
    )
}

pub(crate) fn is_word_stat(classes: &[Class], name: &str) -> bool {
    matches!(classes.iter().find_map(|class| class.own_stat(name)), Some(StatValue::Word(_)))
}

pub(crate) fn growing_stats(classes: &[Class]) -> Vec<String> {
    distinct(
        classes.iter().filter_map(|class| class.growth.as_ref()).flat_map(|growth| growth.iter().map(|(name, _)| name)),
    )
}

fn armor_types(classes: &[Class]) -> impl Iterator<Item = &str> {
    let by_type = classes.iter().filter_map(|class| match &class.armor {
        Some(Armor::ByType(armors)) => Some(armors),
        _ => None,
    });
    by_type.flat_map(|armors| armors.iter().map(|(damage_type, _)| damage_type))
}

/// Each key once, in the order in which they first come.
fn distinct<'a>(keys: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut seen = BTreeSet::new();
    keys.filter(|key| seen.insert(*key)).map(String::from).collect()
}
