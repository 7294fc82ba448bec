//! What the names in a formula stand for.

use duelab_formula::{Kind, Scope, Variable};
use rustc_hash::FxHashMap;

use super::{Quantity, Source};
use crate::combat::FIRST_ARMOR_SLOT;
use crate::side::Side;
use crate::table::is_word_stat;
use crate::{Class, Field, Roster, RulesInput, Stat};

/// Other names of built-in fields. An import reads such columns as those fields, and formulas go on using these names.
const SYNONYMS: [(&[&str], &str); 4] = [
    (&["atk", "attack", "att"], "damage"),
    (&["def", "defense", "defence", "armour"], "armor"),
    (&["spd", "agi"], "speed"),
    (&["mhp"], "maxhp"),
];

/// Each word has a code, which is what a fighter and a formula hold of it. The code of no word at all is 0.
#[derive(Clone, Debug, Default)]
pub(crate) struct Words(FxHashMap<String, f64>);

impl Words {
    pub fn add(&mut self, word: &str) -> f64 {
        let key = word.trim().to_lowercase();
        let next = (self.0.len() + 1) as f64;
        if key.is_empty() { 0.0 } else { *self.0.entry(key).or_insert(next) }
    }

    pub fn code(&self, word: &str) -> f64 {
        self.0.get(&word.trim().to_lowercase()).copied().unwrap_or(0.0)
    }
}

/// A name that follows `a.` or `b.`.
#[derive(Clone, Debug)]
pub(super) struct Property {
    pub name: String,
    pub quantity: Quantity,
    kind: Kind,
}

/// The designer's own stats come first, and so hide a built-in field of the same name, but for health.
pub(super) fn properties(roster: &Roster) -> Vec<Property> {
    let number = |name: &str, quantity| Property { name: name.into(), quantity, kind: Kind::Number };
    let slot = |stat: &Stat| Quantity::Slot(roster.slots(stat).unwrap_or_default().start);
    let mut properties = vec![number("hp", Quantity::Hp), number("maxHp", Quantity::MaxHp)];
    properties.extend(roster.own_stats.iter().map(|name| Property {
        name: name.clone(),
        quantity: slot(&Stat::keyed(Field::Own, name)),
        kind: if is_word_stat(&roster.classes, name) { Kind::Word } else { Kind::Number },
    }));
    properties.extend([
        number("damage", Quantity::Damage),
        number("dice", Quantity::Dice),
        number("armor", Quantity::Armor),
        number("bonus", Quantity::Bonus),
        Property { name: "damageType".into(), quantity: Quantity::DamageType, kind: Kind::Word },
    ]);
    let fields = Field::ALL[..FIRST_ARMOR_SLOT].iter().filter(|field| !matches!(field, Field::Hp | Field::Damage));
    let armors = roster.damage_types.iter().map(|kind| Stat::keyed(Field::Armor, kind));
    properties
        .extend(fields.map(|&field| field.into()).chain(armors).map(|stat: Stat| number(&stat.name(), slot(&stat))));
    properties
}

/// The names of one formula.
pub(super) struct Names<'a> {
    pub properties: &'a [Property],
    pub charts: &'a [String],
    pub words: &'a mut Words,
    /// The fighters that it may read.
    pub sides: &'a [Side],
    pub sources: Vec<Source>,
}

fn letter_of(side: Side) -> &'static str {
    if side == Side::A { "a" } else { "b" }
}

impl Names<'_> {
    fn property(&self, name: &str) -> Option<&Property> {
        let find = |name: &str| self.properties.iter().find(|property| property.name.to_lowercase() == name);
        find(name).or_else(|| find(SYNONYMS.iter().find(|(others, _)| others.contains(&name))?.1))
    }
}

impl Scope for Names<'_> {
    fn variable(&mut self, name: &str) -> Option<Variable> {
        let mut kind = Kind::Number;
        let source = match name.split_once('.') {
            None if name == "level" => Source::Level,
            None => return None,
            Some((letter, rest)) => {
                let side = *self.sides.iter().find(|&&side| letter_of(side) == letter)?;
                match self.property(rest) {
                    Some(property) if property.quantity == Quantity::Dice && side == Side::B => return None,
                    Some(property) => {
                        kind = property.kind;
                        Source::Of(side, property.quantity)
                    }
                    None if rest == "level" => Source::Level,
                    None => return None,
                }
            }
        };
        self.sources.push(source);
        Some(Variable { slot: self.sources.len() - 1, kind })
    }

    fn chart(&mut self, name: &str) -> Option<usize> {
        self.charts.iter().position(|chart| chart.to_lowercase() == name)
    }

    fn word(&mut self, word: &str) -> f64 {
        self.words.add(word)
    }

    fn names(&self) -> Vec<String> {
        let of_side = |&side: &Side| {
            let readable =
                self.properties.iter().filter(move |property| side == Side::A || property.quantity != Quantity::Dice);
            readable.map(move |property| [letter_of(side), &property.name].join("."))
        };
        self.sides.iter().flat_map(of_side).chain(["level".into()]).chain(self.charts.iter().cloned()).collect()
    }
}

/// Every name that a formula on these classes may use, whether they are valid or not.
pub fn names_in_formulas(classes: &[Class], rules: &RulesInput) -> Vec<String> {
    let roster = Roster::unchecked(classes.to_vec(), rules, &mut Default::default());
    let charts: Vec<String> =
        rules.charts.iter().flat_map(|charts| charts.iter()).map(|(name, _)| name.into()).collect();
    let properties = properties(&roster);
    Names {
        properties: &properties,
        charts: &charts,
        words: &mut Words::default(),
        sides: &Side::BOTH,
        sources: Vec::new(),
    }
    .names()
}
