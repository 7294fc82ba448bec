//! Classes as a plain CSV, whose titles are the names of their fields.

use std::collections::HashSet;

use duelab_duel::{Armor, Class, Field, Stat, StatValue};
use duelab_input::{Map, Table, number_text};

use crate::cell::{join_tags, write_yes_or_no};
use crate::limits::MOST_COLUMNS;
use crate::meaning::{MEANINGS, Meaning};
use crate::notation::{LEAST_PERCENT_MULTIPLIER, is_chance};
use crate::own_stats::{own_stat, word_cell};

/// An empty roster has these columns.
const REQUIRED: [&Meaning; 3] = [&Meaning::Name, Meaning::HP, Meaning::DAMAGE];

/// A class's armours by damage type, or its bonuses by tag.
fn keyed_values(class: &Class, field: Field) -> Option<&Map<f64>> {
    match (field, &class.armor) {
        (Field::Armor, Some(Armor::ByType(armors))) => Some(armors),
        (Field::Bonus, _) => class.bonus.as_ref(),
        _ => None,
    }
}

/// Every meaning that one of the classes may have a value for, keyed ones included.
pub(crate) fn meanings_for(classes: &[Class]) -> Vec<Meaning> {
    let mut meanings = Vec::new();
    for meaning in MEANINGS.iter().filter_map(|name| Meaning::parse(name).ok()) {
        let field = meaning.field();
        meanings.push(meaning);
        let Some(field) = field else { continue };
        for (key, _) in classes.iter().filter_map(|class| keyed_values(class, field)).flat_map(Map::iter) {
            let keyed = Meaning::keyed(field, key);
            // One too many is enough for the caller to refuse the roster.
            if meanings.len() <= MOST_COLUMNS && !meanings.contains(&keyed) {
                meanings.push(keyed);
            }
        }
    }
    meanings.extend([Meaning::Drain, Meaning::Splash, Meaning::Effect]);
    let mut seen = HashSet::new();
    let own = classes.iter().flat_map(|class| &class.stats).flat_map(Map::iter).filter(|&(name, _)| seen.insert(name));
    meanings.extend(own.take(MOST_COLUMNS).map(|(name, value)| match value {
        StatValue::Number(_) => Meaning::keyed(Field::Own, name),
        StatValue::Word(_) => Meaning::Word(name.into()),
    }));
    let mut seen = HashSet::new();
    let growing =
        classes.iter().flat_map(|class| &class.growth).flat_map(Map::iter).filter(|&(name, _)| seen.insert(name));
    meanings.extend(growing.take(MOST_COLUMNS).map(|(name, _)| Meaning::keyed(Field::Growth, name)));
    meanings
}

fn is_used(meaning: &Meaning, classes: &[Class]) -> bool {
    classes.iter().any(|class| cell(class, meaning).is_some())
}

/// The cell of a class under a meaning that is not a number.
pub(crate) fn text_cell(class: &Class, meaning: &Meaning) -> Option<String> {
    match meaning {
        Meaning::Name => Some(class.name.clone()),
        Meaning::Dice => class.dice.clone(),
        Meaning::DamageType => class.damage_type.clone(),
        Meaning::Kites => class.kites.map(|kites| write_yes_or_no(kites, "")),
        Meaning::Abilities => class.abilities.as_deref().and_then(json_of),
        Meaning::Effect => class.effect.as_ref().and_then(json_of),
        Meaning::Drain => class.drain.map(number_text),
        Meaning::Splash => class.splash.map(number_text),
        Meaning::Word(name) => own_stat(class, name).map(|value| match value {
            StatValue::Word(word) => word_cell(word),
            StatValue::Number(number) => number_text(*number),
        }),
        Meaning::Tags => class.tags.as_deref().map(join_tags),
        _ => None,
    }
}

/// Writes `12.0` as `12`, as a person would.
struct PlainNumbers;

impl serde_json::ser::Formatter for PlainNumbers {
    fn write_f64<W: ?Sized + std::io::Write>(&mut self, writer: &mut W, value: f64) -> std::io::Result<()> {
        writer.write_all(number_text(value).as_bytes())
    }
}

fn json_of<T: serde::Serialize + ?Sized>(value: &T) -> Option<String> {
    let mut serializer = serde_json::Serializer::with_formatter(Vec::new(), PlainNumbers);
    serde::Serialize::serialize(value, &mut serializer).ok()?;
    String::from_utf8(serializer.into_inner()).ok()
}

/// Units are spelt wherever a bare number could be taken for a fraction or a percentage.
fn number_cell(class: &Class, stat: &Stat) -> Option<String> {
    let is_typed_armor = stat.field == Field::Armor && stat.key.is_some();
    if is_typed_armor && matches!(class.armor, Some(Armor::All(_))) {
        return None;
    }
    let value = stat.given(class)?;
    let unit = match stat.field {
        Field::CritMultiplier if value >= LEAST_PERCENT_MULTIPLIER => "x",
        field if is_chance(field) => "%",
        _ => "",
    };
    Some(number_text(value) + unit)
}

fn cell(class: &Class, meaning: &Meaning) -> Option<String> {
    match meaning {
        Meaning::Stat(stat) => number_cell(class, stat),
        _ => text_cell(class, meaning),
    }
}

pub(crate) fn clean_csv(classes: &[Class]) -> String {
    let is_wanted =
        |meaning: &Meaning| (classes.is_empty() && REQUIRED.contains(&meaning)) || is_used(meaning, classes);
    let meanings = meanings_for(classes).into_iter().filter(is_wanted);
    let mut table = Table::csv();
    for (column, meaning) in meanings.enumerate() {
        table.set_text(0, column, &meaning.name());
        for (row, class) in (1..).zip(classes) {
            // An import takes an empty damage for an oversight.
            let blank = if class.damage.is_none() && Meaning::DAMAGE_PARTS.contains(&&meaning) { "-" } else { "" };
            let text = cell(class, &meaning).unwrap_or_else(|| blank.into());
            match meaning {
                Meaning::Stat(_) => table.set(row, column, &text),
                _ => table.set_text(row, column, &text),
            }
        }
    }
    table.text()
}
