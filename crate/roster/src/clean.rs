//! Classes as a plain CSV, whose titles are the names of their fields.

use duelab_duel::{Ability, Armor, Class, Field, Stat};
use duelab_input::{Map, Table, number_text};

use crate::cell::{join_tags, write_yes_or_no};
use crate::limits::MOST_COLUMNS;
use crate::meaning::{MEANINGS, Meaning};
use crate::notation::{LEAST_PERCENT_MULTIPLIER, is_chance};

/// Even an empty roster has these columns.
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
    meanings
}

/// The cell of a class under a meaning that is not a number.
pub(crate) fn text_cell(class: &Class, meaning: &Meaning) -> Option<String> {
    match meaning {
        Meaning::Name => Some(class.name.clone()),
        Meaning::Dice => class.dice.clone(),
        Meaning::DamageType => class.damage_type.clone(),
        Meaning::Kites => class.kites.map(|kites| write_yes_or_no(kites, "")),
        Meaning::Abilities => class.abilities.as_deref().and_then(abilities_json),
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

fn abilities_json(abilities: &[Ability]) -> Option<String> {
    let mut serializer = serde_json::Serializer::with_formatter(Vec::new(), PlainNumbers);
    serde::Serialize::serialize(abilities, &mut serializer).ok()?;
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
    let is_used = |meaning: &Meaning| classes.iter().any(|class| cell(class, meaning).is_some());
    let meanings = meanings_for(classes).into_iter().filter(|meaning| REQUIRED.contains(&meaning) || is_used(meaning));
    let mut table = Table::csv();
    for (column, meaning) in meanings.enumerate() {
        table.set_text(0, column, &meaning.name());
        for (row, class) in (1..).zip(classes) {
            let text = cell(class, &meaning).unwrap_or_default();
            match meaning {
                Meaning::Stat(_) => table.set(row, column, &text),
                _ => table.set_text(row, column, &text),
            }
        }
    }
    table.text()
}
